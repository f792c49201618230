mod boards;
mod moves;
mod styles;
mod variants;

use super::*;
use crate::rules::{Game, Size};
use crate::text::english;

fn game_in(text: &str, assumed: Size) -> Result<Game, NotationError> {
    read(text, assumed.into()).map(|reading| reading.game)
}

fn outcome_on(size: Size, text: &str) -> String {
    game_in(text, size).map_or_else(english, |game| letters(&game))
}
