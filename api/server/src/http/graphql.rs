//! `/graphql`, as the GraphQL over HTTP specification has it: one operation by POST, or a query by GET.

use std::pin::pin;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::runtime::Handle;

use super::admission::Received;
use super::link::Link;
use super::refusal::Refusal;
use super::server::{REVISION, Server};
use crate::graphql::{Call, Operation, Reply, memory_to_read};
use crate::work::{Job, Lane, Need, Owner};

/// A body up to this size is parsed where it arrives, so that it can wait for the right lane without a thread.
const SHORT_BODY: usize = 4096;
const JSON: &str = "application/json";
/// With this type, a request that could not be run has the status 400.
const GRAPHQL_RESPONSE: &str = "application/graphql-response+json";

pub async fn answer(State(server): State<Arc<Server>>, Extension(link): Extension<Link>, request: Request) -> Response {
    let (request, body) = request.into_parts();
    let media_type = if accepts(&request.headers, GRAPHQL_RESPONSE) { GRAPHQL_RESPONSE } else { JSON };
    let mut response = respond(server, &link, &request, body, media_type).await.into_response();
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn respond(
    server: Arc<Server>,
    link: &Link,
    request: &Parts,
    body: Body,
    media_type: &str,
) -> Result<Response, Refusal> {
    let is_post = request.method == Method::POST;
    let is_sent_well = || if is_post { require_json(request) } else { refuse_embedding(request) };
    let admitted = server.admit(request).await.map_err(Refusal::from);
    let (caller, owner) = match admitted.and_then(|admitted| is_sent_well().map(|()| admitted)) {
        Ok(admitted) => admitted,
        Err(refusal) => {
            server.discard(body).await;
            return Err(refusal);
        }
    };
    let body = server.receive(if is_post { body } else { body_in_address(request)? }, &owner.client).await?;
    let is_short = body.bytes().len() <= SHORT_BODY || !is_post;
    let operation = is_short.then(|| server.api.read(body.bytes(), &server.limits)).transpose()?;
    if !is_post && operation.as_ref().is_some_and(|operation| operation.is_mutation) {
        let error = Error::new(Code::BadRequest, "send a mutation by POST, as `application/json`");
        return Ok(([(header::ALLOW, "POST")], Refusal::new(StatusCode::METHOD_NOT_ALLOWED, error)).into_response());
    }
    let (client, _at_work) = (owner.client.clone(), link.at_work());
    let reply = reply(server, link, body, operation, caller, owner).await?;

    let status = if reply.has_run || media_type == JSON { StatusCode::OK } else { StatusCode::BAD_REQUEST };
    let mut response = (status, [(REVISION, HeaderValue::from(reply.revision))], reply.json).into_response();
    response.extensions_mut().insert(client);
    if let Some(code) = reply.first_error {
        response.extensions_mut().insert(code);
    }
    Ok(response)
}

async fn reply(
    server: Arc<Server>,
    link: &Link,
    body: Received,
    operation: Option<Operation>,
    caller: Caller,
    owner: Owner,
) -> Result<Reply, Error> {
    let (worker, lane) = (server.clone(), operation.as_ref().map(|operation| operation.need.lane));
    let is_quick = lane == Some(Lane::Quick);
    let work = move |job: &Arc<Job>| {
        let read = || {
            job.require(Need { bytes: memory_to_read(body.bytes())?, ..Need::default() })?;
            worker.api.read(body.bytes(), &worker.limits)
        };
        let operation = operation.map_or_else(read, Ok)?;
        job.require(operation.need)?;
        let call = Call::new(worker.library.clone(), worker.limits.clone(), caller, job.clone());
        // The future is large, and would be copied by each call that it is handed to.
        let (runtime, reply) = (Handle::current(), pin!(worker.api.execute(operation, Arc::new(call))));
        if is_quick { runtime.block_on(job.in_time(reply)) } else { runtime.block_on(reply) }
    };
    if is_quick {
        let link = link.clone();
        return server.workers.run_here(owner, Box::new(move || link.has_hung_up()), work).await;
    }
    server.workers.run(owner, lane.unwrap_or_default(), work).await
}

/// The body that a POST would have had.
fn body_in_address(request: &Parts) -> Result<Body, Error> {
    #[derive(Deserialize, Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Parameters<Json> {
        query: String,
        operation_name: Option<String>,
        variables: Option<Json>,
    }
    let malformed =
        |cause: String| Error::new(Code::BadRequest, format!("the address is not a GraphQL request: {cause}"));
    let Query(Parameters::<String> { query, operation_name, variables }) =
        Query::try_from_uri(&request.uri).map_err(|cause| malformed(cause.body_text()))?;
    let variables = variables.filter(|json| !json.is_empty()).map(RawValue::from_string).transpose();
    let variables = variables.map_err(|cause| malformed(format!("in `variables`: {cause}")))?;
    let parameters = Parameters { query, operation_name: operation_name.filter(|name| !name.is_empty()), variables };
    serde_json::to_vec(&parameters).map(Body::from).map_err(|cause| malformed(cause.to_string()))
}

fn accepts(headers: &HeaderMap, media_type: &str) -> bool {
    let lists = headers.get_all(header::ACCEPT).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|range| {
        let mut parts = range.split(';').map(str::trim);
        let is_refusal = |parameter: &str| parameter.strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        parts.next().is_some_and(|name| name.eq_ignore_ascii_case(media_type)) && !parts.any(is_refusal)
    })
}

/// Another site's page could name the address as a picture, and so set a server to work or time its answers.
fn refuse_embedding(request: &Parts) -> Result<(), Refusal> {
    let is = |name: &str, value: &str| request.headers.get(name).is_some_and(|given| given == value);
    if is("sec-fetch-site", "cross-site") && !is("sec-fetch-mode", "cors") && !is("sec-fetch-dest", "document") {
        return Err(Error::new(Code::Forbidden, "a page of another site must ask with `fetch`").into());
    }
    Ok(())
}

/// A form on another site cannot send this type without asking first.
fn require_json(request: &Parts) -> Result<(), Refusal> {
    let content_type = request.headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = content_type.and_then(|value| value.split(';').next()).unwrap_or_default();
    let encoding = request.headers.get(header::CONTENT_ENCODING).filter(|&encoding| encoding != "identity");
    let message = match (essence.trim().eq_ignore_ascii_case(JSON), encoding) {
        (true, None) => return Ok(()),
        (true, Some(_)) => "send the request uncompressed",
        (false, _) => "send the request with `Content-Type: application/json`",
    };
    Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, Error::new(Code::BadRequest, message)))
}
