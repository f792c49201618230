//! What the coach says to each scene, and the title of each move.

use super::cast::Cast;
use super::coaching::result_key;
use super::faults::{beside_the_board, cause, names};
use super::merits::merit;
use super::message::{Message, msg};
use super::plans::plan;
use crate::coach::{Cause, Fault, Idea, Merit, Remark, ReviewedMove, Yardstick};
use crate::engine::Prospect;
use crate::rules::Move;

pub fn remark(remark: &Remark, cast: &Cast) -> Message {
    let with_merit = |lead, why| merit(why, cast).into_iter().fold(lead, Message::then);
    match *remark {
        Remark::Fault(ref fault) => beside_the_board(fault, cast),
        Remark::Move { ref merit, skipped } => with_merit(played(merit, skipped, cast), merit),
        Remark::Key { ref merit, is_first } => {
            let cell = cast.move_on(&merit.board, merit.played);
            let lead = if is_first { msg!("key-move", cell) } else { msg!("key-move-later", cell) };
            with_merit(lead, merit)
        }
        Remark::Otherwise(ref fault) => otherwise(fault, cast),
        Remark::Refuted(ref fault) => refuted(fault, cast),
        Remark::Answered { played, ref reply, prospect, had_a_win } => {
            let result =
                if had_a_win && prospect == Prospect::Loss { Prospect::Draw } else { prospect };
            let lead = msg!(
                "refuted-by-reply",
                result = result_key(result),
                played = cast.cell(played),
                cell = cast.move_on(&reply.board, reply.played)
            );
            let nudge =
                (had_a_win && !matches!(reply.idea, Idea::Cuts(_))).then(|| msg!("look-for-more"));
            nudge.into_iter().fold(with_merit(lead, reply), Message::then)
        }
    }
}

/// Who made which move, `moves` after the scene before.
fn played(merit: &Merit, moves: usize, cast: &Cast) -> Message {
    let (name, cell) = (cast.subject(merit.mover()), cast.move_on(&merit.board, merit.played));
    match (merit.played, cast.learner.map(|learner| learner == merit.mover()), moves) {
        (Move::Pop(column), ..) => msg!("move-popped", name, column),
        (Move::Swap, ..) => msg!("move-swapped", name),
        (Move::TakeDraw, ..) => msg!("move-took-draw", name),
        (_, Some(true), 0) => msg!("you-play", cell),
        (_, Some(true), _) => msg!("you-play-later", moves, cell),
        (.., 0) => msg!("move-played", name, cell),
        _ => msg!("move-played-later", moves, name = cast.name(merit.mover()), cell),
    }
}

fn otherwise(fault: &Fault, cast: &Cast) -> Message {
    let [played, better, cell] = names(fault, cast);
    match &fault.cause {
        Cause::AllowedPlan(it) => msg!("key-otherwise", better, played, cell).then(plan(it, cast)),
        Cause::SpentThreat(_) => msg!("key-otherwise-block", better, played, cell),
        _ => msg!("key-otherwise-four", length = cast.length(), better, played, cell),
    }
}

fn refuted(fault: &Fault, cast: &Cast) -> Message {
    let ([played, _, cell], length) = (names(fault, cast), cast.length());
    match fault.cause {
        Cause::MissedBlock(_) | Cause::AllowedWin(_) => {
            msg!("refuted-by-four", length, played, cell)
        }
        Cause::MissedWin(_) => msg!("refuted-by-missed-win", length, cell),
        _ => cause(fault, cast),
    }
}

/// A move in two or three words.
pub fn title(reviewed: &ReviewedMove, yardstick: Yardstick) -> Message {
    let verdict = reviewed.verdict(yardstick);
    let named = match yardstick {
        Yardstick::Exact => None,
        Yardstick::Practical => (reviewed.fault.as_ref().and_then(fault_title))
            .or_else(|| merit_title(&reviewed.merit).filter(|_| !verdict.is_error())),
    };
    named.unwrap_or_else(|| {
        if reviewed.assessment.is_proven {
            verdict.into()
        } else {
            msg!("verdict-estimated", verdict)
        }
    })
}

fn fault_title(fault: &Fault) -> Option<Message> {
    Some(match &fault.cause {
        Cause::MissedWin(_) => msg!("title-missed-win"),
        Cause::MissedBlock(_) => msg!("title-missed-block"),
        Cause::AllowedWin(_) if fault.is_under_a_threat() => msg!("title-under-threat"),
        Cause::AllowedWin(_) => msg!("title-allowed-win"),
        Cause::LosingPop => msg!("title-losing-pop"),
        Cause::AllowedPlan(plan) if plan.is_waiting() => msg!("title-allowed-waiting"),
        Cause::AllowedPlan(_) | Cause::AllowedShortWin(_) => msg!("title-allowed-trap"),
        Cause::MissedPlan(plan) if plan.is_waiting() => msg!("title-missed-waiting"),
        Cause::MissedPlan(_) | Cause::MissedShortWin(_) => msg!("title-missed-trap"),
        Cause::SpentThreat(_) => msg!("title-spent-threat"),
        Cause::KeyCell { .. } => msg!("title-key-cell"),
        Cause::MissedThreat(_) => msg!("title-missed-threat"),
        Cause::UnevenOpening => msg!("title-uneven-opening"),
        Cause::MissedSwap => msg!("title-missed-swap"),
        Cause::BadSwap => msg!("title-bad-swap"),
        Cause::TurningPoint { .. } => msg!("title-turn"),
        Cause::OffCentre | Cause::Deep { .. } => return None,
    })
}

fn merit_title(merit: &Merit) -> Option<Message> {
    Some(match &merit.idea {
        Idea::MakesFour(_) | Idea::WinsByPop => {
            msg!("title-four", length = merit.board.rules().line_length())
        }
        Idea::Begins(plan) if !plan.makes_its_threats() => return None,
        Idea::Begins(plan) if plan.is_waiting() => msg!("title-set-waiting"),
        Idea::Begins(_) => msg!("title-set-trap"),
        Idea::Forces(_) => msg!("title-forced-win"),
        Idea::Stops(_) => msg!("title-stopped-trap"),
        Idea::Blocks { other_win: None, .. } => msg!("title-blocked"),
        Idea::Parries(_) => msg!("title-parried"),
        Idea::GoodSwap => msg!("title-good-swap"),
        _ => return None,
    })
}
