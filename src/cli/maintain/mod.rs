//! Generators and measurements for maintainers. None of this is part of the program's promises.

mod coach;
mod estimates;
mod means;
mod measure;
mod openings;
#[cfg(test)]
mod tests;
mod training;

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::Subcommand;

use super::options::{RuleOptions, Threads, rung_parser};
use crate::coach::openings::{Course, generator};
use crate::coach::{collection, puzzle_generator};
use crate::engine::{self, Level, Solver};
use crate::notation;
use crate::rules::{Board, Player, Rules};
use crate::seats::sparring::{self, Sparrer};
use crate::session::Sound;
use crate::text::english;
use crate::ui;

#[derive(Subcommand)]
pub enum Tool {
    /// Make the opening book; stop it at any time, and run it again to go on
    Book {
        output: PathBuf,
        /// Where the positions solved so far are kept
        #[arg(long)]
        journal: PathBuf,
        /// Make only the part that follows these moves
        #[arg(long, value_name = "MOVES", default_value = "", value_parser = opening_parser)]
        after: Box<Board>,
        #[arg(long, default_value_t = 4096)]
        table_mib: usize,
        #[command(flatten)]
        threads: Threads,
    },
    /// Train the network that judges large boards, from nothing but the rules
    Network {
        output: PathBuf,
        /// Go on from this round, with the weights in OUTPUT
        #[arg(long, default_value_t = 0)]
        from: usize,
    },
    /// Tune the solver's order of moves further, for the standard board
    Order {
        output: PathBuf,
        /// For all other boards instead
        #[arg(long)]
        other: bool,
        #[arg(long, default_value_t = 50_000)]
        positions: usize,
    },
    /// Make the puzzle collection
    Puzzles {
        output: PathBuf,
        #[arg(long, default_value_t = 40_000)]
        games: u64,
        /// Keep none of the present puzzles
        #[arg(long)]
        anew: bool,
    },
    /// Make the opening course
    Openings {
        output: PathBuf,
        /// How many entries the first player gets
        #[arg(long, default_value_t = 210)]
        first: usize,
        #[arg(long, default_value_t = 60)]
        second: usize,
    },
    /// Measure how often levels that know the first entries of a course beat a stubborn defence
    Course {
        file: PathBuf,
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// Write the icon as a PAM image to standard output
    Icon { pixels: usize },
    /// Write each sound as a WAV file
    Sounds { folder: PathBuf },
    /// Play each level against the one below
    Levels {
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// Play one rung, which starts, against another, under any rules
    Match {
        #[arg(value_parser = rung_parser)]
        first: Level,
        #[arg(value_parser = rung_parser)]
        second: Level,
        #[arg(long, default_value_t = 100)]
        games: u64,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Review games between levels, and measure how true and telling the reviews are
    Coach {
        /// For each pair of levels
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Review this many decided games of a file instead: people's, one a line, in letters
        #[arg(long, value_name = "FILE")]
        people: Option<PathBuf>,
    },
    /// Check estimated chances against games, and estimated errors against proofs
    Estimates {
        #[arg(long, default_value_t = 60)]
        games: u64,
        /// The most time for each move and each proof
        #[arg(long, default_value_t = 2000)]
        millis: u64,
    },
    /// Check estimated chances against games under any rules
    Chances {
        #[arg(long, default_value_t = 400)]
        games: u64,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Time the slowest of many cancelled searches
    Cancel {
        #[arg(long, default_value_t = 40)]
        rounds: u64,
    },
    /// Time building and tessellating frames, and opening a store of many games in FOLDER
    Frames {
        folder: PathBuf,
        #[arg(long, default_value_t = 10_000)]
        games: usize,
        /// For each median
        #[arg(long, default_value = "500")]
        frames: NonZero<usize>,
    },
}

fn opening_parser(moves: &str) -> Result<Box<Board>, String> {
    let game = notation::read_word(moves, Rules::CLASSIC, Player::One).map_err(english)?;
    let is_in_book = game.cursor() <= engine::BOOK_DISCS;
    is_in_book.then(|| game.board().clone().into()).ok_or_else(|| "the book ends sooner".into())
}

impl Tool {
    /// Figures go to `report`, and progress to standard error.
    pub fn run(self, report: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Book { output, journal, after, table_mib, threads } => {
                let progress = |done, total| eprint!("\r{done} of {total} positions");
                fs::write(
                    output,
                    engine::generate_book(
                        &after,
                        &journal,
                        threads.count(),
                        table_mib << 20,
                        progress,
                    )?,
                )?;
            }
            Self::Puzzles { output, games, anew } => {
                let progress = |played, found| eprint!("\r{found} puzzles from {played} games");
                let solver = &Solver::new().with_threads(1);
                let pairs = [
                    [Level::Easy, Level::Medium],
                    [Level::Medium; 2],
                    [Level::Trapper, Level::Medium],
                    [Level::Climber; 2],
                ];
                let pair = |seed| pairs[seed as usize / 2 % pairs.len()].map(Sparrer::Level);
                let play = |seed| sparring::play(pair(seed), seed, solver);
                fs::write(
                    output,
                    puzzle_generator::generate(
                        if anew { &[] } else { collection() },
                        (0..games).map(play),
                        solver,
                        progress,
                    ),
                )?;
            }
            Self::Openings { output, first, second } => {
                let solver = &Solver::new().with_threads(1);
                let progress = &mut |line: &str| eprintln!("{line}");
                fs::write(output, generator::generate([first, second], solver, progress))?;
            }
            Self::Course { file, games } => {
                let course = Course::parse(&fs::read_to_string(file)?);
                openings::measure(&course.ok_or(io::Error::other("not a course"))?, games, report)?
            }
            Self::Icon { pixels } => {
                let header = format!(
                    "P7\nWIDTH {pixels}\nHEIGHT {pixels}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
                );
                report.write_all(&[header.into_bytes(), ui::app_icon_pixels(pixels)].concat())?;
            }
            Self::Sounds { folder } => {
                for sound in [Sound::Drop, Sound::Refusal, Sound::Win, Sound::Loss, Sound::Draw] {
                    fs::write(
                        folder.join(format!("{sound:?}.wav").to_lowercase()),
                        ui::sound_as_wav(sound),
                    )?;
                }
            }
            Self::Levels { games } => measure::levels(games, report)?,
            Self::Match { first, second, games, rules } => {
                measure::a_match([first, second], games, rules.or(Rules::CLASSIC), report)?
            }
            Self::Coach { games, people: None } => coach::between_levels(games, report)?,
            Self::Coach { games, people: Some(file) } => coach::of_people(&file, games, report)?,
            Self::Estimates { games, millis } => {
                estimates::measure(games, Duration::from_millis(millis), report)?
            }
            Self::Chances { games, rules } => {
                estimates::measure_under(rules.or(Rules::CLASSIC).without_swap(), games, report)?
            }
            Self::Order { output, other, positions } => {
                training::order(&output, !other, positions)?
            }
            Self::Network { output, from } => training::network(&output, from, report)?,
            Self::Cancel { rounds } => measure::cancelling(rounds, report)?,
            Self::Frames { folder, games, frames } => {
                measure::frames(&folder, games, frames, report)?
            }
        }
        Ok(())
    }
}
