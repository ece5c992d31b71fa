//! The names that the server answers to. Any site can point its own name at 127.0.0.1, and a browser then lets that
//! site's pages read from a server on loopback; only the `Host` tells them apart.

use std::net::IpAddr;

use axum::http::uri::Authority;

/// The names besides loopback's own, or `None` for any at all.
pub struct Hosts(Option<Vec<String>>);

impl Hosts {
    /// `allowed` are from [`Hosts::name_in`]. A server that others can reach and that is given none answers to any.
    pub fn new(mut allowed: Vec<String>, listen: &str, is_loopback: bool) -> Self {
        let is_open = allowed.iter().any(|name| name == "*") || (allowed.is_empty() && !is_loopback);
        allowed.extend(Self::name_in(listen));
        Self((!is_open).then_some(allowed))
    }

    /// The name in `NAME` or `NAME:PORT`, as it is compared.
    pub fn name_in(host: &str) -> Option<String> {
        let authority = host.trim().parse::<Authority>().ok().filter(|_| !host.contains('@'))?;
        Some(authority.host().trim_end_matches('.').trim_matches(['[', ']']).to_ascii_lowercase())
    }

    pub fn allow(&self, host: &str) -> bool {
        let Some(allowed) = &self.0 else { return true };
        Self::name_in(host).is_some_and(|name| {
            name.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback())
                || name.rsplit('.').next() == Some("localhost")
                || allowed.contains(&name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_and_named_hosts_are_allowed() {
        let hosts = Hosts::new(vec!["cards.example".into()], "my-laptop:4000", true);
        for own in
            ["localhost", "LocalHost.:80", "a.localhost", "127.0.0.2:1", "[::1]:4000", "Cards.Example:443", "my-laptop"]
        {
            assert!(hosts.allow(own), "{own}");
        }
        for foreign in [
            "",
            "x.cards.example",
            "localhost.example",
            "notlocalhost",
            "127.0.0.1.example",
            "x@localhost",
            "192.0.2.1",
        ] {
            assert!(!hosts.allow(foreign), "{foreign}");
        }
        assert!(Hosts::new(Vec::new(), "0.0.0.0:80", false).allow("cards.example"));
        assert!(Hosts::new(vec![Hosts::name_in("*").unwrap()], "127.0.0.1:80", true).allow("cards.example"));
    }
}
