//! What a player can do on the way to a game with a friend.

use super::hosting::Hosting;
use super::joining::Joining;
use super::state::{FriendScreen, Stage};
use crate::app::{Action, Approach, PersonForm, ScreenAction, Shared};
use crate::net::Address;
use crate::rules::Player;

pub enum FriendAction {
    AddName(PersonForm),
    LetStart(Player),
    Invite,
    CopyInvitation,
    /// Whatever was pasted or typed as an invitation.
    Join(String),
    /// Asks to join a game on the local network.
    Knock(Address),
    Cancel,
}

impl ScreenAction for FriendAction {
    type Screen = FriendScreen;

    fn apply(self, screen: &mut FriendScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::AddName(form) => shared.save_person(Player::One, &form),
            Self::LetStart(first) => screen.first = first,
            Self::Invite => {
                let hosting = Hosting::new(shared.settings().terms(screen.first), None, shared);
                *screen = FriendScreen::at(Stage::Hosting(hosting.into()), shared);
            }
            Self::CopyInvitation => FriendScreen::copy_invitation(shared),
            Self::Join(text) => {
                *screen = FriendScreen::new(Approach::Join(shared.invitation_in(&text)?), shared);
            }
            Self::Knock(host) => {
                let joining = Joining::new(host, None, shared);
                *screen = FriendScreen::at(Stage::Joining(joining.into()), shared);
            }
            Self::Cancel => *screen = FriendScreen::new(Approach::Choose, shared),
        }
        None
    }
}
