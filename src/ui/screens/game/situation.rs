//! What the screen needs to know of its session.

use crate::coach::{Note, Picture, punishing_drop};
use crate::rules::Ending;
use crate::session::{Counting, Seat, Session, Turn};
use crate::text::{self, Cast, Message, msg};

/// The guide's question about a move, in words and on the board.
pub fn doubt(session: &Session, cast: &Cast) -> Option<(Message, Picture)> {
    let (board, chosen) = (session.game().board(), session.questioned()?);
    let Some(column) = chosen.dropped().filter(|_| !board.rules().has_pops()) else {
        let note = Note::of_losing_move(board, chosen)?;
        return Some((text::doubt(&note, cast)?, Picture::of_losing_move(&note)));
    };
    let (cell, opponent) = (punishing_drop(board, column)?, cast.name(board.to_move().opponent()));
    let words =
        msg!("guide-asks", length = cast.length(), column, opponent, cell = cast.cell(cell));
    Some((words, Picture::of_slip(board, column, cell)))
}

/// A person has lost to the computer, and did not quit.
pub fn is_loss(session: &Session) -> bool {
    matches!(session.game().ending(), Some(Ending::Connected { winner }) if session.is_a_loss(winner))
}

pub fn is_over(session: &Session) -> bool {
    session.game().outcome().is_some()
}

/// An unfinished game from elsewhere, which is more likely there to be studied than played.
pub fn is_brought_in(session: &Session) -> bool {
    session.record().counting == Counting::Never
        && session.record().seats.0.iter().all(Seat::is_person)
        && !session.game().history().is_empty()
}

/// The computer is to move, and will not until it is asked.
pub fn is_paused(session: &Session) -> bool {
    matches!(session.turn(), Turn::Held | Turn::Failed)
}
