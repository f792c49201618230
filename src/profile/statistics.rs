//! The log of results, and the totals that follow from it.

use crate::engine::Level;
use crate::rules::{Outcome, PerPlayer, Player};
use crate::session::{Count, GameResult, Seat};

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
}

impl Statistics {
    /// A game is there once. If it is taken back and ends otherwise, that replaces its result.
    pub fn count(&mut self, count: &Count) {
        let (Count::First(result) | Count::Again(result)) = count;
        match (self.results.iter_mut().rfind(|logged| logged.game == result.game), count) {
            (Some(logged), Count::Again(_)) if logged.outcome != result.outcome => {
                logged.clone_from(result)
            }
            (None, Count::First(_)) => self.results.push(result.clone()),
            (Some(_), _) | (None, Count::Again(_)) => {}
        }
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        let wins = self.totals(Matchup::Computer(level)).wins[Player::One];
        wins.unaided > 0 || wins.helped > 0
    }

    /// The rung above the highest that was beaten.
    pub fn next_opponent(&self) -> Option<Level> {
        let highest = Level::ALL.into_iter().rfind(|&level| self.has_beaten(level));
        Level::on_rung(highest.map_or(0, Level::rung) + 1)
    }

    pub fn totals(&self, matchup: Matchup) -> Totals {
        let carried_over = self.carried_over.iter().find(|(other, _)| *other == matchup);
        let mut totals = carried_over.map(|&(_, totals)| totals).unwrap_or_default();
        for result in &self.results {
            let sides = match (matchup, &result.seats.0) {
                (Matchup::TwoPeople, [Seat::Person(_), Seat::Person(_)]) => Player::BOTH,
                (Matchup::Computer(level), [Seat::Person(_), other])
                    if other.level() == Some(level) =>
                {
                    Player::BOTH
                }
                (Matchup::Computer(level), [other, Seat::Person(_)])
                    if other.level() == Some(level) =>
                {
                    [Player::Two, Player::One]
                }
                _ => continue,
            };
            for (wins, player) in totals.wins.0.iter_mut().zip(sides) {
                wins.add(result, player);
            }
            totals.draws = totals.draws.saturating_add((result.outcome == Outcome::Draw).into());
        }
        totals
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
