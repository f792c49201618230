//! With pops no plan holds, so a proven win of a few moves stands in.

use crate::engine::{self, Budget, Evaluation, Prospect};
use crate::rules::{Board, Move, Outcome};

/// The winner's moves, in the longest win that a person can be asked to follow.
const MOST_MOVES: usize = 5;
/// For each move of such a win, which has been proved once already.
const NODES: u64 = 2_000_000;

/// A quickest win against the longest defence, from the winner's first move.
pub type ShortWin = Vec<Move>;

/// The mover's, if `value` proves that `first` wins soon.
pub fn begun_by(
    board: &Board,
    first: Move,
    value: Evaluation,
    budget: &Budget,
) -> Option<ShortWin> {
    Some([vec![first], rest(board, first, value, Prospect::Win, budget)?].concat())
}

/// The opponent's, if `value` proves that `played` loses soon.
pub fn allowed_by(
    board: &Board,
    played: Move,
    value: Evaluation,
    budget: &Budget,
) -> Option<ShortWin> {
    rest(board, played, value, Prospect::Loss, budget)
}

/// The moves after `played`, if they are few and can be followed to the end.
fn rest(
    board: &Board,
    played: Move,
    value: Evaluation,
    prospect: Prospect,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let score = value.score().filter(|it| it.prospect() == prospect)?;
    let next = board.after(played).ok()?;
    if !next.rules().has_pops()
        || next.rules().has_swap()
        || score.winners_moves(board) > MOST_MOVES
    {
        return None;
    }
    let winner = if prospect == Prospect::Win { board.to_move() } else { next.to_move() };
    let moves = engine::winning_line(&next, winner, &budget.with_nodes(NODES));
    let end = moves.iter().try_fold(next, |board, &it| board.after(it)).ok()?;
    (end.outcome() == Some(Outcome::Win(winner))).then_some(moves)
}
