//! What was wrong with a move. A reason is given only if the better move does away with it.

use super::assess::Assessment;
use super::plan::Plan;
use super::tactics::{crossing_lines, is_opening, punishing_drop, safe_moves, winning_drop};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Line, Player};

/// In a game that is lost anyway, a move is better only if it lasts this many moves longer. In one
/// that is won anyway, a move misses a chance only if it takes this many longer.
const CLEAR_DIFFERENCE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedWin(Cell),
    MissedBlock(Cell),
    /// The move made this winning cell of the opponent playable.
    UnderThreat(Cell),
    Allowed(Box<Plan>),
    Missed(Box<Plan>),
    /// The move let the opponent block this threat.
    SpentThreat(Cell),
    /// The move left `key` to the opponent, who went on to build `four` through it, up to `threat`.
    KeyCell {
        key: Cell,
        four: Line,
        threat: Cell,
        has_won: bool,
    },
    /// The better move would have made this threat.
    MissedThreat(Cell),
    /// An early move far from the middle, where the middle was better. Advice, and no proof.
    Opening,
    /// Nothing that a person could see.
    Deep,
    /// Where the loser's estimated chances fell most, in percent. A suspicion, and no blame.
    Turn {
        from: usize,
        to: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The position before the move.
    pub board: Board,
    pub played: Cell,
    pub better: Cell,
    pub cause: Cause,
    /// Whether the better move is known to be better.
    pub is_proven: bool,
    /// Whether the game was lost anyway, in theory and in practice.
    pub is_hopeless: bool,
}

impl Cause {
    /// What one move's foresight shows to be wrong with `column`.
    pub(super) fn slip(board: &Board, column: Column) -> Option<Self> {
        if board.completes_line(board.landing(column).ok()?, board.to_move()) {
            return None;
        }
        if let Some(cell) = winning_drop(board) {
            return Some(Self::MissedWin(cell));
        }
        let opened = punishing_drop(board, column)?;
        let standing =
            board.winning_drops(board.to_move().opponent()).find(|it| it.column() != column);
        Some(standing.map_or(Self::UnderThreat(opened), Self::MissedBlock))
    }
}

impl Fault {
    /// `None` if nothing is to be said against the move, or if it is for a [`super::Note`] to say.
    pub fn of(
        board: &Board,
        assessment: &Assessment,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let [column, best_column] =
            assessment.drops().filter(|_| board.rules().has_only_drops())?;
        let inquiry = Inquiry { board, assessment, column, best_column, solver, budget };
        let (cause, better) = inquiry.slip().or_else(|| inquiry.deeper())?;
        let (played, better) = (board.landing(column).ok()?, board.landing(better).ok()?);
        Some(Self {
            board: board.clone(),
            played,
            better,
            cause,
            is_proven: assessment.is_proven,
            is_hopeless: false,
        })
    }

    pub fn mover(&self) -> Player {
        self.board.to_move()
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Cause::Allowed(plan) | Cause::Missed(plan) = &self.cause { Some(plan) } else { None }
    }

    /// The opponent's lines through `cell` that are still open after the move.
    pub fn lines_left_at(&self, cell: Cell) -> Vec<Line> {
        let next = self.board.after(self.played.column());
        next.map(|next| crossing_lines(&next, cell, next.to_move())).unwrap_or_default()
    }

    /// Whether there are cells to look at.
    pub fn is_visible(&self) -> bool {
        !matches!(self.cause, Cause::Opening | Cause::Deep | Cause::Turn { .. })
    }

    /// Whether the position alone shows that the move was wrong.
    pub fn makes_a_puzzle(&self) -> bool {
        self.is_visible() && !matches!(self.cause, Cause::KeyCell { .. } | Cause::MissedThreat(_))
    }

    /// Whether one move's foresight would have avoided it.
    pub fn is_slip(&self) -> bool {
        matches!(self.cause, Cause::MissedWin(_) | Cause::MissedBlock(_) | Cause::UnderThreat(_))
    }

    /// The first cell that its sentence names.
    pub fn key_cell(&self) -> Option<Cell> {
        self.plan().map(Plan::first).or_else(|| self.cells().first().copied())
    }

    /// The cells that it is about, the deciding one first.
    pub fn cells(&self) -> Vec<Cell> {
        match self.cause {
            Cause::MissedWin(cell)
            | Cause::MissedBlock(cell)
            | Cause::UnderThreat(cell)
            | Cause::SpentThreat(cell) => vec![cell],
            Cause::Allowed(ref plan) | Cause::Missed(ref plan) => plan.cells(),
            Cause::KeyCell { key, threat, .. } => vec![key, threat],
            Cause::MissedThreat(cell) => vec![cell, self.better],
            Cause::Opening | Cause::Deep | Cause::Turn { .. } => Vec::new(),
        }
    }
}

struct Inquiry<'a> {
    board: &'a Board,
    assessment: &'a Assessment,
    column: Column,
    best_column: Column,
    solver: &'a Solver,
    budget: &'a Budget,
}

/// A cause, and the move to recommend.
type Finding = Option<(Cause, Column)>;

impl Inquiry<'_> {
    fn slip(&self) -> Finding {
        let cause = Cause::slip(self.board, self.column)?;
        if let Cause::MissedWin(cell) = cause {
            return Some((cause, cell.column()));
        }
        let safe = safe_moves(self.board);
        let best = Some(self.best_column).filter(|best| safe.contains(best));
        Some((cause, best.or(safe.first().copied())?))
    }

    fn deeper(&self) -> Finding {
        let is_error = self.assessment.verdict().is_error();
        if !is_error && !self.changes_the_pace() {
            return None;
        }
        let next = self.board.after(self.column).ok()?;

        let overrun = Plan::forcing(&next).and_then(|plan| self.allowed(plan));
        let visible = overrun.or_else(|| self.missed_fork());
        if !is_error || visible.is_some() {
            return visible;
        }
        let lasting = |board, result: Evaluation, prospect| {
            (result.proven()?.prospect() == prospect)
                .then(|| Plan::find(board, self.solver, self.budget))?
        };
        let allowed = lasting(&next, self.assessment.played, Prospect::Loss);
        let (fresh, standing) = match allowed {
            Some(plan) if plan.makes_its_threats() => (Some(plan), None),
            other => (None, other),
        };
        let missed = || lasting(self.board, self.assessment.best, Prospect::Win);
        fresh
            .and_then(|plan| self.allowed(plan))
            .or_else(|| self.spent_threat(&next))
            .or_else(|| missed().map(recommend))
            .or_else(|| self.allowed(standing?))
            .or_else(|| self.opening())
            .or(Some((Cause::Deep, self.best_column)))
    }

    /// Whether a move that keeps the result still loses much sooner, or wins much later.
    fn changes_the_pace(&self) -> bool {
        let moves = |it: Evaluation| it.proven().map(|score| score.winners_moves(self.board));
        match (moves(self.assessment.played), moves(self.assessment.best)) {
            (Some(played), Some(best)) => played.abs_diff(best) >= CLEAR_DIFFERENCE,
            // In a game that looks lost, any other move may lose as soon.
            (Some(_), None) => self.assessment.best.prospect() != Prospect::Loss,
            (None, best) => best.is_some(),
        }
    }

    /// Taking the plan's first cell is the answer that a person understands, so it comes first.
    fn allowed(&self, plan: Plan) -> Finding {
        let is_lost =
            self.assessment.best.proven().is_some_and(|it| it.prospect() == Prospect::Loss);
        let stops_it = |column| {
            self.board.after(column).is_ok_and(|next| {
                let only_delays =
                    is_lost && next.winning_drops(self.board.to_move()).next().is_some();
                !only_delays && winning_drop(&next).is_none() && Plan::forcing(&next).is_none()
            })
        };
        let taking = Some(plan.first()).filter(|&cell| self.board.is_playable(cell));
        let taking = taking.map(Cell::column).filter(|&column| self.keeps_the_result(column));
        let better = taking.into_iter().chain([self.best_column]).find(|&it| stops_it(it))?;
        Some((Cause::Allowed(plan.into()), better))
    }

    fn missed_fork(&self) -> Finding {
        let is_on_its_way = Plan::forcing_from(self.board, &[self.column]).is_some();
        Plan::forcing(self.board).filter(|_| !is_on_its_way).map(recommend)
    }

    fn spent_threat(&self, next: &Board) -> Finding {
        let Self { column, best_column, .. } = *self;
        let (above, mover) = (next.landing(column).ok()?, self.board.to_move());
        (self.board.completes_line(above, mover) && self.assessment.is_proven)
            .then_some((Cause::SpentThreat(above), best_column))
    }

    fn opening(&self) -> Finding {
        let (size, played) = (self.board.size(), self.column);
        let is_astray = is_opening(self.board) && size.off_centre(played) >= 4;
        let mut middle = size.each_column().filter(|&column| size.off_centre(column) <= 1);
        let better = middle.find(|&column| is_astray && self.keeps_the_result(column))?;
        Some((Cause::Opening, better))
    }

    /// Whether a move is as good as the best one; a slower win is.
    fn keeps_the_result(&self, column: Column) -> bool {
        let Some(best) = self.assessment.best.proven().filter(|_| self.assessment.is_proven) else {
            return column == self.best_column;
        };
        let reply =
            self.board.after(column).ok().and_then(|it| self.solver.score(&it, self.budget));
        reply.is_some_and(|reply| match best.prospect() {
            Prospect::Loss => -reply == best,
            kept => (-reply).prospect() == kept,
        })
    }
}

fn recommend(plan: Plan) -> (Cause, Column) {
    let column = plan.first().column();
    (Cause::Missed(plan.into()), column)
}
