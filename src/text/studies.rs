//! What was read from a text, and the words of the analysis board.

use super::message::{Message, msg};
use crate::notation::{BoardReading, Contents, Form, TurnClue};
use crate::rules::{Game, Player};
use crate::session::{Study, StudyError};
use crate::store::Imported;

/// What the reader of a text took for granted, if anything.
pub fn assumptions(form: Option<&Form>, game: &Game) -> Option<Message> {
    match form? {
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

/// What was assumed, and what its study could not hold.
pub fn import_notes(imported: &Imported) -> impl Iterator<Item = Message> + use<> {
    let left_out = imported.left_out.map(|cause| msg!("notes-left-out").then(cause.into()));
    assumptions(imported.form.as_ref(), &imported.record.game).into_iter().chain(left_out)
}

/// One of the ways in which a text can be read.
pub fn reading(contents: &Contents<Imported>) -> Message {
    let Contents::One(only) = contents else {
        return msg!("games-listed", count = contents.games().count());
    };
    let (game, size) = (&only.record.game, only.record.game.size());
    match only.form {
        Some(Form::Board(_)) => msg!("read-board", size, discs = game.cursor()),
        _ if only.record.study.is_some() => msg!("read-study", size),
        _ => msg!("read-game", size, moves = game.history().len()),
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
