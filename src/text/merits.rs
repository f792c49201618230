//! What a move does. Each sentence follows one that names the move.

use super::cast::Cast;
use super::message::{Message, msg};
use super::plans::{finishing_cells, plan, shape};
use crate::coach::{Idea, Merit};
use crate::rules::{Direction, Line, Move};

fn way(line: Line) -> &'static str {
    match line.direction {
        Direction::Across => "row",
        Direction::Up => "column",
        Direction::Rising | Direction::Falling => "diagonal",
    }
}

/// `None` if there is nothing to see.
pub(super) fn merit(merit: &Merit, cast: &Cast) -> Option<Message> {
    let (opponent, cell) = (cast.name(merit.mover().opponent()), merit.cell());
    let next_move = |chosen| cast.move_on(&merit.next(), chosen);
    Some(match merit.idea {
        Idea::MakesFour(line) => msg!("merit-four", length = cast.length(), way = way(line)),
        Idea::WinsByPop => msg!("merit-wins-by-pop", length = cast.length()),
        Idea::Blocks { line, other_win: None } if cell.is_some_and(|it| line.has_inside(it)) => {
            msg!("merit-blocks-a-gap", length = cast.length())
        }
        Idea::Blocks { line, other_win: None } => {
            msg!("merit-blocks", length = cast.length(), way = way(line))
        }
        Idea::Blocks { other_win: Some(other), .. } => {
            msg!("merit-blocks-in-vain", cell = cast.cell(other))
        }
        Idea::Parries(threat) => {
            msg!("merit-parries", opponent, threat = cast.move_on(&merit.board, threat))
        }
        Idea::NoSafeMove(reply @ Move::Drop(_)) => {
            msg!("merit-no-safe-move", cell = next_move(reply))
        }
        Idea::NoSafeMove(reply) => {
            msg!("merit-no-safe-move-from-pop", opponent, reply = next_move(reply))
        }
        Idea::LeavesNoSafeMove => msg!("merit-leaves-no-safe-move", opponent),
        Idea::Begins(ref begun) => plan(begun, cast),
        Idea::Forces(ref win) => msg!("merit-forces", moves = win.len() / 2),
        Idea::Prepares(ref next) => {
            let [first, second] = finishing_cells(next, cast);
            msg!("merit-prepares", cell = cast.cell(next.first()), first, second)
        }
        Idea::Stops(ref stopped) => {
            let ([first, second], shape) = (finishing_cells(stopped, cast), shape(stopped));
            match stopped.moves[..] {
                [only] if Some(only) == cell => {
                    msg!("merit-takes-the-cell", shape, opponent, first, second)
                }
                [only] => {
                    msg!("merit-stops-fork", shape, cell = cast.cell(only), opponent, first, second)
                }
                [start, block, fork] if Some(start) == cell => msg!(
                    "merit-takes-the-start",
                    opponent,
                    block = cast.cell(block),
                    fork = cast.cell(fork),
                    first,
                    second
                ),
                _ => msg!(
                    "merit-stops-forcing",
                    opponent,
                    cell = cast.cell(stopped.first()),
                    first,
                    second
                ),
            }
        }
        Idea::Crosses { ref own, ref theirs } => match (own.len(), theirs.len()) {
            (own, 0) => msg!("merit-builds", own),
            (0, theirs) => msg!("merit-spoils", theirs, opponent),
            (own, theirs) => msg!("merit-builds-and-spoils", own, theirs, opponent),
        },
        Idea::Cuts(line) => {
            let [first, last] = line.ends().map(|it| cast.cell(it));
            msg!("merit-cuts", opponent, first, last)
        }
        Idea::ForcesBlock(threat) => {
            msg!("merit-forces-block", length = cast.length(), cell = cast.cell(threat))
        }
        Idea::Threatens(threat) => msg!("merit-threatens", threat = next_move(threat)),
        Idea::LastingThreat(threat) => {
            msg!("merit-threat", length = cast.length(), cell = cast.cell(threat))
        }
        Idea::OnlyMove => msg!("merit-only-move"),
        Idea::OnlySafeMove => msg!("merit-only-safe-move", length = cast.length(), opponent),
        Idea::EvenOpening if merit.board.discs_before_swap() > 1 => msg!("merit-can-be-even"),
        Idea::EvenOpening => msg!("merit-even-opening"),
        Idea::GoodSwap => msg!("merit-good-swap"),
        Idea::KeptSide => msg!("merit-kept-side"),
        Idea::Middle => msg!("merit-middle"),
        Idea::Unseen => return None,
    })
}
