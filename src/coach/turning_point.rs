//! Where a game that is too big to solve was most likely lost.

use super::{Cause, Fault, Point, ReviewedMove, Slip};
use crate::rules::Game;

/// Of the estimated chances. A smaller fall may be the estimate's own error.
const LEAST_FALL: f32 = 0.2;

/// Marks it in `moves`, unless a plain error tells the story already.
pub fn mark(game: &Game, moves: &mut [ReviewedMove]) -> Option<()> {
    let loser = game.board().outcome()?.winner()?.opponent();
    let own = moves.iter().enumerate().filter(|(_, it)| it.player == loser);
    if own.clone().any(|(_, it)| it.has_visible_error() && it.assessment.verdict().is_error()) {
        return None;
    }
    let (index, &ReviewedMove { assessment, .. }) = own
        .filter(|(_, it)| !it.assessment.is_proven && !it.has_visible_error())
        .max_by(|(_, one), (_, two)| one.assessment.fall().total_cmp(&two.assessment.fall()))
        .filter(|(_, it)| it.assessment.fall() >= LEAST_FALL)?;
    let (from, to) = (assessment.best.percent(), assessment.played.percent());
    if let Some(note) = &mut moves[index].note {
        note.point = Point::Error { slip: Slip::Turn { from, to }, better: assessment.best_move };
        return Some(());
    }
    let board = game.board_after(game.reconstructed() + index);
    moves[index].fault = Some(Fault {
        played: board.cell_of(assessment.chosen)?,
        better: board.cell_of(assessment.best_move)?,
        board,
        cause: Cause::Turn { from, to },
        is_proven: false,
        is_hopeless: false,
    });
    Some(())
}
