//! What the screen needs to know of its session.

use crate::coach::{Fault, Picture};
use crate::rules::{Ending, Player};
use crate::session::{Counting, Seat, Session, Turn};
use crate::text::{self, Cast, Message};
use crate::ui::panels::View;

/// The guide's question about a move, in words and on the board.
pub fn doubt(session: &Session, cast: &Cast) -> Option<(Message, Picture)> {
    let fault = Fault::of_losing_move(session.game().board(), session.questioned()?)?;
    Some((text::doubt(&fault, cast), Picture::of_fault(&fault)))
}

/// A person has lost to the computer, and did not quit.
pub fn is_loss(session: &Session) -> bool {
    matches!(session.game().ending(), Some(Ending::Connected { winner }) if session.is_a_loss(winner))
}

pub fn is_over(session: &Session) -> bool {
    session.game().outcome().is_some()
}

/// The result waits until the last disc has landed and the line has lit up.
pub fn shows_result(view: &View, session: &Session) -> bool {
    is_over(session) && view.board.ending_age.is_some()
}

/// The player to move, or the computer while its disc still falls.
pub fn turn_shown(view: &View, session: &Session) -> Player {
    let game = session.game();
    let last = game.mover(game.cursor().saturating_sub(1));
    let is_computers_disc = session.record().seats[last].level().is_some();
    let is_still_moving = view.board.is_falling && is_computers_disc && !game.has_later_moves();
    if is_still_moving { last } else { game.board().mover() }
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

/// Only then can the computer take a side over.
pub fn is_between_two_here(session: &Session) -> bool {
    Player::BOTH.into_iter().all(|player| session.is_at_keyboard(player))
}
