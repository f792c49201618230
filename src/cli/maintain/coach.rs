//! The coach's figures in `docs/performance.md`, from people's games or those between the levels.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::means::Means;
use crate::coach::{Audience, Finish, MomentKind, Review, Story, continuation};
use crate::engine::Level::{self, Beginner, Easy, Hard, Medium};
use crate::engine::{Budget, Solver};
use crate::notation;
use crate::rules::{Game, Outcome, PerPlayer, Player, Size};
use crate::seats::sparring::{self, Sparrer};

const PAIRS: [[Level; 2]; 3] = [[Beginner, Beginner], [Easy, Medium], [Hard, Hard]];
const FORECAST_AFTER: [usize; 3] = [6, 12, 18];
const CONTINUATIONS: usize = 6;
const FAVOURITE: f32 = 0.9;

pub fn between_levels(games: u64, report: &mut impl Write) -> io::Result<()> {
    let solver = &Solver::new();
    PAIRS.into_iter().try_for_each(|pair @ [lower, level]| {
        let games = (0..games).map(|seed| sparring::play(pair.map(Sparrer::Level), seed, solver));
        let audience = Audience { level, is_person: PerPlayer([false; 2]), reader: None };
        measure(&format!("{lower:?} against {level:?}"), games, audience, report)
    })
}

/// The games are spread evenly over the file.
pub fn of_people(file: &Path, count: u64, report: &mut impl Write) -> io::Result<()> {
    let text = std::fs::read_to_string(file)?;
    let words = text.lines().filter_map(|line| line.split_whitespace().next());
    let games = words.filter_map(|it| notation::read_word(it, Size::STANDARD, Player::One).ok());
    let decided: Vec<_> =
        games.filter(|it| it.outcome().and_then(Outcome::winner).is_some()).collect();
    let step = (decided.len() / count.max(1) as usize).max(1);
    let games = decided.into_iter().step_by(step).take(count as usize);
    measure("People", games, Audience::two_people(Medium), report)
}

fn measure(
    heading: &str,
    games: impl Iterator<Item = Game>,
    audience: Audience,
    report: &mut impl Write,
) -> io::Result<()> {
    let (mut means, mut times, rng) = (Means::default(), Vec::new(), &mut Rng::with_seed(1));
    for game in games {
        let (solver, start) = (Solver::new(), Instant::now());
        let review = Review::of(&game, audience, &solver, &Budget::default(), &mut |_| {});
        times.push(start.elapsed());
        let review = review.unwrap_or_default();
        moments(&review, &mut means);
        causes(&review, &mut means);
        forecasts(&game, &review, &mut means);
        deciding_cells(&review, &solver, rng, &mut means);
    }
    means.print(heading, report)?;
    times.sort();
    let [median, slowest] =
        [times.get(times.len() / 2), times.last()].map(|it| it.map_or(Duration::ZERO, |it| *it));
    writeln!(report, "  A review with an empty table: median {median:.2?}, slowest {slowest:.2?}")
}

fn moments(review: &Review, means: &mut Means) {
    let last = review.numbered().filter(|(_, it)| it.assessment.changes_the_result()).last();
    if let (Some((number, _)), Story::Decided { .. }) = (last, review.story) {
        let is_shown = review.moments.iter().any(|it| it.number == number);
        means.add("The last move that changed the result is a moment", is_shown);
    }
    let opens_on_the_end = review.moments.first().is_some_and(|it| it.kind == MomentKind::Ended);
    means.add("Opens on how it ended, and not where it was decided", opens_on_the_end);
}

fn causes(review: &Review, means: &mut Means) {
    for (number, reviewed) in review.numbered().filter(|(_, it)| it.assessment.changes_the_result())
    {
        let Some(fault) = reviewed.fault.as_ref().filter(|_| number >= 9) else { continue };
        let deep = fault.plan().filter(|plan| plan.is_deep() && plan.is_reliable());
        let is_map = deep.is_some_and(|plan| matches!(plan.finish, Finish::FollowUp(_)));
        for (name, holds) in [
            ("any drawn cause", fault.is_visible() || deep.is_some()),
            ("a plain cause", fault.is_visible()),
            ("a map with exceptions", is_map),
            ("a reliable forecast", deep.is_some() && !is_map),
        ] {
            means.add(format!("Errors from move 9 on with {name}"), holds);
        }
    }
}

fn forecasts(game: &Game, review: &Review, means: &mut Means) {
    let result =
        game.outcome().and_then(Outcome::winner).map_or(0.5, |it| f32::from(it == Player::One));
    for number in FORECAST_AFTER.into_iter().filter(|&number| number < review.moves.len()) {
        let chance = review.moves[number - 1].chance;
        means.add(format!("Brier score after move {number:2}"), (chance - result).powi(2));
    }
    for chance in review.moves.iter().rev().skip(1).map(|it| it.chance) {
        if chance.max(1.0 - chance) >= FAVOURITE {
            let score = if chance > 0.5 { result } else { 1.0 - result };
            means.add("A side shown at 90% or more, before the last move, scores", score);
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
            Finish::Forecast(ref forecast) if forecast.is_reliable() => {
                means.add("A reliable forecast claims", forecast.tenths as f32 / 10.0);
                ("A reliable forecast, its cells", plan.finish.cells())
            }
            Finish::FollowUp(_) | Finish::Forecast(_) => continue,
        };
        // A forecast is for the position after its first move.
        let start = if plan.is_deep() { plan.set_up() } else { plan.start.clone() };
        for _ in 0..CONTINUATIONS {
            let line =
                continuation::near_best(&start, plan.winner(), rng, solver, &Budget::default());
            let threats = continuation::deciding_threats(&start, &line.unwrap_or_default());
            means.add(
                format!("Fresh continuations that are decided there. {name}"),
                threats.iter().any(|(cell, _)| cells.contains(cell)),
            );
        }
    }
}
