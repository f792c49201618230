//! What a player can do about a friend.

use super::{Hosting, Joining, Lobby, Stage, Trouble};
use crate::app::{App, Screen, WindowRequest};
use crate::net::{Address, Invitation, Reach, Reaction, Terms};
use crate::profile::Setting;
use crate::rules::Player;
use crate::session::{Event, Wish};
use crate::text::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendAction {
    /// With this side to start. The host is player 1.
    Invite(Player),
    CopyInvitation,
    /// Whatever was pasted or typed as an invitation.
    Join(String),
    /// Asks to join a game on the local network.
    Knock(Address),
    Cancel,
    Wish(Wish),
    Decline,
    React(Reaction),
    SetRelay(String),
}

impl App {
    pub(in crate::app) fn act_with_friend(&mut self, action: FriendAction) {
        match action {
            FriendAction::Invite(first) => self.invite(self.settings().terms(first), false),
            FriendAction::CopyInvitation => self.copy_invitation(),
            FriendAction::Join(text) => self.join_by(&text),
            FriendAction::Knock(host) => {
                self.show_lobby(Stage::Joining(Joining::start(host, None, self).into()))
            }
            FriendAction::Cancel => self.open_lobby(),
            FriendAction::Wish(wish) => self.send(Event::Wish(wish)),
            FriendAction::Decline => self.send(Event::Decline),
            FriendAction::React(reaction) => self.react(reaction),
            FriendAction::SetRelay(text) => match Reach::parse(&text) {
                Some(reach) => self.change(Setting::Reach(reach)),
                None => self.feedback.refuse(msg!("relay-refused")),
            },
        }
    }

    /// The command line's, or else the setting.
    pub fn reach(&self) -> &Reach {
        self.launch_reach.as_ref().unwrap_or(&self.settings().reach)
    }

    /// The setting has changed, and holds at once.
    pub(in crate::app) fn follow_reach(&mut self) {
        self.launch_reach = None;
        if let Some(link) = self.game.as_mut().and_then(|game| game.link.as_mut()) {
            link.follow_reach(&self.library, &self.network);
        }
    }

    /// Whether an invitation is yet to be printed.
    pub fn owes_an_invitation(&self) -> bool {
        let Screen::Friend(lobby) = self.screen() else { return false };
        matches!(&lobby.stage, Stage::Hosting(it) if it.is_printed && it.invitation().is_none())
    }

    pub(in crate::app) fn open_lobby(&mut self) {
        self.screens.open(Screen::Friend(Lobby::choosing(self).into()));
    }

    fn show_lobby(&mut self, stage: Stage) {
        self.screens.open(Screen::Friend(Lobby { stage, trouble: None }.into()));
    }

    pub(in crate::app) fn invite(&mut self, terms: Terms, is_printed: bool) {
        self.show_lobby(Stage::Hosting(Hosting::start(terms, is_printed, self).into()));
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        let Screen::Friend(lobby) = self.screen() else { return None };
        if let Stage::Hosting(hosting) = &lobby.stage { hosting.invitation() } else { None }
    }

    pub(super) fn copy_invitation(&mut self) {
        if let Some(invitation) = self.invitation() {
            self.feedback.requests.push(WindowRequest::Copy(invitation.to_string()));
            self.feedback.tell(msg!("invitation-copied"));
        }
    }

    pub(in crate::app) fn join_by(&mut self, text: &str) {
        match Invitation::find(text) {
            Some(Ok(invitation)) if self.invitation() == Some(&invitation) => {
                self.feedback.refuse(msg!("own-invitation"));
            }
            Some(Ok(Invitation { host, token })) => {
                self.show_lobby(Stage::Joining(Joining::start(host, Some(token), self).into()));
            }
            Some(Err(error)) => self.feedback.refuse(Trouble::Invitation(error).into()),
            None => self.feedback.refuse(msg!("no-invitation")),
        }
    }
}
