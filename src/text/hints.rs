//! The two steps of a hint.

use super::cast::Cast;
use super::coaching::result_key;
use super::merits::merit;
use super::message::{Message, msg};
use super::openings::detour;
use crate::coach::{Basis, Hint, HintStep, Idea};
use crate::engine::Prospect;
use crate::rules::Move;

pub fn hint(hint: &Hint, step: HintStep, cast: &Cast) -> Message {
    match step {
        HintStep::WhereToLook => where_to_look(hint, cast).then(msg!("hint-again")),
        HintStep::TheMove => the_move(hint, cast),
    }
}

fn where_to_look(hint: &Hint, cast: &Cast) -> Message {
    match &hint.merit.idea {
        _ if hint.merit.played == Move::Swap => msg!("hint-look-sides"),
        _ if hint.merit.played == Move::TakeDraw => msg!("hint-look-pops"),
        _ if !hint.has_lines() => msg!("hint-look-candidates"),
        Idea::MakesFour(_) | Idea::WinsByPop => msg!("hint-look-win", length = cast.length()),
        Idea::Blocks { .. } | Idea::Parries(_) => msg!("hint-look-block"),
        Idea::Stops(_) => msg!("hint-look-danger"),
        Idea::Begins(plan) if !plan.is_waiting() => msg!("hint-look-trap"),
        Idea::Prepares(_) => msg!("hint-look-trap"),
        _ => msg!("hint-look-build"),
    }
}

fn the_move(hint: &Hint, cast: &Cast) -> Message {
    let advice = match hint.merit.played {
        drop @ Move::Drop(_) => msg!("hint-play", cell = cast.move_on(&hint.merit.board, drop)),
        Move::Pop(column) => msg!("hint-pop", column),
        Move::Swap => msg!("hint-swap"),
        Move::TakeDraw => return msg!("hint-take-draw"),
    };
    if let Basis::Course { tempting } = hint.basis {
        let is_lost = hint.value.prospect() == Prospect::Loss;
        let warning =
            tempting.map(|it| detour(it, cast)).or(is_lost.then(|| msg!("course-sets-problems")));
        return merit(&hint.merit, cast).into_iter().chain(warning).fold(advice, Message::then);
    }
    let worth = match hint.value.result() {
        Some(result) => msg!("hint-result", result = result_key(result)),
        None if hint.looks_lost() => msg!("hint-looks-lost"),
        None => msg!("hint-looks-best"),
    };
    // Lines that cross are not yet a reason, so the result is told too.
    let is_faint = matches!(hint.merit.idea, Idea::Unseen | Idea::Crosses { .. });
    let reasons = is_faint.then_some(worth).into_iter().chain(merit(&hint.merit, cast));
    reasons.fold(advice, Message::then)
}
