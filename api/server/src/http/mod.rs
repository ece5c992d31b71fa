//! The HTTP server. Its own threads accept, admit, reply and do light work; any other request has a thread to itself.

mod admission;
mod buffers;
mod connections;
mod graphql;
mod health;
mod hosts;
mod link;
mod observing;
mod rate;
mod refusal;
mod schemas;
mod sending;
mod workbench;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use cardwright_app::access::Gate;
use cardwright_app::error::{Code, Error};
use cardwright_app::library::Library;
use governor::clock::MonotonicClock;
use ipnet::IpNet;
use tokio::sync::Semaphore;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::graphql::Api;
use crate::limits::Limits;
use crate::work::Workers;
use buffers::Buffers;
pub use connections::serve;
pub use hosts::Hosts;
use refusal::Refusal;

const MIN_REVISION: HeaderName = HeaderName::from_static("cardwright-min-revision");
const REVISION: HeaderName = HeaderName::from_static("cardwright-revision");
const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// How many of the largest requests, and of the largest replies, may be in memory at once.
const LARGE_REQUESTS: usize = 4;
const LARGE_REPLIES: usize = 3;
const COMPRESSORS: usize = 4;

/// What every route shares.
pub struct Server {
    library: Arc<Library>,
    api: Api,
    gate: Gate,
    limits: Arc<Limits>,
    rate: Option<rate::Limiter>,
    trusted_proxies: Vec<IpNet>,
    hosts: Hosts,
    workers: Workers,
    uploads: Buffers,
    downloads: Buffers,
    /// One permit for each reply being compressed.
    compressors: Arc<Semaphore>,
    observer: observing::Observer,
    /// A connection is waiting for a place among the open ones.
    is_crowded: AtomicBool,
    is_draining: AtomicBool,
}

impl Server {
    pub fn new(library: Arc<Library>, gate: Gate, limits: Limits, trusted_proxies: Vec<IpNet>, hosts: Hosts) -> Self {
        let limits = Arc::new(limits);
        Self {
            library,
            api: Api::new(),
            gate,
            rate: limits.max_rate.and_then(|rate| rate::Limiter::new(rate, MonotonicClock)),
            trusted_proxies,
            hosts,
            workers: Workers::new(limits.clone()),
            uploads: Buffers::new(limits.max_body_bytes * LARGE_REQUESTS),
            downloads: Buffers::new(limits.max_reply_bytes * LARGE_REPLIES),
            compressors: Arc::new(Semaphore::new(COMPRESSORS)),
            limits,
            observer: observing::Observer::new(),
            is_crowded: AtomicBool::new(false),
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
        .layer(from_fn_with_state(server.clone(), sending::send));
    if !cors_origins.is_empty() {
        router = router.layer(cors(cors_origins));
    }
    router
        .layer(from_fn_with_state(server.clone(), hosts::check))
        .layer(from_fn_with_state(server.clone(), observing::observe))
        .with_state(server.clone())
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
