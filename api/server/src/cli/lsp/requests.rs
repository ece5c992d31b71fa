//! Answering requests, each about the text as it was when it was asked.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use cardwright_app::error::Result;
use lsp_server::{ErrorCode, Request, RequestId, Response};
use lsp_types::request::{CodeActionRequest, Completion, GotoDefinition, HoverRequest, Request as _};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::answers;
use super::checking::LONGEST_CHECK;
use super::session::{Buffer, Session, State, unless};
use super::transport::send;

const LONGEST_ANSWER: Duration = Duration::from_secs(20);

type Job = Box<dyn FnOnce() + Send>;
/// Whether each request that has no answer yet was cancelled.
type Pending = Mutex<HashMap<RequestId, Arc<AtomicBool>>>;

pub struct Requests {
    session: Arc<Session>,
    pending: Arc<Pending>,
    quick: Lane,
    slow: Lane,
}

struct Lane {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Lane {
    fn start() -> Result<Self> {
        let (jobs, waiting) = channel::<Job>();
        Ok(Self { jobs, thread: super::spawn(move || waiting.into_iter().for_each(|job| job()))? })
    }
}

fn lock(pending: &Pending) -> MutexGuard<'_, HashMap<RequestId, Arc<AtomicBool>>> {
    pending.lock().unwrap_or_else(PoisonError::into_inner)
}

fn refuse(id: RequestId, code: ErrorCode, why: impl ToString) {
    send(Response::new_err(id, code as i32, why.to_string()));
}

impl Requests {
    pub fn start(session: &Arc<Session>) -> Result<Self> {
        Ok(Self { session: session.clone(), pending: Arc::default(), quick: Lane::start()?, slow: Lane::start()? })
    }

    /// A completion makes do with the last check. Hovering comes after typing, so it gives the next one a moment.
    pub fn take(&self, request: Request) {
        let moment = Duration::from_millis(500);
        match request.method.as_str() {
            Completion::METHOD => self.queue(&self.quick, Duration::ZERO, request, answers::completion),
            HoverRequest::METHOD => self.queue(&self.quick, moment, request, answers::hover),
            GotoDefinition::METHOD => self.queue(&self.quick, moment, request, answers::definition),
            CodeActionRequest::METHOD => self.queue(&self.slow, LONGEST_CHECK, request, answers::code_actions),
            other => refuse(request.id.clone(), ErrorCode::MethodNotFound, format!("there is no method `{other}`")),
        }
    }

    /// `patience` is how long it waits for the changes so far to be checked.
    fn queue<P: DeserializeOwned + Send + 'static, T: Serialize + 'static>(
        &self,
        lane: &Lane,
        patience: Duration,
        Request { id, params, .. }: Request,
        answer: fn(&State, &Buffer, P) -> Result<Option<T>>,
    ) {
        let uri = params["textDocument"]["uri"].as_str().and_then(|uri| uri.parse().ok());
        let (params, buffer) = match (serde_json::from_value(params), uri.and_then(|uri| self.session.buffer(&uri))) {
            (Ok(params), Some(buffer)) => (params, buffer),
            (Ok(_), None) => return send(Response::new_ok(id, ())),
            (Err(cause), _) => return refuse(id, ErrorCode::InvalidParams, cause),
        };
        let (session, pending, cancelled) = (self.session.clone(), self.pending.clone(), Arc::<AtomicBool>::default());
        let (asked, changes) = (Instant::now(), session.state().changes);
        lock(&pending).insert(id.clone(), cancelled.clone());
        let job = move || {
            let is_cancelled = || cancelled.load(Ordering::Relaxed);
            let is_checked = |state: &State| state.checked >= changes || is_cancelled();
            let mut state = session.wait(patience.saturating_sub(asked.elapsed()), is_checked);
            if !is_checked(&state) && !state.analysis.covers(&buffer.source) {
                state = session.wait(LONGEST_CHECK, is_checked);
            }
            let (flag, started) = (cancelled.clone(), Instant::now());
            let must_stop = move || flag.load(Ordering::Relaxed) || started.elapsed() > LONGEST_ANSWER;
            let outcome = if is_cancelled() { None } else { unless(must_stop, || answer(&state, &buffer, params)) };
            lock(&pending).remove(&id);
            match outcome {
                Some(Ok(result)) => send(Response::new_ok(id, result)),
                Some(Err(error)) => refuse(id, ErrorCode::RequestFailed, error),
                None if is_cancelled() => refuse(id, ErrorCode::RequestCanceled, "it was cancelled"),
                None => refuse(id, ErrorCode::RequestFailed, "it failed, or took too long"),
            }
        };
        let _ = lane.jobs.send(Box::new(job));
    }

    pub fn cancel(&self, id: &RequestId) {
        let flag = lock(&self.pending).get(id).cloned();
        if let Some(flag) = flag {
            self.session.update(|_| flag.store(true, Ordering::Relaxed));
        }
    }

    /// Answers those that are left.
    pub fn finish(self) {
        for Lane { jobs, thread } in [self.quick, self.slow] {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
