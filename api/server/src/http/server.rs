//! What every route shares.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::http::HeaderName;
use cardwright_app::access::Gate;
use cardwright_app::library::Library;
use governor::clock::MonotonicClock;
use ipnet::IpNet;

use super::buffers::Buffers;
use super::hosts::Hosts;
use super::{observer, rate};
use crate::graphql::Api;
use crate::limits::Limits;
use crate::work::Workers;

pub const MIN_REVISION: HeaderName = HeaderName::from_static("cardwright-min-revision");
pub const REVISION: HeaderName = HeaderName::from_static("cardwright-revision");
pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// How many of the largest requests, and of the largest replies, may be in memory at once.
const LARGE_REQUESTS: usize = 4;
const LARGE_REPLIES: usize = 3;

pub struct Server {
    pub(super) library: Arc<Library>,
    pub(super) api: Api,
    pub(super) gate: Gate,
    pub(super) limits: Arc<Limits>,
    pub(super) rate: Option<rate::Limiter>,
    pub(super) trusted_proxies: Vec<IpNet>,
    pub(super) hosts: Hosts,
    pub(super) workers: Workers,
    pub(super) uploads: Buffers,
    pub(super) downloads: Buffers,
    pub(super) observer: observer::Observer,
    /// A connection is waiting for a place among the open ones.
    pub(super) is_crowded: AtomicBool,
    pub(super) is_draining: AtomicBool,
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
            limits,
            observer: observer::Observer::new(),
            is_crowded: AtomicBool::new(false),
            is_draining: AtomicBool::new(false),
        }
    }
}
