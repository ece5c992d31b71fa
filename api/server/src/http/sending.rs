//! A large reply's share of memory, which it holds until it has been read.

use std::sync::Arc;

use axum::Extension;
use axum::body::{Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;

use super::buffers::{Lease, SMALL_BODY};
use super::link::Link;
use super::server::Server;
use crate::client::Client;

struct Unread {
    bytes: Bytes,
    _lease: Option<Lease>,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub async fn hold(
    State(server): State<Arc<Server>>,
    Extension(link): Extension<Link>,
    request: Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let address = Client::at(link.peer.ip(), request.headers(), &server.trusted_proxies);
    let (parts, body) = next.run(request).await.into_parts();
    if body.size_hint().exact().is_none_or(|size| size <= SMALL_BODY as u64) {
        return Ok(Response::from_parts(parts, body));
    }
    let bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let client = parts.extensions.get().unwrap_or(&address);
    let lease = Some(server.downloads.lease(client, link.close.clone()));
    // Any other reply can be made to give way, so one that finds no room is alone, and is sent all the same.
    let lease = lease.filter(|lease| lease.grow_to(bytes.len()));
    Ok(Response::from_parts(parts, Bytes::from_owner(Unread { bytes, _lease: lease }).into()))
}
