//! What speaks against a move.

use super::short_win::ShortWin;
use crate::coach::plan::Plan;
use crate::coach::tactics::{crossing_lines, safe_moves};
use crate::rules::{Board, Cell, Line, Move, Outcome, Player};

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
    /// The move left `key` to the opponent, who went on to build `four` through it, up to `threat`.
    KeyCell {
        key: Cell,
        four: Line,
        threat: Cell,
        has_won: bool,
    },
    /// The better move would have made this threat.
    MissedThreat(Cell),
    /// A first move that leaves the opponent a better side to choose.
    UnevenOpening,
    MissedSwap,
    BadSwap,
    /// An early move far from the middle, where the middle was better. Advice, and no proof.
    OffCentre,
    /// Nothing that a person could see.
    Deep {
        /// Whether the better move is known to be better.
        is_proven: bool,
    },
    /// Where the loser's estimated chances fell most, in percent. A suspicion, and no blame.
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
    /// Whether the game was lost anyway, in theory and in practice.
    pub is_hopeless: bool,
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
        Self { board: board.clone(), played, better, cause, is_hopeless: false }
    }

    /// `None` unless the move loses at once, and another does not.
    pub fn of_losing_move(board: &Board, played: Move) -> Option<Self> {
        let cause = Cause::of_losing_move(board, played)?;
        Some(Self::new(board, played, safe_moves(board).next()?, cause))
    }

    pub fn mover(&self) -> Player {
        self.board.to_move()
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

    /// The opponent's lines through `cell` that are still open after the move.
    pub fn lines_left_at(&self, cell: Cell) -> Vec<Line> {
        crossing_lines(&self.next(), cell, self.mover().opponent())
    }

    /// Whether there is a reason that a person can check.
    pub fn is_visible(&self) -> bool {
        !matches!(self.cause, Cause::OffCentre | Cause::Deep { .. } | Cause::TurningPoint { .. })
    }

    /// Whether the position alone shows that the move was wrong, and the solver can judge a retry.
    pub fn makes_a_puzzle(&self) -> bool {
        self.board.rules().has_only_drops()
            && self.is_visible()
            && !matches!(self.cause, Cause::KeyCell { .. } | Cause::MissedThreat(_))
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
            &Cause::KeyCell { key, threat, .. } => vec![key, threat],
            &Cause::MissedThreat(cell) => [vec![cell], of_own(self.better)].concat(),
            Cause::UnevenOpening | Cause::MissedSwap | Cause::BadSwap => Vec::new(),
            Cause::OffCentre | Cause::Deep { .. } | Cause::TurningPoint { .. } => Vec::new(),
        }
    }
}
