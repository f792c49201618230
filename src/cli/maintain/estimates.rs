//! How far estimates can be trusted, on boards too big to solve.

use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;

use super::means::Means;
use crate::coach::Assessment;
use crate::engine::{self, Budget, Level, Prospect, Solver};
use crate::rules::{Board, Move, Player, Rules, Size};

const SIZES: [(usize, usize); 4] = [(7, 8), (8, 8), (8, 9), (10, 10)];
const LEVELS: [Level; 3] = [Level::Medium, Level::Trapper, Level::Hard];
/// For each move of the games that check the chances.
const ESTIMATING_NODES: u64 = 2_000;
const CALIBRATION: &str = "The mean result of a game, by the chances that its favourite was given";

pub fn measure(games: u64, time: Duration, report: &mut impl Write) -> io::Result<()> {
    let (mut blame, mut calibration) = (Means::default(), Means::default());
    let sizes = SIZES.into_iter().flat_map(|(rows, columns)| Size::new(rows, columns)).cycle();
    for (seed, size) in (0..games).zip(sizes) {
        // The judge's proofs must not reach the reviewer through a shared table.
        let (reviewer, judge) = (Solver::new(), Solver::new());
        for (board, chosen) in
            game(size, LEVELS[seed as usize % LEVELS.len()], seed, time).iter().rev()
        {
            if board.empty_cells() > Size::STANDARD.cells() {
                check_blame(board, *chosen, &reviewer, &judge, time, &mut blame);
            }
        }
        for round in 0..4 {
            check_chances(size.into(), &mut Rng::with_seed(4 * seed + round), &mut calibration);
        }
    }
    blame.print("Errors called on an estimate", report)?;
    calibration.print(CALIBRATION, report)
}

/// Of the chances alone.
pub fn measure_under(rules: Rules, games: u64, report: &mut impl Write) -> io::Result<()> {
    let mut calibration = Means::default();
    for seed in 0..games {
        check_chances(rules, &mut Rng::with_seed(seed), &mut calibration);
    }
    calibration.print(CALIBRATION, report)
}

/// Each position with the move that was played in it.
fn game(size: Size, level: Level, seed: u64, time: Duration) -> Vec<(Board, Move)> {
    let (mut board, solver) = (Board::new(size, Player::One), Solver::new());
    let turn = || {
        let chosen = level.choose(&board, seed, time, &solver, &Budget::default())?;
        let next = board.after(chosen).ok()?;
        Some((std::mem::replace(&mut board, next), chosen))
    };
    std::iter::from_fn(turn).collect()
}

fn check_blame(
    board: &Board,
    chosen: Move,
    reviewer: &Solver,
    judge: &Solver,
    time: Duration,
    means: &mut Means,
) -> Option<()> {
    let assessment = Assessment::estimated(board, chosen, None, reviewer, &Budget::default())?;
    if assessment.is_proven || !assessment.verdict().is_error() {
        return None;
    }
    let prospect = |board: &Board| judge.prospect(board, &Budget::default().within(time));
    let after = prospect(&board.after(chosen).ok()?);
    let is_real = after.and_then(|after| Some(result(prospect(board)?) > 1.0 - result(after)));
    means.add("Share that a longer search decides", is_real.is_some());
    means.add("Share of those that change the result", is_real?);
    Some(())
}

/// The estimates play both sides, after a few random moves.
fn check_chances(rules: Rules, rng: &mut Rng, means: &mut Means) -> Option<()> {
    let (mut board, mut forecasts) = (Board::new(rules, Player::One), Vec::new());
    for _ in 0..rng.usize(2..=6) {
        board.play(rng.choice(board.open_columns().collect::<Vec<_>>())?).ok()?;
    }
    while board.outcome().is_none() {
        let estimates = engine::estimates(&board, &Budget::default().with_nodes(ESTIMATING_NODES));
        let (chosen, estimate) = estimates.into_iter().max_by_key(|(_, it)| it.rank())?;
        let (mover, chances) = (board.to_move(), estimate.chances());
        let favourite = if chances >= 0.5 { mover } else { mover.opponent() };
        // A win that the search sees is no forecast.
        forecasts.extend(Some((favourite, chances.max(1.0 - chances))).filter(|it| it.1 < 0.99));
        board.play(chosen).ok()?;
    }
    let winner = board.outcome()?.winner();
    for (favourite, chances) in forecasts {
        let lowest = (chances * 10.0) as usize * 10;
        let points = winner.map_or(0.5, |winner| f32::from(winner == favourite));
        means.add(format!("{lowest} to {}%", lowest + 9), points);
    }
    Some(())
}

fn result(prospect: Prospect) -> f32 {
    match prospect {
        Prospect::Loss => 0.0,
        Prospect::Draw => 0.5,
        Prospect::Win => 1.0,
    }
}
