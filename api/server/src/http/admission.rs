//! What a request passes before it is worked on: its host, revision, key, rate and size.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error, Result};
use cardwright_store::Role;
use futures_util::StreamExt;
use tokio::sync::Notify;

use super::buffers::{Lease, SMALL_BODY};
use super::link::Link;
use super::refusal::Refusal;
use super::server::{MIN_REVISION, Server};
use crate::client::Client;
use crate::work::{Owner, overloaded};

/// A client that is cut off in mid-upload never reads why, so this much of an unwanted body is still taken in.
const MOST_DISCARDED: usize = 128 << 20;

/// A proxy that has its own login passes these on. They carry no key of ours.
const PROXY_SCHEMES: [&str; 4] = ["basic", "digest", "negotiate", "ntlm"];

/// A request's body, and its share of the memory set aside for bodies.
pub struct Received {
    bytes: Vec<u8>,
    _lease: Option<Lease>,
}

impl Received {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Server {
    pub(super) async fn admit(&self, request: &Parts) -> Result<(Caller, Owner)> {
        // First, since the key itself may be from that revision.
        if let Some(wanted) = request.headers.get(MIN_REVISION) {
            let wanted = wanted.to_str().ok().and_then(|text| text.trim().parse().ok());
            let malformed = || Error::new(Code::BadRequest, "`Cardwright-Min-Revision` must be a whole number");
            self.library.reach(wanted.ok_or_else(malformed)?).await?;
        }
        let caller = bearer(request).and_then(|token| self.gate.admit(token, &self.library.snapshot().keys));
        // Wrong keys count against the address, which slows guessing.
        let client = match caller.as_ref().ok().and_then(|caller| caller.name.clone()) {
            Some(key) => Client::Key(key),
            None => {
                let peer = request.extensions.get::<Link>().map_or([0; 4].into(), |link| link.peer.ip());
                Client::at(peer, &request.headers, &self.trusted_proxies)
            }
        };
        if let Some(limiter) = &self.rate {
            limiter.check(&client)?;
        }
        let caller = caller?;
        let is_editor = caller.name.is_some() && caller.require_somewhere(Role::Editor).is_ok();
        Ok((caller, Owner { client, is_editor }))
    }

    pub(super) async fn receive(&self, body: Body, client: &Client) -> Result<Received, Refusal> {
        let (mut chunks, evicted) = (body.into_data_stream(), Arc::new(Notify::new()));
        let reading = async {
            let (mut bytes, mut lease) = (Vec::new(), None);
            while let Some(chunk) = chunks.next().await {
                let chunk = chunk.map_err(|_| Error::new(Code::BadRequest, "the request's body is cut short"))?;
                let (size, most) = (bytes.len() + chunk.len(), self.limits.max_body_bytes);
                if size > most {
                    let error = Error::limit(format!("the request's body is over {most} bytes"));
                    return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, error));
                }
                let new_lease = || self.uploads.lease(client, evicted.clone());
                if size > SMALL_BODY && !lease.get_or_insert_with(new_lease).grow_to(size) {
                    return Err(overloaded().into());
                }
                bytes.extend_from_slice(&chunk);
            }
            match lease {
                Some(lease) if !lease.keep() => Err(overloaded().into()),
                lease => Ok(Received { bytes, _lease: lease }),
            }
        };
        let reading = async {
            tokio::select! {
                biased;
                received = reading => received,
                () = evicted.notified() => Err(overloaded().into()),
            }
        };
        match tokio::time::timeout(self.limits.time(), reading).await {
            Ok(Ok(received)) => Ok(received),
            Ok(Err(refusal)) => {
                self.discard(Body::from_stream(chunks)).await;
                Err(refusal)
            }
            Err(_) => {
                let error = Error::new(Code::Timeout, "the request's body took too long to arrive");
                Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, error))
            }
        }
    }

    pub(super) async fn discard(&self, body: Body) {
        let (mut chunks, mut size) = (body.into_data_stream(), 0);
        let discarding = async {
            while let (Some(Ok(chunk)), ..MOST_DISCARDED) = (chunks.next().await, size) {
                size += chunk.len();
            }
        };
        let _ = tokio::time::timeout(self.limits.time(), discarding).await;
    }
}

pub async fn check_host(server: &Server, request: Request, next: Next) -> Response {
    let named = request.headers().get_all(header::HOST).iter().map(|host| host.to_str().unwrap_or_default());
    if named.chain(request.uri().authority().map(Authority::as_str)).all(|host| server.hosts.allow(host)) {
        return next.run(request).await;
    }
    server.discard(request.into_body()).await;
    let error = Error::new(Code::Forbidden, "this server does not answer to that `Host`; name it with --allowed-host");
    Refusal::new(StatusCode::MISDIRECTED_REQUEST, error).into_response()
}

fn bearer(request: &Parts) -> Result<Option<&str>> {
    let Some(value) = request.headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match str::from_utf8(value.as_bytes()).ok().and_then(|value| value.trim().split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        Some((scheme, _)) if PROXY_SCHEMES.iter().any(|known| scheme.eq_ignore_ascii_case(known)) => Ok(None),
        _ => Err(Error::new(Code::Unauthenticated, "the key cannot be read")),
    }
}
