//! Waiting for a guest: the one with the invitation, or one from the local network whom the host lets in.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::meeting::{Development, Meeting};
use crate::app::{Link, Printer, Shared, Trouble};
use crate::net::{
    Hello, Invitation, Letter, LineId, News, Pairing, PublicKey, Reach, Rebuff, SecretKey, Terms,
    Wire, WireCommand, WireOptions,
};
use crate::rules::Player;
use crate::session::Name;

pub struct Hosting {
    /// From the first tick until it is handed to the game.
    wire: Option<Wire>,
    pub terms: Terms,
    name: Name,
    /// Without one, the invitation goes to the clipboard.
    printer: Option<Printer>,
    reach: Reach,
    has_relay: bool,
    own: Option<(SecretKey, u16, Rc<Invitation>)>,
    /// The lines of callers on this network. No others may ask to join without the invitation.
    nearby: BTreeSet<LineId>,
    /// Those who wait for a yes.
    knocks: BTreeMap<LineId, Hello>,
    /// They are not asked about again.
    declined: Vec<PublicKey>,
}

impl Hosting {
    pub fn new(terms: Terms, printer: Option<Printer>, shared: &Shared) -> Self {
        Self {
            wire: None,
            terms,
            name: shared.settings().learner(),
            printer,
            reach: shared.reach().clone(),
            has_relay: false,
            own: None,
            nearby: BTreeSet::new(),
            knocks: BTreeMap::new(),
            declined: Vec::new(),
        }
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.own.as_ref().map(|(.., invitation)| &**invitation)
    }

    /// Whether a relay should be there, and is not just now.
    pub fn lacks_its_relay(&self) -> bool {
        !self.has_relay && self.reach != Reach::LocalNetwork
    }

    pub fn knocker(&self) -> Option<(LineId, &Name)> {
        self.knocks.first_key_value().map(|(&line, hello)| (line, &hello.from.name))
    }

    pub fn tick(&mut self, shared: &mut Shared) -> Option<Development> {
        if self.wire.is_none() {
            self.reach = shared.reach().clone();
            let opening =
                WireOptions { key: None, port: 0, reach: self.reach.clone(), is_inviting: true };
            self.wire = Some(Wire::open(opening, &shared.network, shared.library.wake()));
        }
        loop {
            match self.wire.as_ref()?.poll()? {
                News::Ready { key, port, token, address } => {
                    let invitation = Rc::new(Invitation { host: address, token });
                    shared.own_invitation = Rc::downgrade(&invitation);
                    self.own = Some((key, port, Rc::clone(&invitation)));
                    self.wire.as_ref()?.send(WireCommand::List(Some(self.name.clone())));
                    let Some(print) = self.printer.take() else {
                        return Some(Development::Invited);
                    };
                    print(&invitation.to_string());
                }
                News::Letter(line, Ok(Letter::Hello(hello))) => match hello.token {
                    Some(token) if token == self.invitation()?.token => {
                        return self.admit(line, hello, shared);
                    }
                    Some(_) => self.rebuff(line, Rebuff::Taken),
                    None if !self.nearby.contains(&line) => {
                        self.wire.as_ref()?.send(WireCommand::Close(line))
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
                News::Failed(cause) => return Some(Development::Failed(Trouble::NoNetwork(cause))),
                // The invitation is on its way already, and stays as it is.
                News::Moved(_) | News::Nearby(_) => {}
            }
        }
    }

    pub fn welcome(&mut self, line: LineId, shared: &Shared) -> Option<Development> {
        let hello = self.knocks.remove(&line)?;
        self.admit(line, hello, shared)
    }

    pub fn decline(&mut self, line: LineId) {
        self.declined.extend(self.knocks.get(&line).map(|hello| hello.address.key));
        self.rebuff(line, Rebuff::Declined);
    }

    fn rebuff(&mut self, line: LineId, rebuff: Rebuff) {
        self.knocks.remove(&line);
        self.wire.iter().for_each(|wire| wire.rebuff(line, rebuff));
    }

    fn admit(&mut self, line: LineId, hello: Hello, shared: &Shared) -> Option<Development> {
        self.knocks.remove(&line);
        let ((key, port, invitation), wire) = (self.own.take()?, self.wire.take()?);
        self.knocks.keys().for_each(|&other| wire.rebuff(other, Rebuff::Taken));
        wire.send(WireCommand::List(None));
        let (side, reach) = (Player::One, shared.launch_reach.clone());
        let id = Pairing::id_for(side, invitation.host.key);
        let pairing = Pairing { id, key, port, friend: hello.address, reach, game: None };
        let link = Link::taking_over(
            (wire, self.reach.clone()),
            line,
            pairing.clone(),
            invitation.host.clone(),
            shared.elapsed(),
        );
        Some(Development::Met(
            Meeting { side, friend: hello.from, terms: self.terms, pairing, link }.into(),
        ))
    }
}
