//! An id, a log line and metrics for each request. No header, query or variable is ever logged.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cardwright_app::error::{Code, Error};
use cardwright_store::Role;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;
use tracing::Instrument;

use super::admission::check_host;
use super::observer::Labels;
use super::refusal::Refusal;
use super::server::{REQUEST_ID, Server};

pub async fn observe(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (observer, started) = (&server.observer, Instant::now());
    let id = observer.id(request.headers().get(REQUEST_ID));
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("other", MatchedPath::as_str);
    let span = tracing::error_span!("request", id);
    let mut response = check_host(&server, request, next).instrument(span.clone()).await;

    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    let code = response.extensions().get::<Code>().and_then(|code| Some(serde_json::json!(code).as_str()?.to_owned()));
    observer.requests.get_or_create(&vec![("route", route.into()), ("status", status.to_string())]).inc();
    if let Some(code) = &code {
        observer.errors.get_or_create(&vec![("code", code.clone())]).inc();
    }
    if route == "/graphql" {
        observer.seconds.observe(elapsed.as_secs_f64());
    }
    let micros = u64::try_from(elapsed.as_micros()).unwrap_or(u64::MAX);
    match route {
        "/healthz" | "/readyz" | "/metrics" => tracing::debug!(parent: &span, route, status, code, micros, "answered"),
        _ => tracing::info!(parent: &span, route, status, code, micros, "answered"),
    }
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(id).ok().map(|id| (REQUEST_ID, id)));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

pub async fn metrics(State(server): State<Arc<Server>>, request: Parts) -> Result<Response, Refusal> {
    server.admit(&request).await?.0.require(Role::Reader, None)?;
    let (observer, snapshot) = (&server.observer, server.library.snapshot());
    let count = |count: usize| i64::try_from(count).unwrap_or(i64::MAX);
    let cards = Family::<Labels, Gauge>::default();
    for (game, loaded) in &snapshot.games {
        cards.get_or_create(&vec![("game", game.clone())]).set(count(loaded.published_count()));
    }
    let at_work = count(server.workers.at_work());

    let mut registry = Registry::with_prefix("cardwright");
    registry.register("requests", "Requests answered", observer.requests.clone());
    registry.register("errors", "Replies with an error, by the first one's code", observer.errors.clone());
    registry.register("graphql_seconds", "Time to answer a GraphQL request", observer.seconds.clone());
    registry.register("requests_at_work", "Requests being worked on", ConstGauge::new(at_work));
    registry.register("revision", "The revision being served", ConstGauge::new(snapshot.revision()));
    let is_up = i64::from(server.library.is_up());
    registry.register("database_up", "Whether the database answers and can store", ConstGauge::new(is_up));
    registry.register("cards", "Published cards", cards);
    let mut text = String::new();
    encode(&mut text, &registry).map_err(|_| Error::new(Code::Internal, "the metrics could not be written"))?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response())
}
