//! What speaks against a move.

use super::merit::{Idea, Merit};
use super::short_win::ShortWin;
use crate::coach::plan::Plan;
use crate::coach::tactics::safe_moves;
use crate::coach::value::Stakes;
use crate::engine::Prospect;
use crate::rules::{Board, Cell, Column, Move, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The mover could have won with this.
    MissedWin(Move),
    /// The opponent was about to win with this, and still can.
    MissedBlock(Move),
    /// The opponent can now win with this.
    AllowedWin(Move),
    /// A pop that completed a line for the opponent alone.
    LosingPop,
    AllowedPlan(Box<Plan>),
    MissedPlan(Box<Plan>),
    AllowedShortWin(ShortWin),
    MissedShortWin(ShortWin),
    /// The move let the opponent block this threat.
    SpentThreat(Cell),
    /// A first move that leaves the opponent a better side to choose.
    UnevenOpening,
    MissedSwap,
    BadSwap,
    /// It changed the result before any threat was in sight.
    Opening,
    /// It changed the result, and no plan was found.
    Deep,
    /// The estimated chances fell, in percent. A suspicion, and no proof.
    TurningPoint {
        from: usize,
        to: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The position before the move.
    pub board: Board,
    pub played: Move,
    pub better: Move,
    pub cause: Cause,
    pub stakes: Stakes,
    /// What only a review looks for.
    pub depth: Depth,
}

/// The rest of what there is to know of a move that changed the result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Depth {
    /// The opponent's best answer, and its result for them.
    pub reply: Option<(Move, Prospect)>,
    /// The other moves that keep the result, beside the better one.
    pub equals: Vec<Column>,
    /// What the better move is for.
    pub idea: Option<Idea>,
}

impl Cause {
    /// What one move's foresight shows to be wrong with `played`.
    pub fn at_a_glance(board: &Board, played: Move) -> Option<Self> {
        let wins: Vec<_> = board.winning_moves().collect();
        match wins.first() {
            Some(&win) => (!wins.contains(&played)).then_some(Self::MissedWin(win)),
            None => Self::of_losing_move(board, played),
        }
    }

    fn of_losing_move(board: &Board, played: Move) -> Option<Self> {
        let next = board.after(played).ok()?;
        if next.outcome() == Some(Outcome::Win(next.to_move())) {
            return Some(Self::LosingPop);
        }
        let stood = |&reply: &Move| {
            reply.column() != played.column()
                && board.passed().winning_moves().any(|it| it == reply)
        };
        let standing = next.winning_moves().find(stood).map(Self::MissedBlock);
        standing.or_else(|| next.winning_moves().next().map(Self::AllowedWin))
    }
}

impl Fault {
    pub fn new(board: &Board, played: Move, better: Move, cause: Cause) -> Self {
        let (stakes, depth) = Default::default();
        Self { board: board.clone(), played, better, cause, stakes, depth }
    }

    /// `None` unless the move loses at once, and another does not.
    pub fn of_losing_move(board: &Board, played: Move) -> Option<Self> {
        let cause = Cause::of_losing_move(board, played)?;
        Some(Self::new(board, played, safe_moves(board).next()?, cause))
    }

    pub fn mover(&self) -> Player {
        self.board.mover()
    }

    /// The position after the move.
    pub fn next(&self) -> Board {
        self.board.after(self.played).unwrap_or_else(|_| self.board.clone())
    }

    /// Where the move's disc landed, if it was a drop.
    pub fn played_cell(&self) -> Option<Cell> {
        self.board.landing(self.played.dropped()?).ok()
    }

    /// Likewise for the better move.
    pub fn better_cell(&self) -> Option<Cell> {
        self.board.landing(self.better.dropped()?).ok()
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.cause {
            Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) => Some(plan),
            _ => None,
        }
    }

    /// The better move and what it does.
    pub fn remedy(&self) -> Option<Merit> {
        let known = self.depth.idea.clone().map(|idea| Merit::new(&self.board, self.better, idea));
        known.or_else(|| Merit::at_a_glance(&self.board, self.better).map(Merit::or_lines))
    }

    /// Whether there is a reason that a person could have seen.
    pub fn is_visible(&self) -> bool {
        !matches!(self.cause, Cause::Opening | Cause::Deep | Cause::TurningPoint { .. })
            && !self.plan().is_some_and(Plan::is_deep)
    }

    /// Whether the position alone shows that the move was wrong, and the solver can judge a retry.
    pub fn makes_a_puzzle(&self) -> bool {
        self.board.rules().has_only_drops() && self.is_visible()
    }

    pub fn loses_at_once(&self) -> bool {
        matches!(self.cause, Cause::MissedBlock(_) | Cause::AllowedWin(_) | Cause::LosingPop)
    }

    /// Whether the move is a drop on top of which the opponent wins.
    pub fn is_under_a_threat(&self) -> bool {
        self.played.dropped().is_some() && self.cause == Cause::AllowedWin(self.played)
    }

    /// The first cell that its sentence names.
    pub fn key_cell(&self) -> Option<Cell> {
        self.plan().map(Plan::first).or_else(|| self.cells().first().copied())
    }

    /// The cells that it is about, the deciding one first.
    pub fn cells(&self) -> Vec<Cell> {
        let of_own = |chosen| Vec::from_iter(self.board.cell_of(chosen));
        let of_reply = |&reply: &Move| Vec::from_iter(self.next().cell_of(reply));
        match &self.cause {
            &Cause::MissedWin(win) => of_own(win),
            Cause::MissedBlock(reply) | Cause::AllowedWin(reply) => of_reply(reply),
            Cause::LosingPop => of_own(self.played),
            Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) => plan.cells(),
            Cause::AllowedShortWin(win) => win.first().map(of_reply).unwrap_or_default(),
            Cause::MissedShortWin(_) => of_own(self.better),
            &Cause::SpentThreat(cell) => vec![cell],
            Cause::UnevenOpening | Cause::MissedSwap | Cause::BadSwap => Vec::new(),
            Cause::Opening | Cause::Deep | Cause::TurningPoint { .. } => Vec::new(),
        }
    }
}
