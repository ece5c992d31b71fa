//! The HTTP server. Its own threads accept, admit and reply; the work of each request has a thread to itself.

mod admission;
mod buffers;
mod connections;
mod graphql;
mod health;
mod hosts;
mod link;
mod observer;
mod observing;
mod rate;
mod refusal;
mod schemas;
mod sending;
mod server;
mod workbench;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use cardwright_app::error::{Code, Error};
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub use connections::serve;
pub use hosts::Hosts;
use refusal::Refusal;
pub use server::Server;
use server::{REQUEST_ID, REVISION};

const SMALLEST_COMPRESSED: u16 = 1024;

pub fn router(server: &Arc<Server>, cors_origins: &[HeaderValue]) -> Router {
    let other_method = || async {
        let error = Error::new(Code::BadRequest, "send GraphQL by POST, as `application/json`, or a query by GET");
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, error)
    };
    let no_route = || async { Refusal::from(Error::new(Code::NotFound, "no such route; the API is POST /graphql")) };
    let mut router = Router::new()
        .route("/graphql", get(graphql::answer).post(graphql::answer).fallback(other_method))
        .route("/healthz", get(health::live))
        .route("/readyz", get(health::ready))
        .route("/metrics", get(observing::metrics))
        .route("/schema.graphql", get(schemas::graphql))
        .route("/schema.json", get(schemas::cards))
        .route("/", get(workbench::file))
        .route("/graphiql", get(workbench::file))
        .route("/workbench/{*file}", get(workbench::file))
        .fallback(no_route)
        .layer(from_fn_with_state(server.clone(), sending::hold))
        .layer(
            CompressionLayer::new()
                .quality(CompressionLevel::Fastest)
                .compress_when(SizeAbove::new(SMALLEST_COMPRESSED.into())),
        );
    if !cors_origins.is_empty() {
        router = router.layer(cors(cors_origins));
    }
    router.layer(from_fn_with_state(server.clone(), observing::observe)).with_state(server.clone())
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open { AllowOrigin::any() } else { AllowOrigin::list(origins.iter().cloned()) })
        .allow_methods([Method::GET, Method::POST])
        // Clients and tracers add headers of their own, and it is the origin that is trusted.
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REVISION, REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600))
}
