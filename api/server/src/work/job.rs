//! One attempt at a request, and the check that is made at each of its interrupt points.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cardwright_app::error::{Code, Error, Result};
use cardwright_interrupt::{Check, supervised};
use tokio::sync::OwnedSemaphorePermit;

use super::lanes::{BLOCK, Lane, Lanes, Need, Place};
use super::{Owner, overloaded};
use crate::limits::Limits;

/// How long work may keep a thread that serves other connections, and a place in the quick lane.
const HURRIED: Duration = Duration::from_millis(10);
const QUICK: Duration = Duration::from_millis(200);
/// Work that ends by itself when its time is up has this long to give what it has.
pub const GRACE: Duration = Duration::from_millis(300);
/// Light work is mostly fields that cost less than a check, so only one point in so many makes one.
const POINTS_PER_HURRIED_CHECK: u32 = 32;
/// One long gap between two of those checks is more likely a busy machine than heavy work, so it counts for only this.
const LONGEST_HURRIED_GAP: Duration = Duration::from_millis(2);

thread_local! {
    /// This thread's allocations less what it freed, at its last check.
    static COUNTED: Cell<isize> = const { Cell::new(0) };
    static POINTS: Cell<u32> = const { Cell::new(0) };
}

pub struct Job {
    limits: Arc<Limits>,
    started: Instant,
    /// It is being tried on a thread that serves other connections too.
    pub is_hurried: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    grant: Option<Grant>,
    /// What its threads have allocated and not freed.
    bytes: isize,
    /// Of hurried work: when it was last checked, and the time that has counted against it.
    checked: Duration,
    spent: Duration,
    /// Why it must stop. The first cause stays.
    cause: Option<Error>,
    restart: Option<Need>,
    is_committing: bool,
    may_have_committed: bool,
}

/// What a job on its own thread holds.
pub struct Grant {
    lanes: Arc<Lanes>,
    owner: Owner,
    lane: Lane,
    _place: Place,
    memory: OwnedSemaphorePermit,
}

impl Grant {
    pub async fn wait(lanes: &Arc<Lanes>, owner: &Owner, need: Need) -> Option<Self> {
        let blocks = if owner.is_editor { 0 } else { extra_blocks(need.bytes).min(lanes.blocks) };
        // A wait for memory may be long.
        let lane = if blocks > 0 { Lane::Long } else { permitted(need.lane, owner) };
        let _place = lanes.queue(lane).enter(&owner.client).await?;
        let memory = lanes.memory.clone().acquire_many_owned(u32::try_from(blocks).ok()?).await.ok()?;
        Some(Self { lanes: lanes.clone(), owner: owner.clone(), lane, _place, memory })
    }
}

fn extra_blocks(bytes: usize) -> usize {
    bytes.saturating_sub(1) / BLOCK
}

/// Anyone else's write is about to be refused.
fn permitted(lane: Lane, owner: &Owner) -> Lane {
    if lane == Lane::Write && !owner.is_editor { Lane::Quick } else { lane }
}

fn newly_allocated() -> isize {
    let now = alloc_metrics::thread_metrics().allocated_bytes;
    now.wrapping_sub(COUNTED.replace(now))
}

impl Job {
    pub(super) fn new(limits: Arc<Limits>, grant: Option<Grant>) -> Arc<Self> {
        let (is_hurried, state) = (grant.is_none(), Mutex::new(State { grant, ..State::default() }));
        Arc::new(Self { limits, started: Instant::now(), is_hurried, state })
    }

    pub(super) fn supervise<T>(self: &Arc<Self>, work: impl FnOnce(&Arc<Self>) -> Result<T>) -> Result<T> {
        let job = self.clone();
        let check: Check = Arc::new(move || {
            let is_due = || POINTS.replace(POINTS.get().wrapping_add(1)).is_multiple_of(POINTS_PER_HURRIED_CHECK);
            if (!job.is_hurried || is_due()) && job.check().is_err() {
                resume_unwind(Box::new(()));
            }
        });
        newly_allocated();
        let outcome = catch_unwind(AssertUnwindSafe(|| supervised(Some(check), || work(self))));
        outcome.unwrap_or_else(|_| Err(self.cause_of_unwinding()))
    }

    fn check(&self) -> Result<()> {
        let (elapsed, mut state) = (self.started.elapsed(), self.state());
        state.bytes += newly_allocated();
        if state.is_committing {
            return Ok(());
        }
        if elapsed > self.limits.time() + GRACE {
            return Err(state.stop(self.limits.timed_out()));
        }
        if self.is_hurried {
            let gap = elapsed.saturating_sub(std::mem::replace(&mut state.checked, elapsed));
            state.spent += gap.min(LONGEST_HURRIED_GAP);
            return if state.spent > HURRIED { Err(state.start_again(Need::default())) } else { state.go_on() };
        }
        let lane = if elapsed > QUICK { Lane::Long } else { Lane::Quick };
        state.require(Need { lane, bytes: 0 }, &self.limits)
    }

    /// Takes at least that lane, and that much memory beyond what is in use. After an error the job must return.
    pub fn require(&self, need: Need) -> Result<()> {
        self.state().require(need, &self.limits)
    }

    pub fn move_to(&self, lane: Lane) -> Result<()> {
        self.require(Need { lane, bytes: 0 })
    }

    pub fn deadline(&self) -> Instant {
        self.started + self.limits.time()
    }

    /// From here to `end_commit` nothing stops the job, and from here on its caller waits for what it has to report.
    pub fn begin_commit(&self) -> Result<()> {
        let mut state = self.state();
        state.go_on()?;
        (state.is_committing, state.may_have_committed) = (true, true);
        Ok(())
    }

    pub fn end_commit(&self) {
        self.state().is_committing = false;
    }

    /// Returns the cause that counts.
    pub fn stop(&self, cause: Error) -> Error {
        self.state().stop(cause)
    }

    /// Stops it for being late. True if it is certain to store nothing.
    pub(super) fn abandon(&self) -> bool {
        let mut state = self.state();
        state.stop(self.limits.timed_out());
        !state.may_have_committed
    }

    /// Why it was stopped, if it was.
    pub fn cause(&self) -> Option<Error> {
        self.state().cause.clone()
    }

    /// If it was not stopped it panicked, and the panic is in the log already.
    pub fn cause_of_unwinding(&self) -> Error {
        self.cause().unwrap_or_else(|| {
            tracing::error!("a request failed");
            self.stop(Error::new(Code::Internal, "the server failed on this request; its log has the cause"))
        })
    }

    pub(super) fn restart(&self) -> Option<Need> {
        self.state().restart
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn go_on(&self) -> Result<()> {
        self.cause.clone().map_or(Ok(()), Err)
    }

    fn stop(&mut self, cause: Error) -> Error {
        self.cause.get_or_insert(cause).clone()
    }

    fn start_again(&mut self, need: Need) -> Error {
        if self.cause.is_none() && !self.may_have_committed {
            self.restart = Some(need);
        }
        self.stop(overloaded())
    }

    fn require(&mut self, need: Need, limits: &Limits) -> Result<()> {
        self.go_on()?;
        let Some(grant) = &mut self.grant else { return Err(self.start_again(need)) };
        let lane = permitted(need.lane, &grant.owner).max(grant.lane);
        let bytes = need.bytes.saturating_add(self.bytes.try_into().unwrap_or(0));
        let blocks = if grant.owner.is_editor { 0 } else { extra_blocks(bytes) };
        if blocks > grant.lanes.blocks {
            return Err(self.stop(limits.out_of_memory()));
        }
        if lane > grant.lane {
            let Some(place) = grant.lanes.queue(lane).try_enter(&grant.owner.client) else {
                return Err(self.start_again(Need { lane, bytes }));
            };
            (grant.lane, grant._place) = (lane, place);
        }
        if let Ok(lacking @ 1..) = u32::try_from(blocks.saturating_sub(grant.memory.num_permits())) {
            let Ok(more) = grant.lanes.memory.clone().try_acquire_many_owned(lacking) else {
                // Asking for much more keeps the attempts few.
                return Err(self.start_again(Need { lane, bytes: bytes.saturating_mul(4) }));
            };
            grant.memory.merge(more);
        }
        Ok(())
    }
}
