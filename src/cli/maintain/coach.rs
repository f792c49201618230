//! The coach's figures in `docs/performance.md`, from games between the levels.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::means::Means;
use crate::coach::{Finish, Review, Yardstick, continuation};
use crate::engine::Level::{self, Beginner, Easy, Hard, Medium};
use crate::engine::{Budget, Solver};
use crate::rules::{Game, Outcome, Player};
use crate::seats::sparring::{self, Sparrer};

const PAIRS: [[Level; 2]; 6] = [
    [Beginner, Beginner],
    [Beginner, Easy],
    [Easy, Easy],
    [Easy, Medium],
    [Medium, Medium],
    [Hard, Hard],
];
const FORECAST_AFTER: [usize; 3] = [6, 12, 18];
const CONTINUATIONS: usize = 6;

pub fn measure(games: u64, report: &mut impl Write) -> io::Result<()> {
    let (sparring_solver, mut times, mut causes) = (Solver::new(), Vec::new(), Means::default());
    for pair @ [lower, upper] in PAIRS {
        let mut means = Means::default();
        for seed in 0..games {
            let game = sparring::play(pair.map(Sparrer::Level), seed, &sparring_solver);
            let (solver, start) = (Solver::new(), Instant::now());
            let review = Review::of(&game, upper, &solver, &Budget::default(), &mut |_| {});
            times.push(start.elapsed());
            let review = review.unwrap_or_default();
            opening_moment(&game, &review, &mut means);
            forecasts(&game, &review, &mut means);
            deciding_cells(&review, &solver, &mut Rng::with_seed(seed + 1), &mut causes);
        }
        means.print(&format!("{lower:?} against {upper:?}"), report)?;
    }
    causes.print("Fresh near-best continuations that end on a cell named by the reason", report)?;
    times.sort();
    let [median, slowest] =
        [times.get(times.len() / 2), times.last()].map(|it| it.map_or(Duration::ZERO, |it| *it));
    writeln!(report, "A review with an empty table: median {median:.2?}, slowest {slowest:.2?}")
}

fn opening_moment(game: &Game, review: &Review, means: &mut Means) {
    let Some(Outcome::Win(winner)) = game.outcome() else { return };
    let first = review.moments.first().map(|&index| &review.moves[index]);
    let error = first.filter(|it| it.player != winner && it.visible_fault().is_some());
    means.add("Opens on a concrete error of the loser", error.is_some());
    let has_mattered = error.is_some_and(|it| it.cost >= 0.1 || it.assessment.verdict().is_error());
    means.add("Opens on one that cost a tenth of the chances, or the exact result", has_mattered);
}

fn forecasts(game: &Game, review: &Review, means: &mut Means) {
    let result =
        game.outcome().and_then(Outcome::winner).map_or(0.5, |it| f32::from(it == Player::One));
    for number in FORECAST_AFTER.into_iter().filter(|&number| number < review.moves.len()) {
        for yardstick in [Yardstick::Practical, Yardstick::Exact] {
            let error = (review.moves[number - 1].chance(yardstick) - result).powi(2);
            means.add(format!("Brier score, {yardstick:?}, after move {number:2}"), error);
            means.add(format!("Brier score, {yardstick:?}, together"), error);
        }
    }
}

fn deciding_cells(review: &Review, solver: &Solver, rng: &mut Rng, means: &mut Means) {
    for fault in review.moves.iter().filter_map(|reviewed| reviewed.fault.as_ref()) {
        let Some(plan) = fault.plan() else { continue };
        let (name, cells) = match plan.finish {
            Finish::Fork(_) if plan.moves.len() > 1 => {
                ("Forcing moves, any numbered or marked cell", plan.cells())
            }
            Finish::Fork(_) | Finish::Stack(_) => ("A fork, its two cells", plan.finish.cells()),
            Finish::Waiting(_) => ("Waiting, its one cell", plan.finish.cells()),
            Finish::WaitingForEither(_) => ("Waiting for either of two cells", plan.finish.cells()),
            Finish::FollowUp(_) => continue,
        };
        for _ in 0..CONTINUATIONS {
            let line = continuation::near_best(
                &plan.start,
                plan.winner(),
                rng,
                solver,
                &Budget::default(),
            );
            means.add(
                name,
                line.is_some_and(|line| line.last().is_some_and(|end| cells.contains(end))),
            );
        }
    }
}
