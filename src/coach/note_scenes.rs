//! A note on the board.

use super::{HintStep, Mark, Note, Picture, Point, Remark, Scene, Slip};
use crate::rules::{Board, Cell, Game, Move};

const CANDIDATES: usize = 3;

impl Picture {
    /// A pop gets its arrow as well.
    fn with_move(self, board: &Board, chosen: Move, mark: Mark) -> Self {
        let Some(cell) = board.cell_of(chosen) else { return self };
        match (chosen, mark) {
            (Move::Pop(_), Mark::Coming(..)) => self.with(cell, Mark::Pop),
            (Move::Pop(_), _) => self.with(cell, Mark::Pop).with(cell, mark),
            _ => self.with(cell, mark),
        }
    }

    /// A move of the player to move that ends the game, with the line as it will then lie.
    fn of_last_move(board: &Board, last: Move) -> Self {
        let (Move::Pop(column), Ok(next)) = (last, board.after(last)) else {
            let with_four = |cell| Self::default().with_four(board, cell, board.to_move());
            return board.cell_of(last).map(with_four).unwrap_or_default();
        };
        let line = next.winning_runs_in(column).concat().into_iter().find_map(|cell| {
            next.line_completed_by(cell, next.at(cell).filter(|_| cell.column() == column)?)
        });
        Self { lines: Vec::from_iter(line), ..Self::default() }
            .with(Cell::new(column, 0), Mark::Pop)
    }

    /// For the board before the move, which has been asked for but not made.
    pub fn of_losing_move(note: &Note) -> Self {
        let reason = match note.slip() {
            Some(&(Slip::AllowedWin(reply) | Slip::MissedBlock(reply))) => {
                Self::of_last_move(&note.next(), reply)
            }
            _ => Self::of_last_move(&note.board, note.played),
        };
        reason.with_move(&note.board, note.played, Mark::Error)
    }

    pub(super) fn of_advice(note: &Note, step: HintStep) -> Self {
        let board = &note.board;
        let reason = match note.point {
            Point::Wins => Self::of_last_move(board, note.played),
            Point::Parries(threat) => Self::of_last_move(&board.passed(), threat),
            _ => Self::default(),
        };
        if step == HintStep::TheMove {
            reason.with_move(board, note.played, Mark::Good)
        } else if !reason.lines.is_empty() || note.played.column().is_none() {
            Self { lines: reason.lines, ..Self::default() }
        } else {
            let moves: Vec<_> = board.legal_moves().filter(|it| it.column().is_some()).collect();
            let place = moves.iter().position(|&it| it == note.played).unwrap_or(0);
            let first = place.saturating_sub(board.discs() % CANDIDATES);
            let nearby =
                moves[first.min(moves.len().saturating_sub(CANDIDATES))..].iter().take(CANDIDATES);
            nearby.fold(reason, |picture, &it| picture.with_move(board, it, Mark::Candidate))
        }
    }
}

impl Scene {
    /// `before` has its cursor before the move, here and below.
    pub fn of_note(before: &Game, note: &Note) -> Self {
        let (board, next, blank) = (&note.board, &note.next(), Picture::default());
        let coming = |board: &Board, line: &[Move]| {
            let mark = Mark::Coming(board.to_move(), None);
            line.iter()
                .take(1)
                .fold(Picture::default(), |it, &first| it.with_move(board, first, mark))
        };
        // What was missed shows only before the move.
        let (is_made, mut picture) = match note.point {
            Point::Error { slip: Slip::MissedWin, better } => {
                (false, Picture::of_last_move(board, better))
            }
            Point::Error {
                slip: Slip::Missed(_) | Slip::Deep { .. } | Slip::Turn { .. }, ..
            } => (false, blank),
            Point::Error { slip: Slip::AllowedWin(reply) | Slip::MissedBlock(reply), .. }
            | Point::NoSafeMove(reply) => (true, Picture::of_last_move(next, reply)),
            Point::Error { slip: Slip::Allowed(ref line), .. } => (true, coming(next, line)),
            Point::Threatens(threat) => (true, Picture::of_last_move(&next.passed(), threat)),
            Point::Parries(threat @ Move::Drop(_)) if threat == note.played => (
                true,
                Picture { marks: Vec::new(), ..Picture::of_last_move(&board.passed(), threat) },
            ),
            _ => (true, blank),
        };
        if let Some(better) = note.better() {
            // Once a column has fallen, a mark in it would point at another disc.
            let has_fallen = |it: Move| is_made && it.column().map(Move::Pop) == Some(note.played);
            for (marked, mark) in [(note.played, Mark::Error), (better, Mark::Good)] {
                if !has_fallen(marked) && marked != Move::Swap {
                    picture = picture.with_move(board, marked, mark);
                }
            }
        }
        let game = before.followed_by(is_made.then_some(note.played));
        Self { game, remark: Remark::Note(note.clone()), picture }
    }

    fn noted_line(before: &Game, moves: &[Move]) -> Vec<Self> {
        let scene = |(index, &chosen): (usize, &Move)| {
            let before = before.followed_by(moves[..index].iter().copied());
            Self::of_note(&before, &Note::at_a_glance(before.board(), chosen))
        };
        moves.iter().enumerate().map(scene).collect()
    }

    /// What the better move does.
    pub fn better_than_noted(before: &Game, note: &Note) -> Vec<Self> {
        match &note.point {
            Point::Error { slip: Slip::Missed(line), .. } => Self::noted_line(before, line),
            Point::Error { better, .. } => Self::noted_line(before, &[*better]),
            _ => Vec::new(),
        }
    }

    /// How the move wins, or how the opponent makes use of it.
    pub fn following_noted(before: &Game, note: &Note) -> Vec<Self> {
        let line = match &note.point {
            Point::Error { slip: Slip::Allowed(line), .. } => &line[..],
            Point::Error { slip: Slip::AllowedWin(reply) | Slip::MissedBlock(reply), .. } => {
                std::slice::from_ref(reply)
            }
            Point::Forces(line) => &line[1..],
            _ => &[],
        };
        Self::noted_line(&before.followed_by([note.played]), line)
    }
}
