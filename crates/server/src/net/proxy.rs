//! Finding a client's own address behind the proxies that the settings trust.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// Each proxy adds the address that it heard from to the end of `X-Forwarded-For`. Whatever comes
/// before the last untrusted one may be the client's own invention.
pub(crate) fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut earlier = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut address = peer.to_canonical();
    while trusted.iter().any(|network| network.contains(&address)) {
        let Some(hop) = earlier.next().and_then(read) else { break };
        address = hop.to_canonical();
    }
    address
}

/// Some proxies add the port.
fn read(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[test]
fn only_what_trusted_proxies_added_is_believed() {
    let trusted = ["10.0.0.0/8".parse().unwrap(), "::1/128".parse().unwrap()];
    for (peer, lines, expected) in [
        ("192.0.2.9", &["198.51.100.1"][..], "192.0.2.9"),
        ("10.0.0.1", &[], "10.0.0.1"),
        ("10.0.0.1", &["203.0.113.7, 198.51.100.1"], "198.51.100.1"),
        ("::ffff:10.0.0.1", &["203.0.113.7", "198.51.100.1:4711, 10.2.3.4"], "198.51.100.1"),
        ("::1", &["é, [2001:db8::1]:80"], "2001:db8::1"),
        ("10.0.0.1", &["198.51.100.1, unknown"], "10.0.0.1"),
    ] {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
        }
        let found = client_address(peer.parse().unwrap(), &headers, &trusted);
        assert_eq!(found.to_string(), expected, "{lines:?}");
    }
}
