//! Liveness and readiness. Neither needs a key or a worker, so both answer under any load.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde_json::{Value, json};

use super::server::Server;

pub async fn live() -> &'static str {
    "ok\n"
}

/// A server that has lost its database is still ready: it answers reads, and so would every other.
pub async fn ready(State(server): State<Arc<Server>>) -> (StatusCode, Json<Value>) {
    let ready = !server.is_draining.load(Ordering::Relaxed);
    let library = &server.library;
    let report = json!({"ready": ready, "database": library.is_up(), "revision": library.snapshot().revision()});
    (if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(report))
}
