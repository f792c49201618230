//! How each rung of the ladder chooses a move.

use std::time::Duration;

use fastrand::Rng;

use super::budget::Budget;
use super::level::Level;
use super::manner::Manner;
use super::solver::Solver;
use super::{heuristic, master, pop_out, swap};
use crate::rules::{Board, Column, Move};

/// Of their opening moves, how many the strong rungs vary. The weaker ones are erratic enough.
const VARIED_PERCENT: u8 = 70;

impl Level {
    /// A move for `board`, or `None` if the game is over or `budget` was cancelled.
    ///
    /// Up to Hard, a search stops by depth and node count, long before `time` on any ordinary
    /// machine, so the same seed gives the same move.
    pub fn choose(
        self,
        board: &Board,
        seed: u64,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Move> {
        board.legal_moves().next()?;
        let rng = &mut Rng::with_seed(mix(seed, board));
        let chosen = if let Some(win) = rng.choice(board.winning_moves().collect::<Vec<_>>()) {
            Some(win)
        } else if board.rules().has_swap() {
            swap::choose(board, time, solver, budget, rng)
                .or_else(|| self.choose(&board.without_swap(), seed, time / 2, solver, budget))
        } else {
            let timed = &budget.within(time);
            self.noticed_block(board, rng)
                .map(Move::Drop)
                .or_else(|| self.proven_move(board, time, solver, budget, rng))
                .or_else(|| {
                    let chosen = self.searched_move(board, solver, timed, rng)?;
                    let varies = self >= Self::Trapper && rng.u8(0..100) < VARIED_PERCENT;
                    let other =
                        varies.then(|| master::in_place_of(chosen, board, solver, timed, rng));
                    Some(other.flatten().map_or(chosen, Move::Drop))
                })
        };
        chosen.filter(|_| !budget.is_cancelled())
    }

    fn proven_move(
        self,
        board: &Board,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Move> {
        if !self.plays_exactly(board, rng) {
            None
        } else if board.rules().has_pops() {
            pop_out::prover(board).quickest_win(&budget.within(time / 4))
        } else {
            master::exact_move(board, time, solver, budget, rng).map(Move::Drop)
        }
    }

    fn searched_move(
        self,
        board: &Board,
        solver: &Solver,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Move> {
        if self == Self::Master
            && let Some(chosen) = solver.foresight.best_move(board, budget, rng)
        {
            return Some(chosen.into());
        }
        let manner = Manner::of(self, rng);
        let (moves, budget) = (manner.root_moves(board, rng), budget.with_nodes(manner.nodes));
        heuristic::search_with(manner.sight, board).best_move(&moves, &budget)
    }

    /// The rung below Master plays half of its moves in the first two fifths of the game like Hard.
    fn plays_exactly(self, board: &Board, rng: &mut Rng) -> bool {
        let is_early = 5 * board.discs() < 2 * board.size().cells();
        self == Self::Master || self == Self::Finisher && !(is_early && rng.u8(0..100) < 50)
    }

    /// Like children, the first three rungs overlook threats, and most of all those on a diagonal.
    fn noticed_block(self, board: &Board, rng: &mut Rng) -> Option<Column> {
        let (straight, diagonal) = match self {
            Self::Beginner => (40, 0),
            Self::RowBuilder => (50, 20),
            Self::Climber => (95, 50),
            // A block may be popped away, so those who look ahead leave blocking to their search.
            _ if board.rules().has_pops() => return None,
            _ => {
                return board
                    .winning_drops(board.to_move().opponent())
                    .next()
                    .map(|it| it.column());
            }
        };
        let opponent = board.to_move().opponent();
        let block = board.winning_drops(opponent).find(|&cell| {
            let line = board.line_completed_by(cell, opponent);
            let percent =
                if line.is_some_and(|it| it.direction.is_diagonal()) { diagonal } else { straight };
            percent > 0 && rng.u8(0..100) < percent
        });
        block.map(|cell| cell.column())
    }
}

/// Makes one seed serve a whole game: each position draws numbers of its own.
fn mix(seed: u64, board: &Board) -> u64 {
    // With pops a position can come back, and must not get the same move for ever.
    let age = if board.rules().has_pops() { board.moves_left() as u64 } else { 0 };
    board.size().each_cell().fold(seed ^ age, |state, cell| {
        let disc = board.at(cell).map_or(0, |player| 1 + u64::from(player == board.to_move()));
        (state.rotate_left(23) ^ disc).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
