//! What there is to say of a move where there are more moves than drops. Plans count on discs that
//! stay where they are, so a note rests on short proven wins instead.

use super::Assessment;
use crate::engine::{self, Budget, Evaluation, Prospect};
use crate::rules::{Board, Move, Outcome, Player};

/// The winner's moves, in the longest win that a person can be asked to follow.
const SHORT_WIN: usize = 5;
/// For each move of such a win, which has been proved once already.
const LINE_NODES: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The position before the move.
    pub board: Board,
    pub played: Move,
    pub point: Point,
}

/// A line is a quickest win against the longest defence, from the winner's first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    Wins,
    Forces(Vec<Move>),
    /// The opponent was about to win with this.
    Parries(Move),
    Threatens(Move),
    /// Every move lets the opponent win; this one does so with this.
    NoSafeMove(Move),
    /// A first move after which neither side is much better off.
    EvenOpening,
    GoodSwap,
    /// The first disc was not worth taking over.
    KeptSide,
    Unseen,
    Error {
        slip: Slip,
        better: Move,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedWin,
    /// A pop that completed a line for the opponent alone.
    MadeTheirLine,
    /// The opponent was about to win with this, and still can.
    MissedBlock(Move),
    AllowedWin(Move),
    Allowed(Vec<Move>),
    Missed(Vec<Move>),
    /// A first move that leaves the opponent a better side to choose.
    UnevenOpening,
    MissedSwap,
    BadSwap,
    /// The estimated chances fell, in percent. A suspicion, and no blame.
    Turn {
        from: usize,
        to: usize,
    },
    /// Nothing that a person could see.
    Deep {
        is_proven: bool,
    },
}

impl Slip {
    pub fn is_visible(&self) -> bool {
        !matches!(self, Self::Turn { .. } | Self::Deep { .. })
    }
}

impl Note {
    /// `None` where the only moves are drops.
    pub fn of(board: &Board, assessment: &Assessment, budget: &Budget) -> Option<Self> {
        let played = Some(assessment.chosen).filter(|_| !board.rules().has_only_drops())?;
        let best = assessment.best_move;
        let error = at_once(board, played, best)
            .or_else(|| Some((deeper(board, assessment, budget)?, best)))
            .map(|(slip, better)| Point::Error { slip, better });
        Some(match error {
            Some(point) => Self { board: board.clone(), played, point },
            None => Self::for_move(board, (played, assessment.played), budget),
        })
    }

    /// What speaks for a move that has this value.
    pub fn for_move(board: &Board, (played, value): (Move, Evaluation), budget: &Budget) -> Self {
        let mut note = Self::at_a_glance(board, played);
        if note.point != Point::Wins
            && let Some(line) = short_win(board, played, value, budget)
        {
            note.point = Point::Forces(line);
        }
        note
    }

    pub fn at_a_glance(board: &Board, played: Move) -> Self {
        let point = board.after(played).map_or(Point::Unseen, |next| glance(board, played, &next));
        Self { board: board.clone(), played, point }
    }

    /// The error in a move that loses at once, where another does not.
    pub fn of_losing_move(board: &Board, played: Move) -> Option<Self> {
        let (slip, better) = (loss(board, played)?, safe_moves(board).next()?);
        Some(Self { board: board.clone(), played, point: Point::Error { slip, better } })
    }

    pub fn mover(&self) -> Player {
        self.board.to_move()
    }

    pub fn slip(&self) -> Option<&Slip> {
        if let Point::Error { slip, .. } = &self.point { Some(slip) } else { None }
    }

    pub fn better(&self) -> Option<Move> {
        if let Point::Error { better, .. } = self.point { Some(better) } else { None }
    }

    /// The position after the move.
    pub fn next(&self) -> Board {
        self.board.after(self.played).unwrap_or_else(|_| self.board.clone())
    }
}

fn glance(board: &Board, played: Move, next: &Board) -> Point {
    let win_on = |board: &Board| board.winning_moves().next();
    match (next.outcome(), played) {
        (Some(Outcome::Win(winner)), _) if winner == board.to_move() => Point::Wins,
        (Some(_), _) => Point::Unseen,
        (_, Move::Swap) => Point::GoodSwap,
        _ if next.rules().has_swap() => Point::EvenOpening,
        _ if board.rules().has_swap() => Point::KeptSide,
        _ if let Some(reply) = win_on(next) => Point::NoSafeMove(reply),
        _ if let Some(threat) = win_on(&board.passed()) => Point::Parries(threat),
        _ => win_on(&next.passed()).map_or(Point::Unseen, Point::Threatens),
    }
}

/// How a move loses at once, if it does.
fn loss(board: &Board, played: Move) -> Option<Slip> {
    let next = board.after(played).ok()?;
    if next.outcome() == Some(Outcome::Win(next.to_move())) {
        return Some(Slip::MadeTheirLine);
    }
    let stood = |&reply: &Move| {
        reply.column() != played.column() && board.passed().winning_moves().any(|it| it == reply)
    };
    next.winning_moves()
        .find(stood)
        .map(Slip::MissedBlock)
        .or(next.winning_moves().next().map(Slip::AllowedWin))
}

fn safe_moves(board: &Board) -> impl Iterator<Item = Move> {
    board.legal_moves().filter(|&it| loss(board, it).is_none())
}

/// What one move's foresight shows to be wrong, and what to do instead.
fn at_once(board: &Board, played: Move, best: Move) -> Option<(Slip, Move)> {
    let wins: Vec<_> = board.winning_moves().collect();
    if let Some(&win) = wins.first() {
        return (!wins.contains(&played)).then_some((Slip::MissedWin, win));
    }
    Some((loss(board, played)?, safe_moves(board).max_by_key(|&it| it == best)?))
}

fn deeper(board: &Board, assessment: &Assessment, budget: &Budget) -> Option<Slip> {
    let &Assessment { chosen, played, best_move, best, .. } = assessment;
    let is =
        |value: Evaluation, prospect| value.proven().is_some_and(|it| it.prospect() == prospect);
    let is_error = assessment.verdict().is_error();
    let allowed = || {
        let next = board.after(chosen).ok().filter(|_| !is(best, Prospect::Loss))?;
        let score =
            played.proven().filter(|_| is(played, Prospect::Loss) && board.rules().has_pops())?;
        line_from(&next, next.to_move(), score.winners_moves(board), budget).map(Slip::Allowed)
    };
    let missed = || {
        (!is(played, Prospect::Win))
            .then(|| short_win(board, best_move, best, budget))?
            .map(Slip::Missed)
    };
    allowed().or_else(missed).or(is_error.then(|| match (chosen, best_move) {
        (Move::Swap, _) => Slip::BadSwap,
        (_, Move::Swap) => Slip::MissedSwap,
        _ if board.rules().has_swap() && board.discs() == 0 => Slip::UnevenOpening,
        _ => Slip::Deep { is_proven: assessment.is_proven },
    }))
}

/// The line that a move begins, if `value` proves that it wins soon.
fn short_win(board: &Board, first: Move, value: Evaluation, budget: &Budget) -> Option<Vec<Move>> {
    let score =
        value.proven().filter(|it| it.prospect() == Prospect::Win && board.rules().has_pops())?;
    let next = board.after(first).ok()?;
    Some(
        [vec![first], line_from(&next, board.to_move(), score.winners_moves(board), budget)?]
            .concat(),
    )
}

/// `None` unless it is short, and can be followed to its end.
fn line_from(board: &Board, winner: Player, moves: usize, budget: &Budget) -> Option<Vec<Move>> {
    let is_shown = moves <= SHORT_WIN && !board.rules().has_swap();
    let line =
        is_shown.then(|| engine::winning_line(board, winner, &budget.with_nodes(LINE_NODES)))?;
    let end = line.iter().try_fold(board.clone(), |board, &it| board.after(it)).ok()?;
    (end.outcome() == Some(Outcome::Win(winner))).then_some(line)
}
