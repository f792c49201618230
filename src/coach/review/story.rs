//! Where a game was decided.

use super::reviewed_move::ReviewedMove;
use crate::coach::value::Stakes;
use crate::rules::{Game, Outcome, Player};

/// A player with these estimated chances has not been undone by an earlier move.
const OPEN_GAME: f32 = 0.3;
/// A smaller fall of the estimated chances shows nothing.
const SLIP: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Story {
    /// By the last move that changed the result of perfect play.
    Decided {
        number: usize,
        player: Player,
        stakes: Stakes,
        /// Whether it was then lost, rather than drawn.
        is_lost: bool,
        /// Whether the player had been winning for two moves or more, from the start.
        was_winning: bool,
    },
    /// No move changed the result.
    Unchanged { winner: Option<Player>, only_moves: usize },
    /// Without a proof, by the move after which the loser's chances fell most.
    Likely {
        number: usize,
        player: Player,
        /// No fall was great, so that is the first of the small ones.
        is_gradual: bool,
        /// The move after which the loss is proven, and stays so.
        proven_from: Option<usize>,
    },
    #[default]
    Unclear,
}

impl Story {
    /// `moves` are the last of `game`.
    pub fn of(game: &Game, moves: &[ReviewedMove]) -> Self {
        let Some(last) = moves.last() else { return Self::Unclear };
        let number = |index: usize| game.cursor() - moves.len() + index + 1;
        let winner = last.winner().unwrap_or(game.outcome().and_then(Outcome::winner));
        let keeps_the_result = |it: &ReviewedMove| {
            let [best, played] = [it.assessment.best.result(), it.assessment.played.result()];
            best.is_some() && best == played
        };
        let Some(index) = moves.iter().rposition(|it| !keeps_the_result(it)) else {
            let found = moves.iter().filter(|it| it.is_only_move && Some(it.player) == winner);
            return Self::Unchanged { winner, only_moves: found.count() };
        };
        if moves[index].assessment.changes_the_result() {
            let player = moves[index].player;
            return Self::Decided {
                number: number(index),
                player,
                stakes: moves[index].assessment.stakes(),
                is_lost: winner.is_some(),
                was_winning: index > 3
                    && moves[1..index].iter().all(|it| it.winner() == Some(Some(player))),
            };
        }
        let Some(player) = winner.map(Player::opponent) else { return Self::Unclear };
        let is_proven = |it: &ReviewedMove| it.winner() == Some(winner);
        let proven = moves.iter().rposition(|it| !is_proven(it)).map_or(0, |it| it + 1);
        let proven_from = (proven < moves.len()).then(|| number(proven));
        downfall(&moves[..=index], player).map_or(Self::Unclear, |(index, is_gradual)| {
            Self::Likely { number: number(index), player, is_gradual, proven_from }
        })
    }

    /// Of the move that decided it.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Decided { number, .. } | Self::Likely { number, .. } => Some(number),
            Self::Unchanged { .. } | Self::Unclear => None,
        }
    }
}

/// Which of `moves` undid `loser` by the estimates, and whether it only began a slow slide.
fn downfall(moves: &[ReviewedMove], loser: Player) -> Option<(usize, bool)> {
    let own = || moves.iter().enumerate().filter(|(_, it)| it.player == loser);
    let last_open = own().rfind(|(_, it)| it.assessment.best.chances() >= OPEN_GAME);
    let slide = || own().skip_while(|it| last_open.is_some_and(|open| it.0 < open.0));
    let fall = |(_, it): &(_, &ReviewedMove)| it.assessment.fall();
    let suspects = slide().filter(|(_, it)| it.is_turning_point() || it.verdict().is_error());
    let steepest = suspects.max_by(|one, two| fall(one).total_cmp(&fall(two)));
    steepest
        .map(|it| (it.0, false))
        .or_else(|| Some((slide().find(|it| fall(it) >= SLIP)?.0, true)))
}
