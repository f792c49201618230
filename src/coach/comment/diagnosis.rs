//! Finding what was wrong with a move. A cause is given only if the better move does away with it.

use super::fault::{Cause, Fault};
use super::short_win;
use crate::coach::plan::Plan;
use crate::coach::tactics::{safe_moves, winning_drop};
use crate::coach::value::{Assessment, Stakes, proving_budget};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Move};

/// Of the estimated chances. A smaller fall may be the estimate's own error.
const LEAST_FALL: f32 = 0.2;

/// A cause, and the move to recommend.
type Diagnosis = Option<(Cause, Move)>;

impl Fault {
    /// `None` if nothing is to be said against the move.
    pub fn of(
        board: &Board,
        assessment: &Assessment,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let inquiry = Inquiry { board, assessment, solver, budget };
        let (cause, better) = inquiry
            .at_a_glance()
            .or_else(|| inquiry.short_win())
            .or_else(|| inquiry.choice_of_side())
            .or_else(|| inquiry.plan())
            .or_else(|| inquiry.unseen())?;
        let stakes = assessment.stakes();
        Some(Self { stakes, ..Self::new(board, assessment.chosen, better, cause) })
    }
}

struct Inquiry<'a> {
    board: &'a Board,
    assessment: &'a Assessment,
    solver: &'a Solver,
    budget: &'a Budget,
}

impl Inquiry<'_> {
    fn is_error(&self) -> bool {
        self.assessment.verdict().is_error()
    }

    fn at_a_glance(&self) -> Diagnosis {
        let cause = Cause::at_a_glance(self.board, self.assessment.chosen)?;
        if let Cause::MissedWin(win) = cause {
            return Some((cause, win));
        }
        Some((cause, safe_moves(self.board).min_by_key(|&it| it != self.assessment.best_move)?))
    }

    fn short_win(&self) -> Diagnosis {
        let &Assessment { chosen, played, best_move, best, .. } = self.assessment;
        let allowed = || {
            (!is_proven(best, Prospect::Loss))
                .then(|| short_win::allowed_by(self.board, chosen, played, self.budget))?
        };
        let missed = || {
            (!is_proven(played, Prospect::Win))
                .then(|| short_win::begun_by(self.board, best_move, best, self.budget))?
        };
        let allowed = allowed().map(Cause::AllowedShortWin);
        Some((allowed.or_else(|| missed().map(Cause::MissedShortWin))?, best_move))
    }

    fn choice_of_side(&self) -> Diagnosis {
        let cause = match (self.assessment.chosen, self.assessment.best_move) {
            (Move::Swap, _) => Cause::BadSwap,
            (_, Move::Swap) => Cause::MissedSwap,
            _ if self.board.discs_before_swap() > 0 => Cause::UnevenOpening,
            _ => return None,
        };
        self.is_error().then_some((cause, self.assessment.best_move))
    }

    fn plan(&self) -> Diagnosis {
        let [column, _] = self.assessment.drops(self.board)?;
        if !self.is_error() && !self.assessment.changes_the_pace(self.board) {
            return None;
        }
        let next = self.board.after(column).ok()?;

        let overrun = Plan::forcing(&next).and_then(|plan| self.allowed(plan));
        let visible = overrun.or_else(|| self.missed_fork(column));
        if !self.is_error() || visible.is_some() {
            return visible;
        }
        let lasting = |board, value, prospect| {
            is_proven(value, prospect).then(|| Plan::find(board, self.solver, self.budget))?
        };
        let allowed = lasting(&next, self.assessment.played, Prospect::Loss);
        let (fresh, standing) = match allowed {
            Some(plan) if plan.makes_its_threats() => (Some(plan), None),
            other => (None, other),
        };
        let missed = || lasting(self.board, self.assessment.best, Prospect::Win);
        fresh
            .and_then(|plan| self.allowed(plan))
            .or_else(|| self.spent_threat(column, &next))
            .or_else(|| missed().map(recommend))
            .or_else(|| self.allowed(standing?))
    }

    fn unseen(&self) -> Diagnosis {
        let &Assessment { best_move, best, played, .. } = self.assessment;
        let cause = match self.assessment.stakes() {
            Stakes::Win | Stakes::Draw => Cause::Deep,
            Stakes::Unproven if self.assessment.fall() >= LEAST_FALL => {
                Cause::TurningPoint { from: best.percent(), to: played.percent() }
            }
            _ => return None,
        };
        Some((cause, best_move))
    }

    /// Taking the plan's first cell is the answer that a person understands, so it comes first.
    fn allowed(&self, plan: Plan) -> Diagnosis {
        let is_lost = is_proven(self.assessment.best, Prospect::Loss);
        let stops_it = |&chosen: &Move| {
            self.board.after(chosen).is_ok_and(|next| {
                let only_delays =
                    is_lost && next.winning_drops(self.board.to_move()).next().is_some();
                !only_delays && winning_drop(&next).is_none() && Plan::forcing(&next).is_none()
            })
        };
        let taking = Some(plan.first()).filter(|&cell| self.board.is_playable(cell));
        let taking = taking.map(Cell::column).filter(|&column| self.keeps_the_result(column));
        let mut answers = taking.map(Move::Drop).into_iter().chain([self.assessment.best_move]);
        Some((Cause::AllowedPlan(plan.into()), answers.find(stops_it)?))
    }

    fn missed_fork(&self, played: Column) -> Diagnosis {
        let is_on_its_way = Plan::forcing_from(self.board, &[played]).is_some();
        Plan::forcing(self.board).filter(|_| !is_on_its_way).map(recommend)
    }

    fn spent_threat(&self, played: Column, next: &Board) -> Diagnosis {
        let (above, mover) = (next.landing(played).ok()?, self.board.to_move());
        (self.board.completes_line(above, mover) && self.assessment.is_proven)
            .then_some((Cause::SpentThreat(above), self.assessment.best_move))
    }

    /// Whether a move is as good as the best one; a slower win is.
    fn keeps_the_result(&self, column: Column) -> bool {
        let &Assessment { best, best_move, is_proven, .. } = self.assessment;
        let budget = &proving_budget(self.board, self.budget);
        let keeps_it = |next: Board| match best.prospect() {
            Prospect::Loss => {
                best.score().is_some_and(|it| self.solver.score(&next, budget) == Some(-it))
            }
            kept => self.solver.prospect(&next, budget) == Some(-kept),
        };
        best_move == column.into() || is_proven && self.board.after(column).is_ok_and(keeps_it)
    }
}

fn is_proven(value: Evaluation, prospect: Prospect) -> bool {
    value.result() == Some(prospect)
}

fn recommend(plan: Plan) -> (Cause, Move) {
    let first = plan.first().column();
    (Cause::MissedPlan(plan.into()), first.into())
}
