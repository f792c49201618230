//! Why a move was an error.

use super::cast::Cast;
use super::message::{Message, msg};
use super::plans::{plan, under};
use crate::coach::{Cause, Fault};
use crate::rules::Move;

/// Of the move, the better move and the key cell.
pub(super) fn names(fault: &Fault, cast: &Cast) -> [Message; 3] {
    let [played, better] = [fault.played, fault.better].map(|it| cast.move_on(&fault.board, it));
    let cell = fault.key_cell().map_or(Message::verbatim(""), |cell| cast.cell(cell));
    [played, better, cell]
}

/// What was wrong, in one or two sentences.
pub(super) fn cause(fault: &Fault, cast: &Cast) -> Message {
    let (mover, opponent) = (cast.name(fault.mover()), cast.name(fault.mover().opponent()));
    let ([played, better, cell], length) = (names(fault, cast), cast.length());
    let reply = |&chosen: &Move| cast.move_on(&fault.next(), chosen);
    match &fault.cause {
        &Cause::MissedWin(win) => {
            msg!("error-missed-win", length, mover, cell = cast.move_on(&fault.board, win))
        }
        Cause::MissedBlock(Move::Drop(_)) => {
            msg!("error-missed-block", length, mover, opponent, cell)
        }
        Cause::MissedBlock(pop) => msg!("error-missed-parry", mover, opponent, reply = reply(pop)),
        Cause::AllowedWin(_) if fault.is_under_a_threat() => {
            let lost = is_lost_anyway(fault).then(|| msg!("lost-anyway", better));
            lost.into_iter()
                .fold(msg!("error-under-threat", length, played, opponent, cell), Message::then)
        }
        Cause::AllowedWin(win) => {
            msg!("error-allowed-win", length, played, opponent, reply = reply(win))
        }
        Cause::LosingPop => msg!("error-losing-pop", length, played, opponent),
        Cause::AllowedPlan(it) if it.first().below() == fault.played_cell() => {
            msg!("error-opened-a-win", played, opponent, cell).then(plan(it, cast))
        }
        Cause::AllowedPlan(it) => {
            msg!("error-allowed", played, opponent, cell).then(plan(it, cast))
        }
        Cause::MissedPlan(it) => msg!("error-missed", mover, cell).then(plan(it, cast)),
        Cause::AllowedShortWin(win) => {
            let (moves, reply) = (win.len().div_ceil(2), win.first().map_or(cell, reply));
            msg!("error-allowed-short-win", played, opponent, moves, reply)
        }
        Cause::MissedShortWin(win) => {
            msg!("error-missed-short-win", mover, moves = win.len().div_ceil(2), better)
        }
        Cause::SpentThreat(_) => msg!("error-spent-threat", played, opponent, cell),
        &Cause::KeyCell { key, four, threat, has_won } => {
            let discs = four.cells.iter().filter(|&&it| fault.board.at(it).is_some()).count();
            let is_raised = threat.below() == fault.better_cell();
            let (under, threat) = (under(threat, cast), cast.cell(threat));
            if discs + 2 < four.cells.len() {
                let lines = fault.lines_left_at(key).len();
                let outcome = if has_won { "won" } else { "threat" };
                let lead = if fault.board.is_playable(key) {
                    msg!("error-left-crossing", lines, mover, opponent, cell)
                } else {
                    msg!("error-opened-crossing", lines, played, opponent, cell)
                };
                return lead.then(msg!("one-line-decided", outcome, opponent, threat));
            }
            let lead = if fault.board.is_playable(key) {
                msg!("error-left-cell", length, mover, opponent, cell)
            } else {
                msg!("error-opened-cell", length, played, opponent, cell)
            };
            lead.then(if is_raised {
                msg!("line-raised", threat, better)
            } else {
                msg!("line-too-high", threat, mover, under)
            })
        }
        &Cause::MissedThreat(threat) => {
            msg!("error-missed-threat", mover, opponent, better, cell, under = under(threat, cast))
        }
        Cause::UnevenOpening => msg!("error-uneven-opening", played, opponent),
        Cause::MissedSwap => msg!("error-missed-swap", mover),
        Cause::BadSwap => msg!("error-bad-swap", opponent),
        Cause::OffCentre => msg!("error-opening"),
        &Cause::TurningPoint { from, to } => msg!("error-turn", played, from, to, better),
        Cause::Deep { is_proven: true } => msg!("error-deep", better),
        Cause::Deep { is_proven: false } => msg!("error-seems-deep", better),
    }
}

fn is_lost_anyway(fault: &Fault) -> bool {
    fault.is_hopeless && fault.is_under_a_threat() && fault.better_cell().is_some()
}

/// The better move, unless the cause has named it.
fn advice(fault: &Fault, cast: &Cast) -> Option<Message> {
    let cell = cast.move_on(&fault.board, fault.better);
    match fault.cause {
        _ if is_lost_anyway(fault) => None,
        Cause::MissedBlock(threat) if threat == fault.better => None,
        Cause::MissedWin(_) | Cause::MissedPlan(_) | Cause::MissedShortWin(_) => None,
        Cause::MissedThreat(_) | Cause::MissedSwap => None,
        Cause::Deep { .. } | Cause::TurningPoint { .. } => None,
        Cause::AllowedPlan(_) | Cause::KeyCell { .. }
            if fault.key_cell() == fault.better_cell() =>
        {
            Some(msg!("instead-take", cell))
        }
        _ => Some(msg!("instead", cell)),
    }
}

/// All of it, for where there is no board to show the better move.
pub fn explanation(fault: &Fault, cast: &Cast) -> Message {
    advice(fault, cast).into_iter().fold(cause(fault, cast), Message::then)
}

/// Whether a mark is sure to show the better move. After a pop or for a swap, there may be none.
fn is_advice_drawn(fault: &Fault) -> bool {
    fault.board.rules().has_only_drops()
}

/// What the picture does not say.
pub(super) fn beside_the_board(fault: &Fault, cast: &Cast) -> Message {
    if is_advice_drawn(fault) { cause(fault, cast) } else { explanation(fault, cast) }
}

/// What only the picture says, for a screen reader.
pub fn instead(fault: &Fault, cast: &Cast) -> Option<Message> {
    advice(fault, cast).filter(|_| is_advice_drawn(fault))
}

/// The guide's question about a move that loses at once.
pub fn doubt(fault: &Fault, cast: &Cast) -> Message {
    match (fault.played, &fault.cause) {
        (
            Move::Drop(column),
            Cause::MissedBlock(Move::Drop(_)) | Cause::AllowedWin(Move::Drop(_)),
        ) => {
            let ([.., cell], opponent) = (names(fault, cast), cast.name(fault.mover().opponent()));
            msg!("guide-asks", length = cast.length(), column, opponent, cell)
        }
        _ => msg!("guide-doubts", reason = cause(fault, cast)),
    }
}
