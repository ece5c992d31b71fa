//! One request: who is asking, what they see, and how long they have.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use async_graphql::Context;
use cardwright_search::Query;
use tokio::sync::Semaphore;

use crate::access::Caller;
use crate::error::{Code, Error, Result};
use crate::library::{Library, Plan, Snapshot, View, Write};
use crate::limits::{DEFAULT_PAGE, Limits};

pub struct Call {
    pub library: Arc<Library>,
    pub limits: Arc<Limits>,
    pub caller: Caller,
    /// It is being tried on a thread that serves other connections too.
    pub is_hurried: bool,
    gave_up: AtomicBool,

    /// One permit for each write that is under way or waiting for its turn.
    writers: Arc<Semaphore>,
    deadline: Instant,
    /// Changes only when this request itself writes.
    snapshot: Mutex<Arc<Snapshot>>,
}

impl Call {
    pub fn new(library: Arc<Library>, limits: Arc<Limits>, writers: Arc<Semaphore>, caller: Caller) -> Self {
        let (deadline, snapshot) = (Instant::now() + limits.time(), Mutex::new(library.snapshot()));
        Self {
            library,
            limits,
            caller,
            is_hurried: false,
            gave_up: AtomicBool::new(false),
            writers,
            deadline,
            snapshot,
        }
    }

    pub fn hurried(self) -> Self {
        Self { is_hurried: true, ..self }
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

    /// Long work asks this between its steps, since nothing else can stop it.
    pub fn in_time(&self) -> Result<()> {
        if Instant::now() <= self.deadline {
            return Ok(());
        }
        Err(Error::new(Code::Timeout, format!("the request took over {} s", self.limits.max_seconds)))
    }

    /// Light work that turns out to be heavy asks this first. A hurried request then starts again on its own thread.
    pub fn need_thread(&self) -> Result<()> {
        self.gave_up.store(self.is_hurried, Ordering::Relaxed);
        if self.is_hurried { Err(Error::limit("the request needs a thread")) } else { Ok(()) }
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up.load(Ordering::Relaxed)
    }

    /// A search as the caller typed it, within this server's limits.
    pub fn query(&self, text: &str) -> Result<Query> {
        let (query, most) = (Query::parse(text)?, self.limits.max_regexes);
        if query.patterns() > most {
            return Err(Error::limit(format!("this server allows {most} regular expressions in a search")));
        }
        Ok(query)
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
        let crowded = |_| Error::new(Code::Overloaded, "too many writes are waiting; try again in a moment");
        let _place = self.writers.try_acquire().map_err(crowded)?;
        let write = Write { caller: &self.caller, summary, deadline: Some(self.deadline) };
        let outcome = self.library.write(write, decide).await;
        self.refresh();
        outcome
    }

    /// Moves on to the newest snapshot, after a write.
    pub fn refresh(&self) {
        *self.snapshot.lock().unwrap_or_else(PoisonError::into_inner) = self.library.snapshot();
    }
}
