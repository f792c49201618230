//! Which puzzles and lessons are done, and the puzzles made from the player's own errors.

use std::collections::HashSet;

use crate::rules::{Game, Move, Rules};

/// Beyond this, the oldest own puzzle makes room.
const MOST_OWN: usize = 500;

/// A puzzle is known by its moves, so that progress outlives a change of the collection.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleKey {
    pub rules: Rules,
    pub moves: Vec<Move>,
}

impl PuzzleKey {
    pub fn of(position: &Game) -> Self {
        Self { rules: position.rules(), moves: position.history()[..position.cursor()].to_vec() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub solved: HashSet<PuzzleKey>,
    /// The position before each error, oldest first.
    pub own_puzzles: Vec<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Solved(PuzzleKey),
    OwnPuzzles(Vec<Game>),
}

impl Progress {
    pub fn is_solved(&self, position: &Game) -> bool {
        self.solved.contains(&PuzzleKey::of(position))
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Solved(key) => drop(self.solved.insert(key.clone())),
            ProgressChange::OwnPuzzles(puzzles) => {
                for puzzle in puzzles {
                    if !self.own_puzzles.contains(puzzle) {
                        self.own_puzzles.push(puzzle.clone());
                    }
                }
                let excess = self.own_puzzles.len().saturating_sub(MOST_OWN);
                for oldest in self.own_puzzles.drain(..excess) {
                    self.solved.remove(&PuzzleKey::of(&oldest));
                }
            }
        }
    }
}
