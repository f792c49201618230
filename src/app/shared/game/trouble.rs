//! What can go wrong between two friends, and what to try.

use crate::net::{InvitationError, Rebuff, Unreadable};
use crate::session::Foul;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With what the system said.
    NoNetwork(String),
    NoKey,
    Rebuffed(Rebuff),
    Unreadable(Unreadable),
    Foul(Foul),
    Flood,
    Invitation(InvitationError),
}

impl From<Trouble> for Message {
    fn from(trouble: Trouble) -> Self {
        let ignored = |cause: Self| msg!("friend-ignored", cause);
        match trouble {
            Trouble::NoNetwork(cause) => msg!("no-network", cause),
            Trouble::NoKey => msg!("no-key"),
            Trouble::Rebuffed(Rebuff::Taken) => msg!("invitation-used"),
            Trouble::Rebuffed(Rebuff::Declined) => msg!("host-declined"),
            Trouble::Unreadable(Unreadable::Version)
            | Trouble::Invitation(InvitationError::Newer) => {
                msg!("friend-other-version")
            }
            Trouble::Unreadable(Unreadable::Rules) => msg!("friend-other-rules"),
            Trouble::Unreadable(Unreadable::Garbled) => ignored(msg!("foul-garbled")),
            Trouble::Foul(Foul::IllegalMove) => ignored(msg!("foul-illegal")),
            Trouble::Foul(Foul::OutOfTurn) => ignored(msg!("foul-out-of-turn")),
            Trouble::Foul(Foul::NotAgreed) => ignored(msg!("foul-not-agreed")),
            Trouble::Foul(Foul::RewrittenHistory) => ignored(msg!("foul-history")),
            Trouble::Flood => ignored(msg!("foul-flood")),
            Trouble::Invitation(InvitationError::Damaged) => msg!("invitation-damaged"),
        }
    }
}
