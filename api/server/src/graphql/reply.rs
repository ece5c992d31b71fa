//! From async-graphql's response to the JSON that is sent, with a code on every error.

use async_graphql::{PathSegment, Response, ServerError, Value};
use serde::Serialize;
use serde_json::json;

use super::guard::Root;
use crate::error::{Code, Error, Result};

const MOST_ERRORS: usize = 20;

pub struct Reply {
    pub json: Vec<u8>,
    /// The revision that the request saw last.
    pub revision: i64,
    pub first_error: Option<Code>,
}

#[derive(Serialize)]
struct Body {
    data: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<serde_json::Value>,
}

impl Reply {
    pub(super) fn new(response: Response, roots: &[Root], revision: i64) -> Result<Self> {
        let Response { mut data, errors, .. } = response;
        errors.iter().for_each(|error| null_out(&mut data, error, roots));
        let first_error = errors.first().map(|error| coded(error).code);
        let errors = errors.iter().take(MOST_ERRORS).map(listed).collect();
        let json = serde_json::to_vec(&Body { data, errors })
            .map_err(|cause| Error::new(Code::Internal, cause.to_string()))?;
        Ok(Self { json, revision, first_error })
    }
}

/// async-graphql leaves a failed field out of `data`. The specification makes it null, or else all of `data`.
fn null_out(data: &mut Value, error: &ServerError, roots: &[Root]) {
    let (Value::Object(fields), Some(PathSegment::Field(key))) = (&mut *data, error.path.first()) else { return };
    match roots.iter().find(|(root, _)| root == key) {
        Some((root, true)) => drop(fields.insert(root.clone(), Value::Null)),
        _ => *data = Value::Null,
    }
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
    let mut listed = coded.to_json();
    if !error.locations.is_empty() {
        listed["locations"] = json!(error.locations);
    }
    if !error.path.is_empty() {
        listed["path"] = json!(error.path);
    }
    listed
}
