//! The rate limit, for each key or address.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::http::HeaderMap;
use governor::clock::{Clock, MonotonicClock};
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use ipnet::IpNet;

use crate::error::{Code, Error, Result};

/// This much time's worth of requests may come at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// A sweep forgets the clients that have gone idle.
const CHECKS_BETWEEN_SWEEPS: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Client {
    Key(String),
    Address(IpAddr),
}

impl Client {
    /// Each trusted proxy vouches for the address before it in `X-Forwarded-For`. Anyone else could write anything.
    pub fn at(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> Self {
        let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
        let hops = lists.flat_map(|list| list.split(',')).rev().map(str::trim);
        let mut hops = hops.map(|hop| hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip())));
        let mut address = peer.to_canonical();
        while trusted.iter().any(|proxy| proxy.contains(&address)) {
            let Some(Ok(earlier)) = hops.next() else { break };
            address = earlier.to_canonical();
        }
        Self::Address(match address {
            // One customer has a whole /64.
            IpAddr::V6(full) => IpAddr::V6((full.to_bits() >> 64 << 64).into()),
            IpAddr::V4(_) => address,
        })
    }
}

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

    #[test]
    fn only_trusted_proxies_are_believed() {
        let client = |peer: &str, forwarded: &str| {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            Client::at(peer.parse().unwrap(), &headers, &["192.0.2.0/24".parse().unwrap()])
        };
        let at = |address: &str| Client::Address(address.parse().unwrap());
        assert_eq!(client("203.0.113.1", "198.51.100.7"), at("203.0.113.1"));
        assert_eq!(client("::ffff:192.0.2.1", "198.51.100.7, 203.0.113.9:4711, 192.0.2.2"), at("203.0.113.9"));
        assert_eq!(client("192.0.2.1", "198.51.100.7, nonsense"), at("192.0.2.1"));
        assert_eq!(client("192.0.2.1", "2001:db8:0:1:2:3:4:5"), at("2001:db8:0:1::"));
    }
}
