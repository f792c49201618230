//! Where a game that is too big to solve was most likely lost.

use super::reviewed_move::ReviewedMove;
use crate::coach::comment::{Cause, Fault};
use crate::rules::Game;

/// Of the estimated chances. A smaller fall may be the estimate's own error.
const LEAST_FALL: f32 = 0.2;

/// Marks it in `moves`, unless a plain error tells the story already.
pub fn mark(game: &Game, moves: &mut [ReviewedMove]) -> Option<()> {
    let loser = game.board().outcome()?.winner()?.opponent();
    let own = moves.iter().enumerate().filter(|(_, it)| it.player == loser);
    if own.clone().any(|(_, it)| it.visible_fault().is_some() && it.assessment.verdict().is_error())
    {
        return None;
    }
    let (index, &ReviewedMove { assessment, .. }) = own
        .filter(|(_, it)| !it.assessment.is_proven && it.visible_fault().is_none())
        .max_by(|(_, one), (_, two)| one.assessment.fall().total_cmp(&two.assessment.fall()))
        .filter(|(_, it)| it.assessment.fall() >= LEAST_FALL)?;
    let cause =
        Cause::TurningPoint { from: assessment.best.percent(), to: assessment.played.percent() };
    let board = game.board_after(game.reconstructed() + index);
    moves[index].fault = Some(Fault::new(&board, assessment.chosen, assessment.best_move, cause));
    Some(())
}
