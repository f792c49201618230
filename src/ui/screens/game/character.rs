//! How an opponent looks and what they say. Neither gives away anything that could still be put right.

use super::situation::shows_result;
use crate::coach::Fork;
use crate::rules::{Game, Outcome, Player};
use crate::session::{Session, Turn};
use crate::text::{self, Message, Occasion};
use crate::ui::panels::View;
use crate::ui::theme::Mood;

/// Who blocked a line with the move that followed `played` others, if that was a block.
fn blocker(game: &Game, played: usize) -> Option<Player> {
    let (before, column) = (game.board_after(played), game.moves().get(played)?.dropped()?);
    let mover = before.to_move();
    before.winning_drops(mover.opponent()).any(|cell| cell.column() == column).then_some(mover)
}

/// What has just happened, as `player` sees it.
fn occasion(game: &Game, player: Player) -> Option<Occasion> {
    match game.outcome() {
        Some(Outcome::Win(winner)) if winner == player => Some(Occasion::Winning),
        Some(Outcome::Win(_)) => Some(Occasion::Losing),
        Some(Outcome::Draw) => None,
        None if game.cursor() < 3 => Some(Occasion::Greeting),
        None => {
            let blocker =
                (game.cursor() - 2..game.cursor()).rev().find_map(|it| blocker(game, it))?;
            Some(if blocker == player { Occasion::Blocking } else { Occasion::BeingBlocked })
        }
    }
}

pub struct Reaction {
    pub mood: Mood,
    pub line: Option<Message>,
}

impl Reaction {
    /// A person has none.
    pub fn of(view: &View, session: &Session, player: Player) -> Self {
        let (record, game) = (session.record(), session.game());
        let is_held_back = game.outcome().is_some() && !shows_result(view, session);
        let Some(level) = record.seats[player].level().filter(|_| !is_held_back) else {
            return Self { mood: Mood::Calm, line: None };
        };
        let occasion = occasion(game, player);
        let is_silent =
            view.settings().mutes_reactions || !record.has_a_person() || game.has_later_moves();
        let line = occasion.filter(|_| !is_silent).map(|it| text::opponents_line(level, it));
        Self { mood: mood(session, player, occasion), line }
    }
}

fn mood(session: &Session, player: Player, occasion: Option<Occasion>) -> Mood {
    let (game, board) = (session.game(), session.game().board());
    let is_my_turn = board.mover() == player;
    match occasion {
        Some(Occasion::Winning) => Mood::Happy,
        Some(Occasion::Losing) => Mood::Sad,
        _ if is_my_turn && board.winning_drops(player.opponent()).next().is_some() => Mood::Worried,
        Some(Occasion::Blocking) => Mood::Happy,
        Some(Occasion::BeingBlocked) => Mood::Sad,
        _ if is_my_turn && session.turn() == Turn::Thinking => Mood::Thinking,
        _ if game.outcome().is_none() && Fork::of(board, player).is_some() => Mood::Happy,
        _ => Mood::Calm,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;
    use crate::rules::testing::game_on;

    #[test]
    fn an_opponent_speaks_of_a_block_for_two_moves_and_never_of_an_open_threat() {
        let said = |moves| occasion(&game_on(Size::STANDARD, moves), Player::Two);
        assert_eq!(["AB", "ABABA"].map(said), [Some(Occasion::Greeting), None]);
        assert_eq!(["ABABAA", "ABABAAG"].map(said), [Some(Occasion::Blocking); 2]);
        assert_eq!(["ABABAAGB", "ABABAAGBB"].map(said), [None, Some(Occasion::BeingBlocked)]);
        assert_eq!(
            ["ABABABA", "ABABABGB"].map(said),
            [Occasion::Losing, Occasion::Winning].map(Some)
        );
    }
}
