//! Whom a request counts against, wherever something is shared out.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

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

#[cfg(test)]
mod tests {
    use super::*;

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
