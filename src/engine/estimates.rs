//! An estimate for every legal move of one position, which gets better each time it is asked.

use super::estimate::NetworkGuesser;
use super::lookahead::{Lookahead, Sight};
use super::{Budget, Estimate, pop_out};
use crate::rules::{Board, Cell, LineLength, Move};

/// A search of one position that judges where it cannot see the end.
pub trait Guesser {
    /// The points of a legal move, `plies` deep. `None` if `budget` is spent or no game is that
    /// long, but never for one ply.
    fn guess(&mut self, chosen: Move, plies: i32, budget: &Budget) -> Option<i32>;
}

pub struct Estimates<'a> {
    board: &'a Board,
    guesser: Box<dyn Guesser>,
    moves: Vec<SearchedMove>,
}

#[derive(Clone, Copy)]
struct SearchedMove {
    chosen: Move,
    plies: i32,
    points: i32,
}

/// When `budget` is spent.
pub fn estimates(board: &Board, budget: &Budget) -> Vec<(Move, Estimate)> {
    let mut estimates = Estimates::new(board);
    estimates.deepen(|_| true, budget);
    estimates.each().collect()
}

impl<'a> Estimates<'a> {
    /// The swap must be no longer to come.
    pub fn new(board: &'a Board) -> Self {
        let guesser: Box<dyn Guesser> = match board.rules().variant() {
            variant if variant.has_pops => pop_out::guesser(board),
            variant if variant.line == LineLength::FOUR => Box::new(NetworkGuesser::new(board)),
            _ => Box::new(Lookahead::new(board, Sight::FULL, &Budget::default())),
        };
        let moves = board.legal_moves().map(|chosen| SearchedMove { chosen, plies: 0, points: 0 });
        Self { board, guesser, moves: moves.collect() }
    }

    /// Searches the moves that are `wanted` until `budget` is spent, always the shallowest next.
    pub fn deepen(&mut self, wanted: impl Fn(Move) -> bool, budget: &Budget) {
        let size = self.board.size();
        let image = |cell: Cell| Cell::new(size.mirrored(cell.column()), cell.height());
        let is_symmetric =
            size.each_cell().all(|cell| self.board.at(cell) == self.board.at(image(cell)));
        while let Some(&SearchedMove { chosen, plies, .. }) =
            self.moves.iter().filter(|it| wanted(it.chosen)).min_by_key(|it| it.plies)
            && let Some(points) = self.guesser.guess(chosen, plies + 1, budget)
        {
            // Two searches would differ a little, and rank a move above its own mirror image.
            let twin = match chosen {
                Move::Drop(column) if is_symmetric => Move::Drop(size.mirrored(column)),
                Move::Pop(column) if is_symmetric => Move::Pop(size.mirrored(column)),
                _ => chosen,
            };
            for searched in self.moves.iter_mut().filter(|it| [chosen, twin].contains(&it.chosen)) {
                (searched.plies, searched.points) = (plies + 1, points);
            }
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (Move, Estimate)> {
        self.moves.iter().map(|it| (it.chosen, Estimate(it.points)))
    }
}
