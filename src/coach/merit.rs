//! What speaks for a move.

use super::plan::Plan;
use super::tactics::{is_opening, punishing_drop, safe_moves};
use crate::engine::{Budget, Solver};
use crate::rules::{Board, Cell, Column, Line, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    MakesFour(Line),
    /// The opponent may have a second winning cell.
    Blocks {
        line: Line,
        other_win: Option<Cell>,
    },
    /// Every move lets the opponent make four; this one does so here.
    NoSafeMove(Cell),
    /// A waiting move, after which that is so for the opponent.
    LeavesNoSafeMove,
    Begins(Box<Plan>),
    /// What the player could do next, if the opponent let them.
    Prepares(Box<Plan>),
    /// The opponent's plan, had they been left alone.
    Stops(Box<Plan>),
    /// The opponent cannot now play this cell.
    Denies(Cell),
    /// It spoils a line that the opponent needed.
    Cuts(Line),
    ForcesBlock(Cell),
    Threat(Cell),
    OnlyMove,
    OnlySafeMove,
    /// Advice for the opening.
    Middle,
    /// Nothing that a person could see.
    Unseen,
}

impl Merit {
    /// As far as it shows without the solver. `None` if the move is illegal.
    pub fn at_a_glance(board: &Board, column: Column) -> Option<Self> {
        Self::given(board, column, Plan::forcing_from(board, &[column]))
    }

    pub fn of(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        Self::given(board, column, Plan::behind(board, column, solver, budget))
    }

    pub(super) fn given(board: &Board, column: Column, plan: Option<Plan>) -> Option<Self> {
        let (me, opponent) = (board.to_move(), board.to_move().opponent());
        let (cell, next) = (board.landing(column).ok()?, board.after(column).ok()?);
        if let Some(line) = board.line_completed_by(cell, me) {
            return Some(Self::MakesFour(line));
        }
        let (block, opened) =
            (board.line_completed_by(cell, opponent), punishing_drop(board, column));
        Some(match (plan, block, opened) {
            (Some(plan), ..) if block.is_none() || plan.makes_its_threats() => {
                Self::Begins(plan.into())
            }
            (_, Some(line), other_win) => Self::Blocks { line, other_win },
            (.., Some(cell)) if safe_moves(board).is_empty() => Self::NoSafeMove(cell),
            (.., Some(_)) => Self::Unseen,
            _ if is_zugzwang(&next) => Self::LeavesNoSafeMove,
            _ => stopped_plan(board, &next)
                .map(|plan| Self::Stops(plan.into()))
                .or_else(|| new_threat(board, &next, me))
                .or_else(|| prepared_plan(board, &next).map(|plan| Self::Prepares(plan.into())))
                .unwrap_or_else(|| plain(board, column)),
        })
    }
}

/// Nothing is threatened, and yet every move loses at once.
fn is_zugzwang(board: &Board) -> bool {
    board.outcome().is_none()
        && board.winning_drops(board.to_move().opponent()).next().is_none()
        && safe_moves(board).is_empty()
}

fn stopped_plan(board: &Board, next: &Board) -> Option<Plan> {
    let only_delays = next.winning_drops(board.to_move()).next().is_some();
    let plan = Plan::forcing(&board.passed())?;
    // A defence from elsewhere would not show in the picture.
    let taken = plan.cells().into_iter().find(|&cell| next.at(cell).is_some())?;
    ((taken == plan.first() || !only_delays) && Plan::forcing(next).is_none()).then_some(plan)
}

fn prepared_plan(board: &Board, next: &Board) -> Option<Plan> {
    Plan::forcing(&next.passed())
        .filter(|plan| plan.moves.len() <= 3 && Plan::forcing(board).is_none())
}

fn new_threat(board: &Board, next: &Board, me: Player) -> Option<Merit> {
    let forced = next.winning_drops(me).next().map(Merit::ForcesBlock);
    forced.or_else(|| next.threats(me).find(|&it| !board.completes_line(it, me)).map(Merit::Threat))
}

fn plain(board: &Board, column: Column) -> Merit {
    let size = board.size();
    if board.open_columns().count() == 1 {
        Merit::OnlyMove
    } else if safe_moves(board) == [column] {
        Merit::OnlySafeMove
    } else if is_opening(board) && size.off_centre(column) <= 1 && size.columns() > 4 {
        Merit::Middle
    } else {
        Merit::Unseen
    }
}
