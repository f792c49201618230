//! The local network, by multicast DNS: a friend's new address, and the games that wait there.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use futures_lite::{StreamExt, stream};
use iroh::address_lookup::{AddressLookup, EndpointData, Error, Item};
use iroh::{Endpoint, EndpointId, SecretKey};
use iroh_mdns_address_lookup::DiscoveryEvent;
use netwatch::interfaces::State;

use super::network::{Network, mdns};
use super::reporter::{Commands, Reporter};
use crate::net::News;
use crate::session::Name;

/// Comes before the name of a host who waits.
const WAITING: &str = "w:";
const PLAYING: &str = "p";
/// In bytes, so that it fits a record.
const LONGEST_NAME: usize = 160;
const MOST_LISTED: usize = 9;

/// Adds the host's name to what is multicast. The endpoint never has it, since it would give it to
/// the public directory too.
#[derive(Debug)]
pub struct Advertiser {
    multicast: Box<dyn AddressLookup>,
    announced: Mutex<EndpointData>,
}

impl Advertiser {
    pub fn start(endpoint: &Endpoint, network: &Network) -> Option<Arc<Self>> {
        let multicast = (network.multicast)(endpoint.id())?;
        let advertiser = Arc::new(Self { multicast, announced: Mutex::default() });
        endpoint.address_lookup().ok()?.add(Arc::clone(&advertiser));
        Some(advertiser)
    }

    pub fn list(&self, name: Option<&Name>) {
        let text = name
            .map(Name::as_str)
            .map(|name| [WAITING, &name[..name.floor_char_boundary(LONGEST_NAME)]].concat());
        self.announce(|it| it.set_user_data(text.as_deref().unwrap_or(PLAYING).parse().ok()));
    }

    fn announce(&self, change: impl FnOnce(&mut EndpointData)) {
        let mut announced = self.announced.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut announced);
        self.multicast.publish(&announced);
    }
}

impl AddressLookup for Advertiser {
    fn publish(&self, addresses: &EndpointData) {
        self.announce(|announced| {
            let name = announced.user_data().cloned();
            announced.clone_from(addresses);
            announced.set_user_data(name);
        });
    }

    /// Anyone on the network can answer, and so none may name a relay.
    fn resolve(&self, id: EndpointId) -> Option<stream::Boxed<Result<Item, Error>>> {
        let without_relays = |found: Item| {
            let mut info = found.endpoint_info().clone();
            info.data.clear_relay_urls();
            Item::new(info, found.provenance(), found.last_updated())
        };
        Some(self.multicast.resolve(id)?.map(move |found| found.map(without_relays)).boxed())
    }
}

pub async fn watch(
    network: Network,
    mut commands: Commands,
    reporter: Reporter,
) -> Result<(), String> {
    let lookup = network.only_subnet.is_none().then(|| mdns(SecretKey::generate().public(), false));
    let Some(lookup) = lookup.flatten() else { return Ok(()) };
    let (mut events, mut games) = (lookup.subscribe().await, BTreeMap::new());
    loop {
        let before = games.clone();
        let event = tokio::select! {
            Some(event) = events.next() => event,
            _ = commands.recv() => return Ok(()),
        };
        match event {
            DiscoveryEvent::Discovered { endpoint_info: found, .. } => {
                let name = found.user_data().and_then(|it| it.as_ref().strip_prefix(WAITING));
                let name = name.map(|name| Name::salvaged(name).unwrap_or_default());
                let subnets = network.subnets(&State::new().await);
                let game = name.zip(subnets.nearby_address(&found.to_endpoint_addr()));
                games.remove(&found.endpoint_id);
                if let Some(game) = game.filter(|_| games.len() < MOST_LISTED) {
                    games.insert(found.endpoint_id, game);
                }
            }
            DiscoveryEvent::Expired { endpoint_id } => drop(games.remove(&endpoint_id)),
            _ => {}
        }
        if games != before {
            reporter.tell(News::Nearby(games.values().cloned().collect()));
        }
    }
}
