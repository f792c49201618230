//! The options that say which game is played.

use clap::Args;

use crate::rules::{LineLength, Rules, Size, Variant};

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
        let (has_pops, has_swap) = (self.popout || rules.has_pops(), self.swap || rules.has_swap());
        Rules::new(rules.size(), Variant { has_pops, has_swap, ..rules.variant() })
    }
}
