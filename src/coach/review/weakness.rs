//! The kind of error that a player makes most.

use std::collections::BTreeMap;

use crate::coach::comment::{Cause, Fault};
use crate::coach::plan::Plan;
use crate::coach::tactics::is_opening;
use crate::coach::value::Assessment;
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Column, Game, Outcome, Player, Rules, Variant};

/// Each costs a search, and old ones say little.
const MOST_SUSPECTS: usize = 60;

/// The plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ErrorKind {
    MissedWin,
    MissedBlock,
    UnderThreat,
    AllowedTrap,
    MissedTrap,
    /// A game was lost in its first moves, with no plain error after them.
    Opening,
    /// Likewise later, to a threat that was still far off.
    SlowThreat,
}

impl ErrorKind {
    pub fn is_plain(self) -> bool {
        self < Self::Opening
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub kind: ErrorKind,
    /// The position before each such error and the move, the latest game first.
    pub errors: Vec<(Game, Column)>,
}

impl Weakness {
    /// `games` come with the side that the player had, the latest first.
    pub fn in_games(games: &[(Game, Player)], solver: &Solver, budget: &Budget) -> Option<Self> {
        let usual = games.iter().filter(|(game, _)| game.rules().variant() == Variant::USUAL);
        let moves = usual.clone().flat_map(|(game, side)| {
            let own = game
                .moves()
                .iter()
                .enumerate()
                .filter(move |&(index, _)| game.mover(index) == *side);
            own.filter_map(move |(index, made)| Some((game.up_to(index), made.dropped()?)))
        });
        let suspects = moves
            .take_while(|_| !budget.is_cancelled())
            .filter(|(before, column)| is_suspect(before.board(), *column));
        let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (before, column) in suspects.take(MOST_SUSPECTS) {
            if let Some(kind) = kind(before.board(), column, solver, budget) {
                kinds.entry(kind).or_default().push((before, column));
            }
        }
        let mut hidden: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (game, side) in usual {
            let is_explained =
                kinds.values().flatten().any(|(it, _)| game.moves().starts_with(it.moves()));
            if let Some((before, column)) =
                (!is_explained).then(|| losing_move(game, *side, solver, budget)).flatten()
            {
                let kind = if is_opening(before.board()) {
                    ErrorKind::Opening
                } else {
                    ErrorKind::SlowThreat
                };
                hidden.entry(kind).or_default().push((before, column));
            }
        }
        kinds.extend(hidden);
        let (kind, errors) = kinds.into_iter().rev().max_by_key(|(_, errors)| errors.len())?;
        Some(Self { kind, errors })
    }
}

/// The last move before which a lost game on the standard board could still be held.
fn losing_move(
    game: &Game,
    side: Player,
    solver: &Solver,
    budget: &Budget,
) -> Option<(Game, Column)> {
    let is_lost = game.board().outcome() == Some(Outcome::Win(side.opponent()));
    let own = (0..game.cursor()).rev().filter(|&it| is_lost && game.mover(it) == side);
    let mut own = own.filter(|_| game.rules() == Rules::CLASSIC);
    let made =
        own.find(|&it| solver.prospect(&game.board_after(it), budget) > Some(Prospect::Loss))?;
    Some((game.up_to(made), game.moves()[made].dropped()?))
}

/// Whether there is something to see, without the solver.
fn is_suspect(board: &Board, column: Column) -> bool {
    let misses_a_trap =
        || Plan::forcing(board).is_some() && Plan::forcing_from(board, &[column]).is_none();
    Cause::at_a_glance(board, column.into()).is_some()
        || misses_a_trap()
        || board.after(column).is_ok_and(|next| Plan::forcing(&next).is_some())
}

fn kind(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<ErrorKind> {
    let assessment = Assessment::of(board, column.into(), solver, budget)?;
    match Fault::of(board, &assessment, solver, budget)?.cause {
        Cause::MissedWin(_) => Some(ErrorKind::MissedWin),
        Cause::MissedBlock(_) => Some(ErrorKind::MissedBlock),
        Cause::AllowedWin(_) => Some(ErrorKind::UnderThreat),
        Cause::AllowedPlan(plan) if !plan.is_waiting() => Some(ErrorKind::AllowedTrap),
        Cause::MissedPlan(plan) if !plan.is_waiting() => Some(ErrorKind::MissedTrap),
        _ => None,
    }
}
