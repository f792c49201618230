//! Judgement where there is no proof: a search that the network guides and ends.

mod memos;
mod search;

use fastrand::Rng;

pub use self::memos::Memos;
pub use self::search::Search;
use super::network::{Field, Network};
use super::{Budget, Estimate};
use crate::rules::{Board, Cell, Column};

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

/// An estimate for every legal move, when `budget` is spent.
pub fn estimates(board: &Board, budget: &Budget) -> Vec<(Column, Estimate)> {
    let mut estimates = Estimates::new(board);
    estimates.deepen(|_| true, budget);
    estimates.each().collect()
}

/// An estimate for every legal move of one position, which gets better each time it is asked.
pub struct Estimates<'a> {
    board: &'a Board,
    memos: Memos,
    moves: Vec<SearchedMove>,
}

#[derive(Clone, Copy)]
struct SearchedMove {
    column: Column,
    plies: i32,
    points: i32,
}

impl<'a> Estimates<'a> {
    pub fn new(board: &'a Board) -> Self {
        let moves = board.legal_moves().map(|column| SearchedMove { column, plies: 0, points: 0 });
        Self { board, memos: Memos::new(MEMO_BITS), moves: moves.collect() }
    }

    /// Searches the moves that are `wanted` until `budget` is spent, always the shallowest next.
    pub fn deepen(&mut self, wanted: impl Fn(Column) -> bool, budget: &Budget) {
        let (field, size) = (Field::of(self.board), self.board.size());
        let image = |cell: Cell| Cell::new(size.mirrored(cell.column()), cell.height());
        let is_symmetric =
            size.each_cell().all(|cell| self.board.at(cell) == self.board.at(image(cell)));
        let mut search = Search::new(Network::trained(), field, &mut self.memos, budget);
        while let Some(&SearchedMove { column, plies, .. }) =
            self.moves.iter().filter(|it| wanted(it.column)).min_by_key(|it| it.plies)
            && let Some(points) = search.points_of(column.index(), plies + 1)
        {
            // Two searches would differ a little, and rank a move above its own mirror image.
            let twin = if is_symmetric { size.mirrored(column) } else { column };
            for searched in self.moves.iter_mut().filter(|it| [column, twin].contains(&it.column)) {
                (searched.plies, searched.points) = (plies + 1, points);
            }
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (Column, Estimate)> {
        self.moves.iter().map(|it| (it.column, Estimate(it.points)))
    }
}
