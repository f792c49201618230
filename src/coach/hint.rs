//! The best move, with a reason.

use super::assess::best_move;
use super::sentence::{outlook, parity_threat};
use super::tactics::{Fork, is_on_own_row, loses_at_once};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Direction, Line, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: String,
    /// The cells that the reason is about.
    pub marks: Vec<Cell>,
}

impl Hint {
    /// `None` if the game is over or `budget` was cancelled.
    pub fn of(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        let (column, evaluation) = best_move(board, solver, budget)?;
        Self::about(board, column, evaluation)
    }

    /// What speaks for a move that is known to be good. `None` if it is illegal.
    pub fn about(board: &Board, column: Column, evaluation: Evaluation) -> Option<Self> {
        let cell = board.landing(column).ok()?;
        let (reason, marks) = tactical_reason(board, cell)
            .or_else(|| Some((plain_reason(board, column)?.into(), Vec::new())))
            .or_else(|| quiet_reason(board, cell))
            .unwrap_or_else(|| (last_resort(evaluation).into(), Vec::new()));
        let reason = match evaluation {
            _ if board.completes_four(cell, board.to_move()) => format!("{reason}."),
            Evaluation::Proven(_) => {
                format!("{reason}. {} with best play.", outlook(evaluation, board))
            }
            Evaluation::Estimate(_) => format!("{reason}. This is an estimate."),
        };
        Some(Self { cell, reason, marks })
    }
}

fn way(line: Line) -> &'static str {
    match line.direction {
        Direction::Across => "in the row",
        Direction::Up => "in the column",
        Direction::Rising | Direction::Falling => "on the diagonal",
    }
}

fn tactical_reason(board: &Board, cell: Cell) -> Option<(String, Vec<Cell>)> {
    let (me, opponent, column) = (board.to_move(), board.to_move().opponent(), cell.column());
    if let Some(line) = board.line_completed_by(cell, me) {
        return Some((format!("Makes four {}", way(line)), line.cells.to_vec()));
    }
    if let Some(line) = board.line_completed_by(cell, opponent) {
        let other = board.winning_drops(opponent).find(|&other| other != cell);
        let but =
            other.map(|other| format!(", but {} wins for them too", board.size().cell_name(other)));
        let reason = format!("Blocks three {}{}", way(line), but.unwrap_or_default());
        return Some((reason, line.cells.into_iter().chain(other).collect()));
    }
    if let Some(fork) = Fork::made_by(board, column) {
        let reason = if let Fork::Stacked(_) = fork {
            "Makes two threats on top of each other"
        } else {
            "Makes two threats at once"
        };
        return Some((reason.into(), fork.cells().to_vec()));
    }

    let after = board.after(column).ok()?;
    let new_threats = || after.threats(me).filter(|&threat| !board.completes_four(threat, me));
    let line_of = |threat| Some(after.line_completed_by(threat, me)?.cells.to_vec());
    if let Some(threat) = new_threats().find(|&threat| after.is_playable(threat)) {
        return Some(("Makes three and forces a block".into(), line_of(threat)?));
    }
    if let Some(fork) = fork_prevented(board, &after) {
        return Some((
            "Stops two threats at once before they are made".into(),
            fork.cells().to_vec(),
        ));
    }
    let threat = new_threats().max_by_key(|&threat| is_on_own_row(board, threat, me))?;
    let name = board.size().cell_name(threat);
    let reason = if is_on_own_row(board, threat, me) {
        format!("Makes {}", parity_threat(threat, board.size()))
    } else {
        format!("Makes three, with a threat at {name}")
    };
    Some((reason, line_of(threat)?))
}

/// A fork that most other moves would allow, and that the move to `after` does not.
fn fork_prevented(board: &Board, after: &Board) -> Option<Fork> {
    let fork_on =
        |board: &Board| board.legal_moves().find_map(|column| Fork::made_by(board, column));
    let allowed: Vec<_> = board.successors().filter_map(|(_, next)| fork_on(&next)).collect();
    allowed
        .first()
        .copied()
        .filter(|_| 2 * allowed.len() > board.legal_moves().count() && fork_on(after).is_none())
}

fn plain_reason(board: &Board, column: Column) -> Option<&'static str> {
    let mut others = board.legal_moves().filter(|&other| other != column).peekable();
    if others.peek().is_none() {
        Some("The only move left")
    } else if !loses_at_once(board, column) && others.all(|other| loses_at_once(board, other)) {
        Some("The only move that does not lose at once")
    } else {
        (board.size().off_centre(column) <= 1 && board.size().columns() > 4)
            .then_some("Takes the centre, where the most lines cross")
    }
}

/// A line through `cell` that only one side has begun.
fn quiet_reason(board: &Board, cell: Cell) -> Option<(String, Vec<Cell>)> {
    let begun = |player: Player, discs: usize| {
        board.rules().lines_through(cell).find(|line| {
            let owners = || line.cells.iter().filter_map(|&cell| board.at(cell));
            owners().count() == discs && owners().all(|owner| owner == player)
        })
    };
    let (words, line) = begun(board.to_move().opponent(), 2)
        .map(|line| ("Stops their two", line))
        .or_else(|| Some(("Makes two, with room for four,", begun(board.to_move(), 1)?)))?;
    Some((format!("{words} {}", way(line)), line.cells.to_vec()))
}

fn last_resort(evaluation: Evaluation) -> &'static str {
    match evaluation.proven().map(|score| score.prospect()) {
        Some(Prospect::Win) => "Waits, and keeps the win",
        Some(Prospect::Draw) => "Keeps the game level",
        Some(Prospect::Loss) => "Holds out the longest",
        None => "Leaves the best chances",
    }
}
