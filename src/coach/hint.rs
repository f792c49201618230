//! The best move, with a reason.

use super::Outlook;
use super::assess::best_move;
use super::tactics::{Fork, is_on_own_row, loses_at_once};
use crate::engine::{Budget, Evaluation, Solver};
use crate::rules::{Board, Cell, Column, Direction, Player, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub size: Size,
    pub cell: Cell,
    pub reason: Reason,
    pub outlook: Outlook,
    /// The cells that the reason is about.
    pub marks: Vec<Cell>,
}

/// What speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    MakesFour(Direction),
    /// The opponent may have a second winning cell.
    Blocks {
        direction: Direction,
        other_win: Option<Cell>,
    },
    Forks(Fork),
    ForcesBlock,
    StopsFork,
    /// It makes a threat on a row that the player gets when the board fills up.
    ThreatOnOwnRow(Cell),
    Threat(Cell),
    OnlyMove,
    OnlySafeMove,
    Centre,
    StopsTwo(Direction),
    MakesTwo(Direction),
    /// Nothing but its outlook.
    Unseen,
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
            .or_else(|| Some((plain_reason(board, column)?, Vec::new())))
            .or_else(|| quiet_reason(board, cell))
            .unwrap_or((Reason::Unseen, Vec::new()));
        Some(Self {
            size: board.size(),
            cell,
            reason,
            outlook: Outlook::of(evaluation, board),
            marks,
        })
    }
}

fn tactical_reason(board: &Board, cell: Cell) -> Option<(Reason, Vec<Cell>)> {
    let (me, opponent, column) = (board.to_move(), board.to_move().opponent(), cell.column());
    if let Some(line) = board.line_completed_by(cell, me) {
        return Some((Reason::MakesFour(line.direction), line.cells.to_vec()));
    }
    if let Some(line) = board.line_completed_by(cell, opponent) {
        let other_win = board.winning_drops(opponent).find(|&other| other != cell);
        let reason = Reason::Blocks { direction: line.direction, other_win };
        return Some((reason, line.cells.into_iter().chain(other_win).collect()));
    }
    if let Some(fork) = Fork::made_by(board, column) {
        return Some((Reason::Forks(fork), fork.cells().to_vec()));
    }

    let after = board.after(column).ok()?;
    let new_threats = || after.threats(me).filter(|&threat| !board.completes_four(threat, me));
    let line_of = |threat| Some(after.line_completed_by(threat, me)?.cells.to_vec());
    if let Some(threat) = new_threats().find(|&threat| after.is_playable(threat)) {
        return Some((Reason::ForcesBlock, line_of(threat)?));
    }
    if let Some(fork) = fork_prevented(board, &after) {
        return Some((Reason::StopsFork, fork.cells().to_vec()));
    }
    let threat = new_threats().max_by_key(|&threat| is_on_own_row(board, threat, me))?;
    let reason =
        if is_on_own_row(board, threat, me) { Reason::ThreatOnOwnRow } else { Reason::Threat };
    Some((reason(threat), line_of(threat)?))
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

fn plain_reason(board: &Board, column: Column) -> Option<Reason> {
    let mut others = board.legal_moves().filter(|&other| other != column).peekable();
    if others.peek().is_none() {
        Some(Reason::OnlyMove)
    } else if !loses_at_once(board, column) && others.all(|other| loses_at_once(board, other)) {
        Some(Reason::OnlySafeMove)
    } else {
        (board.size().off_centre(column) <= 1 && board.size().columns() > 4)
            .then_some(Reason::Centre)
    }
}

/// A line through `cell` that only one side has begun.
fn quiet_reason(board: &Board, cell: Cell) -> Option<(Reason, Vec<Cell>)> {
    let begun = |player: Player, discs: usize| {
        board.rules().lines_through(cell).find(|line| {
            let owners = || line.cells.iter().filter_map(|&cell| board.at(cell));
            owners().count() == discs && owners().all(|owner| owner == player)
        })
    };
    let stops =
        begun(board.to_move().opponent(), 2).map(|line| (Reason::StopsTwo(line.direction), line));
    let makes = || begun(board.to_move(), 1).map(|line| (Reason::MakesTwo(line.direction), line));
    stops.or_else(makes).map(|(reason, line)| (reason, line.cells.to_vec()))
}
