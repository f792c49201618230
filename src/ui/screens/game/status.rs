//! The line over the board.

use super::friend;
use super::situation::{doubt, is_loss, is_over};
use crate::app::RunningSession;
use crate::notation;
use crate::rules::{Ending, Game, Move, Player, Rules};
use crate::session::{Session, Turn};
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
    let mover = game.board().to_move();
    let who = with_symbol(view, cast, mover);
    let headline =
        if session.turn() == Turn::Thinking { msg!("thinking", who) } else { msg!("to-move", who) };
    Status { disc: Some(mover), headline, detail, aside: None }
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
            let first_win = view.shared.achievement().and_then(|it| it.first_win);
            let cheer = first_win.map(|it| msg!("first-win", opponent = text::opponent(it).name));
            let more = cheer.or(is_loss(session).then(|| msg!("ended-by-loss")));
            more.into_iter()
                .fold(msg!("ended-by-line", length, winner = who(winner)), Message::then)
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
    let Some(winner) = ending.outcome().winner() else {
        return Status { disc: None, headline: ending.into(), detail: Some(reason), aside: None };
    };
    let name = cast.name(winner);
    let takes_the_match = is_over(session) && session.record().match_winner().is_some();
    let headline = if takes_the_match { msg!("match-winner", name) } else { msg!("winner", name) };
    Status { disc: Some(winner), headline, detail: Some(ending.into()), aside: Some(reason) }
}
