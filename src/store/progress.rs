//! Which puzzles and lessons are done, and the puzzles made from the player's own errors.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::folder::Stored;
use crate::notation;
use crate::rules::{Game, Player, Size};

pub const FILE: &str = "puzzles.ron";

/// Beyond this, the oldest own puzzle makes room.
const MOST_OWN: usize = 500;

/// The position just before an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    rows: usize,
    columns: usize,
    first_player: u8,
    moves: String,
}

impl OwnPuzzle {
    pub fn new(game: &Game) -> Self {
        Self {
            rows: game.size().rows(),
            columns: game.size().columns(),
            first_player: game.first().number(),
            moves: notation::letters(game),
        }
    }

    fn game(&self) -> Option<Game> {
        let game = notation::read_word(
            &self.moves,
            Size::new(self.rows, self.columns).ok()?,
            Player::from_number(self.first_player)?,
        )
        .ok()?;
        game.outcome().is_none().then_some(game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Positions, as [`key`] writes them, so that progress outlives a change of the puzzle list.
    #[serde(default)]
    solved: BTreeSet<String>,
    #[serde(default)]
    own: Vec<OwnPuzzle>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, solved: BTreeSet::new(), own: Vec::new() }
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

fn key(game: &Game) -> String {
    format!("{}x{} {}", game.size().rows(), game.size().columns(), notation::letters(game))
}

impl Progress {
    pub fn is_solved(&self, position: &Game) -> bool {
        self.solved.contains(&key(position))
    }

    pub fn mark_solved(&mut self, position: &Game) {
        self.solved.insert(key(position));
    }

    pub fn own_puzzles(&self) -> impl Iterator<Item = Game> {
        self.own.iter().rev().filter_map(OwnPuzzle::game)
    }

    pub fn add_own(&mut self, puzzles: &[OwnPuzzle]) {
        for puzzle in puzzles {
            if !self.own.contains(puzzle) {
                self.own.push(puzzle.clone());
            }
        }
        for game in self
            .own
            .drain(..self.own.len().saturating_sub(MOST_OWN))
            .filter_map(|puzzle| puzzle.game())
        {
            self.solved.remove(&key(&game));
        }
    }
}
