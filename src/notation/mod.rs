//! Games as text: written for copying, and read as people really write them.

mod document;
mod labels;
mod numbering;
mod replay;
#[cfg(test)]
mod tests;
mod titles;
mod words;
mod write;

use crate::rules::{Column, Game, Outcome, Player, Size};
pub use write::{letters, moves_text, shared_board_text, spell, status, text_board};

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("this is not a game; write its columns in order, such as 4453 or DDEC")]
    NotAGame,
    #[error("move {number}, {fault}")]
    Move { number: usize, fault: MoveFault },
    #[error("columns count from 1, and this seems to count from 0")]
    CountsFromZero,
    #[error("line {0} could be a title or moves; remove it, or write it like the other moves")]
    TitleOrMoves(usize),
    #[error(
        "the 1 and 2 that begin the lines could be moves or number them; write 1. and 2., or use one line"
    )]
    NumbersOrMoves,
    #[error("there seems to be more than one game here; give one at a time")]
    SeveralGames,
    #[error("the numbered list has no entry {0}, or has it twice")]
    Numbering(usize),
    #[error("entry {0} of the numbered list has too many or too few moves")]
    UnevenEntry(usize),
    #[error(
        "the picture of the board does not match its moves; the line \"Moves: …\" must be whole"
    )]
    PictureDiffers,
    #[error("line {0} has more than 10,000 words")]
    LineTooLong(usize),
    #[error(transparent)]
    Size(#[from] crate::rules::SizeError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveFault {
    #[error("there is no column {0}")]
    NoSuchColumn(String),
    #[error("column {0} is full")]
    ColumnFull(Column),
    #[error("the game ended at move {0}")]
    GameEnded(usize),
    #[error("a disc in column {0} does not land in row {1}")]
    WrongRow(Column, usize),
    #[error("it is not the turn of player {}", .0.number())]
    OutOfTurn(Player),
    #[error("{0:?} is not a move")]
    NotAMove(String),
    #[error(
        "{0} can be read in two ways on this board; put spaces between columns, or use letters"
    )]
    RunTogether(String),
    #[error("{0} can be read in two ways on this board; use letters")]
    NeedsLetters(String),
    #[error("numbers and letters are mixed; use one or the other")]
    MixedStyles,
}

impl MoveFault {
    fn at(self, number: usize) -> NotationError {
        NotationError::Move { number, fault: self }
    }
}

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
