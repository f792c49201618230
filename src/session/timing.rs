//! Running the clocks.

use std::time::Duration;

use super::state::{Awaited, Purpose};
use super::{Allowance, GivingUp, Session, Turn};
use crate::rules::{Ending, Game, Player};

/// The computer plans for at least this many more moves of its own.
const FEWEST_MOVES_AHEAD: usize = 8;

impl Session {
    /// At the last event. `None` for a player with no clock.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        let is_running = self.running_clock() == Some(player);
        let running = if is_running { self.time_used() } else { Duration::ZERO };
        Some(self.game().time_left()[player]?.saturating_sub(running))
    }

    /// What the running clock has used that the game does not know of yet.
    fn time_used(&self) -> Duration {
        let elapsed = self.clock_since.map_or(Duration::ZERO, |it| self.now.saturating_sub(it));
        let left = self.game().time_left()[self.game().board().mover()].unwrap_or_default();
        elapsed.min(left.saturating_sub(self.reserve()))
    }

    fn reserve(&self) -> Duration {
        if let Awaited::Seat { reserve, .. } = self.awaited { reserve } else { Duration::ZERO }
    }

    /// The game, with what its running clock has used so far.
    pub fn game_now(&self) -> Game {
        let mut game = self.game().clone();
        game.spend(self.time_used());
        game
    }

    pub fn running_clock(&self) -> Option<Player> {
        self.clock_since.map(|_| self.game().board().mover())
    }

    pub fn is_attended(&self) -> bool {
        self.is_attended
    }

    /// When the running clock next shows another second.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let left = self.time_left(self.running_clock()?).filter(|&left| left > self.reserve())?;
        let whole_seconds =
            Duration::from_secs(left.saturating_sub(Duration::from_nanos(1)).as_secs());
        Some(self.now + left.saturating_sub(whole_seconds))
    }

    /// Comes before anything that changes the position.
    pub(super) fn stop_clock(&mut self) {
        let used = self.time_used();
        self.record.game.spend(used);
        self.clock_since = None;
    }

    /// However the program ends, as at logging out, the clock then comes back as it was shown.
    pub(super) fn record_each_second(&mut self) {
        let Some(player) = self.running_clock().filter(|_| self.turn() != Turn::Friend) else {
            return;
        };
        let seconds = |left: Option<Duration>| left.map(|it| it.as_millis().div_ceil(1000));
        if seconds(self.time_left(player)) != seconds(self.game().time_left()[player]) {
            self.stop_clock();
        }
    }

    /// The first turn is free, so that nobody loses a game that has not begun.
    pub(super) fn start_or_stop_clock(&mut self) {
        let game = self.game();
        let is_due = matches!(self.purpose, Purpose::Game(_))
            && self.is_attended
            && matches!(self.turn(), Turn::Keyboard | Turn::Thinking | Turn::Friend)
            && game.has_played_moves()
            && game.board().discs_before_swap() == 0
            && !game.has_later_moves()
            && game.clocks().paces[game.board().mover()].is_some();
        if is_due {
            self.clock_since.get_or_insert(self.now);
        } else {
            self.stop_clock();
        }
    }

    /// Comes before every event, so that a move that is too late is no move. A friend's own computer
    /// keeps their time, since a slow link must not cost them the game.
    pub(super) fn end_if_out_of_time(&mut self) {
        let is_up = |&it: &Player| {
            self.time_left(it) == Some(Duration::ZERO) && self.turn() != Turn::Friend
        };
        let Some(loser) = self.running_clock().filter(is_up) else { return };
        self.stop_clock();
        if self.record.remote.is_some() {
            self.change_exchange(|exchange, _| exchange.give_up(GivingUp::OutOfTime));
        } else {
            self.record.game.declare(Ending::OutOfTime { loser });
            self.follow_change(None);
        }
    }

    /// For the player to move: an equal share of what is left, and most of the increment.
    pub(super) fn allowance(&self) -> Option<Allowance> {
        let board = self.game().board();
        let (pace, left) =
            (self.game().clocks().paces[board.mover()]?, self.time_left(board.mover())?);
        let moves = (board.moves_left() / 2)
            .clamp(FEWEST_MOVES_AHEAD, board.size().cells().max(FEWEST_MOVES_AHEAD));
        let usual = (left / moves as u32 + pace.gain() * 3 / 4).min(left / 4);
        Some(Allowance { usual, most: (3 * usual).min(left / 2) })
    }
}
