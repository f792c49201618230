//! The iroh endpoint: it binds, dials the friend for as long as they are away, and answers calls.

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, IncomingAddr, QuicTransportConfig, RelayStatus};
use iroh::{Endpoint, EndpointAddr, Watcher};
use netwatch::netmon::Monitor;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::line::{self, Lines, MOST_LINES};
use super::nearby::Advertiser;
use super::network::Network;
use super::reporter::{Commands, Reporter};
use super::subnets::Subnets;
use crate::net::{News, Reach, SecretKey, Token, WireCommand, WireOptions};
use crate::session::Name;

/// The version is in each letter, so that a mismatch can be told in words.
const ALPN: &[u8] = b"connect-four";
const HEARTBEAT: Duration = Duration::from_secs(2);
/// After this much silence a line counts as lost.
const SILENCE: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// An invitation without its relay would work on the local network only.
const WAIT_FOR_RELAY: Duration = Duration::from_secs(4);

/// Why an endpoint is of no more use.
enum Stop {
    Dropped,
    /// Its sockets are on subnets that this computer has left, or lack one that it has joined.
    SubnetsChanged,
    #[cfg(test)]
    Vanished,
}

/// What lasts from one binding to the next.
struct Station {
    network: Network,
    reach: Reach,
    key: iroh::SecretKey,
    port: u16,
    interfaces: Monitor,
    subnets: Subnets,
    commands: Commands,
    reporter: Reporter,
    lines: Lines,
    sought: Option<EndpointAddr>,
    listed: Option<Name>,
}

pub async fn run(
    WireOptions { key, port, reach, is_inviting }: WireOptions,
    network: Network,
    commands: Commands,
    reporter: Reporter,
) -> Result<(), String> {
    let interfaces = Monitor::new().await.map_err(|error| format!("{error:#}"))?;
    let mut station = Station {
        key: key.map_or_else(iroh::SecretKey::generate, |it| iroh::SecretKey::from_bytes(&it.0)),
        subnets: network.subnets(&interfaces.interface_state().get()),
        lines: Lines::new(reporter.clone()),
        sought: None,
        listed: None,
        network,
        reach,
        port,
        interfaces,
        commands,
        reporter,
    };
    let mut endpoint = station.bind().await?;
    if is_inviting && !station.is_confined() {
        // Without it, the local network still works.
        let _ = timeout(WAIT_FOR_RELAY, endpoint.online()).await;
    }
    station.tell_of_relay(&endpoint.home_relay_status().get());
    let random = iroh::SecretKey::generate().to_bytes();
    station.reporter.tell(News::Ready {
        key: SecretKey(station.key.to_bytes()),
        port: station.port,
        token: Token(std::array::from_fn(|index| random[index])),
        address: station.subnets.own_address(&endpoint.addr()),
    });
    loop {
        match station.serve(&endpoint).await {
            Stop::Dropped => break,
            Stop::SubnetsChanged => {
                let _ = timeout(HEARTBEAT, endpoint.close()).await;
                drop(endpoint);
                endpoint = station.bind().await?;
                station.reporter.tell(News::Moved(station.subnets.own_address(&endpoint.addr())));
            }
            #[cfg(test)]
            Stop::Vanished => return Ok(()),
        }
    }
    let _ = timeout(HEARTBEAT, station.lines.close_all()).await;
    let _ = timeout(HEARTBEAT, endpoint.close()).await;
    Ok(())
}

async fn dial(endpoint: Endpoint, way: EndpointAddr, pause: Duration) -> Option<Connection> {
    sleep(pause).await;
    timeout(SILENCE, endpoint.connect(way, ALPN)).await.ok()?.ok()
}

async fn answer(call: Incoming, is_nearby: bool) -> Option<(Connection, bool)> {
    Some((timeout(SILENCE, call).await.ok()?.ok()?, is_nearby))
}

impl Station {
    fn is_confined(&self) -> bool {
        self.network.is_confined(&self.reach)
    }

    /// The port may be still closing, or taken by now.
    async fn bind(&mut self) -> Result<Endpoint, String> {
        let mut tries_left = if self.port == 0 { 0 } else { 10 };
        let endpoint = loop {
            match self.bind_to(if tries_left == 0 { 0 } else { self.port }).await {
                Err(_) if tries_left > 0 => sleep(2 * FIRST_PAUSE).await,
                bound => break bound?,
            }
            tries_left -= 1;
        };
        let sockets = self.subnets.in_order(endpoint.bound_sockets());
        self.port = sockets.first().map_or(0, SocketAddr::port);
        Ok(endpoint)
    }

    async fn bind_to(&self, port: u16) -> Result<Endpoint, String> {
        let transport = QuicTransportConfig::builder()
            .keep_alive_interval(HEARTBEAT)
            .max_idle_timeout(SILENCE.try_into().ok())
            .max_concurrent_bidi_streams(0_u32.into())
            .max_concurrent_uni_streams(1_u32.into())
            .stream_receive_window((2 * line::LONGEST_LETTER).into())
            .datagram_receive_buffer_size(None);
        let builder = self.network.builder(&self.reach, &self.subnets, port)?;
        let builder = builder.alpns(vec![ALPN.to_vec()]).transport_config(transport.build());
        builder.secret_key(self.key.clone()).bind().await.map_err(|error| format!("{error:#}"))
    }

    fn tell_of_relay(&self, relays: &[RelayStatus]) {
        let is_connected = relays.iter().any(RelayStatus::is_connected);
        self.reporter.tell(News::Relay { is_connected });
    }

    async fn serve(&mut self, endpoint: &Endpoint) -> Stop {
        let advertiser = Advertiser::start(endpoint, &self.network);
        advertiser.iter().for_each(|it| it.list(self.listed.as_ref()));
        let (mut addresses, mut relays) = (endpoint.watch_addr(), endpoint.home_relay_status());
        let mut interfaces = self.interfaces.interface_state();
        let (mut dialling, mut answering) = (JoinSet::new(), JoinSet::new());
        let mut pause = Duration::ZERO;
        loop {
            let subnets = self.network.subnets(&interfaces.get());
            if std::mem::replace(&mut self.subnets, subnets) != self.subnets && self.is_confined() {
                return Stop::SubnetsChanged;
            }
            let friend = self.sought.as_ref().map(|way| way.id);
            if let Some(way) = self.sought.clone()
                && dialling.is_empty()
                && !self.lines.reach(way.id)
            {
                dialling.spawn(dial(endpoint.clone(), way, pause));
                pause = (2 * pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
            }
            tokio::select! {
                command = self.commands.recv() => {
                    if let Some(WireCommand::Seek(_)) = command {
                        // Only a friend who has been heard earns a quick call back.
                        (pause, dialling) = (pause.min(FIRST_PAUSE), JoinSet::new());
                    }
                    if let ControlFlow::Break(stop) = self.obey(command, advertiser.as_deref()) {
                        return stop;
                    }
                }
                Some(call) = endpoint.accept() => {
                    let is_nearby =
                        matches!(call.remote_addr(), IncomingAddr::Ip(it) if self.subnets.contains(it.ip()));
                    if self.is_confined() && !is_nearby {
                        call.ignore();
                    } else if answering.len() < MOST_LINES {
                        answering.spawn(answer(call, is_nearby));
                    } else {
                        call.refuse();
                    }
                }
                Some(made) = dialling.join_next() => if let Ok(Some(connection)) = made {
                    self.lines.add(connection, false, friend);
                },
                Some(made) = answering.join_next() => if let Ok(Some((connection, is_nearby))) = made {
                    self.lines.add(connection, is_nearby, friend);
                },
                Some(()) = self.lines.next_to_end() => {}
                Ok(address) = addresses.updated() => {
                    self.reporter.tell(News::Moved(self.subnets.own_address(&address)));
                }
                Ok(relays) = relays.updated() => self.tell_of_relay(&relays),
                Ok(_) = interfaces.updated() => {}
            }
        }
    }

    fn obey(
        &mut self,
        command: Option<WireCommand>,
        advertiser: Option<&Advertiser>,
    ) -> ControlFlow<Stop> {
        match command {
            Some(WireCommand::Seek(address)) => {
                self.sought = self.network.way_to(&address, &self.reach)
            }
            Some(WireCommand::Send(line, letter)) => self.lines.send(line, letter),
            Some(WireCommand::Close(line)) => self.lines.close(line),
            Some(WireCommand::List(name)) => {
                advertiser.inspect(|it| it.list(name.as_ref()));
                self.listed = name;
            }
            #[cfg(test)]
            Some(WireCommand::Vanish) => return ControlFlow::Break(Stop::Vanished),
            None => return ControlFlow::Break(Stop::Dropped),
        }
        ControlFlow::Continue(())
    }
}
