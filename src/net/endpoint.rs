//! The iroh endpoint: it binds, dials the friend for as long as they are away, and answers calls.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use iroh::endpoint::{Builder, Connection, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, Watcher};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::wire::{Commands, Reporter};
use super::{
    Address, Command, Letter, LineId, News, Opening, PublicKey, Reach, RelayUrl, SecretKey, Token,
    line, nearby,
};

/// The version is in each letter, so that a mismatch can be told in words.
const ALPN: &[u8] = b"connect-four";
const HEARTBEAT: Duration = Duration::from_secs(2);
/// After this much silence a line counts as lost.
const SILENCE: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// An invitation without its relay would work on the local network only.
const WAIT_FOR_RELAY: Duration = Duration::from_secs(4);
/// Of the friend's lines and of strangers' each, and of calls that are being answered.
const MOST_LINES: usize = 4;

fn builder(reach: &Reach, port: u16) -> Result<Builder, String> {
    let (builder, ip) = match reach {
        // Whatever a test clicks, nothing leaves the machine.
        _ if cfg!(test) => {
            (Endpoint::builder(presets::Minimal).clear_ip_transports(), Ipv4Addr::LOCALHOST)
        }
        Reach::Anywhere => (Endpoint::builder(presets::N0), Ipv4Addr::UNSPECIFIED),
        Reach::Relay(url) => {
            let url = url.as_str().parse().map_err(|error| format!("{}: {error}", url.as_str()))?;
            (
                Endpoint::builder(presets::Minimal).relay_mode(RelayMode::custom([url])),
                Ipv4Addr::UNSPECIFIED,
            )
        }
        Reach::LocalNetwork => (
            Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled),
            Ipv4Addr::UNSPECIFIED,
        ),
    };
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(HEARTBEAT)
        .max_idle_timeout(SILENCE.try_into().ok())
        .max_concurrent_bidi_streams(0_u32.into())
        .max_concurrent_uni_streams(1_u32.into())
        .stream_receive_window((2 * line::LONGEST_LETTER).into())
        .datagram_receive_buffer_size(None);
    let builder = builder.alpns(vec![ALPN.to_vec()]).transport_config(transport.build());
    builder.bind_addr(SocketAddr::from((ip, port))).map_err(|error| error.to_string())
}

/// The port may be still closing, or taken by now.
async fn bind(reach: &Reach, key: &iroh::SecretKey, port: u16) -> Result<Endpoint, String> {
    for _ in (0..10).filter(|_| port != 0) {
        match builder(reach, port)?.secret_key(key.clone()).bind().await {
            Ok(endpoint) => return Ok(endpoint),
            Err(_) => sleep(2 * FIRST_PAUSE).await,
        }
    }
    builder(reach, 0)?.secret_key(key.clone()).bind().await.map_err(|error| format!("{error:#}"))
}

pub(super) fn address_of(found: &EndpointAddr) -> Address {
    let relay = found.relay_urls().find_map(|url| RelayUrl::new(url.as_str()));
    Address::new(PublicKey(*found.id.as_bytes()), relay, found.ip_addrs().copied().collect())
}

/// A friend's word never brings in a relay that the player has ruled out.
fn way_to(address: &Address, reach: &Reach) -> Option<EndpointAddr> {
    let relay = match reach {
        Reach::Anywhere if !cfg!(test) => address.relay.as_ref(),
        Reach::Relay(url) if !cfg!(test) => Some(url),
        _ => None,
    };
    let way = EndpointAddr::new(EndpointId::from_bytes(&address.key.0).ok()?);
    let way = relay
        .and_then(|url| url.as_str().parse().ok())
        .into_iter()
        .fold(way, EndpointAddr::with_relay_url);
    let sockets = address.sockets.iter().copied().filter(|it| !cfg!(test) || it.ip().is_loopback());
    Some(sockets.fold(way, EndpointAddr::with_ip_addr))
}

async fn dial(endpoint: Endpoint, way: EndpointAddr, pause: Duration) -> Option<Connection> {
    sleep(pause).await;
    timeout(SILENCE, endpoint.connect(way, ALPN)).await.ok()?.ok()
}

#[derive(Default)]
struct Lines {
    open: BTreeMap<LineId, (EndpointId, UnboundedSender<Letter>)>,
    running: JoinSet<LineId>,
    count: u64,
}

impl Lines {
    /// The oldest of its kind makes room, so strangers never push the friend out.
    fn add(&mut self, connection: Connection, friend: Option<EndpointId>, reporter: &Reporter) {
        let peer = connection.remote_id();
        let alike = self
            .open
            .iter()
            .filter(|(_, (other, _))| (Some(*other) == friend) == (Some(peer) == friend));
        if let Some(oldest) = alike.rev().nth(MOST_LINES - 1).map(|(&line, _)| line) {
            self.open.remove(&oldest);
        }
        self.count += 1;
        let (line, (sender, letters)) = (LineId(self.count), unbounded_channel());
        self.open.insert(line, (peer, sender));
        self.running.spawn(line::run(line, connection, letters, reporter.clone()));
    }

    fn reach(&self, peer: EndpointId) -> bool {
        self.open.values().any(|(other, _)| *other == peer)
    }
}

pub(super) async fn run(
    opening: Opening,
    mut commands: Commands,
    reporter: Reporter,
) -> Result<(), String> {
    let key =
        opening.key.map_or_else(iroh::SecretKey::generate, |it| iroh::SecretKey::from_bytes(&it.0));
    let endpoint = bind(&opening.reach, &key, opening.port).await?;
    nearby::join(&endpoint);
    if opening.is_inviting && opening.reach != Reach::LocalNetwork && !cfg!(test) {
        // Without it, the local network still works.
        let _ = timeout(WAIT_FOR_RELAY, endpoint.online()).await;
    }
    let mut addresses = endpoint.watch_addr();
    let port = endpoint.bound_sockets().iter().find(|it| it.is_ipv4()).map_or(0, SocketAddr::port);
    let random = iroh::SecretKey::generate().to_bytes();
    let token = Token(std::array::from_fn(|index| random[index]));
    reporter.tell(News::Ready {
        key: SecretKey(key.to_bytes()),
        port,
        token,
        address: address_of(&addresses.get()),
    });

    let (mut lines, mut dialling, mut answering) =
        (Lines::default(), JoinSet::new(), JoinSet::new());
    let (mut sought, mut pause) = (None::<EndpointAddr>, Duration::ZERO);
    loop {
        let friend = sought.as_ref().map(|way| way.id);
        if let Some(way) = sought.clone().filter(|way| dialling.is_empty() && !lines.reach(way.id))
        {
            dialling.spawn(dial(endpoint.clone(), way, pause));
            pause = (2 * pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        }
        tokio::select! {
            command = commands.recv() => match command {
                Some(Command::Seek(address)) => {
                    // Only a friend who has been heard earns a quick call back.
                    (sought, pause, dialling) = (way_to(&address, &opening.reach), pause.min(FIRST_PAUSE), JoinSet::new());
                }
                Some(Command::Send(line, letter)) => drop(lines.open.get(&line).map(|(_, it)| it.send(letter).is_ok())),
                Some(Command::Close(line)) => drop(lines.open.remove(&line)),
                Some(Command::List(name)) => nearby::list(&endpoint, name.as_ref()),
                #[cfg(test)]
                Some(Command::Vanish) => return Ok(()),
                None => break,
            },
            Some(call) = endpoint.accept() => if answering.len() < MOST_LINES {
                answering.spawn(async { timeout(SILENCE, call).await.ok()?.ok() });
            } else {
                call.refuse();
            },
            Some(made) = dialling.join_next() => made.into_iter().flatten().for_each(|it| lines.add(it, friend, &reporter)),
            Some(made) = answering.join_next() => made.into_iter().flatten().for_each(|it| lines.add(it, friend, &reporter)),
            Some(ended) = lines.running.join_next() => drop(ended.map(|line| lines.open.remove(&line))),
            Ok(address) = addresses.updated() => drop(reporter.tell(News::Moved(address_of(&address)))),
        }
    }
    lines.open.clear();
    let _ = timeout(HEARTBEAT, lines.running.join_all()).await;
    let _ = timeout(HEARTBEAT, endpoint.close()).await;
    Ok(())
}
