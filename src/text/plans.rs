//! How a plan wins. Each sentence follows one that names its first move.

use super::cast::Cast;
use super::message::{Message, msg};
use crate::coach::{Finish, FollowUp, Fork, Plan};
use crate::rules::Cell;

pub(super) fn shape(plan: &Plan) -> &'static str {
    match plan.finish {
        Finish::Fork(Fork::Stacked(_)) | Finish::Stack(_) => "stacked",
        Finish::Fork(_) | Finish::WaitingForEither(_) => "double",
        Finish::Waiting(_) | Finish::FollowUp(_) | Finish::Forecast(_) => "single",
    }
}

/// The first two cells of the finish, or its only one twice.
pub(super) fn finishing_cells(plan: &Plan, cast: &Cast) -> [Message; 2] {
    let cells = plan.finish.cells();
    [0, 1].map(|index| cast.cell(cells[index.min(cells.len() - 1)]))
}

/// The cell that opens `threat`.
fn under(threat: Cell, cast: &Cast) -> Message {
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

pub(super) fn plan(plan: &Plan, cast: &Cast) -> Message {
    let (winner, loser) = (cast.name(plan.winner()), cast.name(plan.winner().opponent()));
    if let Finish::FollowUp(FollowUp { spares: Some(spares), .. }) = &plan.finish {
        let result = if plan.only_draws() { "draw" } else { "win" };
        return msg!("plan-dots", spares = spares.len(), winner)
            .then(msg!("plan-dots-result", result));
    }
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
        (Finish::Forecast(forecast), _) => {
            let (cells, tenths) = (forecast.ends.len(), forecast.tenths);
            match forecast.is_reliable() {
                true => msg!("plan-forecast", cells, tenths, first, second),
                false => msg!("plan-forecast-open", first, second),
            }
        }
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
