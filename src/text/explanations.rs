//! Why a move was an error, and what the coach says to each scene.

use super::cast::Cast;
use super::coaching::result_key;
use super::merits::{merit, plan, under};
use super::message::{Message, msg};
use super::notes;
use crate::coach::{Cause, Fault, Merit, Remark, ReviewedMove, Yardstick};
use crate::engine::Prospect;
use crate::rules::{Cell, Player};

/// What was wrong, in one or two sentences.
fn cause(fault: &Fault, cast: &Cast) -> Message {
    let (mover, opponent) = (cast.name(fault.mover()), cast.name(fault.mover().opponent()));
    let (played, better) = (cast.cell(fault.played), cast.cell(fault.better));
    let cell = fault.key_cell().map_or(Message::verbatim(""), |cell| cast.cell(cell));
    let cause = match &fault.cause {
        Cause::MissedWin(_) => msg!("error-missed-win", length = cast.length(), mover, cell),
        Cause::MissedBlock(_) => {
            msg!("error-missed-block", length = cast.length(), mover, opponent, cell)
        }
        Cause::UnderThreat(_) => {
            msg!("error-under-threat", length = cast.length(), played, opponent, cell)
        }
        Cause::Allowed(it) if it.first().below() == Some(fault.played) => {
            msg!("error-opened-a-win", played, opponent, cell).then(plan(it, cast))
        }
        Cause::Allowed(it) => msg!("error-allowed", played, opponent, cell).then(plan(it, cast)),
        Cause::Missed(it) => msg!("error-missed", mover, cell).then(plan(it, cast)),
        Cause::SpentThreat(_) => msg!("error-spent-threat", played, opponent, cell),
        &Cause::KeyCell { key, four, threat, has_won } => {
            let discs = four.cells.iter().filter(|&&it| fault.board.at(it).is_some()).count();
            let is_raised = threat.below() == Some(fault.better);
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
                msg!("error-left-cell", length = cast.length(), mover, opponent, cell)
            } else {
                msg!("error-opened-cell", length = cast.length(), played, opponent, cell)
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
        Cause::Opening => msg!("error-opening"),
        &Cause::Turn { from, to } => msg!("error-turn", played, from, to, better),
        Cause::Deep if fault.is_proven => msg!("error-deep", better),
        Cause::Deep => msg!("error-seems-deep", better),
    };
    if fault.is_hopeless && matches!(fault.cause, Cause::UnderThreat(_)) {
        cause.then(msg!("lost-anyway", better = cast.cell(fault.better)))
    } else {
        cause
    }
}

/// The better move, unless the cause has named it.
pub fn instead(fault: &Fault, cast: &Cast) -> Option<Message> {
    let cell = cast.cell(fault.better);
    match fault.cause {
        Cause::UnderThreat(_) if fault.is_hopeless => None,
        Cause::Allowed(_) | Cause::KeyCell { .. } if fault.key_cell() == Some(fault.better) => {
            Some(msg!("instead-take", cell))
        }
        Cause::Allowed(_)
        | Cause::KeyCell { .. }
        | Cause::UnderThreat(_)
        | Cause::SpentThreat(_)
        | Cause::Opening => Some(msg!("instead", cell)),
        _ => None,
    }
}

/// All of it, for where there is no board to show the better move.
pub fn explanation(fault: &Fault, cast: &Cast) -> Message {
    instead(fault, cast).into_iter().fold(cause(fault, cast), Message::then)
}

pub fn remark(remark: &Remark, cast: &Cast) -> Message {
    match *remark {
        Remark::Fault(ref fault) => cause(fault, cast),
        Remark::Note(ref note) => notes::remark(note, cast),
        Remark::Move { player, cell, merit: ref why, skipped } => merit(why, player, cell, cast)
            .into_iter()
            .fold(played(player, cell, skipped, cast), Message::then),
        Remark::Key { player, cell: key, merit: ref why, is_first } => {
            let cell = cast.cell(key);
            let lead = if is_first { msg!("key-move", cell) } else { msg!("key-move-later", cell) };
            merit(why, player, key, cast).into_iter().fold(lead, Message::then)
        }
        Remark::Otherwise(ref fault) => otherwise(fault, cast),
        Remark::Refuted(ref fault) => match fault.cause {
            Cause::MissedBlock(cell) | Cause::UnderThreat(cell) => {
                msg!(
                    "refuted-by-four",
                    length = cast.length(),
                    played = cast.cell(fault.played),
                    cell = cast.cell(cell)
                )
            }
            Cause::MissedWin(cell) => {
                msg!("refuted-by-missed-win", length = cast.length(), cell = cast.cell(cell))
            }
            _ => cause(fault, cast),
        },
        Remark::Answered { played, reply, merit: ref why, prospect, had_a_win } => {
            let result =
                if had_a_win && prospect == Prospect::Loss { Prospect::Draw } else { prospect };
            let lead = msg!(
                "refuted-by-reply",
                result = result_key(result),
                played = cast.cell(played),
                cell = cast.cell(reply)
            );
            let computer = cast.learner.unwrap_or_default().opponent();
            let nudge = had_a_win.then(|| msg!("look-for-more"));
            merit(why, computer, reply, cast)
                .into_iter()
                .chain(nudge.filter(|_| !matches!(why, Merit::Cuts(_))))
                .fold(lead, Message::then)
        }
    }
}

fn played(player: Player, cell: Cell, moves: usize, cast: &Cast) -> Message {
    let (name, cell) = (cast.name(player), cast.cell(cell));
    match (cast.learner.map(|learner| learner == player), moves) {
        (Some(true), 0) => msg!("you-play", cell),
        (Some(true), _) => msg!("you-play-later", moves, cell),
        (Some(false), 0) => msg!("move-played", name = msg!("computer"), cell),
        (None, 0) => msg!("move-played", name, cell),
        _ => msg!("move-played-later", moves, name, cell),
    }
}

fn otherwise(fault: &Fault, cast: &Cast) -> Message {
    let (played, better) = (cast.cell(fault.played), cast.cell(fault.better));
    let cell = fault.key_cell().map_or(Message::verbatim(""), |cell| cast.cell(cell));
    match &fault.cause {
        Cause::Allowed(it) => msg!("key-otherwise", better, played, cell).then(plan(it, cast)),
        Cause::SpentThreat(_) => msg!("key-otherwise-block", better, played, cell),
        _ => msg!("key-otherwise-four", length = cast.length(), better, played, cell),
    }
}

/// A move in two or three words.
pub fn title(reviewed: &ReviewedMove, yardstick: Yardstick) -> Message {
    let verdict = reviewed.verdict(yardstick);
    let named = match (reviewed.visible_fault().map(|fault| &fault.cause), &reviewed.merit) {
        _ if yardstick == Yardstick::Exact => None,
        (Some(cause), _) => cause_title(cause),
        _ if reviewed.is_turning_point() => Some(msg!("title-turn")),
        _ if let Some(title) = reviewed.note.as_ref().and_then(notes::title) => Some(title),
        _ if verdict.is_error() => None,
        (_, Merit::MakesFour(line)) => Some(msg!("title-four", length = line.cells.len())),
        (_, Merit::Begins(plan)) if !plan.makes_its_threats() => None,
        (_, Merit::Begins(plan)) if plan.is_waiting() => Some(msg!("title-set-waiting")),
        (_, Merit::Begins(_)) => Some(msg!("title-set-trap")),
        (_, Merit::Stops(_)) => Some(msg!("title-stopped-trap")),
        (_, Merit::Blocks { other_win: None, .. }) => Some(msg!("title-blocked")),
        _ => None,
    };
    named.unwrap_or_else(|| {
        if reviewed.assessment.is_proven {
            verdict.into()
        } else {
            msg!("verdict-estimated", verdict)
        }
    })
}

fn cause_title(cause: &Cause) -> Option<Message> {
    Some(match cause {
        Cause::MissedWin(_) => msg!("title-missed-win"),
        Cause::MissedBlock(_) => msg!("title-missed-block"),
        Cause::UnderThreat(_) => msg!("title-under-threat"),
        Cause::Allowed(plan) if plan.is_waiting() => msg!("title-allowed-waiting"),
        Cause::Allowed(_) => msg!("title-allowed-trap"),
        Cause::Missed(plan) if plan.is_waiting() => msg!("title-missed-waiting"),
        Cause::Missed(_) => msg!("title-missed-trap"),
        Cause::SpentThreat(_) => msg!("title-spent-threat"),
        Cause::KeyCell { .. } => msg!("title-key-cell"),
        Cause::MissedThreat(_) => msg!("title-missed-threat"),
        Cause::Opening | Cause::Deep | Cause::Turn { .. } => return None,
    })
}
