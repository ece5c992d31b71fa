//! `POST /graphql`: one operation, as JSON.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;

use super::refusal::Refusal;
use super::{REVISION, Server};
use crate::error::{Code, Error};
use crate::graphql::Call;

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
    let call = Call::new(server.library.clone(), server.limits.clone(), server.writers.clone(), caller);
    let worker = server.clone();
    // A client that hangs up does not stop this thread, so a write is never dropped between commit and publishing.
    let job = move || {
        let body = body;
        Handle::current().block_on(worker.api.execute(&body.bytes, call))
    };
    let reply = server.work(job).await?;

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
