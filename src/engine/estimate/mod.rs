//! Judgement where there is no proof: a search that the network guides and ends. It knows only
//! drops, and lines of four.

mod memos;
mod search;

use fastrand::Rng;

pub use self::memos::Memos;
pub use self::search::Search;
use super::Budget;
use super::estimates::Guesser;
use super::network::{Field, Network};
use crate::rules::{Board, Column, Move};

const MEMO_BITS: u32 = 17;
/// Moves this many points apart can look alike, so that games differ.
const NOISE: i32 = 6;

/// The move that looks best when `budget` is spent. `None` if every move loses at once.
pub fn best_move(board: &Board, budget: &Budget, rng: &mut Rng) -> Option<Column> {
    let (field, memos) = (Field::of(board), &mut Memos::new(MEMO_BITS));
    let moves: Vec<_> = field.choices().safe.map(|column| (column, rng.i32(0..=NOISE))).collect();
    match moves[..] {
        [] => None,
        [(only, _)] => Column::from_index(only),
        _ => Column::from_index(
            Search::new(Network::trained(), field, memos, budget).best_of(moves).0,
        ),
    }
}

pub struct NetworkGuesser {
    field: Field,
    memos: Memos,
}

impl NetworkGuesser {
    pub fn new(board: &Board) -> Self {
        Self { field: Field::of(board), memos: Memos::new(MEMO_BITS) }
    }
}

impl Guesser for NetworkGuesser {
    fn guess(&mut self, chosen: Move, plies: i32, budget: &Budget) -> Option<i32> {
        Search::new(Network::trained(), self.field.clone(), &mut self.memos, budget)
            .points_of(chosen.dropped()?.index(), plies)
    }
}
