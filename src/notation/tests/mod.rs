mod boards;
mod moves;
mod several;
mod styles;
mod variants;

use super::*;
use crate::rules::{Board, Game, Size};
use crate::text::english;

fn only_reading(text: &str, options: ReadOptions) -> Result<Reading, NotationError> {
    match &read(text, options)?[..] {
        [Contents::One(reading)] => Ok((**reading).clone()),
        other => panic!("{} for\n{text}", summary(other)),
    }
}

fn game_in(text: &str, assumed: Size) -> Result<Game, NotationError> {
    only_reading(text, assumed.into()).map(|reading| reading.game)
}

fn summary(readings: &[Contents]) -> String {
    let of = |contents: &Contents| {
        let faults =
            contents.bad_rows().map(|(line, it)| format!("line {line}: {}", english(it.clone())));
        contents.games().map(|it| letters(&it.game)).chain(faults).collect::<Vec<_>>().join(", ")
    };
    readings.iter().map(of).collect::<Vec<_>>().join(" or ")
}

fn outcome_on(size: Size, text: &str) -> String {
    read(text, size.into()).map_or_else(english, |readings| summary(&readings))
}

/// Whether the two differ only in whose discs are whose.
fn have_like_discs(one: &Board, other: &Board) -> bool {
    let starter = |board: &Board| board.occupied().next().map(|(_, player)| player);
    let discs = |board: &Board| {
        board.occupied().map(|(cell, it)| (cell, Some(it) == starter(board))).collect::<Vec<_>>()
    };
    one.size() == other.size() && discs(one) == discs(other)
}
