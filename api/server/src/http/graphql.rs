//! `POST /graphql`: one operation, as JSON.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;

use super::admission::Received;
use super::refusal::Refusal;
use super::{REVISION, Server};
use crate::access::Caller;
use crate::error::{Code, Error};
use crate::graphql::{Call, Reply};

/// A body up to this size is parsed where it arrives, to see whether it needs a thread.
const SHORT_BODY: usize = 4096;

pub async fn answer(State(server): State<Arc<Server>>, request: Request) -> Result<Response, Refusal> {
    let (request, body) = request.into_parts();
    let admitted = server.admit(&request).await.map_err(Refusal::from);
    let caller = match admitted.and_then(|caller| require_json(&request).map(|()| caller)) {
        Ok(caller) => caller,
        Err(refusal) => {
            server.discard(body).await;
            return Err(refusal);
        }
    };
    let body = server.receive(body).await?;
    let reply = reply(server, body, caller).await?;

    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (REVISION, reply.revision.into()),
    ];
    let mut response = (headers, reply.json).into_response();
    if let Some(code) = reply.first_error {
        response.extensions_mut().insert(code);
    }
    Ok(response)
}

async fn reply(server: Arc<Server>, body: Received, caller: Caller) -> Result<Reply, Error> {
    let call = |caller| Call::new(server.library.clone(), server.limits.clone(), server.writers.clone(), caller);
    let mut operation = None;
    if body.bytes.len() <= SHORT_BODY {
        operation = Some(server.api.read(&body.bytes, &server.limits)?);
    }
    if let Some(light) = operation.take_if(|operation| operation.is_light) {
        let hurried = Arc::new(call(caller.clone()).hurried());
        let reply = server.work_here(server.api.execute(light, hurried.clone())).await;
        if !hurried.gave_up() {
            return reply;
        }
    }
    let (worker, call) = (server.clone(), Arc::new(call(caller)));
    // A client that hangs up does not stop this thread, so a write is never dropped between commit and publishing.
    let job = move || {
        let body = body;
        let operation = operation.map_or_else(|| worker.api.read(&body.bytes, &worker.limits), Ok)?;
        Handle::current().block_on(worker.api.execute(operation, call))
    };
    server.work(job).await
}

/// A form on another site cannot send this type without asking first.
fn require_json(request: &Parts) -> Result<(), Refusal> {
    let content_type = request.headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = content_type.and_then(|value| value.split(';').next()).unwrap_or_default();
    let encoding = request.headers.get(header::CONTENT_ENCODING).filter(|&encoding| encoding != "identity");
    let message = match (essence.trim().eq_ignore_ascii_case("application/json"), encoding) {
        (true, None) => return Ok(()),
        (true, Some(_)) => "send the request uncompressed",
        (false, _) => "send the request with `Content-Type: application/json`",
    };
    Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, Error::new(Code::BadRequest, message)))
}
