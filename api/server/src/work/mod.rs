//! Sharing threads, time and memory among requests.
//!
//! Nobody can tell what a request will cost, so it starts in a lane for cheap work and is watched. One that outgrows
//! its lane or its memory takes more if that is free. Otherwise it is stopped, waits its turn holding nothing, and
//! starts again. A write has its own lane from the start, and so is never repeated.

mod job;
mod lanes;

use std::sync::Arc;

use cardwright_app::error::{Code, Error, Result};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

use crate::client::Client;
use crate::limits::Limits;
pub use job::Job;
use job::{GRACE, Grant};
use lanes::Lanes;
pub use lanes::{Lane, Need};

pub struct Workers {
    limits: Arc<Limits>,
    /// One permit for each request at work.
    places: Arc<Semaphore>,
    /// Callers with no key cannot use up what those with one need.
    anonymous: Arc<Lanes>,
    keyed: Arc<Lanes>,
}

/// Whose work it is.
#[derive(Clone)]
pub struct Owner {
    pub client: Client,
    /// An editor may write, and may use the memory that a file to be stored needs.
    pub is_editor: bool,
}

impl Workers {
    pub fn new(limits: Arc<Limits>) -> Self {
        let lanes = || Arc::new(Lanes::new(&limits));
        Self { places: Arc::new(Semaphore::new(limits.max_concurrent)), anonymous: lanes(), keyed: lanes(), limits }
    }

    pub fn at_work(&self) -> usize {
        self.limits.max_concurrent - self.places.available_permits()
    }

    /// Waits for all work to end.
    pub async fn finish(&self) {
        let all = u32::try_from(self.limits.max_concurrent).unwrap_or(u32::MAX);
        drop(self.places.acquire_many(all).await);
    }

    /// Tries light work on this thread. `None` if it turns out to need its own.
    pub fn try_here<T>(&self, work: impl FnOnce(&Arc<Job>) -> Result<T>) -> Option<Result<T>> {
        let Ok(_place) = self.places.try_acquire() else { return Some(Err(overloaded())) };
        let job = Job::new(self.limits.clone(), None);
        let outcome = job.supervise(work);
        job.restart().is_none().then_some(outcome)
    }

    /// Does `work` on a thread of its own, as often as it takes. Dropping this future stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        mut need: Need,
        work: impl Fn(&Arc<Job>) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let lanes = if matches!(owner.client, Client::Key(_)) { &self.keyed } else { &self.anonymous };
        let (work, last_start) = (Arc::new(work), Instant::now() + self.limits.time());
        loop {
            let granted = timeout_at(last_start, Grant::wait(lanes, &owner, need)).await;
            let job = Job::new(self.limits.clone(), Some(granted.ok().flatten().ok_or_else(overloaded)?));
            let place = self.places.clone().try_acquire_owned().map_err(|_| overloaded())?;
            let (_waiting, span) = (StopOnDrop(&job), tracing::Span::current());
            let (supervisor, work) = (job.clone(), work.clone());
            let mut thread = tokio::task::spawn_blocking(move || {
                let _place = place;
                span.in_scope(|| supervisor.supervise(&*work))
            });
            let outcome = match timeout(self.limits.time() + 2 * GRACE, &mut thread).await {
                Ok(outcome) => outcome,
                // It keeps its place until it ends, so abandoned work cannot pile up.
                Err(_) if job.abandon() => return Err(self.limits.timed_out()),
                Err(_) => thread.await,
            };
            match job.restart() {
                Some(more) => need = more,
                None => return outcome.unwrap_or_else(|_| Err(job.cause_of_unwinding())),
            }
        }
    }
}

struct StopOnDrop<'a>(&'a Job);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop(Error::new(Code::Timeout, "the caller has left"));
    }
}

pub fn overloaded() -> Error {
    Error::new(Code::Overloaded, "the server is at its limit of work; try again in a moment")
}
