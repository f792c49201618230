//! How a game would end between players of one level, which is seldom how it ends in theory.

use std::num::NonZero;
use std::time::Duration;

use fastrand::Rng;

use crate::engine::{Budget, Evaluation, Level, Solver};
use crate::rules::{Board, Move, Outcome, PerPlayer, Player, Rules};

/// Playouts differ by this much for no reason.
pub const NOISE: f32 = 0.05;
const PLAYOUTS: u64 = 64;
/// On a larger board, or with pops, they would take too long, and the estimate stands in.
const MOST_CELLS: usize = 64;
/// Far more than the lower levels need, so that the same game always gets the same chances.
const THINKING_TIME: Duration = Duration::from_secs(60);
/// Hard is too slow to play out. Its games follow the exact value if the win is this near, and
/// otherwise the more so the fuller the board is.
const WITHIN_HARDS_SIGHT: usize = 5;
/// How often casual players overlook a win in one, and a block.
const MISSED_WINS: f32 = 0.11;
const MISSED_BLOCKS: f32 = 0.27;
/// Neighbouring seeds would begin with similar numbers.
const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

pub fn chances_are_estimated(rules: Rules) -> bool {
    rules.size().cells() > MOST_CELLS || rules.has_pops()
}

/// What player 1's expected result is to `player`.
pub fn seen_by(player: Player, chance: f32) -> f32 {
    if player == Player::One { chance } else { 1.0 - chance }
}

/// To `player`, from what it is to `other`.
pub fn value_for(player: Player, other: Player, value: Evaluation) -> Evaluation {
    if player == other { value } else { -value }
}

/// Who has played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience {
    /// How well both play.
    pub level: Level,
    pub is_person: PerPlayer<bool>,
    /// The side that the review is for, if it is for one alone.
    pub reader: Option<Player>,
}

impl Audience {
    pub const fn two_people(level: Level) -> Self {
        Self { level, is_person: PerPlayer([true; 2]), reader: None }
    }

    /// The move of a person who overlooks a four, their own or the opponent's. No level of the
    /// computer above the first few ever does.
    fn slip(&self, board: &Board, seed: u64) -> Option<Move> {
        let mover = Some(board.to_move()).filter(|&it| self.is_person[it])?;
        let (own, theirs) = match self.level {
            Level::Beginner => (MISSED_WINS, 0.0),
            level if level < Level::Hard => (MISSED_WINS, MISSED_BLOCKS),
            _ => (MISSED_WINS / 4.0, MISSED_BLOCKS / 4.0),
        };
        let four = |player, share| board.winning_drops(player).next().map(|cell| (cell, share));
        let (cell, share) = four(mover, own).or_else(|| four(mover.opponent(), theirs))?;
        let rng = &mut Rng::with_seed((seed << 16 | board.discs() as u64).wrapping_mul(SCRAMBLE));
        let others: Vec<_> = board.open_columns().filter(|&it| it != cell.column()).collect();
        (rng.f32() < share).then(|| rng.choice(others).map(Move::Drop))?
    }
}

#[derive(Clone, Copy)]
pub struct Chances<'a> {
    pub audience: Audience,
    pub solver: &'a Solver,
    pub budget: &'a Budget,
}

impl Chances<'_> {
    /// Player 1's expected result from each of `boards`: 1 is a win and 0.5 a draw. `moves` lead
    /// from each board to the next, and `values` are for player 1. `None` if cancelled.
    pub fn along(
        &self,
        boards: &[Board],
        moves: &[Move],
        values: &[Evaluation],
    ) -> Option<Vec<f32>> {
        let exact = values.iter().map(|it| it.chances());
        if self.audience.level == Level::Master || chances_are_estimated(boards.first()?.rules()) {
            return Some(exact.collect());
        }
        let played = self.means(boards, moves)?;
        if self.audience.level < Level::Hard {
            return Some(played);
        }
        let weights = boards.iter().zip(values).map(|(board, &value)| {
            match value_for(board.to_move(), Player::One, value).score() {
                Some(it) if (1..=WITHIN_HARDS_SIGHT).contains(&it.winners_moves(board)) => 1.0,
                _ => board.discs() as f32 / board.size().cells() as f32,
            }
        });
        let blend =
            |((exact, played), weight): ((f32, f32), f32)| played + weight * (exact - played);
        Some(exact.zip(played).zip(weights).map(blend).collect())
    }

    fn means(&self, boards: &[Board], moves: &[Move]) -> Option<Vec<f32>> {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get).min(8);
        let share = |first: usize| -> Option<Vec<Vec<f32>>> {
            let seeds = (first as u64..PLAYOUTS).step_by(threads);
            seeds.map(|seed| self.results(boards, moves, seed)).collect()
        };
        let shares: Option<Vec<_>> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|it| scope.spawn(move || share(it))).collect();
            workers.into_iter().map(|worker| worker.join().ok().flatten()).collect()
        });
        let results = shares?.concat();
        let mean = |index| results.iter().map(|it| it[index]).sum::<f32>() / PLAYOUTS as f32;
        // Playouts know no swap, with which the second player takes the better side.
        let with_swap =
            |(index, board): (usize, &Board)| match (board.rules().has_swap(), mean(index)) {
                (false, chance) => chance,
                (true, _) if board.discs_before_swap() > 0 => 0.5,
                (true, chance) => seen_by(board.to_move(), f32::max(chance, 1.0 - chance)),
            };
        Some(boards.iter().enumerate().map(with_swap).collect())
    }

    /// The result from each position. With one seed for all, a playout that chooses the game's own
    /// move has the next position's result, which saves most of the work and most of the noise.
    fn results(&self, boards: &[Board], moves: &[Move], seed: u64) -> Option<Vec<f32>> {
        let mut results = vec![0.0; boards.len()];
        for (index, board) in boards.iter().enumerate().rev() {
            let (mut board, discs) = (board.without_swap(), board.discs());
            results[index] = loop {
                match board.outcome() {
                    Some(Outcome::Win(winner)) => break f32::from(winner == Player::One),
                    Some(Outcome::Draw) => break 0.5,
                    None => {}
                }
                let level = self.audience.level.min(Level::Medium);
                let usual = || level.choose(&board, seed, THINKING_TIME, self.solver, self.budget);
                let chosen = self.audience.slip(&board, seed).or_else(usual)?;
                if board.discs() == discs && moves.get(index) == Some(&chosen) {
                    break results[index + 1];
                }
                board.play(chosen).ok()?;
            };
        }
        Some(results)
    }
}
