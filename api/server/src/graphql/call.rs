//! One request: who is asking, what they see, and how long they have.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use async_graphql::Context;
use async_graphql::output::ReplySize;
use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error, Result};
use cardwright_app::library::{Library, Plan, Snapshot, View, Write};
use cardwright_search::Query;

use super::scan::memory_to_parse;
use crate::limits::{DEFAULT_PAGE, Limits};
use crate::work::{Job, Need};

pub struct Call {
    pub library: Arc<Library>,
    pub limits: Arc<Limits>,
    pub caller: Caller,
    pub(super) job: Arc<Job>,
    pub(super) reply_size: Arc<ReplySize>,
    /// No more root fields are to run.
    pub(super) is_halted: AtomicBool,
    /// A write has given its result, which the reply must hold.
    pub(super) has_written: AtomicBool,
    /// Changes only when this request itself writes.
    snapshot: Mutex<Arc<Snapshot>>,
}

impl Call {
    pub fn new(library: Arc<Library>, limits: Arc<Limits>, caller: Caller, job: Arc<Job>) -> Self {
        Self {
            reply_size: Arc::new(ReplySize::new(limits.max_reply_bytes)),
            is_halted: AtomicBool::new(false),
            has_written: AtomicBool::new(false),
            snapshot: Mutex::new(library.snapshot()),
            library,
            limits,
            caller,
            job,
        }
    }

    pub fn of<'a>(context: &Context<'a>) -> &'a Self {
        context.data_unchecked::<Arc<Self>>()
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.snapshot.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A game with the cards that the caller may see.
    pub fn view(&self, game: &str) -> Result<Arc<View>> {
        self.in_time()?;
        self.snapshot().view(&self.caller, game).cloned()
    }

    /// That game, or with none every game that the caller may read.
    pub fn views(&self, game: Option<&str>) -> Result<Vec<Arc<View>>> {
        self.in_time()?;
        self.snapshot().views(&self.caller, game)
    }

    /// An interrupt point that first gives work the chance to end by itself, with what it has, when its time is up.
    pub fn in_time(&self) -> Result<()> {
        cardwright_interrupt::point();
        if Instant::now() <= self.job.deadline() { Ok(()) } else { Err(self.limits.timed_out()) }
    }

    /// Says whether work that can end early is to go on. It leaves time for the fields that follow.
    pub fn half_of_the_time_left(&self) -> impl Fn() -> bool + Sync {
        let now = Instant::now();
        let end = now + self.job.deadline().saturating_duration_since(now) / 2;
        move || self.in_time().is_ok() && Instant::now() < end
    }

    /// Sets aside the memory for reading a file's text.
    pub fn prepare_to_parse(&self, text: &str) -> Result<()> {
        self.in_time()?;
        self.job.require(Need { bytes: memory_to_parse(text), ..Need::default() })
    }

    /// A search as the caller typed it, within this server's limits.
    pub fn query(&self, text: &str) -> Result<Query> {
        self.limits.query(text)
    }

    /// The size of the page that `first` asks for.
    pub fn page_size(&self, first: Option<i32>) -> Result<usize> {
        let most = self.limits.max_page;
        let Some(first) = first else { return Ok(DEFAULT_PAGE.min(most)) };
        let size = usize::try_from(first).ok().filter(|&size| size <= most);
        size.ok_or_else(|| Error::invalid(format!("`first` must be from 0 to {most}, not {first}")))
    }

    /// Stores what `decide` plans, or on a dry run only plans it. Later fields of the request see what was stored.
    pub async fn write(
        &self,
        summary: String,
        dry_run: bool,
        decide: impl FnOnce(&Snapshot) -> Result<Plan>,
    ) -> Result<Plan> {
        self.in_time()?;
        if dry_run {
            return decide(&self.snapshot());
        }
        let write = Write { caller: &self.caller, summary, deadline: Some(self.job.deadline()) };
        let decide = |base: &Snapshot| decide(base).and_then(|plan| self.job.begin_commit().map(|()| plan));
        self.after_write(self.library.write(write, decide).await)
    }

    /// Makes a write that is not of cards, and that nothing stops once it has begun.
    pub async fn write_other<T>(&self, write: impl Future<Output = Result<T>>) -> Result<T> {
        self.in_time()?;
        self.job.begin_commit()?;
        self.after_write(write.await)
    }

    /// Moves on to the newest snapshot.
    fn after_write<T>(&self, outcome: Result<T>) -> Result<T> {
        *self.snapshot.lock().unwrap_or_else(PoisonError::into_inner) = self.library.snapshot();
        if outcome.as_ref().is_err_and(|error| error.code == Code::StorageFailed && error.findings.is_empty()) {
            self.library.note_failed_write();
        }
        outcome
    }
}
