//! What comes of hosting or joining.

use crate::app::{Link, Shared, Trouble};
use crate::net::{Pairing, Terms};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Counting, Exchange, Friend, Record, Remote, Seat};

pub enum Development {
    /// The invitation is ready to be sent.
    Invited,
    Met(Box<Meeting>),
    /// The invitation is to a game that has begun already.
    Known(Box<Record>),
    Failed(Trouble),
}

pub struct Meeting {
    pub side: Player,
    pub friend: Friend,
    pub terms: Terms,
    pub pairing: Pairing,
    pub link: Link,
}

impl Meeting {
    /// Makes their game the running one.
    pub fn begin(self, shared: &mut Shared) {
        let Self { side, friend, terms, pairing, link } = self;
        let mut seats =
            PerPlayer([Seat::Person(shared.settings().learner()), Seat::Friend(friend)]);
        if side == Player::Two {
            seats.0.reverse();
        }
        let record = Record {
            remote: Some(Remote { pairing: pairing.id, exchange: Exchange::of(side, 0) }.into()),
            match_length: terms.match_length,
            counting: Counting::WhenOver,
            ..shared.starting_now(Game::timed(terms.rules, terms.first, terms.paces), seats)
        };
        shared.feedback.notice = None;
        shared.play_linked(record, link);
    }
}
