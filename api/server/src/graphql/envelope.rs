//! A request's JSON.

use async_graphql::{Request, Variables};
use cardwright_app::error::{Code, Error, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a `query`")]
struct Envelope {
    query: String,
    operation_name: Option<String>,
    #[serde(default)]
    variables: Variables,
    #[serde(rename = "extensions")]
    _extensions: Option<std::collections::HashMap<String, IgnoredAny>>,
}

pub fn open(body: &[u8]) -> Result<Request> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if body.trim_ascii_start().starts_with(b"[") {
        return Err(Error::new(Code::BadRequest, "send one operation in a request, not a list of them"));
    }
    let malformed = |cause| Error::new(Code::BadRequest, format!("the body is not a GraphQL request: {cause}"));
    let Envelope { query, operation_name, variables, .. } = serde_json::from_slice(body).map_err(malformed)?;
    let mut request = Request::new(query).variables(variables);
    request.operation_name = operation_name;
    Ok(request)
}
