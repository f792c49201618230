//! What "this network" means: the subnets that this computer has an address in.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;
use iroh::EndpointAddr;
use netwatch::interfaces::{self, State};

use crate::net::{Address, PublicKey, RelayUrl};

/// Each has this computer's own address. The likeliest to lead to a friend comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subnets(Vec<IpNet>);

impl Subnets {
    pub fn of(state: &State) -> Self {
        let plain = |net| match net {
            interfaces::IpNet::V4(net) => Some(net.into()),
            // An invitation has no way to say which interface a link-local address is on.
            interfaces::IpNet::V6 { net, .. } => {
                (!net.addr().is_unicast_link_local()).then(|| net.into())
            }
        };
        let interfaces = state.interfaces.values().filter(|it| it.is_up());
        Self::ranked(interfaces.flat_map(|interface| {
            let has_default_route =
                state.default_route_interface.as_deref() == Some(interface.name());
            interface.addrs().filter_map(plain).map(move |net| (net, has_default_route))
        }))
    }

    /// Each comes with whether its interface has the default route, unlike a virtual machine's bridge.
    pub fn ranked(subnets: impl IntoIterator<Item = (IpNet, bool)>) -> Self {
        let mut subnets: Vec<_> = subnets.into_iter().collect();
        subnets.sort_by_key(|&(net, has_default_route)| {
            (net.addr().is_loopback(), net.addr().is_ipv6(), !has_default_route, net)
        });
        Self(subnets.into_iter().map(|(net, _)| net).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = IpNet> {
        self.0.iter().copied()
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|net| net.contains(&ip.to_canonical()))
    }

    /// This computer's sockets, with the likeliest first.
    pub fn in_order(&self, mut sockets: Vec<SocketAddr>) -> Vec<SocketAddr> {
        if sockets.iter().any(|it| !it.ip().is_loopback()) {
            sockets.retain(|it| !it.ip().is_loopback());
        }
        let rank = |ip| self.0.iter().position(|net| net.addr() == ip).unwrap_or(usize::MAX);
        sockets.sort_by_key(|it| (it.is_ipv6(), rank(it.ip())));
        sockets
    }

    pub fn own_address(&self, own: &EndpointAddr) -> Address {
        let relay = own.relay_urls().find_map(|url| RelayUrl::new(url.as_str()));
        let sockets = self.in_order(own.ip_addrs().copied().collect());
        Address::new(PublicKey(*own.id.as_bytes()), relay, sockets)
    }

    /// The part of another computer's address that is on this network, if there is any.
    pub fn nearby_address(&self, other: &EndpointAddr) -> Option<Address> {
        let mut sockets: Vec<_> = other.ip_addrs().copied().collect();
        let rank = |it: &SocketAddr| self.0.iter().position(|net| net.contains(&it.ip()));
        sockets.retain(|it| rank(it).is_some());
        sockets.sort_by_key(rank);
        (!sockets.is_empty()).then(|| Address::new(PublicKey(*other.id.as_bytes()), None, sockets))
    }
}
