//! The ids given to requests, and the counts kept of them.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::http::HeaderValue;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};

pub type Labels = Vec<(&'static str, String)>;

pub struct Observer {
    /// Keeps this server's ids apart from other servers'.
    id_prefix: String,
    ids_given: AtomicU64,
    pub requests: Family<Labels, Counter>,
    pub errors: Family<Labels, Counter>,
    pub seconds: Histogram,
}

impl Observer {
    pub fn new() -> Self {
        Self {
            id_prefix: cardwright_app::access::random_hex::<4>().unwrap_or_default(),
            ids_given: AtomicU64::new(0),
            requests: Family::default(),
            errors: Family::default(),
            seconds: Histogram::new(exponential_buckets(0.000_25, 4.0, 9)),
        }
    }

    /// A proxy's id is kept, if it is safe to log.
    pub fn id(&self, given: Option<&HeaderValue>) -> String {
        let given = given.and_then(|id| id.to_str().ok());
        let is_plain = |id: &&str| {
            (1..=64).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        let fresh = || format!("{}-{}", self.id_prefix, self.ids_given.fetch_add(1, Ordering::Relaxed));
        given.filter(is_plain).map_or_else(fresh, str::to_owned)
    }
}
