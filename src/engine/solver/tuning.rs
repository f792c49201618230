//! Fits the weights of the move order by simultaneous perturbation: a random position is solved with
//! all of them nudged one way and then the other, and they move to the side that took fewer nodes.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;

use fastrand::Rng;

use super::bounds::Bounds;
use super::order::weights::{FEATURES, SITUATIONS, Weights, weights};
use super::query::Query;
use super::table::Tables;
use crate::engine::budget::Budget;
use crate::engine::score::Score;
use crate::rules::{Board, Player, Size};

/// A position that takes fewer nodes says little, and one that takes more costs too much.
const NODES: RangeInclusive<u64> = 300..=40_000;
const EMPTY_CELLS: RangeInclusive<usize> = 20..=36;
const TABLE_WORDS: usize = 1 << 15;
/// How far each weight is nudged. Those of small and rare counts need more to show.
const NUDGES: [f32; FEATURES] = [
    40.0, 40.0, 40.0, 40.0, 40.0, 60.0, 80.0, 12.0, 24.0, 32.0, 32.0, 32.0, 32.0, 40.0, 12.0, 10.0,
    12.0, 16.0, 10.0, 16.0,
];

pub struct Tuner {
    weights: [[f32; FEATURES]; SITUATIONS],
    rng: Rng,
}

impl Tuner {
    /// Goes on from the present weights for boards of `size`.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            weights: weights(size).map(|row| row.map(|it| it as f32)),
            rng: Rng::with_seed(seed),
        }
    }

    /// As the Rust that `assets/order` holds.
    pub fn weights(&self) -> String {
        let row = |row: &[f32; FEATURES]| format!("    {:?},\n", row.map(|it| it.round() as i32));
        format!("[\n{}]\n", self.weights.iter().map(row).collect::<String>())
    }

    /// Learns from one position. `None` if the one that was drawn is of no use.
    pub fn step(&mut self, size: Size, rate: f32) -> Option<()> {
        let board = self.random_position(size)?;
        let nudges =
            [(); SITUATIONS].map(|()| NUDGES.map(|it| if self.rng.bool() { it } else { -it }));
        let nudged = |way: f32| -> Weights {
            std::array::from_fn(|row| {
                std::array::from_fn(|it| {
                    (self.weights[row][it] + way * nudges[row][it]).round() as i32
                })
            })
        };
        // The nudges go either way by chance, so choosing by the first search favours no side.
        let ahead = nodes(&board, &nudged(1.0), *NODES.end());
        let back = NODES.contains(&ahead).then(|| nodes(&board, &nudged(-1.0), 2 * ahead))?;
        let gain = (back as f32 / ahead as f32).ln().clamp(-0.7, 0.7);
        for (weight, nudge) in self.weights.as_flattened_mut().iter_mut().zip(nudges.as_flattened())
        {
            *weight += rate * gain * nudge;
        }
        Some(())
    }

    /// After random moves, none of which allows a win in one.
    fn random_position(&mut self, size: Size) -> Option<Board> {
        let (mut board, empty_cells) = (Board::new(size, Player::One), self.rng.usize(EMPTY_CELLS));
        while board.empty_cells() > empty_cells {
            let mut columns: Vec<_> = board.open_columns().collect();
            self.rng.shuffle(&mut columns);
            let mut nexts = columns.into_iter().filter_map(|column| board.after(column).ok());
            board = nexts.find(|next| Score::evident(next).is_none())?;
        }
        Some(board)
    }
}

/// Until the score is found, or a little beyond `most`.
fn nodes(board: &Board, weights: &Weights, most: u64) -> u64 {
    let (tables, budget) = (&Tables::inexact(TABLE_WORDS), &Budget::default().with_nodes(most));
    let nodes = AtomicU64::new(0);
    Query { board, window: Bounds::UNKNOWN, tables, weights, budget, threads: 1, nodes: &nodes }
        .answer();
    nodes.into_inner()
}
