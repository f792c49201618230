//! Why a move was an error.

use super::cast::Cast;
use super::coaching::result_key;
use super::merits::merit;
use super::message::{Message, msg};
use super::plans::plan;
use crate::coach::{Cause, Fault, Finish, Stakes};
use crate::rules::{Column, Move};

/// Of the move, the better move and the key cell.
pub(super) fn names(fault: &Fault, cast: &Cast) -> [Message; 3] {
    let [played, better] = [fault.played, fault.better].map(|it| cast.move_on(&fault.board, it));
    let cell = fault.key_cell().map_or(Message::verbatim(""), |cell| cast.cell(cell));
    [played, better, cell]
}

/// What was wrong, in one or two sentences.
pub fn cause(fault: &Fault, cast: &Cast) -> Message {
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
            msg!("error-under-threat", length, played, opponent, cell)
        }
        Cause::AllowedWin(win) => {
            msg!("error-allowed-win", length, played, opponent, reply = reply(win))
        }
        Cause::LosingPop => msg!("error-losing-pop", length, played, opponent),
        Cause::AllowedPlan(it) if it.only_draws() => {
            msg!("error-deep", result = "draw", played, opponent, reply = cell).then(plan(it, cast))
        }
        Cause::MissedPlan(it) if it.only_draws() => {
            msg!("error-missed-draw", mover, cell).then(plan(it, cast))
        }
        Cause::AllowedPlan(it) if it.first().below() == fault.played_cell() => {
            msg!("error-opened-a-win", played, opponent, cell).then(plan(it, cast))
        }
        Cause::AllowedPlan(it) => {
            msg!("error-allowed", played, opponent, cell).then(plan(it, cast))
        }
        Cause::MissedPlan(it) => {
            let others = equals(fault, cast).filter(|_| matches!(it.finish, Finish::Forecast(_)));
            others
                .into_iter()
                .fold(msg!("error-missed", mover, cell).then(plan(it, cast)), Message::then)
        }
        Cause::AllowedShortWin(win) => {
            let (moves, reply) = (win.len().div_ceil(2), win.first().map_or(cell, reply));
            msg!("error-allowed-short-win", played, opponent, moves, reply)
        }
        Cause::MissedShortWin(win) => {
            msg!("error-missed-short-win", mover, moves = win.len().div_ceil(2), better)
        }
        Cause::SpentThreat(_) => msg!("error-spent-threat", played, opponent, cell),
        Cause::UnevenOpening => msg!("error-uneven-opening", played, opponent),
        Cause::MissedSwap => msg!("error-missed-swap", mover),
        Cause::BadSwap => msg!("error-bad-swap", opponent),
        Cause::Opening => {
            let lead = msg!("error-opening", stakes = stakes_key(fault.stakes), played, better);
            let idea = fault.remedy().and_then(|it| merit(&it, cast));
            let reply = fault.depth.reply.and_then(|(it, _)| fault.next().cell_of(it));
            let loss =
                (reply == fault.better_cell()).then(|| msg!("error-left-the-cell", opponent));
            idea.into_iter().chain(equals(fault, cast).or(loss)).fold(lead, Message::then)
        }
        Cause::Deep => match fault.depth.reply {
            Some((it, result)) => {
                msg!(
                    "error-deep",
                    result = result_key(result),
                    played,
                    opponent,
                    reply = reply(&it)
                )
            }
            None => msg!("error-gave-up", stakes = stakes_key(fault.stakes), played),
        },
        &Cause::TurningPoint { from, to } => msg!("error-turn", played, from, to, better),
    }
}

pub fn stakes_key(stakes: Stakes) -> &'static str {
    match stakes {
        Stakes::Win => "win",
        Stakes::Draw => "draw",
        Stakes::LostAnyway => "lost",
        Stakes::WonAnyway => "won",
        Stakes::Unproven => "unproven",
    }
}

/// The other moves that keep the result, if they are few enough to name.
fn equals(fault: &Fault, cast: &Cast) -> Option<Message> {
    let name = |column: Column| cast.move_on(&fault.board, column.into());
    match fault.depth.equals[..] {
        [] => None,
        [cell] => Some(msg!("equal-one", cell = name(cell))),
        [first, second] => Some(msg!("equal-two", first = name(first), second = name(second))),
        _ => Some(msg!("equal-many")),
    }
}

/// What the better move offers, unless the cause has said so.
fn advice(fault: &Fault, cast: &Cast) -> Option<Message> {
    let cell = cast.move_on(&fault.board, fault.better);
    match (&fault.cause, fault.stakes) {
        (_, Stakes::LostAnyway) => Some(msg!("lost-anyway", better = cell)),
        (_, Stakes::WonAnyway) => Some(msg!("won-anyway")),
        (Cause::MissedBlock(threat), _) if *threat == fault.better => None,
        (Cause::MissedWin(_) | Cause::MissedPlan(_) | Cause::MissedShortWin(_), _) => None,
        (Cause::MissedSwap | Cause::Opening | Cause::TurningPoint { .. }, _) => None,
        (_, stakes) => Some(offer(fault.better, cell, stakes)),
    }
}

/// What the better move, which is called `cell`, has to offer. Only a drop's name can begin a sentence.
pub(super) fn offer(better: Move, cell: Message, stakes: Stakes) -> Message {
    match (better, stakes) {
        (_, Stakes::Unproven) => msg!("better-was", cell),
        (Move::Drop(_), _) => msg!("better-keeps", stakes = stakes_key(stakes), cell),
        (_, Stakes::LostAnyway) => msg!("lost-anyway", better = cell),
        _ => msg!("better-was", cell),
    }
}

/// All of it, for where there is no board to show the better move.
pub fn explanation(fault: &Fault, cast: &Cast) -> Message {
    advice(fault, cast).into_iter().fold(cause(fault, cast), Message::then)
}

/// Whether a mark says all that the advice would. After a pop or for a swap, there may be none.
fn is_advice_drawn(fault: &Fault) -> bool {
    fault.board.rules().has_only_drops()
        && !matches!(fault.stakes, Stakes::LostAnyway | Stakes::WonAnyway)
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
