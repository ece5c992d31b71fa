//! One request at work, and the check that is made at each of its interrupt points.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cardwright_app::error::{Code, Error, Result};
use cardwright_interrupt::{Check, supervised};

use super::grant::Grant;
use super::lanes::{BLOCK, Lane, Need, overloaded};
use crate::limits::Limits;

/// How long work may keep a place in the quick lane.
const QUICK: Duration = Duration::from_millis(200);
/// Work that ends by itself when its time is up has this long to give what it has.
pub const GRACE: Duration = Duration::from_millis(300);

thread_local! {
    /// This thread's allocations less what it freed, at its last check.
    static COUNTED: Cell<isize> = const { Cell::new(0) };
}

/// Whether nobody waits for the answer any more.
pub type HasLeft = Box<dyn Fn() -> bool + Send + Sync>;

pub struct Job {
    has_left: Option<HasLeft>,
    limits: Arc<Limits>,
    started: Instant,
    /// It is locked while the job waits for more, which holds up all of the job's threads.
    grant: Mutex<Grant>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// What its threads have allocated and not freed.
    bytes: isize,
    /// Why it must stop. The first cause stays.
    cause: Option<Error>,
    is_committing: bool,
    may_have_committed: bool,
}

fn newly_allocated() -> isize {
    let now = alloc_metrics::thread_metrics().allocated_bytes;
    now.wrapping_sub(COUNTED.replace(now))
}

pub(super) fn caller_left() -> Error {
    Error::new(Code::Timeout, "the caller has left")
}

impl Job {
    pub(super) fn new(limits: Arc<Limits>, grant: Grant, has_left: Option<HasLeft>) -> Arc<Self> {
        Arc::new(Self { has_left, limits, started: Instant::now(), grant: Mutex::new(grant), state: Mutex::default() })
    }

    pub(super) fn supervise<T>(self: &Arc<Self>, work: impl FnOnce(&Arc<Self>) -> Result<T>) -> Result<T> {
        let job = self.clone();
        let check: Check = Arc::new(move || {
            if job.check().is_err() {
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
        if state.go_on()? <= BLOCK && elapsed <= QUICK {
            return Ok(());
        }
        drop(state);
        self.require(Need { lane: if elapsed > QUICK { Lane::Long } else { Lane::Quick }, bytes: 0 })
    }

    /// Takes at least that lane, and that much memory beyond what is in use, waiting for them if it must. After an
    /// error the job must return.
    pub fn require(&self, Need { lane, bytes }: Need) -> Result<()> {
        let in_use = self.go_on()?;
        let patience = || {
            self.go_on()?;
            if Instant::now() < self.deadline() { Ok(()) } else { Err(overloaded()) }
        };
        let mut grant = self.grant.lock().unwrap_or_else(PoisonError::into_inner);
        let need = Need { lane, bytes: bytes.saturating_add(in_use) };
        grant.grow(need, &self.limits, patience).map_err(|cause| self.stop(cause))
    }

    /// Gives the memory in use.
    fn go_on(&self) -> Result<usize> {
        if self.has_left.as_ref().is_some_and(|has_left| self.started.elapsed() > QUICK && has_left()) {
            return Err(self.stop(caller_left()));
        }
        self.state().go_on()
    }

    /// Awaits work that stores nothing, but not beyond the time limit.
    pub async fn in_time<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let outcome = tokio::time::timeout_at((self.deadline() + 2 * GRACE).into(), work).await;
        outcome.unwrap_or_else(|_| Err(self.stop(self.limits.timed_out())))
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

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Gives the memory in use.
    fn go_on(&self) -> Result<usize> {
        self.cause.clone().map_or(Ok(self.bytes.try_into().unwrap_or(0)), Err)
    }

    fn stop(&mut self, cause: Error) -> Error {
        self.cause.get_or_insert(cause).clone()
    }
}
