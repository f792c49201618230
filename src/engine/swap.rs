//! The swap rule. After a swap, the first player stands just where the second stood before it.

use std::time::Duration;

use fastrand::Rng;

use super::{Analysis, Budget, Estimate, Evaluation, Prospect, Score, Solver};
use crate::rules::{Board, Cell, Move};

/// The question is only which side is better, so every level gives it this much, or its own time if less.
const TIME: Duration = Duration::from_millis(400);

/// The analysis of `board`, from that of the same position with no swap to come.
pub fn allowed_for(plain: &Analysis, board: &Board) -> Analysis {
    let mut moves = plain.moves().to_vec();
    if board.discs() == 0 {
        // The opponent takes whichever side is better.
        for (_, value) in &mut moves {
            *value = std::cmp::min_by_key(*value, handed_over(*value, board), |it| it.rank());
        }
    } else if let Some((_, best)) = plain.best(board) {
        let value = match best {
            // A move with no proof may yet be better.
            Evaluation::Proven(score)
                if score.prospect() != Prospect::Win && !plain.is_proven() =>
            {
                Evaluation::Estimate(Estimate(0))
            }
            _ => handed_over(best, board),
        };
        moves.push((Move::Swap, value));
    }
    Analysis(moves)
}

/// What a side that is worth `value` is worth to the player who is left with the other one.
fn handed_over(value: Evaluation, board: &Board) -> Evaluation {
    let Some(score) = value.proven() else { return -value };
    // The swap is a move that fills no cell.
    let moves = 2 * score.winners_moves(board) as i32;
    Evaluation::Proven(match score.prospect() {
        Prospect::Win => -Score::win_after(moves - 1, board),
        Prospect::Draw => score,
        Prospect::Loss => Score::win_after(moves, board),
    })
}

/// The most even first move, or the swap if the first move was too good. `None` leaves the choice
/// of a reply to the level.
pub fn choose(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Move> {
    let analysis = Analysis::of(board, TIME.min(time / 2), solver, budget, &mut |_| {})?;
    let (_, best) = analysis.best(board)?;
    let equals: Vec<_> =
        analysis.moves().iter().filter(|(_, it)| it.rank() == best.rank()).collect();
    if board.discs() == 0 {
        rng.choice(equals).map(|&(chosen, _)| chosen)
    } else {
        // Where perfect play draws either way, a disc near the middle is the easier side to have.
        let is_central =
            |cell: Cell| 3 * board.size().off_centre(cell.column()) < board.size().columns();
        let is_best = equals.iter().any(|(chosen, _)| *chosen == Move::Swap);
        let is_worth_it = equals.len() == 1 || board.cell_of(Move::Swap).is_some_and(is_central);
        (is_best && is_worth_it).then_some(Move::Swap)
    }
}
