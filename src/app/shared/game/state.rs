//! The running game's parts.

use super::Link;
use crate::app::shared::RunningSession;
use crate::engine::Level;
use crate::profile::Rating;
use crate::session::{Name, Record, Turn};
use crate::task::Task;

pub struct RunningGame {
    pub running: RunningSession,
    /// With a friend, while there is anything to connect for.
    pub link: Option<Link>,
    /// Another seat has moved while the board was not showing.
    pub(super) has_unseen_move: bool,
    pub(super) achievement: Task<Option<Achievement>>,
}

/// Where the running game's screen is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Shown,
    /// Going back leads to it.
    Covered,
    Away,
}

/// What a game against an opponent has done for the person who played it.
#[derive(Clone, Debug, PartialEq)]
pub struct Achievement {
    pub name: Name,
    /// The opponent, if this was the first win over them.
    pub first_win: Option<Level>,
    pub next_opponent: Option<Level>,
    /// Before and after, if the game was rated.
    pub rating: Option<[Rating; 2]>,
    /// Of Master's main ones, if this game has added one.
    pub defences_beaten: Option<usize>,
}

impl RunningGame {
    pub fn record(&self) -> &Record {
        self.running.session().record()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_busy() || self.achievement.is_working()
    }

    pub(super) fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_connected)
    }

    /// Whether the player to move is there. A friend who waits is not kept waiting for free.
    pub(super) fn is_attended(&self, is_shown: bool) -> bool {
        self.is_connected() || is_shown && self.running.session().turn() != Turn::Friend
    }
}
