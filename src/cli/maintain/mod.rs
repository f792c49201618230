//! Generators and measurements for maintainers. None of this is part of the program's promises.

mod coach;
mod estimates;
mod means;
mod measure;
mod training;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;

use super::complaints::Accepted;
use super::options::{RuleOptions, Threads, rung_parser};
use crate::coach::puzzle_generator;
use crate::engine::{self, Level, Solver};
use crate::rules::Rules;
use crate::seats::sparring::{self, Sparrer};
use crate::session::Sound;
use crate::ui;

#[derive(Subcommand)]
pub enum Task {
    /// Make the opening book; stop it at any time, and run it again to go on
    Book {
        output: PathBuf,
        /// Where the positions solved so far are kept
        #[arg(long)]
        journal: PathBuf,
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
        #[arg(long, default_value_t = 3000)]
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
    },
    /// Check estimated chances against games, and estimated errors against proofs
    Estimates {
        #[arg(long, default_value_t = 60)]
        games: u64,
    },
    /// Time the slowest of many cancelled searches
    Cancel,
    /// Time building and tessellating frames, and opening a store of 10,000 games in FOLDER
    Frames { folder: PathBuf },
    /// Open an empty eframe window, to measure the game's against
    EmptyWindow,
    /// Save moves into FOLDER without end, printing how many are safely written
    WriteForever { folder: PathBuf },
}

impl Task {
    pub fn run(self) -> Accepted {
        match self {
            Self::Book { output, journal, table_mib, threads } => {
                let progress = |done, total| eprint!("\r{done} of {total} positions");
                fs::write(
                    output,
                    engine::generate_book(&journal, threads.count(), table_mib << 20, progress)?,
                )?;
            }
            Self::Puzzles { output, games } => {
                let progress = |played, found| eprint!("\r{found} puzzles from {played} games");
                let solver = &Solver::new().with_threads(1);
                let levels = [Level::Easy, Level::Medium].map(Sparrer::Level);
                let play =
                    |seed| sparring::play([levels[seed as usize / 2 % 2], levels[1]], seed, solver);
                fs::write(
                    output,
                    puzzle_generator::generate((0..games).map(play), solver, progress),
                )?;
            }
            Self::Icon { pixels } => {
                let header = format!(
                    "P7\nWIDTH {pixels}\nHEIGHT {pixels}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
                );
                io::stdout()
                    .write_all(&[header.into_bytes(), ui::app_icon_pixels(pixels)].concat())?;
            }
            Self::Sounds { folder } => {
                for sound in [Sound::Drop, Sound::Refusal, Sound::Win, Sound::Loss, Sound::Draw] {
                    fs::write(
                        folder.join(format!("{sound:?}.wav").to_lowercase()),
                        ui::sound_as_wav(sound),
                    )?;
                }
            }
            Self::Levels { games } => measure::levels(games),
            Self::Match { first, second, games, rules } => {
                measure::a_match([first, second], games, rules.or(Rules::CLASSIC))
            }
            Self::Coach { games } => coach::measure(games),
            Self::Estimates { games } => estimates::measure(games),
            Self::Order { output, other, positions } => {
                training::order(&output, !other, positions)?
            }
            Self::Network { output, from } => training::network(&output, from)?,
            Self::Cancel => measure::cancelling(),
            Self::Frames { folder } => measure::frames(&folder),
            Self::EmptyWindow => ui::open_empty_window()
                .map_err(|error| io::Error::other(error.detail().to_owned()))?,
            Self::WriteForever { folder } => measure::write_forever(folder)?,
        }
        Ok(true)
    }
}
