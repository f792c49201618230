//! An estimate for every legal move of one position, which gets better each time it is asked.

use super::root::{HeuristicSearch, RootMove};
use super::searches::strongest_search;
use crate::engine::budget::Budget;
use crate::engine::score::Estimate;
use crate::rules::{Board, Cell, Move};

pub struct Estimates<'a> {
    board: &'a Board,
    search: Box<dyn HeuristicSearch>,
    moves: Vec<SearchedMove>,
}

#[derive(Clone, Copy)]
struct SearchedMove {
    chosen: Move,
    plies: i32,
    estimate: Estimate,
}

/// When `budget` is spent.
#[cfg(any(test, feature = "maintain"))]
pub fn estimates(board: &Board, budget: &Budget) -> Vec<(Move, Estimate)> {
    let mut estimates = Estimates::new(board);
    estimates.deepen(|_| true, budget);
    estimates.each().collect()
}

impl<'a> Estimates<'a> {
    /// The swap must be no longer to come.
    pub fn new(board: &'a Board) -> Self {
        let unsearched = |chosen| SearchedMove { chosen, plies: 0, estimate: Estimate(0) };
        let moves = board.legal_moves().map(unsearched).collect();
        Self { board, search: strongest_search(board), moves }
    }

    /// Searches the moves that are `wanted` until `budget` is spent, always the shallowest next.
    pub fn deepen(&mut self, wanted: impl Fn(Move) -> bool, budget: &Budget) {
        let size = self.board.size();
        let image = |cell: Cell| Cell::new(size.mirrored(cell.column()), cell.height());
        let is_symmetric =
            size.each_cell().all(|cell| self.board.at(cell) == self.board.at(image(cell)));
        while let Some(&SearchedMove { chosen, plies, .. }) =
            self.moves.iter().filter(|it| wanted(it.chosen)).min_by_key(|it| it.plies)
            && let Some(estimate) =
                self.search.estimate(RootMove::new(self.board, chosen, 0), plies + 1, budget)
        {
            // Two searches would differ a little, and rank a move above its own mirror image.
            let twin = match chosen {
                Move::Drop(column) if is_symmetric => Move::Drop(size.mirrored(column)),
                Move::Pop(column) if is_symmetric => Move::Pop(size.mirrored(column)),
                _ => chosen,
            };
            for searched in self.moves.iter_mut().filter(|it| [chosen, twin].contains(&it.chosen)) {
                (searched.plies, searched.estimate) = (plies + 1, estimate);
            }
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (Move, Estimate)> {
        self.moves.iter().map(|it| (it.chosen, it.estimate))
    }
}
