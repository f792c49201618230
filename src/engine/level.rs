//! The twelve rungs of the ladder, and how each chooses a move.

use std::time::Duration;

use fastrand::Rng;

use super::manner::Manner;
use super::{Budget, Solver, estimate, lookahead, master, pop_out, swap};
use crate::rules::{Board, Column, LineLength, Move};

/// Five rungs have the names of levels, and the others are called after their habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    RowBuilder,
    Climber,
    Easy,
    Attacker,
    Defender,
    #[default]
    Medium,
    Trapper,
    Waiter,
    Hard,
    Finisher,
    Master,
}

impl Level {
    pub const ALL: [Self; 12] = [
        Self::Beginner,
        Self::RowBuilder,
        Self::Climber,
        Self::Easy,
        Self::Attacker,
        Self::Defender,
        Self::Medium,
        Self::Trapper,
        Self::Waiter,
        Self::Hard,
        Self::Finisher,
        Self::Master,
    ];
    pub const NAMED: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// From 1 to 12.
    pub const fn rung(self) -> usize {
        self as usize + 1
    }

    pub fn on_rung(rung: usize) -> Option<Self> {
        Self::ALL.get(rung.checked_sub(1)?).copied()
    }

    /// The named level that this rung is, or else the nearest below it.
    pub fn named(self) -> Self {
        Self::NAMED.into_iter().rfind(|&named| named <= self).unwrap_or(Self::Beginner)
    }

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
        } else if board.rules().has_pops() {
            self.choose_with_pops(board, time, budget, rng)
        } else {
            self.choose_drop(board, time, solver, budget, rng).map(Move::Drop)
        };
        chosen.filter(|_| !budget.is_cancelled())
    }

    fn choose_drop(
        self,
        board: &Board,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Column> {
        let timed = budget.within(time);
        let exact = |rng: &mut Rng| {
            self.plays_exactly(board, rng)
                .then(|| master::exact_move(board, time, solver, budget, rng))?
        };
        let has_network = self == Self::Master && board.rules().variant().line == LineLength::FOUR;
        let judged =
            |rng: &mut Rng| has_network.then(|| estimate::best_move(board, &timed, rng))?;
        self.noticed_block(board, rng).or_else(|| exact(rng)).or_else(|| judged(rng)).or_else(
            || {
                let manner = Manner::of(self, rng);
                let candidates = manner.candidates(board, board.open_columns(), rng);
                lookahead::best_move(
                    board,
                    &candidates,
                    manner.sight,
                    &timed.with_nodes(manner.nodes),
                )
            },
        )
    }

    /// A block may be popped away, so those who look ahead leave blocking to their search.
    fn choose_with_pops(
        self,
        board: &Board,
        time: Duration,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Move> {
        let timed = budget.within(time);
        let block = (self < Self::Easy).then(|| self.noticed_block(board, rng)).flatten();
        let proven = |rng: &mut Rng| {
            self.plays_exactly(board, rng)
                .then(|| pop_out::prover(board).quickest_win(&budget.within(time / 4)))?
        };
        block.map(Move::Drop).or_else(|| proven(rng)).or_else(|| {
            let manner = Manner::of(self, rng);
            let candidates = manner.candidates(board, board.legal_moves(), rng);
            pop_out::best_move(board, &candidates, manner.sight, &timed.with_nodes(manner.nodes))
        })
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
