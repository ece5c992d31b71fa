//! The rate limit, for each key or address.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::error::{Code, Error, Result};

/// This much time's worth of requests may come at once.
const BURST: Duration = Duration::from_secs(5);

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

/// Each request books a slice of its client's time, and a client booked too far ahead is refused.
pub struct Limiter {
    per_second: u32,
    booked_until: Mutex<HashMap<Client, Instant>>,
}

impl Limiter {
    pub fn new(per_second: u32) -> Option<Self> {
        (per_second > 0).then(|| Self { per_second, booked_until: Mutex::default() })
    }

    pub fn check(&self, client: Client, now: Instant) -> Result<()> {
        let mut clients = self.booked_until.lock().unwrap_or_else(PoisonError::into_inner);
        // Idle clients are forgotten whenever the table would have to grow.
        if clients.len() == clients.capacity() {
            clients.retain(|_, until| *until > now);
            let busy = clients.len();
            clients.reserve(busy);
        }
        let booked = clients.entry(client).or_insert(now);
        let until = now.max(*booked) + Duration::from_secs(1) / self.per_second;
        if until > now + BURST {
            return Err(Error::new(Code::RateLimited, format!("over {} requests a second", self.per_second)));
        }
        *booked = until;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_the_steady_rate() {
        let (limiter, start) = (Limiter::new(2).unwrap(), Instant::now());
        let passed = |key: &str, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| limiter.check(Client::Key(key.into()), now).is_ok()).count()
        };
        assert_eq!([passed("a", 0), passed("a", 1), passed("b", 1), passed("a", 60)], [10, 2, 10, 10]);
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
