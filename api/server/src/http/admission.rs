//! What a request passes before it is worked on: its revision, key, rate and size, and a free worker.

use std::net::SocketAddr;
use std::panic::AssertUnwindSafe;

use axum::body::Body;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use futures_util::{FutureExt, StreamExt};
use tokio::sync::OwnedSemaphorePermit;

use super::refusal::Refusal;
use super::{MIN_REVISION, Server, rate};
use crate::access::Caller;
use crate::error::{Code, Error, Result};

/// Bodies up to this size are bounded by the number of connections alone.
const SMALL_BODY: usize = 64 << 10;
/// A client that is cut off in mid-upload never reads why, so this much of an unwanted body is still taken in.
const MOST_DISCARDED: usize = 128 << 20;

/// A request's body, and its share of the memory set aside for bodies.
pub struct Received {
    pub bytes: Vec<u8>,
    _held: Vec<OwnedSemaphorePermit>,
}

impl Server {
    pub(super) async fn admit(&self, request: &Parts) -> Result<Caller> {
        // First, since the key itself may be from that revision.
        if let Some(wanted) = request.headers.get(MIN_REVISION) {
            let wanted = wanted.to_str().ok().and_then(|text| text.trim().parse().ok());
            let malformed = || Error::new(Code::BadRequest, "`Cardwright-Min-Revision` must be a whole number");
            self.library.reach(wanted.ok_or_else(malformed)?).await?;
        }
        let caller = bearer(request).and_then(|token| self.gate.admit(token, &self.library.snapshot().keys));
        if let Some(limiter) = &self.rate {
            // Wrong keys count against the address, which slows guessing.
            let client = match caller.as_ref().ok().and_then(|caller| caller.name.clone()) {
                Some(key) => rate::Client::Key(key),
                None => {
                    let peer = request.extensions.get::<SocketAddr>().map_or([0; 4].into(), SocketAddr::ip);
                    rate::Client::at(peer, &request.headers, &self.trusted_proxies)
                }
            };
            limiter.check(&client)?;
        }
        caller
    }

    pub(super) async fn receive(&self, body: Body) -> Result<Received, Refusal> {
        let mut chunks = body.into_data_stream();
        let reading = async {
            let (mut bytes, mut held) = (Vec::new(), Vec::new());
            while let Some(chunk) = chunks.next().await {
                let chunk = chunk.map_err(|_| Error::new(Code::BadRequest, "the request's body is cut short"))?;
                let (size, most) = (bytes.len() + chunk.len(), self.limits.max_body_bytes);
                if size > most {
                    let error = Error::limit(format!("the request's body is over {most} bytes"));
                    return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, error));
                }
                if size > SMALL_BODY {
                    let permits = u32::try_from(chunk.len()).unwrap_or(u32::MAX);
                    held.push(self.body_bytes.clone().try_acquire_many_owned(permits).map_err(|_| overloaded())?);
                }
                bytes.extend_from_slice(&chunk);
            }
            Ok(Received { bytes, _held: held })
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

    /// Runs light work on this thread, or refuses at once.
    pub(super) async fn work_here<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let _place = self.workers.try_acquire().map_err(|_| overloaded())?;
        AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(failed()))
    }

    /// Runs `job` on a thread of its own, or refuses at once. A job that outlasts its time keeps its place until it
    /// ends, so abandoned work cannot pile up.
    pub(super) async fn work<T: Send + 'static>(&self, job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let place = self.workers.clone().try_acquire_owned().map_err(|_| overloaded())?;
        let span = tracing::Span::current();
        let worker = tokio::task::spawn_blocking(move || {
            let _place = place;
            span.in_scope(job)
        });
        match tokio::time::timeout(self.limits.time(), worker).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_panic)) => Err(failed()),
            Err(_) => {
                let seconds = self.limits.max_seconds;
                Err(Error::new(Code::Timeout, format!("the request took over {seconds} s")))
            }
        }
    }
}

/// The panic itself has been written to the log already.
fn failed() -> Error {
    tracing::error!("a request failed");
    Error::new(Code::Internal, "the server failed on this request; its log has the cause")
}

fn overloaded() -> Error {
    Error::new(Code::Overloaded, "the server is at its limit of work; try again in a moment")
}

fn bearer(request: &Parts) -> Result<Option<&str>> {
    let Some(value) = request.headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match str::from_utf8(value.as_bytes()).ok().and_then(|value| value.trim().split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => Err(Error::new(Code::Unauthenticated, "send the key as `Authorization: Bearer KEY`")),
    }
}
