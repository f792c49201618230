//! Games as text: written for copying, and read as people really write them.

mod document;
mod error;
mod labels;
mod numbering;
mod replay;
#[cfg(test)]
mod tests;
mod titles;
mod words;
mod write;

use crate::rules::{Game, Outcome, Player, Size};
pub use error::{MoveFault, NotationError};
pub use write::{letters, moves_text, shared_board_text, spell, text_board};

/// Reads a game from any text that [`write`] makes or a person might. A text that does not give its
/// own size is played on `assumed`.
pub fn read(text: &str, assumed: Size) -> Result<Game, NotationError> {
    let document = document::read_document(text, assumed)?;
    let moves = replay::spell_out(&numbering::in_order(document.words)?, document.size)?;
    let started = document.first.or(moves.first().and_then(|step| step.player));
    let first = started.unwrap_or(match document.status {
        Some(document::StatedResult::ToMove(player)) if moves.len() % 2 == 0 => player,
        Some(document::StatedResult::ToMove(player)) => player.opponent(),
        Some(document::StatedResult::Won(_)) | None => Player::One,
    });
    let mut game = replay::play(&moves, document.size, first)?;
    match (document.status, game.outcome()) {
        (Some(document::StatedResult::Won(winner)), None) => game.resign(winner.opponent()),
        (Some(document::StatedResult::Won(winner)), Some(Outcome::Win(other)))
            if winner != other && started.is_none() =>
        {
            game = replay::play(&moves, document.size, Player::Two)?;
        }
        _ => {}
    }
    let discs_in_row = |height| {
        document.size.each_column().filter(|&column| game.board().height(column) > height).count()
    };
    if document
        .drawn_rows
        .iter()
        .rev()
        .enumerate()
        .any(|(height, &drawn)| drawn != discs_in_row(height))
    {
        return Err(NotationError::PictureDiffers);
    }
    Ok(game)
}

/// Reads one word of column digits or letters, and nothing else.
pub fn read_word(word: &str, size: Size, first: Player) -> Result<Game, NotationError> {
    let moves = if word.starts_with(|c: char| c.is_ascii_digit()) {
        if let Some((before, stray)) = word.chars().enumerate().find(|(_, c)| !c.is_ascii_digit()) {
            let fault = if stray.is_ascii_alphabetic() {
                MoveFault::MixedStyles
            } else {
                MoveFault::NotAMove(stray.into())
            };
            return Err(fault.at(before + 1));
        }
        replay::spell_out(&words::split(word), size).map_err(|error| match error {
            // Spaces would end the word.
            NotationError::Move { number, fault: MoveFault::RunTogether(pair) } => {
                MoveFault::NeedsLetters(pair).at(number)
            }
            other => other,
        })?
    } else {
        word.chars().take(replay::MOST_MOVES).map(replay::Step::letter).collect()
    };
    replay::play(&moves, size, first)
}
