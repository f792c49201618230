//! Calling a host. The guest's key is stored first, so that after a kill the same invitation still
//! leads to the same seat.

use std::sync::Arc;
use std::time::Duration;

use super::meeting::{Development, Meeting};
use crate::app::{Link, Shared, Trouble};
use crate::net::{
    Address, Hello, Letter, LineId, News, Pairing, Reach, Token, Wire, WireCommand, WireOptions,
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
    /// What an earlier try has left.
    earlier: Task<Option<(Pairing, Option<Record>)>>,
    wire: Option<Wire>,
    own: Option<(Pairing, Address)>,
    /// Each with whether this side has said hello on it.
    lines: Vec<(LineId, bool)>,
    since: Duration,
}

impl Joining {
    pub fn new(host: Address, token: Option<Token>, shared: &Shared) -> Self {
        let id = Pairing::id_for(SIDE, host.key);
        let earlier = shared.library.read(move |reader, _| {
            let pairing = reader.pairing(id)?;
            Some((pairing.clone(), pairing.game.and_then(|game| reader.game(&game))))
        });
        Self {
            host,
            token,
            guest: shared.as_friend(shared.settings().learner(), SIDE),
            reach: shared.reach().clone(),
            earlier,
            wire: None,
            own: None,
            lines: Vec::new(),
            since: shared.elapsed(),
        }
    }

    pub fn awaits_a_yes(&self) -> bool {
        self.token.is_none() && !self.lines.is_empty()
    }

    pub fn is_slow(&self, now: Duration) -> bool {
        now >= self.since + Link::PATIENCE && !self.awaits_a_yes()
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let saving =
            self.lines.iter().any(|(_, is_greeted)| !is_greeted).then_some(now + Link::SAVING);
        saving.or(Some(self.since + Link::PATIENCE).filter(|&it| it > now))
    }

    pub fn tick(&mut self, shared: &Shared) -> Option<Development> {
        if self.earlier.poll() != Polled::Nothing {
            let (pairing, game) = self.earlier.take_answer().flatten().unzip();
            if let Some(record) = game.flatten() {
                return Some(Development::Known(record.into()));
            }
            self.reach = shared.reach().clone();
            let (key, port) = pairing.map(|it| (it.key, it.port)).unzip();
            let opening = WireOptions {
                key,
                port: port.unwrap_or(0),
                reach: self.reach.clone(),
                is_inviting: false,
            };
            self.wire = Some(Wire::open(opening, &shared.network, shared.library.wake()));
        }
        while let Some(news) = self.wire.as_ref()?.poll() {
            if let Some(development) = self.take(news, shared) {
                return Some(development);
            }
        }
        let (wire, (_, address)) = (
            self.wire.as_ref()?,
            self.own.as_ref().filter(|_| shared.store().has_written_games())?,
        );
        for (line, is_greeted) in self.lines.iter_mut().filter(|(_, is_greeted)| !is_greeted) {
            let hello = Hello {
                from: self.guest.clone(),
                address: address.clone(),
                token: self.token,
                terms: None,
            };
            wire.send(WireCommand::Send(*line, Letter::Hello(hello)));
            *is_greeted = true;
        }
        None
    }

    fn take(&mut self, news: News, shared: &Shared) -> Option<Development> {
        let (wire, id) = (self.wire.as_ref()?, Pairing::id_for(SIDE, self.host.key));
        match news {
            News::Ready { key, port, address, .. } => {
                let (friend, reach) = (self.host.clone(), shared.launch_reach.clone());
                let pairing = Pairing { id, key, port, friend, reach, game: None };
                shared.store().save_pairing(pairing.clone());
                wire.send(WireCommand::Seek(self.host.clone()));
                self.own = Some((pairing, address));
            }
            News::Opened(line, peer) if peer.key == self.host.key => self.lines.push((line, false)),
            News::Opened(line, _) => wire.send(WireCommand::Close(line)),
            News::Closed { line, .. } => self.lines.retain(|&(other, _)| other != line),
            News::Letter(line, _) if self.lines.iter().all(|&(other, _)| other != line) => {}
            News::Letter(line, Ok(Letter::Hello(Hello { from, terms: Some(terms), .. }))) => {
                let ((pairing, address), wire) = (self.own.take()?, self.wire.take()?);
                let others = self.lines.iter().filter(|&&(other, _)| other != line);
                others.for_each(|&(other, _)| wire.send(WireCommand::Close(other)));
                let link = Link::taking_over(
                    (wire, self.reach.clone()),
                    line,
                    pairing.clone(),
                    address,
                    shared.elapsed(),
                );
                return Some(Development::Met(
                    Meeting { side: SIDE, friend: from, terms, pairing, link }.into(),
                ));
            }
            News::Letter(_, Ok(Letter::Rebuff(rebuff))) => {
                shared.store().release_pairing(id, Arc::default());
                return Some(Development::Failed(Trouble::Rebuffed(rebuff)));
            }
            News::Letter(_, Err(unreadable)) => {
                return Some(Development::Failed(Trouble::Unreadable(unreadable)));
            }
            News::Failed(cause) => return Some(Development::Failed(Trouble::NoNetwork(cause))),
            News::Moved(address) => self.own.as_mut()?.1 = address,
            News::Letter(..) | News::Nearby(_) | News::Relay { .. } => {}
        }
        None
    }
}
