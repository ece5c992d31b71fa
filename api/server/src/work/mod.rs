//! Sharing threads, time and memory among requests.
//!
//! Nobody can tell what a request will cost, so it starts in a lane for cheap work and is watched. One that outgrows
//! its lane or its memory takes more, and pauses until that is free. No request is run twice.

mod grant;
mod job;
mod lanes;

use std::sync::Arc;

use cardwright_app::error::Result;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::client::Client;
use crate::limits::Limits;
use grant::Grant;
pub use grant::Owner;
use job::GRACE;
pub use job::{HasLeft, Job};
use lanes::Lanes;
pub use lanes::{Lane, Need, overloaded};

pub struct Workers {
    limits: Arc<Limits>,
    /// One permit for each request at work.
    places: Arc<Semaphore>,
    /// Callers with no key cannot use up what those with one need.
    anonymous: Arc<Lanes>,
    keyed: Arc<Lanes>,
}

impl Workers {
    pub fn new(limits: Arc<Limits>) -> Self {
        let lanes = || Arc::new(Lanes::new(&limits));
        Self { places: Arc::new(Semaphore::new(limits.max_concurrent)), anonymous: lanes(), keyed: lanes(), limits }
    }

    pub fn at_work(&self) -> usize {
        let waiting = self.anonymous.waiting_room.taken() + self.keyed.waiting_room.taken();
        (self.limits.max_concurrent - self.places.available_permits()).saturating_sub(waiting)
    }

    /// Waits for all work to end.
    pub async fn finish(&self) {
        let all = u32::try_from(self.limits.max_concurrent).unwrap_or(u32::MAX);
        drop(self.places.acquire_many(all).await);
    }

    /// Does `work` on a thread of its own. Dropping this future stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        lane: Lane,
        work: impl FnOnce(&Arc<Job>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (job, place) = self.begin(owner, lane, None).await?;
        let (_waiting, span, supervisor) = (StopOnDrop(&job), tracing::Span::current(), job.clone());
        let mut thread = tokio::task::spawn_blocking(move || {
            let _place = place;
            span.in_scope(|| supervisor.supervise(work))
        });
        let outcome = match timeout(self.limits.time() + 2 * GRACE, &mut thread).await {
            Ok(outcome) => outcome,
            // It keeps its place until it ends, so abandoned work cannot pile up.
            Err(_) if job.abandon() => return Err(self.limits.timed_out()),
            Err(_) => thread.await,
        };
        outcome.unwrap_or_else(|_| Err(job.cause_of_unwinding()))
    }

    /// Does work that starts in the quick lane on this thread, whose other tasks move to another. Most of it takes less
    /// than handing it over would. Nothing can drop it meanwhile, so it must end its own waits, and it asks `has_left`.
    pub async fn run_here<T>(
        &self,
        owner: Owner,
        has_left: HasLeft,
        work: impl FnOnce(&Arc<Job>) -> Result<T>,
    ) -> Result<T> {
        let (job, _place) = self.begin(owner, Lane::Quick, Some(has_left)).await?;
        tokio::task::block_in_place(|| job.supervise(work))
    }

    async fn begin(
        &self,
        owner: Owner,
        lane: Lane,
        has_left: Option<HasLeft>,
    ) -> Result<(Arc<Job>, OwnedSemaphorePermit)> {
        let lanes = if matches!(owner.client, Client::Key(_)) { &self.keyed } else { &self.anonymous };
        let granted = timeout(self.limits.time(), Grant::wait(lanes, owner, lane)).await;
        let job = Job::new(self.limits.clone(), granted.ok().flatten().ok_or_else(overloaded)?, has_left);
        Ok((job, self.places.clone().try_acquire_owned().map_err(|_| overloaded())?))
    }
}

struct StopOnDrop<'a>(&'a Job);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop(job::caller_left());
    }
}
