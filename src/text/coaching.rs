//! Scores and verdicts in words that a ten-year-old follows.

use super::message::{Message, msg};
use crate::coach::{Outlook, Verdict};
use crate::engine::Prospect;

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best => msg!("verdict-best"),
            Verdict::Good => msg!("verdict-good"),
            Verdict::Mistake => msg!("verdict-mistake"),
            Verdict::Blunder => msg!("verdict-blunder"),
        }
    }
}

/// Chooses a variant of a message, and is what the `review` command prints.
pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

pub fn result_key(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "win",
        Prospect::Draw => "draw",
        Prospect::Loss => "loss",
    }
}

/// A guess is worded so that it cannot pass for a proof.
impl From<Outlook> for Message {
    fn from(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Win { moves: Some(moves) } => msg!("outlook-win", moves),
            Outlook::Win { moves: None } => msg!("outlook-won"),
            Outlook::Draw => msg!("outlook-draw"),
            Outlook::Loss { moves: None } => msg!("outlook-lost"),
            Outlook::Loss { moves: Some(moves) } => msg!("outlook-loss", moves),
            Outlook::Estimate { percent } => msg!("outlook-estimate", percent),
        }
    }
}

/// For over a column, which has `place` among the others.
pub fn two_line_outlook(outlook: Outlook, place: usize) -> Message {
    match outlook {
        Outlook::Win { moves: Some(moves) } => msg!("outlook-win-stacked", moves),
        Outlook::Loss { moves: Some(moves) } => msg!("outlook-loss-stacked", moves),
        Outlook::Estimate { percent } if place <= 3 => {
            msg!("outlook-estimate-stacked", place, percent)
        }
        Outlook::Estimate { percent } => msg!("outlook-estimate-unplaced", percent),
        _ => outlook.into(),
    }
}

/// For over a column that has room for two characters. The ground under them tells a guess.
pub fn tiny_outlook(outlook: Outlook) -> Message {
    let one_digit = |moves: Option<usize>| moves.filter(|&it| it < 10);
    match outlook {
        Outlook::Win { moves } => short_outlook(Outlook::Win { moves: one_digit(moves) }),
        Outlook::Loss { moves } => short_outlook(Outlook::Loss { moves: one_digit(moves) }),
        Outlook::Draw => short_outlook(outlook),
        Outlook::Estimate { percent } => Message::figure(percent),
    }
}

/// For over a narrow column.
pub fn short_outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Win { moves: Some(moves) } => msg!("outlook-win-short", moves),
        Outlook::Win { moves: None } => msg!("outlook-won-short"),
        Outlook::Draw => msg!("outlook-draw-short"),
        Outlook::Loss { moves: None } => msg!("outlook-lost-short"),
        Outlook::Loss { moves: Some(moves) } => msg!("outlook-loss-short", moves),
        Outlook::Estimate { percent } => msg!("outlook-estimate-short", percent),
    }
}
