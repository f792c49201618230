//! What a move does. Each sentence follows one that names the move.

use super::cast::Cast;
use super::message::{Message, msg};
use super::notes;
use crate::coach::{DropHint, Finish, Fork, Hint, HintStep, Merit, Plan};
use crate::rules::{Cell, Direction, Line, Player};

fn way(line: Line) -> &'static str {
    match line.direction {
        Direction::Across => "row",
        Direction::Up => "column",
        Direction::Rising | Direction::Falling => "diagonal",
    }
}

fn shape(plan: &Plan) -> &'static str {
    match plan.finish {
        Finish::Fork(Fork::Stacked(_)) | Finish::Stack(_) => "stacked",
        Finish::Fork(_) | Finish::WaitingForEither(_) => "double",
        Finish::Waiting(_) | Finish::FollowUp(_) => "single",
    }
}

/// The first two cells of the finish, or its only one twice.
fn finishing_cells(plan: &Plan, cast: &Cast) -> [Message; 2] {
    let cells = plan.finish.cells();
    [0, 1].map(|index| cast.cell(cells[index.min(cells.len() - 1)]))
}

/// The cell that opens `threat`.
pub(super) fn under(threat: Cell, cast: &Cast) -> Message {
    cast.cell(threat.below().unwrap_or(threat))
}

/// A waiting win, by the count of the `spare` cells.
fn counted(plan: &Plan, spare: usize, cast: &Cast) -> Message {
    let (winner, loser) = (cast.name(plan.winner()), cast.name(plan.winner().opponent()));
    match plan.awaited_cells()[..] {
        [cell] => msg!(
            "plan-count-one",
            spare,
            winner,
            loser,
            under = under(cell, cast),
            cell = cast.cell(cell)
        ),
        _ => {
            let [first, second] = finishing_cells(plan, cast);
            msg!("plan-count-two", spare, winner, loser, first, second)
        }
    }
}

/// How a plan wins.
pub fn plan(plan: &Plan, cast: &Cast) -> Message {
    let (winner, loser) = (cast.name(plan.winner()), cast.name(plan.winner().opponent()));
    let [first, second] = finishing_cells(plan, cast);
    let threats = match (plan.makes_its_threats(), plan.begins_quietly()) {
        (true, _) => "made",
        (false, true) => "waiting",
        (false, false) => "standing",
    };
    if let Some(spare) = plan.spare_cells() {
        let count = counted(plan, spare.len(), cast);
        return if plan.makes_its_threats() {
            msg!("plan-makes-three", length = cast.length()).then(count)
        } else {
            count
        };
    }
    let step = |index: usize| cast.cell(plan.moves[index]);
    match (&plan.finish, plan.is_forced) {
        (Finish::Waiting(_), false) => msg!("plan-example-one", cell = first, loser),
        (_, false) => msg!("plan-example-two", first, second),
        (Finish::Fork(_), _) if plan.moves.len() == 3 => {
            msg!(
                "plan-one-block",
                shape = shape(plan),
                block = step(1),
                last = step(2),
                first,
                second
            )
        }
        (Finish::Fork(_), _) if plan.moves.len() == 5 => {
            let (block, next, reply, last) = (step(1), step(2), step(3), step(4));
            msg!("plan-two-blocks", shape = shape(plan), block, next, reply, last, first, second)
        }
        (Finish::Fork(_), _) if plan.moves.len() > 1 => {
            msg!(
                "plan-forcing",
                shape = shape(plan),
                last = step(plan.moves.len() - 1),
                first,
                second
            )
        }
        (Finish::Fork(Fork::Stacked(_)), _) => msg!("plan-stacked-fork", first, second),
        (Finish::Fork(_), _) => msg!("plan-fork", first, second),
        (Finish::Stack([lower, _]), _)
            if threats != "made" && lower.column() == plan.first().column() =>
        {
            msg!("plan-climb", first, second)
        }
        (Finish::Stack(_), _) => msg!("plan-stack", threats, first, second),
        (Finish::Waiting(_), _) => msg!(
            "plan-waiting",
            threats,
            cell = first,
            under = under(plan.finish.cells()[0], cast),
            winner,
            loser
        ),
        (Finish::WaitingForEither(_), _) => {
            msg!("plan-waiting-for-either", threats, first, second, winner, loser)
        }
        (Finish::FollowUp(follow_up), _) => match plan.awaited_cell() {
            Some(cell) => {
                let way = if follow_up.pair.is_some() { "paired" } else { "top" };
                let rule = msg!(
                    "plan-follow-up-to-cell",
                    way,
                    winner,
                    loser,
                    under = under(cell, cast),
                    cell = cast.cell(cell)
                );
                if plan.makes_its_threats() {
                    msg!("plan-makes-three", length = cast.length()).then(rule)
                } else {
                    rule
                }
            }
            None if follow_up.pair.is_some() => msg!("plan-follow-up-with-pair", winner),
            None => msg!("plan-follow-up", winner),
        },
    }
}

/// What `player`'s move in `cell` does, unless there is nothing to see.
pub fn merit(merit: &Merit, player: Player, cell: Cell, cast: &Cast) -> Option<Message> {
    let opponent = cast.name(player.opponent());
    Some(match *merit {
        Merit::MakesFour(line) => msg!("merit-four", length = cast.length(), way = way(line)),
        Merit::Blocks { line, other_win: None } if line.has_inside(cell) => {
            msg!("merit-blocks-a-gap", length = cast.length())
        }
        Merit::Blocks { line, other_win: None } => {
            msg!("merit-blocks", length = cast.length(), way = way(line))
        }
        Merit::Blocks { other_win: Some(other), .. } => {
            msg!("merit-blocks-in-vain", cell = cast.cell(other))
        }
        Merit::NoSafeMove(win) => msg!("merit-no-safe-move", cell = cast.cell(win)),
        Merit::LeavesNoSafeMove => msg!("merit-leaves-no-safe-move", opponent),
        Merit::Begins(ref begun) => plan(begun, cast),
        Merit::Prepares(ref next) => {
            let [first, second] = finishing_cells(next, cast);
            msg!("merit-prepares", cell = cast.cell(next.first()), first, second)
        }
        Merit::Stops(ref stopped) => {
            let ([first, second], shape) = (finishing_cells(stopped, cast), shape(stopped));
            match stopped.moves[..] {
                [only] if only == cell => {
                    msg!("merit-takes-the-cell", shape, opponent, first, second)
                }
                [only] => {
                    msg!("merit-stops-fork", shape, cell = cast.cell(only), opponent, first, second)
                }
                [start, block, fork] if start == cell => msg!(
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
        Merit::Denies(denied) => msg!("merit-denies", opponent, cell = cast.cell(denied)),
        Merit::Cuts(_) => msg!("merit-cuts", opponent),
        Merit::ForcesBlock(threat) => {
            msg!("merit-forces-block", length = cast.length(), cell = cast.cell(threat))
        }
        Merit::Threat(threat) => {
            msg!("merit-threat", length = cast.length(), cell = cast.cell(threat))
        }
        Merit::OnlyMove => msg!("merit-only-move"),
        Merit::OnlySafeMove => msg!("merit-only-safe-move", length = cast.length(), opponent),
        Merit::Middle => msg!("merit-middle"),
        Merit::Unseen => return None,
    })
}

pub fn hint(hint: &Hint, step: HintStep, cast: &Cast) -> Message {
    match hint {
        Hint::Drop(hint) => drop_hint(hint, step, cast),
        Hint::Noted(note) => notes::hint(note, step, cast),
    }
}

fn drop_hint(hint: &DropHint, step: HintStep, cast: &Cast) -> Message {
    if step == HintStep::TheMove {
        let why = merit(&hint.merit, hint.board.to_move(), hint.cell, cast);
        let unseen = if hint.looks_lost { msg!("hint-looks-lost") } else { msg!("hint-unseen") };
        return msg!("hint-play", cell = cast.cell(hint.cell)).then(why.unwrap_or(unseen));
    }
    let look = match &hint.merit {
        _ if !hint.has_lines() => msg!("hint-look-candidates"),
        Merit::MakesFour(_) => msg!("hint-look-win", length = cast.length()),
        Merit::Blocks { .. } => msg!("hint-look-block"),
        Merit::Stops(_) => msg!("hint-look-danger"),
        Merit::Begins(plan) if !plan.is_waiting() => msg!("hint-look-trap"),
        Merit::Prepares(_) => msg!("hint-look-trap"),
        _ => msg!("hint-look-build"),
    };
    look.then(msg!("hint-again"))
}
