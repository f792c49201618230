//! `review --json`. Its fields and kinds are promised, so they have types of their own.

use serde::Serialize;

use crate::coach::{Cause, Fault, Finish, Idea, Plan, Remark, Review, ReviewedMove};
use crate::rules::Cell;
use crate::text::{self, Cast, english};

#[derive(Serialize)]
struct Document {
    moves: Vec<MoveMoveEntry>,
    moments: Vec<usize>,
}

#[derive(Serialize)]
struct MoveMoveEntry {
    number: usize,
    column: String,
    verdict: &'static str,
    proven: bool,
    chance: f64,
    reason: Option<Reason>,
}

#[derive(Serialize)]
struct Reason {
    kind: String,
    cells: Vec<String>,
    better: Vec<String>,
    text: String,
}

pub fn text(review: &Review, cast: &Cast) -> serde_json::Result<String> {
    let entry = |(number, reviewed): (usize, &ReviewedMove)| MoveMoveEntry {
        number,
        column: reviewed.assessment.chosen.to_string(),
        verdict: text::verdict_key(reviewed.assessment.verdict()),
        proven: reviewed.assessment.is_proven,
        chance: (f64::from(reviewed.chance) * 1000.0).round() / 1000.0,
        reason: match &reviewed.fault {
            Some(fault) => Some(blame(fault, cast)),
            None => praise(reviewed, cast),
        },
    };
    serde_json::to_string(&Document {
        moves: review.numbered().map(entry).collect(),
        moments: review.moments.iter().map(|it| it.number).collect(),
    })
}

fn plan_kind(plan: &Plan) -> &'static str {
    match plan.finish {
        Finish::Fork(_) if plan.moves.len() > 1 => "forcing",
        Finish::Fork(_) | Finish::Stack(_) => "fork",
        Finish::Waiting(_) => "waiting",
        Finish::WaitingForEither(_) => "two-threats",
        Finish::FollowUp(_) if plan.only_draws() => "draw",
        Finish::FollowUp(_) => "follow-up",
        Finish::Forecast(_) => "deciding-threat",
    }
}

fn names(cells: Vec<Cell>, cast: &Cast) -> Vec<String> {
    cells.into_iter().map(|cell| english(cast.cell(cell))).collect()
}

fn blame(fault: &Fault, cast: &Cast) -> Reason {
    let kind = match &fault.cause {
        Cause::MissedWin(_) => "missed-win",
        Cause::MissedBlock(_) => "missed-block",
        Cause::AllowedWin(_) => "under-threat",
        Cause::LosingPop => "losing-pop",
        Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) if !plan.is_reliable() => "deep",
        Cause::AllowedPlan(plan) => &format!("allowed-{}", plan_kind(plan)),
        Cause::MissedPlan(plan) => &format!("missed-{}", plan_kind(plan)),
        Cause::AllowedShortWin(_) => "allowed-forced-win",
        Cause::MissedShortWin(_) => "missed-forced-win",
        Cause::SpentThreat(_) => "spent-threat",
        Cause::UnevenOpening => "uneven-opening",
        Cause::MissedSwap => "missed-swap",
        Cause::BadSwap => "bad-swap",
        Cause::Opening => "opening",
        Cause::Deep => "deep",
        Cause::TurningPoint { .. } => "turning-point",
    };
    Reason {
        kind: kind.into(),
        cells: names(fault.cells(), cast),
        better: [fault.better]
            .into_iter()
            .chain(fault.depth.equals.iter().map(|&it| it.into()))
            .map(|it| it.to_string())
            .collect(),
        text: english(text::explanation(fault, cast)),
    }
}

fn praise(ReviewedMove { merit, is_only_move, .. }: &ReviewedMove, cast: &Cast) -> Option<Reason> {
    let own_cell = || Vec::from_iter(merit.board.cell_of(merit.played));
    let (kind, cells) = match &merit.idea {
        Idea::Begins(plan) if plan.makes_its_threats() && !plan.is_deep() => ("trap", plan.cells()),
        Idea::Forces(_) => ("trap", own_cell()),
        Idea::Stops(plan) => ("defence", plan.cells()),
        Idea::Blocks { other_win: None, .. } | Idea::Parries(_) => ("block", own_cell()),
        _ if *is_only_move => ("only-move", own_cell()),
        _ => return None,
    };
    let text = english(text::remark(&Remark::Move { merit: merit.clone(), skipped: 0 }, cast));
    Some(Reason { kind: kind.into(), cells: names(cells, cast), better: Vec::new(), text })
}
