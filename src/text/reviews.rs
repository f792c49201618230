//! The story of a game, and the title of each move and moment.

use super::cast::Cast;
use super::faults::stakes_key;
use super::message::{Message, msg};
use crate::coach::{Cause, Fault, Idea, Merit, MomentKind, Review, ReviewedMove, Stakes, Story};

/// Where the game was decided. If the review opens on how it ended, that comes first.
pub fn story(review: &Review, cast: &Cast) -> Message {
    let ending = review.moments.first().filter(|it| it.kind == MomentKind::Ended);
    let ending =
        ending.and_then(|it| Some((it.number, review.of_move(it.number)?.fault.as_ref()?)));
    let Some((number, fault)) = ending else { return decision(review.story, cast) };
    let how = match fault.cause {
        Cause::MissedBlock(_) => "block",
        _ if fault.loses_at_once() => "opened",
        _ => "trap",
    };
    let lead = msg!("story-ended", how, number, mover = cast.name(fault.mover()));
    match review.story {
        Story::Decided { number, .. } => lead.then(msg!("story-in-theory", number)),
        Story::Likely { number, is_gradual: false, .. } => {
            lead.then(msg!("story-in-doubt", number))
        }
        _ => lead,
    }
}

fn decision(story: Story, cast: &Cast) -> Message {
    match story {
        Story::Decided { number, player, stakes, is_lost, was_winning } => {
            let mover = cast.name(player);
            match stakes {
                Stakes::Draw => msg!("story-draw-lost", number, mover),
                _ if !is_lost => msg!("story-win-drawn", number, mover),
                _ if was_winning => msg!("story-winning-until", number, mover),
                _ => msg!("story-win-lost", number, mover),
            }
        }
        Story::Unchanged { winner: Some(winner), only_moves } => {
            let mover = cast.name(winner);
            let credit = (only_moves > 1).then(|| msg!("story-only-moves", times = only_moves));
            credit.into_iter().fold(msg!("story-winning-throughout", mover), Message::then)
        }
        Story::Unchanged { winner: None, .. } => msg!("story-drawn-throughout"),
        Story::Likely { number, player, is_gradual, proven_from } => {
            let guess = match is_gradual {
                true => msg!("story-gradual", number),
                false => msg!("story-likely", number, mover = cast.name(player)),
            };
            let proof = proven_from.map(|number| msg!("story-proven-from", number));
            proof.into_iter().fold(guess, Message::then)
        }
        Story::Unclear => msg!("story-unclear"),
    }
}

impl From<MomentKind> for Message {
    fn from(kind: MomentKind) -> Self {
        match kind {
            MomentKind::Decided => msg!("moment-decided"),
            MomentKind::Ended => msg!("moment-ended"),
            MomentKind::Best => msg!("moment-best"),
            MomentKind::Missed => msg!("moment-missed"),
        }
    }
}

/// A move in a few words.
pub fn title(reviewed: &ReviewedMove) -> Message {
    let (assessment, verdict) = (&reviewed.assessment, reviewed.verdict());
    let rarity = reviewed.is_only_move.then(|| match assessment.stakes() {
        Stakes::WonAnyway => msg!("title-only-win"),
        _ => msg!("title-only-draw"),
    });
    let named = match &reviewed.fault {
        Some(fault) => Some(fault_title(fault)),
        None => merit_title(&reviewed.merit).or(rarity),
    };
    named.unwrap_or_else(|| match assessment.stakes() {
        Stakes::LostAnyway => msg!("title-lost-anyway"),
        _ if assessment.is_proven => verdict.into(),
        _ => msg!("verdict-estimated", verdict),
    })
}

fn fault_title(fault: &Fault) -> Message {
    let gave_up = || msg!("title-gave-up", stakes = stakes_key(fault.stakes));
    match &fault.cause {
        Cause::MissedWin(_) => msg!("title-missed-win"),
        Cause::MissedBlock(_) => msg!("title-missed-block"),
        Cause::AllowedWin(_) if fault.is_under_a_threat() => msg!("title-under-threat"),
        Cause::AllowedWin(_) => msg!("title-allowed-win"),
        Cause::LosingPop => msg!("title-losing-pop"),
        Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) if plan.is_deep() => gave_up(),
        Cause::AllowedPlan(plan) if plan.is_waiting() => msg!("title-allowed-waiting"),
        Cause::AllowedPlan(_) | Cause::AllowedShortWin(_) => msg!("title-allowed-trap"),
        Cause::MissedPlan(plan) if plan.is_waiting() => msg!("title-missed-waiting"),
        Cause::MissedPlan(_) | Cause::MissedShortWin(_) => msg!("title-missed-trap"),
        Cause::SpentThreat(_) => msg!("title-spent-threat"),
        Cause::UnevenOpening => msg!("title-uneven-opening"),
        Cause::MissedSwap => msg!("title-missed-swap"),
        Cause::BadSwap => msg!("title-bad-swap"),
        Cause::TurningPoint { .. } => msg!("title-turn"),
        Cause::Opening | Cause::Deep => gave_up(),
    }
}

fn merit_title(merit: &Merit) -> Option<Message> {
    Some(match &merit.idea {
        Idea::MakesFour(_) | Idea::WinsByPop => {
            msg!("title-four", length = merit.board.rules().line_length())
        }
        Idea::Begins(plan) if plan.is_deep() || !plan.makes_its_threats() => return None,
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
