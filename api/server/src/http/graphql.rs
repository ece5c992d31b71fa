//! `POST /graphql`: one operation, as JSON.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error};
use futures_util::FutureExt;
use tokio::runtime::Handle;

use super::admission::Received;
use super::link::Link;
use super::refusal::Refusal;
use super::{REVISION, Server};
use crate::graphql::{Call, Reply, memory_to_read};
use crate::work::{Job, Need, Owner};

/// A body up to this size is parsed where it arrives, to see whether it needs a thread.
const SHORT_BODY: usize = 4096;

pub async fn answer(
    State(server): State<Arc<Server>>,
    Extension(link): Extension<Link>,
    request: Request,
) -> Result<Response, Refusal> {
    let (request, body) = request.into_parts();
    let admitted = server.admit(&request).await.map_err(Refusal::from);
    let (caller, owner) = match admitted.and_then(|admitted| require_json(&request).map(|()| admitted)) {
        Ok(admitted) => admitted,
        Err(refusal) => {
            server.discard(body).await;
            return Err(refusal);
        }
    };
    let body = server.receive(body, &owner.client).await?;
    let (client, _at_work) = (owner.client.clone(), link.at_work());
    let reply = reply(server, body, caller, owner).await?;

    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (REVISION, reply.revision.into()),
    ];
    let mut response = (headers, reply.json).into_response();
    response.extensions_mut().insert(client);
    if let Some(code) = reply.first_error {
        response.extensions_mut().insert(code);
    }
    Ok(response)
}

async fn reply(server: Arc<Server>, body: Received, caller: Caller, owner: Owner) -> Result<Reply, Error> {
    let call = move |server: &Server, job: &Arc<Job>| {
        Arc::new(Call::new(server.library.clone(), server.limits.clone(), caller.clone(), job.clone()))
    };
    let mut need = Need::default();
    if body.bytes().len() <= SHORT_BODY {
        let operation = server.api.read(body.bytes(), &server.limits)?;
        need = operation.need;
        if operation.is_light {
            // A light field awaits nothing.
            let light = |job: &Arc<Job>| server.api.execute(operation, call(&server, job)).now_or_never().transpose();
            if let Some(reply) = server.workers.try_here(light).and_then(Result::transpose) {
                return reply;
            }
        }
    }
    let worker = server.clone();
    let work = move |job: &Arc<Job>| {
        let bytes = body.bytes();
        job.require(Need { bytes: memory_to_read(bytes)?, ..Need::default() })?;
        let operation = worker.api.read(bytes, &worker.limits)?;
        job.require(operation.need)?;
        Handle::current().block_on(worker.api.execute(operation, call(&worker, job)))
    };
    server.workers.run(owner, need, work).await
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
