//! A value for every legal move of one position, which gets better each time it is asked.

use super::best_first::BestFirst;
use super::budget::Budget;
use super::heuristic::{self, HeuristicSearch, RootMove, Sight};
use super::network::odds;
use super::score::{Estimate, Evaluation, Prospect};
use crate::rules::{Board, Cell, Move};

const FIRST_VISITS: f32 = 8.0;
/// How many times more visits a move gets each time.
const GROWTH: f32 = 1.4;
/// The search's means lie nearer to even than its games turn out. This power of the odds fits those.
const BOLDNESS: f32 = 1.3;

pub struct Estimates<'a> {
    board: &'a Board,
    search: Search,
    moves: Vec<SearchedMove>,
}

enum Search {
    Network(Box<BestFirst<'static>>),
    Lines(Box<dyn HeuristicSearch>),
}

#[derive(Clone, Copy)]
struct SearchedMove {
    chosen: Move,
    /// How many searches it has had, each longer than the last.
    searches: i32,
    value: Evaluation,
}

/// When `budget` is spent.
#[cfg(any(test, feature = "maintain"))]
pub fn estimates(board: &Board, budget: &Budget) -> Vec<(Move, Evaluation)> {
    let mut estimates = Estimates::new(board);
    estimates.deepen(|_| true, budget);
    estimates.each().collect()
}

impl<'a> Estimates<'a> {
    /// The swap must be no longer to come.
    pub fn new(board: &'a Board) -> Self {
        let value = Evaluation::Estimate(Estimate::EVEN);
        let unsearched = |chosen| SearchedMove { chosen, searches: 0, value };
        let search = match BestFirst::of(board) {
            Some(search) => Search::Network(search.into()),
            None => Search::Lines(heuristic::search_with(Sight::FULL, board)),
        };
        Self { board, search, moves: board.legal_moves().map(unsearched).collect() }
    }

    /// Searches the moves that are `wanted` until `budget` is spent, always the least searched next.
    pub fn deepen(&mut self, wanted: impl Fn(Move) -> bool, budget: &Budget) {
        let size = self.board.size();
        let image = |cell: Cell| Cell::new(size.mirrored(cell.column()), cell.height());
        let is_symmetric =
            size.each_cell().all(|cell| self.board.at(cell) == self.board.at(image(cell)));
        let is_open = |it: &&SearchedMove| wanted(it.chosen) && it.value.result().is_none();
        while let Some(&SearchedMove { chosen, searches, .. }) =
            self.moves.iter().filter(is_open).min_by_key(|it| it.searches)
            && let Some(value) = self.search_again(chosen, searches, budget)
        {
            // Two searches would differ a little, and rank a move above its own mirror image.
            let twin = match chosen {
                Move::Drop(column) if is_symmetric => Move::Drop(size.mirrored(column)),
                Move::Pop(column) if is_symmetric => Move::Pop(size.mirrored(column)),
                _ => chosen,
            };
            for searched in self.moves.iter_mut().filter(|it| [chosen, twin].contains(&it.chosen)) {
                (searched.searches, searched.value) = (searches + 1, value);
            }
        }
    }

    /// `None` if it was cut short. The first search of a move never is.
    fn search_again(&mut self, chosen: Move, searches: i32, budget: &Budget) -> Option<Evaluation> {
        let search = match &mut self.search {
            Search::Network(search) => search,
            Search::Lines(search) => {
                let root_move = RootMove::new(self.board, chosen, 0);
                return search.estimate(root_move, searches + 1, budget).map(Evaluation::Estimate);
            }
        };
        let visits = (FIRST_VISITS * GROWTH.powi(searches)) as u32;
        if searches > 0 && budget.is_spent(visits.into()) {
            return None;
        }
        let Some(finding) = search.search_move(chosen.column()?.index(), visits, budget) else {
            let wins = self.board.winning_moves().any(|it| it == chosen);
            return Some(Evaluation::of_result(if wins { Prospect::Win } else { Prospect::Loss }));
        };
        match finding.result {
            Some(result) => Some(Evaluation::of_result(result)),
            None => (finding.visits >= visits)
                .then(|| Evaluation::Estimate(Estimate::of_odds(BOLDNESS * odds(finding.chances)))),
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (Move, Evaluation)> {
        self.moves.iter().map(|it| (it.chosen, it.value))
    }
}
