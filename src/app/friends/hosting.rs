//! Waiting for a guest: the one with the invitation, or one from the local network whom the host lets in.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::lobby::{Meeting, Outcome};
use super::{Link, Trouble};
use crate::app::App;
use crate::net::{
    Command, Hello, Invitation, Letter, LineId, News, Opening, Pairing, PublicKey, Reach, Rebuff,
    SecretKey, Terms, Wire,
};
use crate::rules::Player;
use crate::session::Name;

pub struct Hosting {
    /// Until it is handed to the game.
    wire: Option<Wire>,
    pub terms: Terms,
    name: Name,
    pub(super) is_printed: bool,
    reach: Reach,
    has_relay: bool,
    launch_reach: Option<Reach>,
    own: Option<(SecretKey, u16, Invitation)>,
    /// The lines of callers on this network. No others may ask to join without the invitation.
    nearby: BTreeSet<LineId>,
    /// Those who wait for a yes.
    knocks: BTreeMap<LineId, Hello>,
    /// They are not asked about again.
    declined: Vec<PublicKey>,
}

impl Hosting {
    pub(super) fn start(terms: Terms, is_printed: bool, app: &App) -> Self {
        let opening = Opening { key: None, port: 0, reach: app.reach().clone(), is_inviting: true };
        Self {
            wire: Some(Wire::open(opening, &app.network, app.library.wake())),
            terms,
            name: app.settings().learner(),
            is_printed,
            launch_reach: app.launch_reach.clone(),
            reach: app.reach().clone(),
            has_relay: false,
            own: None,
            nearby: BTreeSet::new(),
            knocks: BTreeMap::new(),
            declined: Vec::new(),
        }
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.own.as_ref().map(|(.., invitation)| invitation)
    }

    /// Whether a relay should be there, and is not just now.
    pub fn lacks_its_relay(&self) -> bool {
        !self.has_relay && self.reach != Reach::LocalNetwork
    }

    pub(super) fn knocker(&self) -> Option<(LineId, &Name)> {
        self.knocks.first_key_value().map(|(&line, hello)| (line, &hello.from.name))
    }

    pub(super) fn tick(&mut self, now: Duration) -> Option<Outcome> {
        loop {
            match self.wire.as_ref()?.poll()? {
                News::Ready { key, port, token, address } => {
                    self.own = Some((key, port, Invitation { host: address, token }));
                    self.wire.as_ref()?.send(Command::List(Some(self.name.clone())));
                    return Some(Outcome::Invited { is_printed: self.is_printed });
                }
                News::Letter(line, Ok(Letter::Hello(hello))) => match hello.token {
                    Some(token) if token == self.invitation()?.token => {
                        return self.admit(line, hello, now);
                    }
                    Some(_) => self.rebuff(line, Rebuff::Taken),
                    None if !self.nearby.contains(&line) => {
                        self.wire.as_ref()?.send(Command::Close(line))
                    }
                    None if self.declined.contains(&hello.address.key) => {
                        self.rebuff(line, Rebuff::Declined)
                    }
                    None => drop(self.knocks.insert(line, hello)),
                },
                // A program of another version learns of that from any letter of ours.
                News::Letter(line, _) => self.rebuff(line, Rebuff::Taken),
                News::Opened(line, peer) => self.nearby.extend(peer.is_nearby.then_some(line)),
                News::Closed { line, .. } => {
                    self.nearby.remove(&line);
                    self.knocks.remove(&line);
                }
                News::Relay { is_connected } => self.has_relay = is_connected,
                News::Failed(cause) => return Some(Outcome::Failed(Trouble::NoNetwork(cause))),
                // The invitation is on its way already, and stays as it is.
                News::Moved(_) | News::Nearby(_) => {}
            }
        }
    }

    pub(super) fn answer(
        &mut self,
        line: LineId,
        is_welcome: bool,
        now: Duration,
    ) -> Option<Outcome> {
        let hello = self.knocks.remove(&line)?;
        if is_welcome {
            return self.admit(line, hello, now);
        }
        self.declined.push(hello.address.key);
        self.rebuff(line, Rebuff::Declined);
        None
    }

    fn rebuff(&mut self, line: LineId, rebuff: Rebuff) {
        self.knocks.remove(&line);
        self.wire.iter().for_each(|wire| wire.rebuff(line, rebuff));
    }

    fn admit(&mut self, line: LineId, hello: Hello, now: Duration) -> Option<Outcome> {
        self.knocks.remove(&line);
        let ((key, port, invitation), wire) = (self.own.take()?, self.wire.take()?);
        self.knocks.keys().for_each(|&other| wire.rebuff(other, Rebuff::Taken));
        wire.send(Command::List(None));
        let (side, reach) = (Player::One, self.launch_reach.take());
        let id = Pairing::id_for(side, invitation.host.key);
        let pairing = Pairing { id, key, port, friend: hello.address, reach, game: None };
        let link = Link::taking_over(
            (wire, self.reach.clone()),
            line,
            pairing.clone(),
            invitation.host,
            now,
        );
        Some(Outcome::Met(
            Meeting { side, friend: hello.from, terms: self.terms, pairing, link }.into(),
        ))
    }
}
