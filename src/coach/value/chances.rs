//! How a game would end between players of one level, which is seldom how it ends in theory.

use std::num::NonZero;
use std::time::Duration;

use crate::engine::{Budget, Evaluation, Level, Solver};
use crate::rules::{Board, Move, Outcome, Player, Rules};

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

pub fn chances_are_estimated(rules: Rules) -> bool {
    rules.size().cells() > MOST_CELLS || rules.has_pops()
}

/// What player 1's expected result is to `player`.
pub fn seen_by(player: Player, chance: f32) -> f32 {
    if player == Player::One { chance } else { 1.0 - chance }
}

/// Player 1's result with perfect play, from a value that is for `player`.
pub fn exact_chance(value: Evaluation, player: Player) -> f32 {
    seen_by(player, value.chances())
}

#[derive(Clone, Copy)]
pub struct Chances<'a> {
    pub level: Level,
    pub solver: &'a Solver,
    pub budget: &'a Budget,
}

impl Chances<'_> {
    /// Player 1's expected result from each of `boards`: 1 is a win and 0.5 a draw. `moves` lead
    /// from each board to the next, and `values` are for the player to move. `None` if cancelled.
    pub fn along(
        &self,
        boards: &[Board],
        moves: &[Move],
        values: &[Evaluation],
    ) -> Option<Vec<f32>> {
        let exact = boards.iter().zip(values).map(|(board, &it)| exact_chance(it, board.to_move()));
        if self.level == Level::Master || chances_are_estimated(boards.first()?.rules()) {
            return Some(exact.collect());
        }
        let played = Self { level: self.level.min(Level::Medium), ..*self }.means(boards, moves)?;
        if self.level < Level::Hard {
            return Some(played);
        }
        let weights = boards.iter().zip(values).map(|(board, value)| match value.proven() {
            Some(score) if (1..=WITHIN_HARDS_SIGHT).contains(&score.winners_moves(board)) => 1.0,
            _ => board.discs() as f32 / board.size().cells() as f32,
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
                (true, _) if board.discs() == 0 => 0.5,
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
                let chosen =
                    self.level.choose(&board, seed, THINKING_TIME, self.solver, self.budget)?;
                if board.discs() == discs && moves.get(index) == Some(&chosen) {
                    break results[index + 1];
                }
                board.play(chosen).ok()?;
            };
        }
        Some(results)
    }
}
