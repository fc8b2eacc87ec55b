//! Where the server listens, and the address at which other devices find it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Result, bail};

#[derive(Clone, Copy)]
pub enum Listen {
    Port(u16),
    Address(SocketAddr),
}

impl Listen {
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let address = || text.to_socket_addrs().ok()?.next().map(Self::Address);
        let listen = text.parse().ok().map(Self::Port).or_else(address);
        listen.ok_or("write an address and a port, such as 127.0.0.1:8425")
    }

    pub fn address(self, lan: bool) -> Result<SocketAddr> {
        match self {
            Self::Port(port) if lan => Ok((Ipv4Addr::UNSPECIFIED, port).into()),
            Self::Port(port) => Ok((Ipv4Addr::LOCALHOST, port).into()),
            Self::Address(address) if lan && address.ip().is_loopback() => bail!(
                "no other device can reach {address}.\n\
                 With --lan, give only the port: thinnai serve --lan --listen {}",
                address.port()
            ),
            Self::Address(address) => Ok(address),
        }
    }
}

/// The addresses at which other devices can reach a listener, the likeliest first.
pub fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    let mut found = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let working = interfaces.iter().filter(|interface| interface.is_oper_up());
        found = working.map(|interface| interface.ip()).filter(IpAddr::is_ipv4).collect();
    }
    likeliest_first(found).into_iter().map(|ip| (ip, listening.port()).into()).collect()
}

/// Sorts addresses by how likely other devices are to reach them. Homes and schools mostly use
/// 192.168 and 10, while 172 is often a container's bridge.
fn likeliest_first(mut addresses: Vec<IpAddr>) -> Vec<IpAddr> {
    addresses.retain(|ip| !ip.is_loopback());
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.is_private() => [192, 10, 172].map(|first| ip.octets()[0] != first),
        _ => [true; 3],
    });
    addresses
}

#[test]
fn a_home_network_comes_before_a_container_bridge() {
    let read = |text: &str| text.split(' ').map(|ip| ip.parse().unwrap()).collect::<Vec<_>>();
    assert_eq!(
        likeliest_first(read("127.0.0.1 169.254.3.4 172.17.0.1 10.8.0.2 192.168.1.5")),
        read("192.168.1.5 10.8.0.2 172.17.0.1 169.254.3.4")
    );
}
