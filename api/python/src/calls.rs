//! Doing work for Python without holding its lock.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use cardwright_app::error::{Code, Error, Result};
use cardwright_interrupt::{Check, supervised};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::import_exception!(cardwright.errors, CardwrightError);

/// As for the program's threads: enough for the deepest file that the limits let through.
const STACK_BYTES: usize = 32 << 20;
const BETWEEN_SIGNALS: Duration = Duration::from_millis(50);

fn raised(error: Error) -> PyErr {
    let code = serde_json::json!(error.code).as_str().unwrap_or_default().to_owned();
    CardwrightError::new_err((error.message, code, write(error.findings)))
}

/// For work that the engine's budget keeps short.
pub fn quickly<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    py.detach(work).map_err(raised)
}

/// For work that may be long or deep. It has a thread of its own, so that Ctrl-C can stop it.
pub fn patiently<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    let seen = is_stopped.clone();
    let check: Check = Arc::new(move || {
        if seen.load(Ordering::Relaxed) {
            resume_unwind(Box::new(()));
        }
    });
    py.detach(|| {
        std::thread::scope(|scope| {
            // The channel closes when the work ends, however it does.
            let (at_work, ended) = channel::<()>();
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _at_work = at_work;
                supervised(Some(check), work)
            })?;
            while ended.recv_timeout(BETWEEN_SIGNALS) == Err(RecvTimeoutError::Timeout) {
                if let Err(interruption) = Python::attach(|py| py.check_signals()) {
                    is_stopped.store(true, Ordering::Relaxed);
                    drop(thread.join());
                    return Err(interruption);
                }
            }
            let panicked = |_| Err(Error::new(Code::Internal, "Cardwright failed; the cause is on standard error"));
            thread.join().unwrap_or_else(panicked).map_err(raised)
        })
    })
}

pub fn read<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| Error::invalid(format!("that is not {what}: {cause}")))
}

pub fn write(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}
