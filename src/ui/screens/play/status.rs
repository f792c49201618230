//! The line over the board.

use super::state::{is_loss, is_over, questioned_move};
use crate::app::RunningSession;
use crate::notation;
use crate::rules::{Ending, PerPlayer, Player};
use crate::session::Turn;
use crate::text::{self, Cast, Message, msg};
use crate::ui::panels::{Status, View, hint};

pub fn status(view: &View, running: &RunningSession, longest_name: usize) -> Status {
    let (session, game) = (running.session(), running.session().game());
    let who = |player: Player| {
        let name = text::short_name(&session.record().seats, player, longest_name);
        msg!("name-with-symbol", name, symbol = view.discs.called(player))
    };
    if let Some(ending) = game.ending() {
        let (winner, reason) = match ending {
            Ending::Connected { winner } => {
                let length = game.winning_runs().iter().map(Vec::len).max().unwrap_or_default();
                let line = msg!("ended-by-line", length, winner = who(winner));
                let first_win = view.app.achievement().and_then(|it| it.first_win);
                let cheer =
                    first_win.map(|it| msg!("first-win", opponent = text::opponent(it).name));
                (
                    winner,
                    cheer
                        .or(is_loss(session).then(|| msg!("ended-by-loss")))
                        .into_iter()
                        .fold(line, Message::then),
                )
            }
            Ending::Quit { loser } => (
                loser.opponent(),
                msg!("ended-by-quit", loser = who(loser), winner = who(loser.opponent())),
            ),
            Ending::FullBoard => {
                let detail = Some(msg!("ended-by-full-board"));
                return Status {
                    disc: None,
                    headline: ending.outcome().into(),
                    detail,
                    aside: None,
                };
            }
        };
        let name = text::short_name(&session.record().seats, winner, longest_name);
        let takes_the_match = is_over(session) && session.record().match_winner().is_some();
        let headline =
            if takes_the_match { msg!("match-winner", name) } else { msg!("winner", name) };
        let detail = Some(ending.outcome().into());
        return Status { disc: Some(winner), headline, detail, aside: Some(reason) };
    }
    let mover = game.board().to_move();
    let names =
        PerPlayer::from_fn(|it| text::short_name(&session.record().seats, it, longest_name));
    let cast = &Cast::of_game(names, game.size(), view.discs.numbering);
    let detail = match session.turn() {
        Turn::Thinking => {
            let columns = notation::spell(&session.queued());
            (!columns.is_empty()).then(|| msg!("move-is-ready", columns))
        }
        Turn::Held => Some(msg!("computer-is-held")),
        Turn::Failed => Some(msg!("computer-failed")),
        Turn::Keyboard | Turn::Over => questioned_move(session)
            .map(|(column, cell)| {
                msg!(
                    "guide-asks",
                    column,
                    opponent = cast.name(mover.opponent()),
                    cell = cast.cell(cell)
                )
            })
            .or_else(|| hint::words(running, cast))
            .or_else(|| {
                let moves = game.reconstructed();
                (1..=moves).contains(&game.cursor()).then(|| msg!("reconstructed-moves", moves))
            })
            .or_else(|| {
                session.can_redo().then(|| {
                    msg!("earlier-position", number = game.cursor(), total = game.history().len())
                })
            }),
    };
    let headline = if session.turn() == Turn::Thinking {
        msg!("thinking", who = who(mover))
    } else {
        msg!("to-move", who = who(mover))
    };
    Status { disc: Some(mover), headline, detail, aside: None }
}
