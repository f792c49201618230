//! The exact solver.

mod bounds;
mod children;
mod follow_up;
mod growth;
mod key;
mod memory;
mod narrow;
mod order;
mod position;
mod query;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "app", any(test, feature = "maintain")))]
mod tuning;

use std::fmt;
use std::num::NonZero;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use self::bounds::Bounds;
use self::growth::{GrowingTables, TableSize, nodes_on_small_tables};
use self::query::Query;
use self::table::Tables;
#[cfg(all(feature = "app", any(test, feature = "maintain")))]
pub use self::tuning::Tuner;
use super::book;
use super::budget::Budget;
use super::score::Score;
use crate::rules::{Board, Column};

/// With the small tables, which another search may still hold, that makes at most 128 MiB.
const TABLE_BYTES: usize = 112 << 20;

/// Finds the result of perfect play on a board of any size.
///
/// It keeps what it has proved in a table of at most 128 MiB, allocated on first use, so one solver
/// answers related positions much faster than several. It can be shared between threads.
///
/// ```
/// use std::time::Duration;
/// use connect_four::{Board, Player, Size, Solver};
///
/// let board = Board::new(Size::STANDARD, Player::One);
/// let score = Solver::new().solve(&board, Duration::from_secs(10));
/// assert_eq!(score.map(|score| score.value()), Some(1));
/// ```
pub struct Solver {
    threads: usize,
    uses_book: bool,
    tables: GrowingTables,
    /// Positions searched so far, which a test pins.
    nodes: AtomicU64,
    /// Master's, where nothing can be proved.
    #[cfg(feature = "app")]
    pub(super) foresight: super::best_first::Foresight,
}

impl Solver {
    /// A solver that uses every core, and the opening book on the standard board.
    pub fn new() -> Self {
        Self {
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            uses_book: true,
            tables: GrowingTables::new(TABLE_BYTES),
            nodes: AtomicU64::new(0),
            #[cfg(feature = "app")]
            foresight: Default::default(),
        }
    }

    /// The score of `board`, or `None` if it could not be proved within `time`.
    ///
    /// The search knows only drops. With pops, or while the swap is to come, it scores nothing but a
    /// finished game and a win in one.
    pub fn solve(&self, board: &Board, time: Duration) -> Option<Score> {
        self.score(board, &Budget::default().within(time))
    }

    pub(crate) fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    pub(crate) fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    #[cfg(any(test, feature = "maintain"))]
    pub(crate) fn with_table(self, table_bytes: usize) -> Self {
        Self { tables: GrowingTables::new(table_bytes), ..self }
    }

    pub(crate) fn score(&self, board: &Board, budget: &Budget) -> Option<Score> {
        self.score_within(board, Bounds::UNKNOWN, budget)
    }

    /// Whether `board` scores `target` or more, which is much less work than its score.
    pub(crate) fn reaches(&self, board: &Board, target: Score, budget: &Budget) -> Option<bool> {
        Some(
            self.score_within(board, Bounds { lower: target.0 - 1, upper: target.0 }, budget)?
                >= target,
        )
    }

    /// Who wins, which is less work than how soon.
    pub(crate) fn prospect(&self, board: &Board, budget: &Budget) -> Option<super::Prospect> {
        Some(self.score_within(board, Bounds { lower: -1, upper: 1 }, budget)?.prospect())
    }

    /// Each legal move's score, left to right, for the player who makes it.
    pub(crate) fn score_moves(
        &self,
        board: &Board,
        budget: &Budget,
    ) -> Option<Vec<(Column, Score)>> {
        board
            .successors()
            .map(|(column, next)| Some((column, -self.score(&next, budget)?)))
            .collect()
    }

    /// A best move and its score. Of equals it takes a block, then the one nearest the middle.
    pub(crate) fn best_move(&self, board: &Board, budget: &Budget) -> Option<(Column, Score)> {
        let score = self.score(board, budget).filter(|_| board.rules().has_only_drops())?;
        let blocks: Vec<_> =
            board.winning_drops(board.to_move().opponent()).map(|cell| cell.column()).collect();
        let mut columns: Vec<_> = board.open_columns().collect();
        columns.sort_by_key(|column| (!blocks.contains(column), board.size().off_centre(*column)));
        Some((self.first_within(board, columns, 0, budget)?, score))
    }

    /// The first of `columns` that scores at most `margin` less than a best move.
    pub(crate) fn first_within(
        &self,
        board: &Board,
        columns: impl IntoIterator<Item = Column>,
        margin: i32,
        budget: &Budget,
    ) -> Option<Column> {
        let too_good = Score(1 + margin - self.score(board, budget)?.0);
        for column in columns {
            if !self.reaches(&board.after(column).ok()?, too_good, budget)? {
                return Some(column);
            }
        }
        None
    }

    /// The score, though one outside `window` may come back as the nearer edge. The search
    /// knows only drops, so it leaves other games unproven.
    fn score_within(&self, board: &Board, mut window: Bounds, budget: &Budget) -> Option<Score> {
        let known =
            Score::evident(board).or_else(|| self.uses_book.then(|| book::look_up(board))?);
        if known.is_some() || budget.is_spent(0) || !board.rules().has_only_drops() {
            return known;
        }
        if self.uses_book
            && let Some(floor) = book::floor(board)
        {
            window.lower = floor.0.clamp(window.lower, window.upper);
        }
        let ask = |tables: &Tables, budget: &Budget| {
            Query {
                board,
                window,
                tables,
                weights: order::weights(board.size()),
                budget,
                threads: self.threads,
                nodes: &self.nodes,
            }
            .answer()
            .map(Score)
        };
        let (table_size, tables) = self.tables.get(board.rules(), TableSize::Small);
        if table_size == TableSize::Full {
            return ask(&tables, budget);
        }
        let nodes = nodes_on_small_tables(board.rules());
        let answer = ask(&tables, &budget.with_nodes(nodes));
        if answer.is_some() || budget.is_spent(nodes) {
            return answer;
        }
        let (_, full) = self.tables.get(board.rules(), TableSize::Full);
        full.claim(budget).then(|| full.take_over(&tables, board.size()))?;
        ask(&full, budget)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}
