//! The rate limit, for each key or address.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use cardwright_app::error::{Code, Error, Result};
use governor::clock::{Clock, MonotonicClock};
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::client::Client;

/// This much time's worth of requests may come at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// A sweep forgets the clients that have gone idle.
const CHECKS_BETWEEN_SWEEPS: u32 = 4096;

pub struct Limiter<C: Clock = MonotonicClock> {
    per_second: NonZeroU32,
    clients: RateLimiter<Client, HashMapStateStore<Client>, C, NoOpMiddleware<C::Instant>>,
    checks: AtomicU32,
}

impl<C: Clock> Limiter<C> {
    pub fn new(per_second: u32, clock: C) -> Option<Self> {
        let per_second = NonZeroU32::new(per_second)?;
        let quota = Quota::per_second(per_second).allow_burst(per_second.saturating_mul(BURST_SECONDS));
        Some(Self { per_second, clients: RateLimiter::hashmap_with_clock(quota, clock), checks: AtomicU32::new(0) })
    }

    pub fn check(&self, client: &Client) -> Result<()> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_BETWEEN_SWEEPS) {
            self.clients.retain_recent();
        }
        let too_many = |_| Error::new(Code::RateLimited, format!("over {} requests a second", self.per_second));
        self.clients.check_key(client).map_err(too_many)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_burst_passes_and_then_the_steady_rate() {
        let clock = FakeRelativeClock::default();
        let limiter = Limiter::new(2, clock.clone()).unwrap();
        let passed = |key: &str, seconds_later| {
            clock.advance(Duration::from_secs(seconds_later));
            (0..100).filter(|_| limiter.check(&Client::Key(key.into())).is_ok()).count()
        };
        assert_eq!([passed("a", 0), passed("a", 1), passed("b", 0), passed("a", 60)], [10, 2, 10, 10]);
    }
}
