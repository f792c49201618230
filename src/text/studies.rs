//! What was read from a text, and the words of the analysis board.

use super::message::{Message, msg};
use crate::notation::{BoardReading, Form, TurnClue};
use crate::rules::{Game, Player};
use crate::session::{Study, StudyError};

/// What the reader of a text took for granted, if anything.
pub fn assumptions(form: &Form, game: &Game) -> Option<Message> {
    match form {
        Form::Moves | Form::NumberedColumns { from_zero: false } => None,
        Form::NumberedColumns { from_zero: true } => Some(msg!("read-from-zero")),
        Form::Board(reading) => {
            let turned = reading.is_turned.then(|| msg!("read-turned"));
            let all = (game.reconstructed() > 0)
                .then(|| msg!("read-reconstructed"))
                .into_iter()
                .chain(turned);
            let symbol = &reading.symbols[Player::One];
            let first = (!symbol.is_empty())
                .then(|| msg!("read-player-1", symbol = Message::verbatim(symbol)));
            all.chain(first).chain(turn(reading, game)).reduce(Message::then)
        }
    }
}

fn turn(reading: &BoardReading, game: &Game) -> Option<Message> {
    let position = game.board_after(game.reconstructed());
    let mover = position.to_move();
    let side = Some(&reading.symbols[mover])
        .filter(|it| !it.is_empty())
        .map_or_else(|| mover.into(), Message::verbatim);
    (position.outcome().is_none() && position.discs() > 0).then(|| match reading.turn {
        TurnClue::Counts => msg!("turn-by-counts", side),
        TurnClue::OnlyWay => msg!("turn-only-way", side),
        TurnClue::Text => msg!("turn-by-text", side),
        TurnClue::Convention => msg!("turn-by-convention", side),
        TurnClue::Choice => msg!("turn-by-choice", side),
    })
}

impl From<StudyError> for Message {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::TooManyMoves => msg!("study-too-many-moves", most = Study::MOST_MOVES),
            StudyError::CommentTooLong => {
                msg!("study-comment-too-long", most = Study::LONGEST_COMMENT)
            }
            StudyError::TooManyComments => {
                msg!("study-too-many-comments", most = Study::MOST_CHARACTERS)
            }
        }
    }
}
