//! Calling a host. The guest's key is stored first, so that after a kill the same invitation still
//! leads to the same seat.

use std::sync::Arc;
use std::time::Duration;

use super::link::{PATIENCE, SAVING};
use super::lobby::{Meeting, Outcome};
use super::{Link, Trouble};
use crate::app::App;
use crate::app::library::Library;
use crate::net::{
    Address, Command, Hello, Letter, LineId, Network, News, Opening, Pairing, Reach, Token, Wire,
};
use crate::rules::Player;
use crate::session::{Friend, Record};
use crate::task::{Polled, Task};

const SIDE: Player = Player::Two;

pub struct Joining {
    host: Address,
    /// Without one, the host is asked.
    token: Option<Token>,
    guest: Friend,
    reach: Reach,
    launch_reach: Option<Reach>,
    /// What an earlier try has left.
    earlier: Task<Option<(Pairing, Option<Record>)>>,
    wire: Option<Wire>,
    own: Option<(Pairing, Address)>,
    /// Each with whether this side has said hello on it.
    lines: Vec<(LineId, bool)>,
    since: Duration,
}

impl Joining {
    pub(super) fn start(host: Address, token: Option<Token>, app: &App) -> Self {
        let id = Pairing::id_for(SIDE, host.key);
        let earlier = app.library.read(move |reader, _| {
            let pairing = reader.pairing(id)?;
            Some((pairing.clone(), pairing.game.and_then(|game| reader.game(&game))))
        });
        Self {
            host,
            token,
            guest: app.as_friend(app.settings().learner(), SIDE),
            reach: app.reach().clone(),
            launch_reach: app.launch_reach.clone(),
            earlier,
            wire: None,
            own: None,
            lines: Vec::new(),
            since: app.now.elapsed,
        }
    }

    pub fn awaits_a_yes(&self) -> bool {
        self.token.is_none() && !self.lines.is_empty()
    }

    pub fn is_slow(&self, now: Duration) -> bool {
        now >= self.since + PATIENCE && !self.awaits_a_yes()
    }

    pub(super) fn deadline(&self, now: Duration) -> Option<Duration> {
        let saving = self.lines.iter().any(|(_, is_greeted)| !is_greeted).then_some(now + SAVING);
        saving.or(Some(self.since + PATIENCE).filter(|&it| it > now))
    }

    pub(super) fn tick(
        &mut self,
        library: &Library,
        network: &Network,
        now: Duration,
    ) -> Option<Outcome> {
        if self.earlier.poll() != Polled::Nothing {
            let (pairing, game) = self.earlier.take_answer().flatten().unzip();
            if let Some(record) = game.flatten() {
                return Some(Outcome::Known(record.into()));
            }
            let (key, port) = pairing.map(|it| (it.key, it.port)).unzip();
            let opening = Opening {
                key,
                port: port.unwrap_or(0),
                reach: self.reach.clone(),
                is_inviting: false,
            };
            self.wire = Some(Wire::open(opening, network, library.wake()));
        }
        while let Some(news) = self.wire.as_ref()?.poll() {
            if let Some(outcome) = self.take(news, library, now) {
                return Some(outcome);
            }
        }
        let (wire, (_, address)) = (
            self.wire.as_ref()?,
            self.own.as_ref().filter(|_| library.store().has_written_games())?,
        );
        for (line, is_greeted) in self.lines.iter_mut().filter(|(_, is_greeted)| !is_greeted) {
            let hello = Hello {
                from: self.guest.clone(),
                address: address.clone(),
                token: self.token,
                terms: None,
            };
            wire.send(Command::Send(*line, Letter::Hello(hello)));
            *is_greeted = true;
        }
        None
    }

    fn take(&mut self, news: News, library: &Library, now: Duration) -> Option<Outcome> {
        let (wire, id) = (self.wire.as_ref()?, Pairing::id_for(SIDE, self.host.key));
        match news {
            News::Ready { key, port, address, .. } => {
                let (friend, reach) = (self.host.clone(), self.launch_reach.clone());
                let pairing = Pairing { id, key, port, friend, reach, game: None };
                library.store().save_pairing(pairing.clone());
                wire.send(Command::Seek(self.host.clone()));
                self.own = Some((pairing, address));
            }
            News::Opened(line, peer) if peer.key == self.host.key => self.lines.push((line, false)),
            News::Opened(line, _) => wire.send(Command::Close(line)),
            News::Closed { line, .. } => self.lines.retain(|&(other, _)| other != line),
            News::Letter(line, _) if self.lines.iter().all(|&(other, _)| other != line) => {}
            News::Letter(line, Ok(Letter::Hello(Hello { from, terms: Some(terms), .. }))) => {
                let ((pairing, address), wire) = (self.own.take()?, self.wire.take()?);
                let others = self.lines.iter().filter(|&&(other, _)| other != line);
                others.for_each(|&(other, _)| wire.send(Command::Close(other)));
                let link = Link::taking_over(
                    (wire, self.reach.clone()),
                    line,
                    pairing.clone(),
                    address,
                    now,
                );
                return Some(Outcome::Met(
                    Meeting { side: SIDE, friend: from, terms, pairing, link }.into(),
                ));
            }
            News::Letter(_, Ok(Letter::Rebuff(rebuff))) => {
                library.store().release_pairing(id, Arc::default());
                return Some(Outcome::Failed(Trouble::Rebuffed(rebuff)));
            }
            News::Letter(_, Err(unreadable)) => {
                return Some(Outcome::Failed(Trouble::Unreadable(unreadable)));
            }
            News::Failed(cause) => return Some(Outcome::Failed(Trouble::NoNetwork(cause))),
            News::Moved(address) => self.own.as_mut()?.1 = address,
            News::Letter(..) | News::Nearby(_) | News::Relay { .. } => {}
        }
        None
    }
}
