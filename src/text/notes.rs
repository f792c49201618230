//! The coach's notes, on moves in games with pops or a swap.

use super::cast::Cast;
use super::message::{Message, msg};
use crate::coach::{HintStep, Note, Point, Slip};
use crate::rules::{Board, Move};

/// A move on `board`, as part of a sentence.
pub fn move_on(board: &Board, chosen: Move, cast: &Cast) -> Message {
    match (chosen, board.cell_of(chosen)) {
        (Move::Drop(_), Some(cell)) => cast.cell(cell),
        (Move::Drop(column), None) => Message::verbatim(column.to_string()),
        (Move::Pop(column), _) => msg!("the-pop", column),
        (Move::Swap, _) => msg!("the-swap"),
        (Move::TakeDraw, _) => msg!("the-draw"),
    }
}

pub(super) fn remark(note: &Note, cast: &Cast) -> Message {
    let name = cast.name(note.mover());
    noted_error(note, cast).unwrap_or_else(|| {
        let played = match note.played {
            Move::Drop(_) => {
                msg!("move-played", name, cell = move_on(&note.board, note.played, cast))
            }
            Move::Pop(column) => msg!("move-popped", name, column),
            Move::Swap => msg!("move-swapped", name),
            Move::TakeDraw => msg!("move-took-draw", name),
        };
        merit(note, cast).into_iter().fold(played, Message::then)
    })
}

fn merit(note: &Note, cast: &Cast) -> Option<Message> {
    let (opponent, length) = (cast.name(note.mover().opponent()), cast.length());
    let next_move = |chosen| move_on(&note.next(), chosen, cast);
    Some(match note.point {
        Point::Wins if note.played.dropped().is_some() => msg!("note-wins", length),
        Point::Wins => msg!("note-wins-by-pop", length),
        Point::Forces(ref line) => msg!("note-forces", moves = line.len() / 2),
        Point::Parries(threat) => {
            msg!("note-parries", opponent, threat = move_on(&note.board, threat, cast))
        }
        Point::Threatens(threat) => msg!("note-threatens", threat = next_move(threat)),
        Point::NoSafeMove(reply) => msg!("note-no-safe-move", opponent, reply = next_move(reply)),
        Point::EvenOpening => msg!("note-even-opening"),
        Point::GoodSwap => msg!("note-good-swap"),
        Point::KeptSide => msg!("note-kept-side"),
        Point::Unseen | Point::Error { .. } => return None,
    })
}

/// What was wrong, without the better move unless that is the point.
fn slip(note: &Note, cast: &Cast) -> Option<Message> {
    let (mover, opponent) = (cast.name(note.mover()), cast.name(note.mover().opponent()));
    let [played, better] = [note.played, note.better()?].map(|it| move_on(&note.board, it, cast));
    let (reply, length) = (|chosen| move_on(&note.next(), chosen, cast), cast.length());
    Some(match *note.slip()? {
        Slip::MissedWin => msg!("error-missed-win", length, mover, cell = better),
        Slip::MadeTheirLine => msg!("slip-made-their-line", length, played, opponent),
        Slip::AllowedWin(it) => {
            msg!("slip-allowed-win", length, played, opponent, reply = reply(it))
        }
        Slip::Allowed(ref line) => {
            msg!(
                "slip-allowed",
                played,
                opponent,
                moves = line.len().div_ceil(2),
                reply = reply(*line.first()?)
            )
        }
        Slip::Missed(ref line) => {
            msg!("slip-missed", mover, moves = line.len().div_ceil(2), better)
        }
        Slip::UnevenOpening => msg!("slip-uneven-opening", played, opponent),
        Slip::MissedSwap => msg!("slip-missed-swap", mover),
        Slip::BadSwap => msg!("slip-bad-swap", opponent),
        Slip::Turn { from, to } => msg!("slip-turn", played, from, to, better),
        Slip::Deep { is_proven: true } => msg!("slip-deep", better),
        Slip::Deep { is_proven: false } => msg!("slip-seems-deep", better),
        Slip::MissedBlock(it) => msg!("slip-missed-block", mover, opponent, reply = reply(it)),
    })
}

/// `None` if the note is of no error.
pub fn noted_error(note: &Note, cast: &Cast) -> Option<Message> {
    let (cause, better) = (slip(note, cast)?, move_on(&note.board, note.better()?, cast));
    Some(match note.slip()? {
        Slip::MissedWin
        | Slip::Missed(_)
        | Slip::MissedSwap
        | Slip::Turn { .. }
        | Slip::Deep { .. } => cause,
        &Slip::MissedBlock(threat) if note.better() == Some(threat) => cause,
        _ => cause.then(msg!("instead", cell = better)),
    })
}

/// The guide's question about a move that loses at once.
pub fn doubt(note: &Note, cast: &Cast) -> Option<Message> {
    Some(msg!("guide-doubts", reason = slip(note, cast)?))
}

pub(super) fn title(note: &Note) -> Option<Message> {
    Some(match note.point {
        Point::Wins => msg!("title-four", length = note.board.rules().line_length()),
        Point::Forces(_) => msg!("title-forced-win"),
        Point::Parries(_) => msg!("title-parried"),
        Point::GoodSwap => msg!("title-good-swap"),
        Point::Error { ref slip, .. } => match slip {
            Slip::MissedWin => msg!("title-missed-win"),
            Slip::MadeTheirLine => msg!("title-losing-pop"),
            Slip::MissedBlock(_) => msg!("title-missed-block"),
            Slip::AllowedWin(_) => msg!("title-allowed-win"),
            Slip::Allowed(_) => msg!("title-allowed-trap"),
            Slip::Missed(_) => msg!("title-missed-trap"),
            Slip::UnevenOpening => msg!("title-uneven-opening"),
            Slip::MissedSwap => msg!("title-missed-swap"),
            Slip::BadSwap => msg!("title-bad-swap"),
            Slip::Turn { .. } | Slip::Deep { .. } => return None,
        },
        _ => return None,
    })
}

pub(super) fn hint(note: &Note, step: HintStep, cast: &Cast) -> Message {
    if step == HintStep::TheMove {
        let advice = match note.played {
            Move::Drop(_) => msg!("hint-play", cell = move_on(&note.board, note.played, cast)),
            Move::Pop(column) => msg!("hint-pop", column),
            Move::Swap => msg!("hint-swap"),
            Move::TakeDraw => return msg!("hint-take-draw"),
        };
        return advice.then(merit(note, cast).unwrap_or(msg!("hint-unseen")));
    }
    let look = match (&note.point, note.played) {
        (Point::Wins, _) => msg!("hint-look-win", length = cast.length()),
        (Point::Parries(_), _) => msg!("hint-look-block"),
        (_, Move::Swap) => msg!("hint-look-sides"),
        (_, Move::TakeDraw) => msg!("hint-look-pops"),
        _ => msg!("hint-look-candidates"),
    };
    look.then(msg!("hint-again"))
}
