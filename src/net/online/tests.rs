//! Who learns what, with the real builder and stand-ins for what it would publish to.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_lite::{StreamExt, stream};
use hyper_util::client::proxy::matcher::Matcher;
use iroh::address_lookup::{AddressLookup, EndpointData, EndpointInfo, Error, Item};
use iroh::{EndpointAddr, EndpointId};

use super::nearby::Advertiser;
use super::network::proxy_for;
use super::subnets::Subnets;
use super::{Network, Wire};
use crate::net::{Address, News, Reach, WireCommand, WireOptions};
use crate::session::Name;
use crate::task::Wake;

/// Keeps the user data of all that is published to it. It finds everyone at a relay.
#[derive(Clone, Debug, Default)]
struct Recorder(Arc<Mutex<Vec<Option<String>>>>);

impl Recorder {
    fn heard(&self) -> Vec<Option<String>> {
        self.0.lock().unwrap().clone()
    }
}

impl AddressLookup for Recorder {
    fn publish(&self, data: &EndpointData) {
        self.0.lock().unwrap().push(data.user_data().map(ToString::to_string));
    }

    fn resolve(&self, id: EndpointId) -> Option<stream::Boxed<Result<Item, Error>>> {
        let info = EndpointInfo::new(id).with_relay_url("http://127.0.0.1:9".parse().unwrap());
        Some(stream::once(Ok(Item::new(info, "test", None))).boxed())
    }
}

/// With the public directory and the local multicast, in that order.
fn recorded() -> (Network, Recorder, Recorder) {
    let (directory, multicast) = (Recorder::default(), Recorder::default());
    let (public, local) = (directory.clone(), multicast.clone());
    let network = Network {
        public_services: Arc::new(move |builder| builder.address_lookup(public.clone())),
        multicast: Arc::new(move |_| Some(Box::new(local.clone()))),
        ..Network::loopback()
    };
    (network, directory, multicast)
}

#[track_caller]
fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        assert!(Instant::now() < deadline, "still waiting");
        match found() {
            Some(it) => return it,
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn open(reach: Reach, network: &Network) -> (Wire, Address) {
    let opening = WireOptions { key: None, port: 0, reach, is_inviting: true };
    let wire = Wire::open(opening, network, &(Arc::new(|| {}) as Wake));
    let address = until(|| match wire.poll()? {
        News::Ready { address, .. } => Some(address),
        News::Failed(cause) => panic!("{cause}"),
        _ => None,
    });
    (wire, address)
}

#[test]
fn the_hosts_name_reaches_the_local_network_alone_and_the_directory_serves_only_anywhere() {
    for reach in ["default", "http://127.0.0.1:9", "off"].map(|it| Reach::parse(it).unwrap()) {
        let (network, directory, multicast) = recorded();
        let (wire, _) = open(reach.clone(), &network);
        for (name, announced) in [(Name::new("Mia").ok(), "w:Mia"), (None, "p")] {
            wire.send(WireCommand::List(name));
            until(|| multicast.heard().pop()?.filter(|it| it == announced));
        }
        let published = directory.heard();
        assert_eq!(!published.is_empty(), reach == Reach::Anywhere, "{reach}");
        assert!(published.iter().all(Option::is_none), "{published:?}");
    }
}

#[test]
fn an_answer_from_the_local_network_brings_in_no_relay() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let (network, ..) = recorded();
        let subnets = Subnets::ranked([(network.only_subnet.unwrap(), true)]);
        let builder = network.builder(&Reach::LocalNetwork, &subnets, 0).unwrap();
        let endpoint = builder.bind().await.unwrap();
        let advertiser = Advertiser::start(&endpoint, &network).unwrap();
        let found = advertiser.resolve(endpoint.id()).unwrap().next().await.unwrap().unwrap();
        assert_eq!(found.relay_urls().count(), 0);
        endpoint.close().await;
    });
}

/// macOS has only one loopback address.
#[cfg(not(target_os = "macos"))]
#[test]
fn this_network_only_neither_dials_nor_answers_outside_its_subnet() {
    let on = |subnet: &str| {
        let network = Network { only_subnet: subnet.parse().ok(), ..Network::loopback() };
        open(Reach::LocalNetwork, &network)
    };
    let ((host, host_address), (neighbour, _)) = (on("127.0.0.1/24"), on("127.0.0.2/24"));
    // Its own subnet takes in the host's, so it does dial, and would answer.
    let (outsider, outsider_address) = on("127.0.1.1/16");
    outsider.send(WireCommand::Seek(host_address.clone()));
    host.send(WireCommand::Seek(outsider_address.clone()));
    std::thread::sleep(Duration::from_millis(300));
    neighbour.send(WireCommand::Seek(host_address));

    let opened = |news| if let News::Opened(_, peer) = news { Some(peer) } else { None };
    let caller = until(|| opened(host.poll()?));
    assert!(caller.is_nearby && caller.key != outsider_address.key);
    assert_eq!(std::iter::from_fn(|| outsider.poll()).find_map(opened), None);
}

#[test]
fn an_invitation_begins_with_the_address_of_the_default_route() {
    let nets = ["10.0.3.1/24", "127.0.0.1/8", "172.17.0.1/16", "172.18.0.1/16", "192.168.1.20/24"];
    let subnets = Subnets::ranked(nets.map(|net| (net.parse().unwrap(), net.starts_with("192"))));
    let sockets = subnets.iter().map(|net| SocketAddr::new(net.addr(), 7));
    let own = sockets.fold(
        EndpointAddr::new(iroh::SecretKey::from_bytes(&[1; 32]).public()),
        EndpointAddr::with_ip_addr,
    );
    let texts = |it: Address| it.sockets.iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(texts(subnets.own_address(&own)), ["192.168.1.20:7", "10.0.3.1:7", "172.17.0.1:7"]);

    let seen_from =
        |net: &str| Subnets::ranked([(net.parse().unwrap(), true)]).nearby_address(&own);
    assert_eq!(seen_from("192.168.1.9/24").map(texts).unwrap(), ["192.168.1.20:7"]);
    assert_eq!(seen_from("192.168.2.9/24"), None);
}

#[test]
fn a_relay_is_reached_through_the_proxy_that_the_system_names_for_it() {
    let proxies = Matcher::builder().all("http://ana:pw@proxy.test:3128").no("home.test").build();
    let proxy = |relay| proxy_for(relay, &proxies).map(String::from);
    assert_eq!(proxy("https://relay.test").unwrap(), "http://ana:pw@proxy.test:3128/");
    assert_eq!(proxy("http://home.test:3340"), None);
}
