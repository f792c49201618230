//! Finds puzzles in games, and proves each with the solver.

use std::collections::{HashMap, HashSet};

use super::assess::best_line;
use super::puzzle::{Puzzle, Theme};
use super::tactics::{Fork, Plan, WayToWin, loses_at_once};
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Game};

const DEPTHS: std::ops::RangeInclusive<usize> = 2..=8;
/// For each theme and depth.
const QUOTA: usize = 20;
/// Earlier positions are slow to solve and look alike.
const FEWEST_DISCS: usize = 12;

/// The collection's text, from `games`. `progress` gets games played and puzzles found.
pub fn generate(
    games: impl Iterator<Item = Game>,
    solver: &Solver,
    mut progress: impl FnMut(usize, usize),
) -> String {
    let mut groups: HashMap<(Theme, usize), Vec<Puzzle>> = HashMap::new();
    let mut seen = HashSet::new();
    for (played, game) in (1..).zip(games) {
        let candidates = (FEWEST_DISCS..game.cursor())
            .rev()
            .filter_map(|moves| puzzle_at(game.up_to(moves), solver));
        // One from each game, so that no two are the same story a move apart.
        for puzzle in candidates {
            let group = groups.entry((puzzle.theme, puzzle.depth)).or_default();
            if group.len() < QUOTA && seen.insert(likeness(puzzle.position.board())) {
                group.push(puzzle);
                break;
            }
        }
        progress(played, seen.len());
    }
    let keys = Theme::ALL.into_iter().flat_map(|theme| DEPTHS.map(move |depth| (theme, depth)));
    keys.filter_map(|key| groups.get(&key)).flatten().map(Puzzle::to_line).collect()
}

/// The same for a position, its mirror image, and either with the colours exchanged.
pub(super) fn likeness(board: &Board) -> Vec<Vec<bool>> {
    let stack = |column| {
        (0..).map_while(|height| Some(board.disc(column, height)? == board.to_move())).collect()
    };
    let columns: Vec<Vec<bool>> = board.size().each_column().map(stack).collect();
    columns.iter().rev().cloned().collect::<Vec<_>>().min(columns)
}

/// A puzzle needs a real choice: several moves that look safe, of which at most two work.
pub(super) fn puzzle_at(position: Game, solver: &Solver) -> Option<Puzzle> {
    let (board, budget) = (position.board(), &Budget::default());
    let safe_moves = board.legal_moves().filter(|&column| !loses_at_once(board, column)).count();
    if safe_moves < 3 || board.winning_drops(board.to_move()).next().is_some() {
        return None;
    }
    let score = solver.score(board, budget)?;
    let is_quick_win =
        score.prospect() == Prospect::Win && DEPTHS.contains(&score.winners_moves(board));
    if score.prospect() == Prospect::Loss {
        return None;
    }
    let scores = solver.score_moves(board, budget)?;
    let best: Vec<_> = scores.iter().filter(|(_, other)| *other == score).collect();
    let (theme, depth) = if is_quick_win {
        if best.len() > 2 || best.len() + 1 == safe_moves && best.len() > 1 {
            return None;
        }
        let theme = match Plan::of(board, &best_line(board, best[0].0, solver, budget))?.way_to_win
        {
            WayToWin::Fork(Fork::OpenThree(_)) => Theme::OpenThree,
            WayToWin::Fork(Fork::Double(_)) => Theme::DoubleThreat,
            WayToWin::Fork(Fork::Stacked(_)) => Theme::StackedThreat,
            WayToWin::NoSafeMove(_) => Theme::Endgame,
        };
        (theme, score.winners_moves(board))
    } else {
        let losses: Vec<_> = scores
            .iter()
            .filter(|(_, other)| other.prospect() == Prospect::Loss)
            .map(|(_, loss)| loss.winners_moves(board))
            .collect();
        (
            Theme::Defence,
            losses
                .iter()
                .copied()
                .max()
                .filter(|depth| DEPTHS.contains(depth) && losses.len() + 1 == scores.len())?,
        )
    };
    Some(Puzzle { position, theme, depth })
}
