//! The HTTP server. Its own threads accept, admit, reply and do light work; any other request has a thread to itself.

mod admission;
mod compression;
mod connections;
mod graphql;
mod health;
mod observing;
mod rate;
mod refusal;
mod schemas;
mod workbench;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::routing::{get, post};
use governor::clock::MonotonicClock;
use ipnet::IpNet;
use tokio::sync::Semaphore;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::access::Gate;
use crate::error::{Code, Error};
use crate::graphql::Api;
use crate::library::Library;
use crate::limits::Limits;
pub use connections::serve;
use refusal::Refusal;

const MIN_REVISION: HeaderName = HeaderName::from_static("cardwright-min-revision");
const REVISION: HeaderName = HeaderName::from_static("cardwright-revision");
const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// How many of the largest bodies may be in memory at once.
const LARGE_BODIES: usize = 4;

/// What every route shares.
pub struct Server {
    library: Arc<Library>,
    api: Api,
    gate: Gate,
    limits: Arc<Limits>,
    rate: Option<rate::Limiter>,
    trusted_proxies: Vec<IpNet>,
    /// One permit for each request at work.
    workers: Arc<Semaphore>,
    /// Fewer than there are workers, so that writes waiting for the database never shut out reads.
    writers: Arc<Semaphore>,
    /// One permit for each byte of large bodies held.
    body_bytes: Arc<Semaphore>,
    observer: observing::Observer,
    is_draining: AtomicBool,
}

impl Server {
    pub fn new(library: Arc<Library>, gate: Gate, limits: Limits, trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            library,
            api: Api::new(),
            gate,
            rate: limits.max_rate.and_then(|rate| rate::Limiter::new(rate, MonotonicClock)),
            trusted_proxies,
            workers: Arc::new(Semaphore::new(limits.max_concurrent)),
            writers: Arc::new(Semaphore::new((limits.max_concurrent * 3 / 4).max(1))),
            body_bytes: Arc::new(Semaphore::new(limits.max_body_bytes * LARGE_BODIES)),
            limits: Arc::new(limits),
            observer: observing::Observer::new(),
            is_draining: AtomicBool::new(false),
        }
    }
}

pub fn router(server: &Arc<Server>, cors_origins: &[HeaderValue]) -> Router {
    let post_only = || async {
        let error = Error::new(Code::BadRequest, "send GraphQL by POST, as `application/json`");
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, error)
    };
    let no_route = || async { Refusal::from(Error::new(Code::NotFound, "no such route; the API is POST /graphql")) };
    let mut router = Router::new()
        .route("/graphql", post(graphql::answer).fallback(post_only))
        .route("/healthz", get(health::live))
        .route("/readyz", get(health::ready))
        .route("/metrics", get(observing::metrics))
        .route("/schema.graphql", get(schemas::graphql))
        .route("/schema.json", get(schemas::cards))
        .route("/", get(workbench::file))
        .route("/graphiql", get(workbench::file))
        .route("/workbench/{*file}", get(workbench::file))
        .fallback(no_route)
        .layer(axum::middleware::from_fn(compression::compress));
    if !cors_origins.is_empty() {
        router = router.layer(cors(cors_origins));
    }
    router.layer(axum::middleware::from_fn_with_state(server.clone(), observing::observe)).with_state(server.clone())
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open { AllowOrigin::any() } else { AllowOrigin::list(origins.iter().cloned()) })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, MIN_REVISION, REQUEST_ID])
        .expose_headers([REVISION, REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600))
}
