//! The connection that serves a running game. It tells the friend only what is on disk.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Trouble;
use crate::app::shared::library::Library;
use crate::net::{
    Address, Hello, Letter, LineId, Network, News, Pairing, Reach, Reaction, Rebuff, Terms, Wire,
    WireCommand, WireOptions,
};
use crate::rules::Player;
use crate::session::{Friend, GameId, PairingId, Report};
use crate::task::{Polled, Task};

/// Reactions that come faster are dropped.
const BETWEEN_REACTIONS: Duration = Duration::from_secs(2);

const REACTION_STAYS: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    Connecting,
    Connected,
    Away,
    Trouble(Trouble),
}

/// What the game has to deal with.
pub(super) enum Arrival {
    Report(Report),
    Reaction(Reaction),
}

#[derive(Default)]
struct LineState {
    /// The last report that went down it.
    sent: Option<Report>,
    is_heard: bool,
}

#[derive(Default)]
pub struct Link {
    /// With the relay setting as it is stored.
    reading: Task<(Option<Pairing>, Option<Reach>)>,
    wire: Option<Wire>,
    /// That of `wire`.
    pub reach: Reach,
    pairing: Option<Pairing>,
    address: Option<Address>,
    lines: BTreeMap<LineId, LineState>,
    trouble: Option<Trouble>,
    /// Until then, a missing friend may only be slow.
    patient_until: Duration,
    has_unsent: bool,
    /// When the next may be sent, and the next be shown.
    next_reactions: [Duration; 2],
    /// Who said what last, and until when it is shown.
    remark: Option<(Player, Reaction, Duration)>,
}

impl Link {
    /// After this long without an answer, the player is told what to try.
    pub const PATIENCE: Duration = Duration::from_secs(12);
    /// How often the disk is asked whether a move is safe on it.
    pub const SAVING: Duration = Duration::from_millis(10);

    pub(super) fn to(id: PairingId, library: &Library, now: Duration) -> Self {
        let reading = library.read(move |reader, _| (reader.pairing(id), reader.reach()));
        Self { reading, patient_until: now + Self::PATIENCE, ..Self::default() }
    }

    pub fn taking_over(
        (wire, reach): (Wire, Reach),
        line: LineId,
        pairing: Pairing,
        address: Address,
        now: Duration,
    ) -> Self {
        wire.send(WireCommand::Seek(pairing.friend.clone()));
        Self {
            wire: Some(wire),
            reach,
            pairing: Some(pairing),
            address: Some(address),
            lines: BTreeMap::from([(line, LineState { sent: None, is_heard: true })]),
            patient_until: now + Self::PATIENCE,
            ..Self::default()
        }
    }

    pub fn state(&self, now: Duration) -> LinkState {
        match &self.trouble {
            Some(trouble) => LinkState::Trouble(trouble.clone()),
            None if self.is_connected() => LinkState::Connected,
            None if now < self.patient_until => LinkState::Connecting,
            None => LinkState::Away,
        }
    }

    pub(super) fn is_connected(&self) -> bool {
        self.lines.values().any(|line| line.is_heard)
    }

    pub(super) fn deadline(&self, now: Duration, is_disk_failing: bool) -> Option<Duration> {
        // The store wakes the window when a failing disk comes back.
        let saving = (self.has_unsent && !is_disk_failing).then_some(now + Self::SAVING);
        let patience = Some(self.patient_until).filter(|_| !self.is_connected());
        let remark = self.remark.map(|(.., until)| until);
        [saving, patience, remark].into_iter().flatten().filter(|&it| it > now).min()
    }

    pub(super) fn remark(&self, now: Duration) -> Option<(Player, Reaction)> {
        self.remark.filter(|&(.., until)| now < until).map(|(side, reaction, _)| (side, reaction))
    }

    pub(super) fn show_remark(&mut self, side: Player, reaction: Reaction, now: Duration) {
        self.remark = Some((side, reaction, now + REACTION_STAYS));
    }

    /// Notes which game an old invitation now leads to.
    pub(super) fn serve(&mut self, game: &GameId, library: &Library) {
        self.change_pairing(library, |pairing| pairing.game = Some(game.clone()));
    }

    fn change_pairing(&mut self, library: &Library, change: impl FnOnce(&mut Pairing)) {
        let Some(pairing) = &mut self.pairing else { return };
        let before = pairing.clone();
        change(pairing);
        if *pairing != before {
            library.store().save_pairing(pairing.clone());
        }
    }

    /// The next thing that the friend has sent. `reach` is the command line's.
    pub(super) fn poll(
        &mut self,
        library: &mut Library,
        network: &Network,
        reach: Option<&Reach>,
        now: Duration,
    ) -> Option<Arrival> {
        if self.reading.poll() != Polled::Nothing {
            let (pairing, stored_reach) = self.reading.take_answer().unwrap_or_default();
            library.adopt_reach(stored_reach);
            self.pairing = pairing;
            self.open(library, network, reach);
        }
        loop {
            match self.wire.as_ref()?.poll()? {
                News::Ready { port, address, .. } => {
                    self.change_pairing(library, |pairing| pairing.port = port);
                    self.address = Some(address);
                }
                News::Moved(address) => {
                    self.address = Some(address);
                    self.lines.values_mut().for_each(|line| line.sent = None);
                }
                News::Opened(line, peer) if peer.key == self.pairing.as_ref()?.friend.key => {
                    self.lines.insert(line, LineState::default());
                }
                News::Opened(line, _) => self.wire.as_ref()?.rebuff(line, Rebuff::Taken),
                News::Letter(line, _) if !self.lines.contains_key(&line) => {
                    self.wire.as_ref()?.rebuff(line, Rebuff::Taken);
                }
                News::Letter(line, Ok(letter)) => {
                    self.lines.entry(line).or_default().is_heard = true;
                    if let Some(arrival) = self.read(letter, library, now) {
                        return Some(arrival);
                    }
                }
                News::Letter(_, Err(unreadable)) => {
                    self.trouble = Some(Trouble::Unreadable(unreadable))
                }
                News::Closed { line, has_flooded } => match self.lines.remove(&line) {
                    Some(_) if has_flooded => self.trouble = Some(Trouble::Flood),
                    Some(LineState { is_heard: true, .. }) => {
                        self.patient_until = now + Self::PATIENCE / 4
                    }
                    _ => {}
                },
                News::Failed(cause) => self.trouble = Some(Trouble::NoNetwork(cause)),
                News::Nearby(_) | News::Relay { .. } => {}
            }
        }
    }

    /// Connects anew if the setting now asks for another way.
    pub(super) fn follow_reach(&mut self, library: &Library, network: &Network) {
        let setting = &library.settings().reach;
        if self.pairing.as_ref().is_some_and(|it| *it.reach_under(setting) != self.reach) {
            (self.lines, self.address, self.trouble) = (BTreeMap::new(), None, None);
            self.open(library, network, None);
        }
    }

    fn open(&mut self, library: &Library, network: &Network, launch_reach: Option<&Reach>) {
        let Some(pairing) = &self.pairing else { return self.trouble = Some(Trouble::NoKey) };
        self.reach = launch_reach.unwrap_or(pairing.reach_under(&library.settings().reach)).clone();
        let (key, reach) = (Some(pairing.key), self.reach.clone());
        let opening = WireOptions { key, port: pairing.port, reach, is_inviting: false };
        let wire = Wire::open(opening, network, library.wake());
        wire.send(WireCommand::Seek(pairing.friend.clone()));
        self.wire = Some(wire);
    }

    fn read(&mut self, letter: Letter, library: &Library, now: Duration) -> Option<Arrival> {
        match letter {
            Letter::Hello(Hello { address, .. }) => {
                self.wire.as_ref()?.send(WireCommand::Seek(address.clone()));
                self.change_pairing(library, |pairing| pairing.friend = address);
                None
            }
            Letter::Report(report) => Some(Arrival::Report(report)),
            Letter::Reaction(reaction) => {
                is_due(&mut self.next_reactions[1], now).then_some(Arrival::Reaction(reaction))
            }
            Letter::Rebuff(rebuff) => {
                self.trouble = Some(Trouble::Rebuffed(rebuff));
                None
            }
        }
    }

    /// A report that holds ends any trouble.
    pub(super) fn set_trouble(&mut self, trouble: Option<Trouble>) {
        self.trouble = trouble;
    }

    /// Sends `report` down each line that lacks it, after a hello on a new one.
    pub(super) fn tell(
        &mut self,
        report: &Report,
        from: Friend,
        terms: Option<Terms>,
        is_stored: bool,
    ) {
        let mut behind =
            self.lines.iter_mut().filter(|(_, line)| line.sent.as_ref() != Some(report)).peekable();
        self.has_unsent = behind.peek().is_some() && !is_stored;
        let (Some(wire), Some(address), true) = (&self.wire, &self.address, is_stored) else {
            return;
        };
        let hello = Hello { from, address: address.clone(), token: None, terms };
        for (&id, line) in behind {
            if line.sent.replace(report.clone()).is_none() {
                wire.send(WireCommand::Send(id, Letter::Hello(hello.clone())));
            }
            wire.send(WireCommand::Send(id, Letter::Report(report.clone())));
        }
    }

    /// Whether it was sent.
    pub(super) fn react(&mut self, reaction: Reaction, now: Duration) -> bool {
        let line = self.lines.iter().rfind(|(_, line)| line.is_heard).map(|(&id, _)| id);
        let way = self.wire.as_ref().zip(line).filter(|_| is_due(&mut self.next_reactions[0], now));
        way.inspect(|&(wire, line)| wire.send(WireCommand::Send(line, Letter::Reaction(reaction))))
            .is_some()
    }

    /// Drops every line, or with `is_killed` the whole endpoint, with no goodbye.
    #[cfg(all(test, feature = "online"))]
    pub fn cut(&self, is_killed: bool) {
        let commands =
            self.lines.keys().map(|&line| WireCommand::Close(line)).filter(|_| !is_killed);
        let commands = commands.chain(is_killed.then_some(WireCommand::Vanish));
        commands.for_each(|command| self.wire.iter().next().map_or((), |wire| wire.send(command)));
    }
}

fn is_due(next: &mut Duration, now: Duration) -> bool {
    let is_due = now >= *next;
    if is_due {
        *next = now + BETWEEN_REACTIONS;
    }
    is_due
}
