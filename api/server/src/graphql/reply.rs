//! From async-graphql's response to the JSON that is sent, with a code on every error.

use std::sync::atomic::Ordering;

use async_graphql::output::{tidy, write_value};
use async_graphql::{Response, ServerError, Value};
use cardwright_app::error::{Code, Error, Result};
use serde_json::json;

use super::call::Call;
use super::errors::error_json;
use super::guard::RootField;

const MOST_ERRORS: usize = 20;

pub struct Reply {
    pub json: Vec<u8>,
    /// The revision that the request saw last.
    pub revision: i64,
    pub first_error: Option<Code>,
    /// False if the query or its variables were refused. There is then no `data`.
    pub has_run: bool,
}

impl Reply {
    /// A request that was stopped is refused whole, unless it has a write to report.
    pub(super) fn new(mut response: Response, roots: &[RootField], call: &Call) -> Result<Self> {
        let has_written = call.has_written.load(Ordering::Relaxed);
        if let Some(cause) = call.job.cause().filter(|_| !has_written) {
            return Err(cause);
        }
        tidy(&mut response, MOST_ERRORS);
        let Response { data, errors, .. } = response;
        let has_run = errors.iter().all(|error| !error.path.is_empty());

        let mut json = Vec::with_capacity(call.reply_size.bytes() + 256);
        json.push(b'{');
        if has_run {
            json.extend_from_slice(b"\"data\":");
            write_value(&mut json, &in_order(data, roots, has_written));
        }
        if !errors.is_empty() {
            json.extend_from_slice(if has_run { b",\"errors\":" } else { b"\"errors\":" });
            json.extend_from_slice(errors.iter().map(listed).collect::<serde_json::Value>().to_string().as_bytes());
        }
        json.push(b'}');
        // Introspection is not counted as it is written.
        if json.len() > call.limits.max_reply_bytes && !has_written {
            return Err(call.limits.reply_too_large());
        }
        Ok(Self {
            json,
            has_run,
            revision: call.snapshot().revision(),
            first_error: errors.first().map(|first| coded(first).code),
        })
    }
}

/// A root field that failed is null, and if it cannot be, so is all of `data`. That would hide a write that is stored,
/// so there we depart from the specification.
fn in_order(data: Value, roots: &[RootField], has_written: bool) -> Value {
    let mut resolved = if let Value::Object(fields) = data { fields } else { Default::default() };
    let field = |root: &RootField| {
        let value = resolved.swap_remove(&root.key).unwrap_or_default();
        (value != Value::Null || root.is_nullable || has_written).then(|| (root.key.clone(), value))
    };
    roots.iter().map(field).collect::<Option<_>>().map_or(Value::Null, Value::Object)
}

/// What no resolver of ours raised is about the query itself.
fn coded(error: &ServerError) -> Error {
    error.source::<Error>().cloned().unwrap_or_else(|| Error::new(Code::BadRequest, &error.message))
}

fn listed(error: &ServerError) -> serde_json::Value {
    let coded = coded(error);
    if matches!(coded.code, Code::StorageFailed | Code::Internal) {
        tracing::error!(error = %coded, "a field failed");
    }
    let mut listed = error_json(&coded);
    if !error.locations.is_empty() {
        listed["locations"] = json!(error.locations);
    }
    if !error.path.is_empty() {
        listed["path"] = json!(error.path);
    }
    listed
}
