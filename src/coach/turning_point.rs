//! Where a game that is too big to solve was most likely lost.

use super::{Cause, Fault, ReviewedMove};
use crate::rules::Game;

/// Of the estimated chances. A smaller fall may be the estimate's own error.
const LEAST_FALL: f32 = 0.2;

/// Its place in `moves`, unless a plain error tells the story already.
pub fn find(game: &Game, moves: &[ReviewedMove]) -> Option<(usize, Fault)> {
    let loser = game.board().outcome()?.winner()?.opponent();
    let own = moves.iter().enumerate().filter(|(_, it)| it.player == loser);
    let is_plain =
        |it: &ReviewedMove| it.visible_fault().is_some() && it.assessment.verdict().is_error();
    if own.clone().any(|(_, it)| is_plain(it)) {
        return None;
    }
    let (index, ReviewedMove { assessment, .. }) = own
        .filter(|(_, it)| !it.assessment.is_proven && it.visible_fault().is_none())
        .max_by(|(_, one), (_, two)| one.assessment.fall().total_cmp(&two.assessment.fall()))
        .filter(|(_, it)| it.assessment.fall() >= LEAST_FALL)?;
    let board = game.board_after(game.reconstructed() + index);
    let fault = Fault {
        played: board.landing(assessment.column).ok()?,
        better: board.landing(assessment.best_column).ok()?,
        board,
        cause: Cause::Turn { from: assessment.best.percent(), to: assessment.played.percent() },
        is_proven: false,
        is_hopeless: false,
    };
    Some((index, fault))
}
