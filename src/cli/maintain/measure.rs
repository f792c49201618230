//! The figures in `docs/performance.md` that need the program's insides.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::{Action, Command, Page, Setup};
use crate::engine::{Budget, Level, Solver};
use crate::notation;
use crate::profile::Players;
use crate::rules::{Board, Column, Game, Outcome, PerPlayer, Player, Rules, Size};
use crate::seats::sparring::{self, Sparrer};
use crate::session::Record;
use crate::store::Store;
use crate::task::Wake;
use crate::ui::FrameTimer;

fn no_wake() -> Wake {
    Arc::new(|| {})
}

fn largest() -> Size {
    Size::new(Size::MAX, Size::MAX).unwrap_or_default()
}

/// Fills the largest board row by row in a pattern that never makes four.
fn quiet_moves() -> impl Iterator<Item = Column> {
    let column = |index: usize| {
        (index / 4 * 4 + [0, 2, 1, 3][index % 4] + 2 * (index / Size::MAX % 2)) % Size::MAX
    };
    (0..largest().cells()).filter_map(move |index| Column::from_index(column(index)))
}

pub fn levels(games: u64, report: &mut impl Write) -> io::Result<()> {
    let solver = Solver::new();
    let beginner = Sparrer::Level(Level::Beginner);
    writeln!(
        report,
        "Beginner against win, block or random: {:.1}%",
        100.0 * sparring::share([beginner, Sparrer::Novice], games, &solver)
    )?;
    for &[lower, upper] in Level::ALL.array_windows() {
        let share = sparring::share([upper, lower].map(Sparrer::Level), games, &solver);
        writeln!(report, "{upper:?} against {lower:?}: {:.1}%", 100.0 * share)?;
    }
    Ok(())
}

pub fn cancelling(rounds: u64, report: &mut impl Write) -> io::Result<()> {
    for size in [(6, 7), (10, 10), (20, 20)]
        .into_iter()
        .flat_map(|(rows, columns)| Size::new(rows, columns))
    {
        let solver = Solver::new().without_book();
        let stop_once = |round: u64| {
            let budget = Budget::default();
            std::thread::scope(|scope| {
                let search = scope.spawn(|| solver.score(&Board::new(size, Player::One), &budget));
                std::thread::sleep(Duration::from_millis(10 + 5 * round));
                let start = Instant::now();
                budget.cancel();
                drop(search.join());
                start.elapsed()
            })
        };
        writeln!(
            report,
            "{size}: the slowest of {rounds} searches stopped in {:.2?}",
            (0..rounds).map(stop_once).max().unwrap_or_default()
        )?;
    }
    Ok(())
}

pub fn frames(
    folder: &Path,
    games: usize,
    frames: NonZero<usize>,
    report: &mut impl Write,
) -> io::Result<()> {
    let mut timer = FrameTimer::new(folder.join("board"));
    timer.apply(Action::Start(Setup::usual(Players::Two, largest())));
    quiet_moves().take(396).for_each(|column| timer.apply(Command::Move(column.into()).into()));
    let discs = timer.discs();
    writeln!(
        report,
        "A frame of 20 by 20 with {discs} discs: median {:.2?}",
        timer.median_frame(frames, 0.0)
    )?;

    let home = folder.join("games");
    let store = Store::new(Some(home.clone()), &no_wake());
    let game = sparring::play([Sparrer::Level(Level::Medium); 2], 0, &Solver::new());
    let rng = &mut fastrand::Rng::new();
    for age in 0..games as i64 {
        let started = chrono::Utc::now() - chrono::TimeDelta::hours(2 * age);
        let record = Record::new(game.clone(), PerPlayer::default(), started, rng);
        store.save_game(record);
        store.flush();
    }
    drop(store);

    let start = Instant::now();
    let mut timer = FrameTimer::new(home);
    timer.settle();
    writeln!(
        report,
        "A launch checks {games} games, in the background, in {:.2?}",
        start.elapsed()
    )?;
    let start = Instant::now();
    timer.apply(Action::Open(Page::Games));
    timer.await_first_games();
    writeln!(report, "The list's first page: {:.2?}", start.elapsed())?;
    timer.settle();
    writeln!(report, "The rest is read, in the background, in {:.2?}", start.elapsed())?;
    writeln!(report, "A frame while it scrolls: median {:.2?}", timer.median_frame(frames, 300.0))?;
    let start = Instant::now();
    timer.search_games("none");
    writeln!(report, "A search through it: {:.2?}", start.elapsed())
}

/// With the time for a move that the window gives.
pub fn a_match(
    levels: [Level; 2],
    games: u64,
    rules: Rules,
    report: &mut impl Write,
) -> io::Result<()> {
    let (solver, mut results) = (Solver::new(), BTreeMap::<_, usize>::new());
    for seed in 0..games {
        let (game, time) = (Game::new(rules, Player::One), Duration::from_millis(750));
        let game = sparring::play_on(game, levels.map(Sparrer::Level), (seed, time), &solver);
        let winner = game.outcome().and_then(Outcome::winner).map(Player::number);
        writeln!(report, "{} {:?}", notation::letters(&game), game.ending())?;
        *results.entry(winner).or_default() += 1;
    }
    let [won, drawn, lost] = [Some(1), None, Some(2)].map(|it| results.get(&it).unwrap_or(&0));
    writeln!(report, "{:?} won {won}, drew {drawn} and lost {lost}", levels[0])
}
