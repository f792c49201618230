//! What speaks for a move.

use super::short_win::{self, ShortWin};
use crate::coach::plan::Plan;
use crate::coach::tactics::{crossing_lines, is_opening, safe_columns, safe_moves, winning_reply};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Cell, Line, Move, Outcome, Player};

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    MakesFour(Line),
    WinsByPop,
    /// The opponent may have a second winning cell.
    Blocks {
        line: Line,
        other_win: Option<Cell>,
    },
    /// The opponent was about to win with this, and is stopped by other means than a block.
    Parries(Move),
    /// Every move lets the opponent win; this one does so with this.
    NoSafeMove(Move),
    /// A waiting move, after which that is so for the opponent.
    LeavesNoSafeMove,
    Begins(Box<Plan>),
    Forces(ShortWin),
    /// What the player could do next, if the opponent let them.
    Prepares(Box<Plan>),
    /// The opponent's plan, had they been left alone.
    Stops(Box<Plan>),
    /// Its cell lies on lines that either side has begun.
    Crosses {
        own: Vec<Line>,
        theirs: Vec<Line>,
    },
    /// It spoils a line that the opponent needed.
    Cuts(Line),
    ForcesBlock(Cell),
    /// The player would win next with this, and a block need not be the only answer.
    Threatens(Move),
    /// One that cannot be reached yet.
    LastingThreat(Cell),
    OnlyMove,
    OnlySafeMove,
    /// A first move after which neither side is much better off.
    EvenOpening,
    GoodSwap,
    /// The other side was not worth taking.
    KeptSide,
    /// Advice for the opening.
    Middle,
    /// Nothing that the board shows yet.
    Unseen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merit {
    /// The position before the move.
    pub board: Board,
    pub played: Move,
    pub idea: Idea,
}

impl Merit {
    pub fn new(board: &Board, played: impl Into<Move>, idea: Idea) -> Self {
        Self { board: board.clone(), played: played.into(), idea }
    }

    /// As far as it shows without the solver. `None` if the move is illegal.
    pub fn at_a_glance(board: &Board, played: impl Into<Move>) -> Option<Self> {
        let played = played.into();
        let plan = played.dropped().and_then(|column| Plan::forcing_from(board, &[column]));
        Self::with_plan(board, played, plan)
    }

    /// For a move that has this value. Only a proven win is worth a search for its plan.
    pub fn of(
        board: &Board,
        (played, value): (Move, Evaluation),
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let merit = match played.dropped() {
            Some(column) if value.result() == Some(Prospect::Win) => {
                Self::with_plan(board, played, Plan::behind(board, column, solver, budget))
            }
            _ => Self::at_a_glance(board, played),
        };
        Some(merit?.or_short_win(value, budget))
    }

    /// `plan` is the one that the move begins, if any.
    pub fn with_plan(board: &Board, played: Move, plan: Option<Plan>) -> Option<Self> {
        let next = board.after(played).ok()?;
        let idea = win(board, played, &next)
            .or_else(|| choice_of_side(board, played, &next))
            .or_else(|| attack_or_defence(board, played, plan))
            .or_else(|| {
                if board.rules().has_pops() {
                    fleeting(board, &next)
                } else {
                    lasting(board, played, &next)
                }
            });
        Some(Self::new(board, played, idea.unwrap_or(Idea::Unseen)))
    }

    /// A short win that `value` proves says more than anything but the win itself.
    #[must_use]
    pub fn or_short_win(self, value: Evaluation, budget: &Budget) -> Self {
        match short_win::begun_by(&self.board, self.played, value, budget) {
            Some(win) if win.len() > 1 => Self { idea: Idea::Forces(win), ..self },
            _ => self,
        }
    }

    /// For a move that has to be explained, and does nothing more definite.
    #[must_use]
    pub fn or_lines(self) -> Self {
        let is_plain = self.idea == Idea::Unseen && !self.board.rules().has_pops();
        let Some(cell) = self.cell().filter(|_| is_plain) else { return self };
        let [own, mut theirs] =
            [self.mover(), self.mover().opponent()].map(|it| crossing_lines(&self.board, cell, it));
        // Nearly every move blocks a lone disc, and a picture has room for few lines.
        let discs =
            |line: &Line| line.cells.iter().filter(|&&it| self.board.at(it).is_some()).count();
        theirs.retain(|line| own.is_empty() || own.len() < 3 && discs(line) > 1);
        if own.is_empty() && theirs.is_empty() {
            let is_middle =
                is_opening(&self.board) && self.board.size().off_centre(cell.column()) <= 1;
            return if is_middle { Self { idea: Idea::Middle, ..self } } else { self };
        }
        Self { idea: Idea::Crosses { own, theirs }, ..self }
    }

    /// Likewise for one that keeps a proven win or draw, after a longer look.
    #[must_use]
    pub fn or_deep_plan(self, solver: &Solver, budget: &Budget) -> Self {
        let is_worth_a_look = matches!(self.idea, Idea::Unseen | Idea::Crosses { .. })
            && self.board.rules().has_only_drops()
            && !is_opening(&self.board);
        let column = self.played.dropped().filter(|_| is_worth_a_look);
        let plan = column.and_then(|it| Plan::deep(&self.board, &[it], solver, budget));
        match plan.filter(Plan::is_reliable) {
            Some(plan) => Self { idea: Idea::Begins(plan.into()), ..self },
            None => self.or_lines(),
        }
    }

    pub fn mover(&self) -> Player {
        self.board.mover()
    }

    /// The position after the move.
    pub fn next(&self) -> Board {
        self.board.after(self.played).unwrap_or_else(|_| self.board.clone())
    }

    /// Where the move's disc lands, if it is a drop.
    pub fn cell(&self) -> Option<Cell> {
        self.board.landing(self.played.dropped()?).ok()
    }
}

/// The line of `player` that a drop fills the last cell of.
fn line_filled(board: &Board, played: Move, player: Player) -> Option<Line> {
    board.line_completed_by(board.landing(played.dropped()?).ok()?, player)
}

fn win(board: &Board, played: Move, next: &Board) -> Option<Idea> {
    (next.outcome() == Some(Outcome::Win(board.to_move()))).then(|| {
        line_filled(board, played, board.to_move()).map_or(Idea::WinsByPop, Idea::MakesFour)
    })
}

fn choice_of_side(board: &Board, played: Move, next: &Board) -> Option<Idea> {
    board.rules().has_swap().then(|| match played {
        Move::Swap => Idea::GoodSwap,
        _ if next.rules().has_swap() => Idea::EvenOpening,
        _ => Idea::KeptSide,
    })
}

fn attack_or_defence(board: &Board, played: Move, plan: Option<Plan>) -> Option<Idea> {
    let block = line_filled(board, played, board.to_move().opponent());
    Some(match (plan, block, winning_reply(board, played)) {
        (Some(plan), ..) if block.is_none() || plan.makes_its_threats() => {
            Idea::Begins(plan.into())
        }
        (_, Some(line), None) => Idea::Blocks { line, other_win: None },
        (_, Some(line), Some(reply @ Move::Drop(_))) => {
            Idea::Blocks { line, other_win: board.after(played).ok()?.cell_of(reply) }
        }
        (.., Some(reply)) if safe_moves(board).next().is_none() => Idea::NoSafeMove(reply),
        (.., Some(_)) => Idea::Unseen,
        (.., None) => return None,
    })
}

/// Where discs may fall, only the next move can be read off the board.
fn fleeting(board: &Board, next: &Board) -> Option<Idea> {
    let threat = |board: &Board| board.passed().winning_moves().next();
    let parry = threat(board).filter(|_| next.outcome().is_none());
    parry.map(Idea::Parries).or_else(|| threat(next).map(Idea::Threatens))
}

/// Where discs stay, so do threats and plans.
fn lasting(board: &Board, played: Move, next: &Board) -> Option<Idea> {
    is_zugzwang(next)
        .then_some(Idea::LeavesNoSafeMove)
        .or_else(|| stopped_plan(board, next).map(|plan| Idea::Stops(plan.into())))
        .or_else(|| new_threat(board, next))
        .or_else(|| prepared_plan(board, next).map(|plan| Idea::Prepares(plan.into())))
        .or_else(|| plain(board, played))
}

/// Nothing is threatened, and yet every move loses at once.
fn is_zugzwang(board: &Board) -> bool {
    board.outcome().is_none()
        && board.winning_drops(board.to_move().opponent()).next().is_none()
        && safe_moves(board).next().is_none()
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

fn new_threat(board: &Board, next: &Board) -> Option<Idea> {
    let mover = board.to_move();
    let new = || next.threats(mover).find(|&cell| !board.completes_line(cell, mover));
    next.winning_drops(mover)
        .next()
        .map(Idea::ForcesBlock)
        .or_else(|| new().map(Idea::LastingThreat))
}

fn plain(board: &Board, played: Move) -> Option<Idea> {
    let (size, column) = (board.size(), played.dropped()?);
    if board.open_columns().count() == 1 {
        Some(Idea::OnlyMove)
    } else if safe_columns(board) == [column] {
        Some(Idea::OnlySafeMove)
    } else {
        // Higher up, the lines that a disc joins or blocks say more.
        let is_low = board.height(column) < 2 && size.columns() > 4;
        (is_opening(board) && size.off_centre(column) <= 1 && is_low).then_some(Idea::Middle)
    }
}
