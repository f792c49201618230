//! What to practise next.

use chrono::{Datelike, NaiveDate};
use fastrand::Rng;

use super::exercise::{Exercise, Source};
use crate::coach::openings::{Line, Route, Way, course};
use crate::coach::{self, Lesson, Puzzle, Topic};
use crate::profile::{Progress, PuzzleKey, Repertoire};

/// A puzzle is drawn from this many of about the right hardness.
const CANDIDATES: usize = 40;
/// How much harder each puzzle of a run is than the last.
const RUN_STEP: usize = 3;
/// Of lines and of missed puzzles that are due, five minutes hold this many each.
const MOST_DUE: usize = 3;
const PUZZLES: usize = 3;

fn suitable(progress: &Progress) -> Vec<&'static Puzzle> {
    let hardness = progress.puzzle_rating().unwrap_or_default().suitable_hardness();
    coach::nearest_puzzles(hardness, CANDIDATES, |it| !progress.has_tried(&it.position))
}

/// The same all day, once anything has been tried that day.
pub fn daily_puzzle(progress: &Progress, today: NaiveDate) -> Option<&'static Puzzle> {
    let fixed = progress.daily.as_ref().filter(|(day, _)| *day == today).and_then(|(_, key)| {
        let has_key =
            |it: &&Puzzle| it.position.moves() == key.moves && PuzzleKey::of(&it.position) == *key;
        coach::collection().iter().find(has_key)
    });
    fixed.or_else(|| {
        let (day, puzzles) = (today.num_days_from_ce().unsigned_abs() as usize, suitable(progress));
        puzzles.get(day.checked_rem(puzzles.len())?).copied()
    })
}

pub fn rated_puzzle(progress: &Progress, rng: &mut Rng) -> Option<Exercise> {
    rng.choice(suitable(progress)).map(|it| Exercise::Puzzle(it, Source::Stream))
}

/// The one after `length` in a row.
pub fn run_puzzle(length: usize, rng: &mut Rng) -> Option<Exercise> {
    let puzzles = coach::nearest_puzzles(RUN_STEP * length, CANDIDATES, |_| true);
    rng.choice(puzzles).map(|it| Exercise::Puzzle(it, Source::Run(length)))
}

pub fn drill(line: &Line, rng: &mut Rng) -> Exercise {
    Exercise::Opening(Route::new(line, Way::FromMemory { is_mirrored: rng.bool() }))
}

/// The line is shown, and then played from memory: as it was, and either way round after another
/// that begins alike.
pub fn learn(line: &Line, repertoire: &Repertoire, rng: &mut Rng) -> Vec<Exercise> {
    let new = line.entries().position(|it| !repertoire.has_met(it));
    let from = new.map_or(0, |known| 2 * known + line.side() as usize);
    let along = |way| Exercise::Opening(Route::new(line, way));
    let shared = |other: &&Line| {
        line.entries().zip(other.entries()).take_while(|(one, two)| one == two).count()
    };
    let is_other =
        |it: &&Line| *it != line && it.side() == line.side() && repertoire.has_learnt(it);
    let mut others: Vec<_> = course().lines.iter().filter(is_other).collect();
    rng.shuffle(&mut others);
    let sibling =
        others.into_iter().max_by_key(shared).map(|it| [drill(it, rng), drill(line, rng)]);
    let first = [Way::Shown { from }, Way::FromMemory { is_mirrored: false }].map(along);
    first.into_iter().chain(sibling.into_iter().flatten()).collect()
}

/// What is new in a day's five minutes.
#[derive(Clone, Copy)]
pub enum Novelty {
    Lesson(&'static Lesson),
    Line(&'static Line),
}

impl Novelty {
    /// The lessons come first, but someone who has begun the openings gets those every second day,
    /// and someone who has beaten Master every day.
    pub fn next(progress: &Progress, today: NaiveDate) -> Option<Self> {
        // Beating Master is what the openings lead up to.
        let lesson =
            progress.next_lesson().filter(|it| it.topic != Topic::Master).map(Self::Lesson);
        let line = progress.next_line().map(Self::Line);
        let is_a_lines_day = !progress.repertoire.wins.is_empty()
            || !progress.repertoire.moves.is_empty() && today.num_days_from_ce() % 2 == 0;
        if is_a_lines_day { line.or(lesson) } else { lesson.or(line) }
    }
}

/// What is due, something new, and a few puzzles, today's first.
pub fn five_minutes(progress: &Progress, today: NaiveDate, rng: &mut Rng) -> Vec<Exercise> {
    let due = progress.repertoire.due_lines(today, rng).into_iter().take(MOST_DUE);
    let mut exercises: Vec<_> = due.map(|line| drill(line, rng)).collect();
    exercises.extend(Exercise::due(progress, today).into_iter().take(MOST_DUE));
    match Novelty::next(progress, today) {
        Some(Novelty::Lesson(lesson)) => exercises.extend(lesson.steps().map(Exercise::Lesson)),
        Some(Novelty::Line(line)) => exercises.extend(learn(line, &progress.repertoire, rng)),
        None => {}
    }
    let daily = daily_puzzle(progress, today).filter(|it| !progress.has_tried(&it.position));
    let mut puzzles = suitable(progress);
    puzzles.retain(|&it| Some(it) != daily);
    rng.shuffle(&mut puzzles);
    let puzzles = daily.into_iter().chain(puzzles).take(PUZZLES);
    exercises.extend(puzzles.map(|it| Exercise::Puzzle(it, Source::Single)));
    exercises
}
