//! Results, from player 1's side, against each level and between two people.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Stored;
use super::{Mode, SavedGame};
use crate::rules::{Outcome, Player};

pub const FILE: &str = "statistics.ron";

/// This many results stay listed by game, so that a new ending can replace the old one.
const RECENT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    Win,
    HelpedWin,
    Draw,
    Loss,
    /// Player 2 won a two-player game with undo or hints.
    HelpedLoss,
}

impl Finish {
    pub fn of(saved: &SavedGame) -> Option<Self> {
        Some(match saved.game.outcome()? {
            Outcome::Win(Player::One) if saved.helped => Self::HelpedWin,
            Outcome::Win(Player::One) => Self::Win,
            Outcome::Win(Player::Two) if saved.helped && saved.mode == Mode::TwoPlayers => {
                Self::HelpedLoss
            }
            Outcome::Win(Player::Two) => Self::Loss,
            Outcome::Draw => Self::Draw,
        })
    }

    fn outcome(self) -> Outcome {
        match self {
            Self::Win | Self::HelpedWin => Outcome::Win(Player::One),
            Self::Draw => Outcome::Draw,
            Self::Loss | Self::HelpedLoss => Outcome::Win(Player::Two),
        }
    }
}

/// One player's wins. A streak is wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wins {
    pub unaided: u32,
    pub helped: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub player_1: Wins,
    pub player_2: Wins,
    pub draws: u32,
}

impl Totals {
    fn add(&mut self, finish: Finish) {
        let is_helped = matches!(finish, Finish::HelpedWin | Finish::HelpedLoss);
        for (player, wins) in [(Player::One, &mut self.player_1), (Player::Two, &mut self.player_2)]
        {
            if finish.outcome() == Outcome::Win(player) {
                let count = if is_helped { &mut wins.helped } else { &mut wins.unaided };
                *count = count.saturating_add(1);
                wins.streak = wins.streak.saturating_add(1);
                wins.best_streak = wins.best_streak.max(wins.streak);
            } else {
                wins.streak = 0;
            }
        }
        self.draws = self.draws.saturating_add((finish == Finish::Draw).into());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    game: String,
    against: String,
    finish: Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    #[serde(default)]
    earlier: BTreeMap<String, Totals>,
    #[serde(default)]
    recent: Vec<Entry>,
}

impl Default for Statistics {
    fn default() -> Self {
        Self { version: Self::VERSION, earlier: BTreeMap::new(), recent: Vec::new() }
    }
}

impl Stored for Statistics {
    const VERSION: u32 = 1;
}

impl Statistics {
    /// Counts a finished game once. A different ending replaces its earlier one.
    pub fn record(&mut self, saved: &SavedGame) {
        let Some(finish) = Finish::of(saved) else { return };
        let game = saved.id.to_string();
        match self.recent.iter_mut().rfind(|entry| entry.game == game) {
            Some(entry) if entry.finish.outcome() == finish.outcome() => {}
            Some(entry) if saved.counted => entry.finish = finish,
            None if saved.counted => {}
            // With an entry already there, two windows have taken one game to different ends.
            _ => self.recent.push(Entry { game, against: saved.mode.label().into(), finish }),
        }
        for entry in self.recent.drain(..self.recent.len().saturating_sub(RECENT)) {
            self.earlier.entry(entry.against).or_default().add(entry.finish);
        }
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        let mut totals = self.earlier.get(mode.label()).copied().unwrap_or_default();
        self.recent
            .iter()
            .filter(|entry| entry.against == mode.label())
            .for_each(|entry| totals.add(entry.finish));
        totals
    }
}
