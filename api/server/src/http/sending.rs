//! A reply's way out: its share of memory until it has been read, and gzip. That is done on a blocking thread, where a
//! compression layer would do it on the threads that accept requests.

use std::io::Write;
use std::sync::Arc;

use axum::Extension;
use axum::body::{Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::Server;
use super::buffers::{Lease, SMALL_BODY};
use super::link::Link;
use crate::client::Client;

const SMALLEST_COMPRESSED: u64 = 1024;

struct Unread {
    bytes: Bytes,
    _lease: Option<Lease>,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub async fn send(
    State(server): State<Arc<Server>>,
    Extension(link): Extension<Link>,
    request: Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let wants_gzip = accepts_gzip(request.headers());
    let address = Client::at(link.peer.ip(), request.headers(), &server.trusted_proxies);
    let (mut parts, body) = next.run(request).await.into_parts();
    if body.size_hint().exact().is_none_or(|size| size < SMALLEST_COMPRESSED) {
        return Ok(Response::from_parts(parts, body));
    }
    let mut bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let client = parts.extensions.get().unwrap_or(&address);
    let lease = (bytes.len() > SMALL_BODY).then(|| server.downloads.lease(client, link.close.clone()));
    // Any other reply can be made to give way, so one that finds no room is alone, and is sent all the same.
    let lease = lease.filter(|lease| lease.grow_to(bytes.len()));
    parts.headers.append(header::VARY, HeaderValue::from_static("accept-encoding"));
    if wants_gzip {
        let _at_work = link.at_work();
        bytes = gzip(&server, bytes).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?.into();
        parts.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        parts.headers.insert(header::CONTENT_LENGTH, bytes.len().into());
    }
    Ok(Response::from_parts(parts, Bytes::from_owner(Unread { bytes, _lease: lease }).into()))
}

async fn gzip(server: &Server, bytes: Bytes) -> Option<Vec<u8>> {
    let turn = server.compressors.clone().acquire_owned().await.ok()?;
    let pack = move || {
        let (_turn, mut encoder) = (turn, GzEncoder::new(Vec::new(), Compression::fast()));
        encoder.write_all(&bytes).and_then(|()| encoder.finish()).ok()
    };
    tokio::task::spawn_blocking(pack).await.ok()?
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok()).unwrap_or(1.0);
        name.trim().eq_ignore_ascii_case("gzip") && weight > 0.0
    })
}
