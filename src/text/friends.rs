//! What friends ask of each other, and say.

use super::message::{Message, msg};
use crate::net::{Reach, Reaction};
use crate::session::Wish;

impl From<Reaction> for Message {
    fn from(reaction: Reaction) -> Self {
        match reaction {
            Reaction::Hello => msg!("reaction-hello"),
            Reaction::GoodMove => msg!("reaction-good-move"),
            Reaction::Oops => msg!("reaction-oops"),
            Reaction::OneMoment => msg!("reaction-one-moment"),
            Reaction::GoodGame => msg!("reaction-good-game"),
            Reaction::Thanks => msg!("reaction-thanks"),
        }
    }
}

/// Who may carry the game, and who learns what.
pub fn privacy(reach: &Reach) -> Message {
    match reach {
        Reach::Anywhere => msg!("privacy-anywhere"),
        Reach::Relay(url) => msg!("privacy-relay", relay = url.as_str()),
        Reach::LocalNetwork => msg!("privacy-local"),
    }
}

fn wish_key(wish: Wish) -> &'static str {
    match wish {
        Wish::Draw => "draw",
        Wish::TakeBack(_) => "back",
        Wish::Rematch => "rematch",
    }
}

pub fn asked(wish: Wish, name: &Message) -> Message {
    msg!("friend-asks", wish = wish_key(wish), name)
}

pub fn accept(wish: Wish) -> Message {
    msg!("accept", wish = wish_key(wish))
}

pub fn awaited(wish: Wish, name: &Message) -> Message {
    msg!("friend-is-asked", wish = wish_key(wish), name)
}

pub fn declined(wish: Wish, name: &Message) -> Message {
    msg!("friend-declined", wish = wish_key(wish), name)
}
