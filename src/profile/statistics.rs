//! The log of results, and the totals that follow from it.

use std::collections::{BTreeSet, HashSet};

use crate::engine::Level;
use crate::rules::{Outcome, PerPlayer, Player};
use crate::session::{GameId, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    TwoPeople,
    Computer(Level),
}

/// One side's wins. A streak is wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub unaided: u32,
    pub helped: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// Against the computer, player 1 stands for the person, on whichever side they sat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub wins: PerPlayer<Wins>,
    pub draws: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The games before the log begins, of which format version 1 kept only totals.
    pub carried_over: Vec<(Matchup, Totals)>,
    /// In the order in which the games first ended.
    pub results: Vec<GameResult>,
    /// The games whose results were reset, and so are not missing.
    pub forgotten: BTreeSet<GameId>,
}

impl Statistics {
    /// Whether the game has counted, though that may have been reset.
    pub fn knows(&self, game: &GameId) -> bool {
        self.forgotten.contains(game) || self.results.iter().rev().any(|it| it.game == *game)
    }

    /// A game counts once, however often this is called.
    pub fn count_all(&mut self, results: &[GameResult]) {
        let known: HashSet<_> =
            self.results.iter().map(|it| &it.game).chain(&self.forgotten).collect();
        let new: Vec<_> = results.iter().filter(|it| !known.contains(&it.game)).cloned().collect();
        self.results.extend(new);
    }

    pub fn reset(&mut self) {
        self.carried_over.clear();
        self.forgotten.extend(self.results.drain(..).map(|result| result.game));
    }

    pub fn carried_over(&self, matchup: Matchup) -> Totals {
        let found = self.carried_over.iter().find(|(other, _)| *other == matchup);
        found.map(|&(_, totals)| totals).unwrap_or_default()
    }

    /// Whoever played, as version 1 counted.
    #[cfg(test)]
    pub fn totals(&self, matchup: Matchup) -> Totals {
        let mut totals = self.carried_over(matchup);
        for result in &self.results {
            let level = result.seats.0.iter().find_map(|seat| seat.level());
            let side = Player::BOTH.into_iter().find(|&it| result.seats[it].is_person());
            if let Some(side) =
                side.filter(|_| level.map_or(Matchup::TwoPeople, Matchup::Computer) == matchup)
            {
                totals.add(result, side);
            }
        }
        totals
    }
}

impl Totals {
    /// With `side` as player 1.
    pub(super) fn add(&mut self, result: &GameResult, side: Player) {
        for (wins, player) in self.wins.0.iter_mut().zip([side, side.opponent()]) {
            wins.add(result, player);
        }
        self.draws = self.draws.saturating_add((result.outcome == Outcome::Draw).into());
    }
}

impl Wins {
    fn add(&mut self, result: &GameResult, player: Player) {
        if result.outcome == Outcome::Win(player) {
            let is_helped = result.is_helped && result.seats[player].is_person();
            let count = if is_helped { &mut self.helped } else { &mut self.unaided };
            *count = count.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
    }
}
