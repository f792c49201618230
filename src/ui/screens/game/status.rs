//! The line over the board.

use super::friend;
use super::situation::{doubt, turn_shown};
use crate::app::RunningSession;
use crate::notation;
use crate::rules::{Ending, Game, Move, Player, Rules};
use crate::session::{Seat, Session, Turn};
use crate::text::{self, Cast, Message, msg};
use crate::ui::panels::{Status, View, hint};

fn with_symbol(view: &View, cast: &Cast, player: Player) -> Message {
    msg!("name-with-symbol", name = cast.name(player), symbol = view.discs.called(player))
}

pub fn status(view: &View, running: &RunningSession, cast: &Cast) -> Status {
    let (session, game) = (running.session(), running.session().game());
    if let Some(ending) = game.ending() {
        let status = ended(view, session, ending, cast);
        return match friend::news(view, session) {
            Some(news) => Status { detail: Some(news), aside: None, ..status },
            None => status,
        };
    }
    let detail = match session.turn() {
        Turn::Thinking => {
            let columns = notation::spell(&session.queued());
            (!columns.is_empty()).then(|| msg!("move-is-ready", columns))
        }
        _ if let Some(news) = friend::news(view, session) => Some(news),
        Turn::Held => Some(msg!("computer-is-held")),
        Turn::Failed => Some(msg!("computer-failed")),
        Turn::Keyboard | Turn::Friend | Turn::Over => doubt(session, cast)
            .map(|(words, _)| words)
            .or_else(|| hint::words(running, cast))
            .or_else(|| about_the_position(game, cast)),
    };
    let mover = game.board().mover();
    let who = with_symbol(view, cast, mover);
    let headline =
        if session.turn() == Turn::Thinking { msg!("thinking", who) } else { msg!("to-move", who) };
    Status { disc: Some(mover), headline, detail, aside: None }
}

/// The computer's turn looks over only when its disc has landed.
pub fn shown_in_play(view: &View, session: &Session, whole: Status, cast: &Cast) -> Status {
    let mover = turn_shown(view, session);
    if mover == session.game().board().mover() {
        return whole;
    }
    let headline = msg!("thinking", who = with_symbol(view, cast, mover));
    Status { disc: Some(mover), headline, ..whole }
}

fn about_the_position(game: &Game, cast: &Cast) -> Option<Message> {
    let (board, moves) = (game.board(), game.reconstructed());
    if (1..=moves).contains(&game.cursor()) {
        Some(msg!("reconstructed-moves", moves))
    } else if game.has_later_moves() {
        Some(msg!("earlier-position", number = game.cursor(), total = game.history().len()))
    } else if game.moves().last() == Some(&Move::Swap) {
        Some(msg!("side-was-taken", name = cast.name(board.to_move().opponent())))
    } else {
        board.has_stood_before().then(|| msg!("stood-twice"))
    }
}

fn ended(view: &View, session: &Session, ending: Ending, cast: &Cast) -> Status {
    let who = |player| with_symbol(view, cast, player);
    let reason = match ending {
        Ending::Connected { winner } if winner == session.game().board().to_move() => {
            msg!("ended-by-own-pop", loser = who(winner.opponent()), winner = who(winner))
        }
        Ending::Connected { winner } => {
            let length =
                session.game().winning_runs().iter().map(Vec::len).max().unwrap_or_default();
            msg!("ended-by-line", length, winner = who(winner))
        }
        Ending::Quit { loser } => {
            msg!("ended-by-quit", loser = who(loser), winner = who(loser.opponent()))
        }
        Ending::OutOfTime { loser } => msg!("ended-by-time", loser = who(loser)),
        Ending::FullBoard => msg!("ended-by-full-board", length = cast.length()),
        Ending::Agreed => msg!("ended-by-agreement"),
        Ending::Repetition => msg!("ended-by-repetition"),
        Ending::TooLong => msg!("ended-by-length", moves = Rules::MOST_MOVES),
    };
    let (disc, headline) = (ending.outcome().winner(), result(session, ending, 14));
    Status { disc, headline, detail: Some(ending.into()), aside: Some(reason) }
}

/// With names of at most `longest` characters.
pub fn result(session: &Session, ending: Ending, longest: usize) -> Message {
    let (record, Some(winner)) = (session.record(), ending.outcome().winner()) else {
        return msg!("a-draw");
    };
    let name = text::short_name(&record.seats, winner, longest);
    let is_alone =
        record.seats[winner] == Seat::default() && !session.is_at_keyboard(winner.opponent());
    match (record.match_winner().is_some(), is_alone) {
        (true, _) => msg!("match-winner", name),
        (false, true) => msg!("you-win"),
        (false, false) => msg!("winner", name),
    }
}

/// The part of a finished game's status that is shown. `has_card` if the card beside the board tells the result.
pub fn shown_at_the_end(view: &View, session: &Session, whole: Status, has_card: bool) -> Status {
    let blank = Status {
        disc: None,
        headline: Message::verbatim(""),
        detail: Some(Message::verbatim("")),
        aside: None,
    };
    // A line on the board needs no words, unless it is a long one or the loser has made it.
    let game = session.game();
    let is_long = game.winning_runs().iter().any(|run| run.len() > 4);
    let is_plain = !is_long
        && matches!(session.game().ending(), Some(Ending::Connected { winner }) if winner != session.game().board().to_move());
    let reason = whole.aside.clone().filter(|_| !is_plain);
    match friend::news(view, session) {
        _ if view.board.ending_age.is_none() => blank,
        news if has_card => Status { detail: news.or(reason).or(blank.detail.clone()), ..blank },
        _ => Status { aside: reason, ..whole },
    }
}
