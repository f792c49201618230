//! What the coach says to each scene.

use super::cast::Cast;
use super::coaching::result_key;
use super::faults::{beside_the_board, cause, names, offer};
use super::merits::merit;
use super::message::{Message, msg};
use super::openings;
use super::plans::plan;
use crate::coach::{Cause, Fault, Idea, Merit, Remark};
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
        Remark::Better { ref merit, stakes } => {
            let cell = cast.move_on(&merit.board, merit.played);
            with_merit(offer(merit.played, cell, stakes), merit)
        }
        Remark::Answer { ref merit, result } => {
            let (opponent, cell) =
                (cast.name(merit.mover()), cast.move_on(&merit.board, merit.played));
            with_merit(msg!("best-answer", result = result_key(result), opponent, cell), merit)
        }
        Remark::OffCourse { detour, ref taught } => {
            let cell = cast.move_on(&taught.board, taught.played);
            let lead = openings::detour(detour, cast).then(msg!("course-plays", cell));
            if matches!(taught.idea, Idea::Begins(_) | Idea::Stops(_)) {
                lead
            } else {
                with_merit(lead, taught)
            }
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
