//! `review --json`. Its fields and kinds are promised, so they have types of their own.

use serde::Serialize;

use crate::coach::{
    Cause, Fault, Finish, Merit, Note, Plan, Point, Remark, Review, ReviewedMove, Scene, Slip,
};
use crate::rules::{Cell, Game};
use crate::text::{self, Cast, english};

#[derive(Serialize)]
struct Document {
    moves: Vec<Entry>,
    moments: Vec<usize>,
}

#[derive(Serialize)]
struct Entry {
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

pub fn text(game: &Game, review: &Review, cast: &Cast) -> serde_json::Result<String> {
    let entry = |(number, reviewed): (usize, &ReviewedMove)| Entry {
        number,
        column: reviewed.assessment.chosen.to_string(),
        verdict: text::verdict_key(reviewed.assessment.verdict()),
        proven: reviewed.assessment.is_proven,
        chance: (f64::from(reviewed.chance) * 1000.0).round() / 1000.0,
        reason: match &reviewed.fault {
            _ if let Some(note) = &reviewed.note => noted(note, cast),
            Some(fault) => Some(blame(fault, cast)),
            None => praise(&game.up_to(number - 1), reviewed, cast),
        },
    };
    serde_json::to_string(&Document {
        moves: review.numbered().map(entry).collect(),
        moments: review.moment_numbers().collect(),
    })
}

fn plan_kind(plan: &Plan) -> &'static str {
    match plan.finish {
        Finish::Fork(_) if plan.moves.len() > 1 => "forcing",
        Finish::Fork(_) | Finish::Stack(_) => "fork",
        Finish::Waiting(_) => "waiting",
        Finish::WaitingForEither(_) => "two-threats",
        Finish::FollowUp(_) => "follow-up",
    }
}

fn names(cells: Vec<Cell>, cast: &Cast) -> Vec<String> {
    cells.into_iter().map(|cell| english(cast.cell(cell))).collect()
}

fn blame(fault: &Fault, cast: &Cast) -> Reason {
    let kind = match &fault.cause {
        Cause::MissedWin(_) => "missed-win".into(),
        Cause::MissedBlock(_) => "missed-block".into(),
        Cause::UnderThreat(_) => "under-threat".into(),
        Cause::Allowed(plan) => format!("allowed-{}", plan_kind(plan)),
        Cause::Missed(plan) => format!("missed-{}", plan_kind(plan)),
        Cause::SpentThreat(_) => "spent-threat".into(),
        Cause::KeyCell { .. } => "key-cell".into(),
        Cause::MissedThreat(_) => "missed-threat".into(),
        Cause::Opening => "opening".into(),
        Cause::Deep => "deep".into(),
        Cause::Turn { .. } => "turning-point".into(),
    };
    Reason {
        kind,
        cells: names(fault.cells(), cast),
        better: vec![fault.better.column().to_string()],
        text: english(text::explanation(fault, cast)),
    }
}

fn praise(before: &Game, reviewed: &ReviewedMove, cast: &Cast) -> Option<Reason> {
    let column = reviewed.assessment.chosen.dropped()?;
    let (kind, cells) = match &reviewed.merit {
        Merit::Begins(plan) if plan.makes_its_threats() => ("trap", plan.cells()),
        Merit::Stops(plan) => ("defence", plan.cells()),
        Merit::Blocks { other_win: None, .. } => {
            ("block", vec![before.board().landing(column).ok()?])
        }
        _ => return None,
    };
    let remark = Scene::of_move(before, column, reviewed.merit.clone())?.remark;
    let text = english(text::remark(&remark, cast));
    Some(Reason { kind: kind.into(), cells: names(cells, cast), better: Vec::new(), text })
}

fn noted(note: &Note, cast: &Cast) -> Option<Reason> {
    let (board, next) = (&note.board, &note.next());
    let own = |chosen| board.cell_of(chosen);
    let (kind, cell) = match &note.point {
        Point::Forces(_) => ("trap", own(note.played)),
        Point::Parries(_) => ("block", own(note.played)),
        Point::Error { slip, better } => match slip {
            Slip::MissedWin => ("missed-win", own(*better)),
            Slip::MadeTheirLine => ("losing-pop", own(note.played)),
            &Slip::MissedBlock(reply) => ("missed-block", next.cell_of(reply)),
            &Slip::AllowedWin(reply) => ("under-threat", next.cell_of(reply)),
            Slip::Allowed(line) => ("allowed-forced-win", next.cell_of(*line.first()?)),
            Slip::Missed(_) => ("missed-forced-win", own(*better)),
            Slip::UnevenOpening => ("uneven-opening", None),
            Slip::MissedSwap => ("missed-swap", None),
            Slip::BadSwap => ("bad-swap", None),
            Slip::Turn { .. } => ("turning-point", None),
            Slip::Deep { .. } => ("deep", None),
        },
        _ => return None,
    };
    let text = text::noted_error(note, cast)
        .unwrap_or_else(|| text::remark(&Remark::Note(note.clone()), cast));
    Some(Reason {
        kind: kind.into(),
        cells: names(Vec::from_iter(cell), cast),
        better: note.better().iter().map(ToString::to_string).collect(),
        text: english(text),
    })
}
