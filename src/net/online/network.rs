//! Whom an endpoint may contact. The table in `docs/friends.md` says the same to players.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use data_encoding::BASE64;
use hyper_util::client::proxy::matcher::Matcher;
use ipnet::IpNet;
use iroh::address_lookup::AddressLookup;
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, Builder, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode};
use iroh_mdns_address_lookup::MdnsAddressLookup;
use netwatch::interfaces::State;
use url::Url;

use super::subnets::Subnets;
use crate::net::{Address, Reach};

const MDNS_SERVICE: &str = "connect-four";
/// Stands for all of the public services in asking which proxy serves them.
const A_PUBLIC_RELAY: &str = "https://relay.n0.iroh.link";

/// Makes an endpoint known on the local network, and finds others there.
type Multicast = dyn Fn(EndpointId) -> Option<Box<dyn AddressLookup>> + Send + Sync;

/// What lies outside the program. Tests have their own, and run the same code on it.
#[derive(Clone)]
pub struct Network {
    /// Keeps every packet within this subnet, whatever the player has chosen.
    pub(super) only_subnet: Option<IpNet>,
    /// Adds the relays and the directory that serve [`Reach::Anywhere`].
    pub(super) public_services: Arc<dyn Fn(Builder) -> Builder + Send + Sync>,
    pub(super) multicast: Arc<Multicast>,
}

/// `None` where there is no multicast.
pub fn mdns(id: EndpointId, is_seen: bool) -> Option<MdnsAddressLookup> {
    MdnsAddressLookup::builder().service_name(MDNS_SERVICE).advertise(is_seen).build(id).ok()
}

impl Network {
    pub fn of_system() -> Self {
        Self {
            only_subnet: None,
            public_services: Arc::new(|builder| builder.preset(presets::N0)),
            multicast: Arc::new(|id| Some(Box::new(mdns(id, true)?))),
        }
    }

    /// Nothing leaves this computer.
    #[cfg(any(test, feature = "maintain"))]
    pub fn loopback() -> Self {
        Self {
            only_subnet: Some(IpNet::from(std::net::IpAddr::from(Ipv4Addr::LOCALHOST))),
            public_services: Arc::new(|builder| builder),
            multicast: Arc::new(|_| None),
        }
    }

    pub(super) fn subnets(&self, state: &State) -> Subnets {
        self.only_subnet.map_or_else(|| Subnets::of(state), |net| Subnets::ranked([(net, true)]))
    }

    /// Whether nothing may leave this computer's subnets.
    pub(super) fn is_confined(&self, reach: &Reach) -> bool {
        *reach == Reach::LocalNetwork || self.only_subnet.is_some()
    }

    pub(super) fn builder(
        &self,
        reach: &Reach,
        subnets: &Subnets,
        port: u16,
    ) -> Result<Builder, String> {
        // By itself, iroh asks three public resolvers when the system's fails.
        let dns = DnsResolver::builder().with_system_defaults().disable_fallback().build();
        let builder = Endpoint::builder(presets::Minimal).dns_resolver(dns);
        let (builder, relay) = match reach {
            Reach::Anywhere => ((self.public_services)(builder), Some(A_PUBLIC_RELAY)),
            Reach::Relay(url) => {
                let url = url.as_str();
                let relay = url.parse().map_err(|error| format!("{url}: {error}"))?;
                (builder.relay_mode(RelayMode::custom([relay])), Some(url))
            }
            Reach::LocalNetwork => (builder, None),
        };
        let bound = match relay.filter(|_| !self.is_confined(reach)) {
            Some(relay) => proxy_for(relay, &Matcher::from_system())
                .into_iter()
                .fold(builder, Builder::proxy_url)
                .ca_tls_config(CaTlsConfig::system())
                .bind_addr(SocketAddr::from((Ipv4Addr::UNSPECIFIED, port))),
            // With a socket for each subnet and none as the default, iroh has no way to send
            // further, even to an address that the friend offers in mid-game.
            None => subnets.iter().enumerate().try_fold(
                builder.clear_relay_transports().clear_ip_transports(),
                |builder, (rank, net)| {
                    let options = BindOpts::default()
                        .set_prefix_len(net.prefix_len())
                        .set_is_default_route(false)
                        .set_is_required(rank == 0);
                    builder.bind_addr_with_opts(SocketAddr::new(net.addr(), port), options)
                },
            ),
        };
        bound.map_err(|error| error.to_string())
    }

    /// A friend's word never brings in a relay that the player has ruled out.
    pub(super) fn way_to(&self, address: &Address, reach: &Reach) -> Option<EndpointAddr> {
        let relay = match reach {
            Reach::Anywhere => address.relay.as_ref(),
            Reach::Relay(url) => Some(url),
            Reach::LocalNetwork => None,
        };
        let relay = relay.filter(|_| !self.is_confined(reach));
        let way = EndpointAddr::new(EndpointId::from_bytes(&address.key.0).ok()?);
        let way = relay
            .and_then(|url| url.as_str().parse().ok())
            .into_iter()
            .fold(way, EndpointAddr::with_relay_url);
        Some(address.sockets.iter().copied().fold(way, EndpointAddr::with_ip_addr))
    }
}

/// iroh's own `proxy_from_env` knows neither `NO_PROXY` nor the settings of Windows and macOS.
pub(super) fn proxy_for(relay: &str, proxies: &Matcher) -> Option<Url> {
    let proxy = proxies.intercept(&relay.parse().ok()?)?;
    let mut url = Url::parse(&proxy.uri().to_string()).ok()?;
    if let Some(header) = proxy.basic_auth() {
        let login = BASE64.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
        let (user, password) = str::from_utf8(&login).ok()?.split_once(':')?;
        url.set_username(user).and_then(|()| url.set_password(Some(password))).ok()?;
    }
    url.scheme().starts_with("http").then_some(url)
}
