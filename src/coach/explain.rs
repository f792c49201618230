//! Why a move was an error. Each pattern is read off the position or the solver's own line.

use super::assess::{Assessment, LINE_TIME, best_line};
use super::tactics::{Plan, WayToWin};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Player};

/// A fork further off than this many quiet moves is no reason that a person could have seen.
const FORESEEABLE_MOVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    MissedWin(Cell),
    MissedBlock(Cell),
    /// The move made this winning cell of the opponent playable.
    UnderThreat(Cell),
    /// The move let the opponent block this threat, which the better line wins with or keeps.
    SpentThreat(Cell),
    /// In the opening, no column this far out keeps the result, and fewer lines pass through the cell.
    LeftTheCentre {
        played: Cell,
        best: Cell,
    },
    /// The punishing line wins like this.
    Allowed(Plan),
    /// The better line wins like this.
    Missed(Plan),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The position before the move.
    pub board: Board,
    pub assessment: Assessment,
    pub pattern: Option<Pattern>,
    /// The move, and perfect play after it.
    pub punishment: Vec<Column>,
    /// The best move, and perfect play after it.
    pub better: Vec<Column>,
}

impl Explanation {
    pub fn of(board: &Board, assessment: Assessment, solver: &Solver, budget: &Budget) -> Self {
        let line = |column, evaluation: Evaluation| match evaluation {
            Evaluation::Proven(_) => best_line(board, column, solver, budget),
            Evaluation::Estimate(_) => vec![column],
        };
        let (punishment, better) = (
            line(assessment.column, assessment.played),
            line(assessment.best_column, assessment.best),
        );
        let mut explanation =
            Self { board: board.clone(), assessment, pattern: None, punishment, better };
        if assessment.verdict().is_error() || assessment.hastens_a_loss(board) {
            explanation.pattern =
                explanation.slip().or_else(|| explanation.deeper_pattern(solver, budget));
        }
        explanation
    }

    pub fn mover(&self) -> Player {
        self.board.to_move()
    }

    /// The errors that one move's foresight would have avoided.
    fn slip(&self) -> Option<Pattern> {
        if let Some(cell) = self.board.winning_drops(self.mover()).next() {
            return Some(Pattern::MissedWin(cell));
        }
        let after = self.board.after(self.assessment.column).ok()?;
        let mut wins: Vec<_> = after.winning_drops(after.to_move()).collect();
        wins.sort_by_key(|&cell| !self.board.is_playable(cell));
        let &cell = wins.first()?;
        Some(if self.board.is_playable(cell) {
            Pattern::MissedBlock(cell)
        } else {
            Pattern::UnderThreat(cell)
        })
    }

    fn deeper_pattern(&self, solver: &Solver, budget: &Budget) -> Option<Pattern> {
        let allowed =
            Plan::of(&self.board, &self.punishment).filter(|plan| plan.winner != self.mover());
        let missed = Plan::of(&self.board, &self.better).filter(|plan| plan.winner == self.mover());
        let is_tactic = |plan: &Plan| {
            matches!(plan.way_to_win, WayToWin::Fork(_))
                && (plan.is_forcing || plan.preparation <= FORESEEABLE_MOVES)
        };
        let is_endgame = |plan: &Plan| matches!(plan.way_to_win, WayToWin::NoSafeMove(_));
        let by = |is_kind: &dyn Fn(&Plan) -> bool| {
            allowed
                .filter(is_kind)
                .map(Pattern::Allowed)
                .or_else(|| missed.filter(is_kind).map(Pattern::Missed))
        };
        by(&is_tactic)
            .or_else(|| self.spent_threat())
            .or_else(|| self.left_the_centre(solver, budget))
            .or_else(|| by(&is_endgame))
    }

    /// So early, how one perfect line happens to end teaches less than this does.
    fn left_the_centre(&self, solver: &Solver, budget: &Budget) -> Option<Pattern> {
        let (size, Assessment { column, best_column, .. }) = (self.board.size(), self.assessment);
        let (played, best) =
            (self.board.landing(column).ok()?, self.board.landing(best_column).ok()?);
        let is_opening = 5 * self.board.discs() < size.cells();
        let is_on_fewer_lines = self.board.rules().lines_through(played).count()
            < self.board.rules().lines_through(best).count();
        if !(is_opening && is_on_fewer_lines) {
            return None;
        }
        // The distance is only to blame if every column as far out gives up the result too.
        let (kept, budget) = (self.assessment.best.proven()?.prospect(), budget.within(LINE_TIME));
        let mut outer = self
            .board
            .successors()
            .filter(|&(other, _)| size.off_centre(other) >= size.off_centre(column));
        outer
            .all(|(_, next)| {
                solver.score(&next, &budget).is_some_and(|reply| (-reply).prospect() < kept)
            })
            .then_some(Pattern::LeftTheCentre { played, best })
    }

    fn spent_threat(&self) -> Option<Pattern> {
        let Assessment { column, best, .. } = self.assessment;
        let after = self.board.after(column).ok()?;
        let above = after.landing(column).ok()?;
        let is_blocked = self.punishment.get(1) == Some(&column);
        let mattered = best.proven()?.prospect() > Prospect::Loss
            && self.board.completes_four(above, self.mover());
        (is_blocked && mattered).then_some(Pattern::SpentThreat(above))
    }

    /// Whether the pattern is a chance that was missed, rather than one that was given away.
    pub fn is_about_the_better_line(&self) -> bool {
        matches!(self.pattern, Some(Pattern::Missed(_) | Pattern::MissedWin(_)))
    }

    /// The cells that the sentence names, and whose winning cells they are or will be.
    pub fn marked_cells(&self) -> Vec<(Cell, Player)> {
        match self.pattern {
            None | Some(Pattern::LeftTheCentre { .. }) => Vec::new(),
            Some(Pattern::MissedWin(cell) | Pattern::SpentThreat(cell)) => {
                vec![(cell, self.mover())]
            }
            Some(Pattern::MissedBlock(cell) | Pattern::UnderThreat(cell)) => {
                vec![(cell, self.mover().opponent())]
            }
            Some(Pattern::Allowed(plan) | Pattern::Missed(plan)) => match plan.way_to_win {
                WayToWin::Fork(fork) => fork.cells().map(|cell| (cell, plan.winner)).to_vec(),
                WayToWin::NoSafeMove(cell) => vec![(cell, plan.winner)],
            },
        }
    }

    /// The marked cells, unless they would give away the answer to an exercise.
    pub fn refutation_marks(&self) -> Vec<(Cell, Player)> {
        if self.is_about_the_better_line() { Vec::new() } else { self.marked_cells() }
    }

    /// The other cells of the fours that the marked cells complete, now or at the end of the line.
    pub fn supporting_cells(&self) -> Vec<Cell> {
        let line = match self.pattern {
            Some(Pattern::Allowed(_)) => &self.punishment[..],
            Some(Pattern::Missed(_)) => &self.better[..],
            _ => &[],
        };
        let last_chance = line[..line.len().saturating_sub(2)]
            .iter()
            .try_fold(self.board.clone(), |board, &column| board.after(column));
        let marked = self.marked_cells();
        let fours = marked.iter().filter_map(|&(cell, player)| {
            last_chance.as_ref().ok()?.line_completed_by(cell, player)
        });
        fours
            .flat_map(|four| four.cells)
            .filter(|&cell| marked.iter().all(|&(other, _)| other != cell))
            .collect()
    }
}
