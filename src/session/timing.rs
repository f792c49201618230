//! Running the clocks.

use std::time::Duration;

use super::state::Purpose;
use super::{Allowance, GivingUp, Session, Turn};
use crate::rules::{Ending, Game, Player};

/// The computer plans for at least this many more moves of its own.
const FEWEST_MOVES_AHEAD: usize = 8;

impl Session {
    /// At the last event. `None` for a player with no clock.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        let running = self.clock_since.filter(|_| self.running_clock() == Some(player));
        let running = running.map_or(Duration::ZERO, |since| self.now.saturating_sub(since));
        Some(self.game().time_left()[player]?.saturating_sub(running))
    }

    /// The game, with what its running clock has used so far.
    pub fn game_now(&self) -> Game {
        let mut game = self.game().clone();
        self.clock_since.into_iter().for_each(|since| game.spend(self.now.saturating_sub(since)));
        game
    }

    pub fn running_clock(&self) -> Option<Player> {
        self.clock_since.map(|_| self.game().board().to_move())
    }

    pub fn is_attended(&self) -> bool {
        self.is_attended
    }

    /// When the running clock next shows another second.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let left = self.time_left(self.running_clock()?).filter(|left| !left.is_zero())?;
        let whole_seconds =
            Duration::from_secs(left.saturating_sub(Duration::from_nanos(1)).as_secs());
        Some(self.now + left.saturating_sub(whole_seconds))
    }

    /// Comes before anything that changes the position.
    pub(super) fn stop_clock(&mut self) {
        if let Some(since) = self.clock_since.take() {
            let left = self.game().time_left()[self.game().board().to_move()];
            self.record.game.spend(self.now.saturating_sub(since).min(left.unwrap_or_default()));
        }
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

    /// The first move is free, so that nobody loses a game that has not begun.
    pub(super) fn start_or_stop_clock(&mut self) {
        let game = self.game();
        let is_due = matches!(self.purpose, Purpose::Game(_))
            && self.is_attended
            && matches!(self.turn(), Turn::Keyboard | Turn::Thinking | Turn::Friend)
            && game.has_played_moves()
            && !game.has_later_moves()
            && game.clocks().paces[game.board().to_move()].is_some();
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
            (self.game().clocks().paces[board.to_move()]?, self.time_left(board.to_move())?);
        let moves = (board.moves_left() / 2)
            .clamp(FEWEST_MOVES_AHEAD, board.size().cells().max(FEWEST_MOVES_AHEAD));
        let usual = (left / moves as u32 + pace.gain() * 3 / 4).min(left / 4);
        Some(Allowance { usual, most: (3 * usual).min(left / 2) })
    }
}
