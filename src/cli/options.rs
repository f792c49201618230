//! The options that several commands take.

use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::{Level, Solver};
use crate::rules::{LineLength, Rules, Size, Swap, Variant};

#[derive(Args)]
pub struct BoardOptions {
    /// The board's rows [default: 6]
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u8).range(1..=Size::MAX as i64))]
    rows: Option<u8>,
    /// The board's columns [default: 7]
    #[arg(long, value_name = "C", value_parser = clap::value_parser!(u8).range(1..=Size::MAX as i64))]
    columns: Option<u8>,
    /// How many discs in a line win, from 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = line_parser)]
    line: Option<LineLength>,
}

#[derive(Args)]
#[allow(clippy::doc_markdown, reason = "these comments are the help text")]
pub struct RuleOptions {
    #[command(flatten)]
    board: BoardOptions,
    /// Play PopOut, in which vD pops the mover's disc from the foot of column D
    #[arg(long)]
    popout: bool,
    /// Play with the swap rule, in which x as the second move takes over the first disc
    #[arg(long)]
    swap: bool,
    /// The first player drops three discs, and x as the fourth move takes over that side
    #[arg(long, conflicts_with = "swap")]
    swap_after_three: bool,
}

fn line_parser(text: &str) -> Result<LineLength, &'static str> {
    text.parse().ok().and_then(LineLength::new).ok_or("a line is a whole number from 3 to 6")
}

impl BoardOptions {
    /// What the options make of `usual`.
    pub fn or(&self, usual: Rules) -> Rules {
        let (size, variant) = (usual.size(), usual.variant());
        let rows = self.rows.map_or(size.rows(), usize::from);
        let columns = self.columns.map_or(size.columns(), usize::from);
        let line = self.line.unwrap_or(variant.line);
        Rules::new(Size::new(rows, columns).unwrap_or(size), Variant { line, ..variant })
    }
}

impl RuleOptions {
    /// What the options make of `usual`.
    pub fn or(&self, usual: Rules) -> Rules {
        let rules = self.board.or(usual);
        let swap = Swap::chosen(self.swap, self.swap_after_three).or(rules.variant().swap);
        Rules::new(
            rules.size(),
            Variant { has_pops: self.popout || rules.has_pops(), swap, ..rules.variant() },
        )
    }
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    const NAMES: [&str; Level::NAMED.len()] = ["beginner", "easy", "medium", "hard", "master"];
    PossibleValuesParser::new(NAMES).try_map(|name| {
        let index = NAMES.iter().position(|known| known.eq_ignore_ascii_case(&name));
        index.map(|index| Level::NAMED[index]).ok_or("unknown level")
    })
}

pub fn rung_parser(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::on_rung).ok_or("a rung is a whole number from 1 to 12")
}

#[derive(Args)]
pub struct Threads {
    /// Search with this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZero::get),
            usize::from,
        )
    }

    pub fn solver(&self) -> Solver {
        Solver::new().with_threads(self.count())
    }
}

#[derive(Args)]
pub struct GameSource {
    /// A saved game, or a game or a board written as text [default: standard input]
    pub file: Option<PathBuf>,
    /// Count numbered columns from 0, as is assumed where there is a 0
    #[arg(long)]
    pub from_zero: bool,
    #[command(flatten)]
    pub rules: RuleOptions,
}
