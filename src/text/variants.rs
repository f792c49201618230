//! The other rules, the clocks, and the moves that only they have.

use std::time::Duration;

use super::message::{Message, msg};
use crate::profile::Preset;
use crate::rules::{Ending, Game, LineLength, Move, Pace, Swap, Variant};

impl From<Preset> for Message {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Classic => msg!("preset-classic"),
            Preset::FiveInARow => preset.variant().line.into(),
            Preset::PopOut => msg!("popout"),
            Preset::FairStart => msg!("preset-fair-start"),
            Preset::Tournament => msg!("preset-tournament"),
            Preset::Blitz => msg!("preset-blitz"),
        }
    }
}

impl From<Swap> for Message {
    fn from(swap: Swap) -> Self {
        match swap {
            Swap::AfterOne => msg!("swap-rule"),
            Swap::AfterThree => msg!("swap-after-three"),
        }
    }
}

impl From<LineLength> for Message {
    fn from(line: LineLength) -> Self {
        msg!("in-a-row", length = line.get())
    }
}

impl From<Option<Pace>> for Message {
    fn from(pace: Option<Pace>) -> Self {
        let Some(Pace { seconds, increment }) = pace else { return msg!("no-clock") };
        match usize::from(seconds) {
            seconds if seconds % 60 == 0 => {
                msg!("pace-in-minutes", minutes = seconds / 60, increment)
            }
            seconds => msg!("pace-in-seconds", seconds, increment),
        }
    }
}

/// As it is read out in a list of moves.
impl From<Move> for Message {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Drop(column) => Self::verbatim(column.to_string()),
            Move::Pop(column) => msg!("listed-pop", column),
            Move::Swap => msg!("listed-swap"),
            Move::TakeDraw => msg!("listed-draw"),
        }
    }
}

/// For a button with room for two characters.
pub fn move_sign(chosen: Move) -> String {
    match chosen {
        Move::Drop(column) => column.to_string(),
        Move::Pop(column) => format!("↓{column}"),
        Move::Swap => "↔".to_owned(),
        Move::TakeDraw => "=".to_owned(),
    }
}

/// All that differs from the usual game, if anything does.
pub fn rules(variant: Variant, is_timed: bool) -> Option<Message> {
    let names = [
        variant.has_pops.then(|| msg!("popout")),
        (variant.line != LineLength::FOUR).then(|| variant.line.into()),
        variant.swap.map(Message::from),
        is_timed.then(|| msg!("timed")),
    ];
    names.into_iter().flatten().reduce(beside)
}

pub fn rules_of(game: &Game) -> Option<Message> {
    rules(game.rules().variant(), game.clocks().are_set())
}

/// Two labels on one line.
pub fn beside(first: Message, second: Message) -> Message {
    msg!("beside", first, second)
}

/// A second that has begun counts, so 0:00 means that the time is up.
pub fn clock_face(left: Duration) -> Message {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    Message::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

impl From<Ending> for Message {
    fn from(ending: Ending) -> Self {
        match (ending, ending.outcome().winner()) {
            (_, Some(winner)) => msg!("game-won", player = winner.number()),
            (Ending::Repetition, _) => msg!("game-drawn-by-repetition"),
            (Ending::TooLong, _) => msg!("game-drawn-by-length"),
            (Ending::Agreed, _) => msg!("game-drawn-by-agreement"),
            _ => msg!("game-drawn"),
        }
    }
}
