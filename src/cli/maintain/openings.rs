//! What knowing the opening course is worth.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;

use crate::coach::openings::{Course, Side};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Board, Move};

const LEARNERS: [(Level, &[usize]); 2] =
    [(Level::Hard, &[0, 15, 30, 60]), (Level::Medium, &[0, 30, 100, 200])];

pub fn measure(course: &Course, games: u64, report: &mut impl Write) -> io::Result<()> {
    let solver = &Solver::new().with_threads(1);
    for (level, counts) in LEARNERS {
        for &count in counts {
            let entries = course.entries.iter().filter(|it| it.side() == Side::First).take(count);
            let known: HashMap<_, _> =
                entries.map(|it| (it.position.board().likeness(), it)).collect();
            let learner = |board: &Board, seed| match known.get(&board.likeness()) {
                Some(entry) => Some(entry.column_on(board).into()),
                None => level.choose(board, seed, Duration::MAX, solver, &Budget::default()),
            };
            let wins = (0..games).filter_map(|seed| win(&learner, seed, solver)).count();
            writeln!(report, "{level:?} with {count} entries won {wins} of {games}")?;
        }
    }
    Ok(())
}

/// As the first player, against any reply within one point of the best.
fn win(learner: &impl Fn(&Board, u64) -> Option<Move>, seed: u64, solver: &Solver) -> Option<()> {
    let (mut board, budget) = (Side::First.start().board().clone(), &Budget::default());
    // Not the seeds that the course was made with.
    let rng = &mut Rng::with_seed(!seed);
    loop {
        board.play(learner(&board, rng.u64(..))?).ok()?;
        if board.outcome().is_some() {
            return Some(());
        }
        (solver.prospect(&board, budget)? == Prospect::Loss).then_some(())?;
        let mut columns: Vec<_> = board.open_columns().collect();
        rng.shuffle(&mut columns);
        board.play(solver.first_within(&board, columns, 1, budget)?).ok()?;
    }
}
