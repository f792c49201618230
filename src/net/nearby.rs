//! The local network, by multicast DNS: a friend's new address, and the games that wait there.

use std::collections::BTreeMap;

use futures_lite::StreamExt;
use iroh::{Endpoint, EndpointId, SecretKey};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};

use super::News;
use super::endpoint::address_of;
use super::wire::{Commands, Reporter};
use crate::session::Name;

const SERVICE: &str = "connect-four";
/// Comes before the name of a host who waits.
const WAITING: &str = "w:";
const PLAYING: &str = "p";
/// In bytes, so that it fits a record.
const LONGEST_NAME: usize = 160;
const MOST_LISTED: usize = 9;

/// `None` where there is no multicast, and in tests, which stay on loopback.
fn lookup(id: EndpointId, is_seen: bool) -> Option<MdnsAddressLookup> {
    (!cfg!(test)).then(|| {
        MdnsAddressLookup::builder().service_name(SERVICE).advertise(is_seen).build(id).ok()
    })?
}

pub(super) fn join(endpoint: &Endpoint) {
    if let (Ok(lookups), Some(lookup)) = (endpoint.address_lookup(), lookup(endpoint.id(), true)) {
        lookups.add(lookup);
    }
}

pub(super) fn list(endpoint: &Endpoint, name: Option<&Name>) {
    let text = name
        .map(Name::as_str)
        .map(|name| [WAITING, &name[..name.floor_char_boundary(LONGEST_NAME)]].concat());
    endpoint.set_user_data_for_address_lookup(text.as_deref().unwrap_or(PLAYING).parse().ok());
}

pub(super) async fn watch(mut commands: Commands, reporter: Reporter) -> Result<(), String> {
    let Some(lookup) = lookup(SecretKey::generate().public(), false) else { return Ok(()) };
    let (mut events, mut games) = (lookup.subscribe().await, BTreeMap::new());
    loop {
        let before = games.clone();
        tokio::select! {
            Some(event) = events.next() => match event {
                DiscoveryEvent::Discovered { endpoint_info, .. } => {
                    let name = endpoint_info.user_data().and_then(|it| it.as_ref().strip_prefix(WAITING));
                    let name = name.map(|name| Name::salvaged(name).unwrap_or_default());
                    games.remove(&endpoint_info.endpoint_id);
                    if let Some(name) = name.filter(|_| games.len() < MOST_LISTED) {
                        games.insert(endpoint_info.endpoint_id, (name, address_of(&endpoint_info.to_endpoint_addr())));
                    }
                }
                DiscoveryEvent::Expired { endpoint_id } => drop(games.remove(&endpoint_id)),
                _ => {}
            },
            _ = commands.recv() => return Ok(()),
        }
        if games != before {
            reporter.tell(News::Nearby(games.values().cloned().collect()));
        }
    }
}
