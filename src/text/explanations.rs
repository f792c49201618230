//! Why a move was an error.

use super::message::{Message, msg};
use crate::coach::{Explanation, Fork, Outlook, Pace, Pattern, Plan, WayToWin, is_on_own_row};
use crate::engine::Prospect;
use crate::rules::{Cell, PerPlayer};

/// Counted from the bottom, as in every book on the game.
pub(super) fn parity(cell: Cell) -> &'static str {
    if cell.height().is_multiple_of(2) { "odd" } else { "even" }
}

pub(super) fn result_key(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "win",
        Prospect::Draw => "draw",
        Prospect::Loss => "loss",
    }
}

pub fn explanation(error: &Explanation, names: &PerPlayer<Message>) -> Message {
    let (mover, opponent) = (&names[error.mover()], &names[error.mover().opponent()]);
    let name = |cell| error.board.size().cell_name(cell);
    let cause = match error.pattern {
        Some(Pattern::MissedWin(cell)) => {
            return msg!("error-missed-win", mover, cell = name(cell));
        }
        Some(Pattern::MissedBlock(cell)) => {
            return msg!("error-missed-block", mover, opponent, cell = name(cell));
        }
        Some(Pattern::Missed(plan)) => return missed(error, plan, mover, opponent),
        Some(Pattern::UnderThreat(cell)) => {
            msg!("error-under-threat", mover, opponent, cell = name(cell))
        }
        Some(Pattern::SpentThreat(cell)) => {
            msg!(
                "error-spent-threat",
                mover,
                opponent,
                parity = parity(cell),
                cell = name(cell),
                row = cell.height() + 1
            )
        }
        Some(Pattern::Allowed(plan)) => allowed(error, plan, mover, opponent),
        Some(Pattern::LeftTheCentre { played, best }) => {
            let lines = |cell| error.board.rules().lines_through(cell).count();
            change(error, mover).then(msg!(
                "error-left-centre",
                best = name(best),
                best_lines = lines(best),
                played = name(played),
                played_lines = lines(played)
            ))
        }
        None => change(error, mover),
    };
    cause.then(alternative(error))
}

/// Why a try at an exercise fails, without giving the answer away.
pub fn refutation(error: &Explanation) -> Message {
    let column = error.assessment.column;
    let name = |cell| error.board.size().cell_name(cell);
    match (error.pattern, Outlook::of(error.assessment.played, &error.board)) {
        (Some(Pattern::MissedBlock(cell) | Pattern::UnderThreat(cell)), _) => {
            msg!("refuted-by-four", column, cell = name(cell))
        }
        (Some(Pattern::SpentThreat(cell)), _) => {
            msg!("refuted-by-block", column, cell = name(cell))
        }
        (Some(Pattern::Allowed(plan)), _) => {
            allowed(error, plan, &msg!("your-side"), &msg!("the-computer"))
        }
        (_, Outlook::Win { moves }) => msg!("refuted-as-slow", column, moves),
        (_, Outlook::Draw) => msg!("refuted-by-draw", column),
        (_, Outlook::Loss { moves }) => msg!("refuted-by-loss", column, moves),
        (_, Outlook::Estimate(_)) => msg!("refuted-by-estimate", column),
    }
}

fn fork_parts(error: &Explanation, fork: Fork) -> (&'static str, [String; 2]) {
    let shape = match fork {
        Fork::OpenThree(_) => "open-three",
        Fork::Double(_) => "double",
        Fork::Stacked(_) => "stacked",
    };
    (shape, fork.cells().map(|cell| error.board.size().cell_name(cell)))
}

fn allowed(error: &Explanation, plan: Plan, mover: &Message, opponent: &Message) -> Message {
    let column = error.assessment.column;
    match plan.way_to_win {
        WayToWin::Fork(fork) => {
            let (shape, [first, second]) = fork_parts(error, fork);
            let reply = error.punishment.get(1).copied().unwrap_or(column);
            match plan.pace() {
                Pace::AtOnce => msg!("allowed-fork", column, opponent, reply, shape, first, second),
                Pace::Forcing => {
                    msg!("allowed-forced-fork", column, opponent, reply, shape, first, second)
                }
                Pace::Quiet => msg!(
                    "allowed-slow-fork",
                    column,
                    opponent,
                    reply,
                    shape,
                    first,
                    second,
                    moves = plan.preparation
                ),
            }
        }
        WayToWin::NoSafeMove(at) => {
            let cell = error.board.size().cell_name(at);
            if is_on_own_row(&error.board, at, plan.winner) {
                msg!(
                    "allowed-waiting-on-own-row",
                    column,
                    mover,
                    opponent,
                    cell,
                    parity = parity(at),
                    row = at.height() + 1
                )
            } else {
                msg!("allowed-waiting", column, mover, opponent, cell)
            }
        }
    }
}

fn missed(error: &Explanation, plan: Plan, mover: &Message, opponent: &Message) -> Message {
    let column = error.assessment.best_column;
    match plan.way_to_win {
        WayToWin::Fork(fork) => {
            let (shape, [first, second]) = fork_parts(error, fork);
            match plan.pace() {
                Pace::AtOnce => msg!("missed-fork", mover, column, shape, first, second),
                Pace::Forcing => msg!("missed-forced-fork", mover, column, shape, first, second),
                Pace::Quiet => msg!(
                    "missed-slow-fork",
                    mover,
                    column,
                    shape,
                    first,
                    second,
                    moves = plan.preparation
                ),
            }
        }
        WayToWin::NoSafeMove(at) => {
            let cell = error.board.size().cell_name(at);
            if is_on_own_row(&error.board, at, plan.winner) {
                msg!(
                    "missed-waiting-on-own-row",
                    column,
                    mover,
                    opponent,
                    cell,
                    parity = parity(at),
                    row = at.height() + 1
                )
            } else {
                msg!("missed-waiting", column, mover, opponent, cell)
            }
        }
    }
}

/// What the move did to the result.
fn change(error: &Explanation, mover: &Message) -> Message {
    let column = error.assessment.column;
    let change = match error.assessment.prospects() {
        (Prospect::Win, Prospect::Draw) => "win-to-draw",
        (Prospect::Win, Prospect::Loss) => "win-to-loss",
        (Prospect::Draw, Prospect::Loss) => "draw-to-loss",
        _ => return msg!("error-hastens-loss", column, mover),
    };
    if error.assessment.is_proven {
        msg!("error-changes-result", change, column, mover)
    } else {
        msg!("error-seems-to-change-result", change, column, mover)
    }
}

/// What the best move would have done.
fn alternative(error: &Explanation) -> Message {
    let column = error.assessment.best_column;
    match Outlook::of(error.assessment.best, &error.board) {
        Outlook::Win { moves } => msg!("instead-win", column, moves),
        Outlook::Draw => msg!("instead-draw", column),
        Outlook::Loss { moves } => msg!("instead-loss", column, moves),
        Outlook::Estimate(_) => msg!("instead-estimate", column),
    }
}
