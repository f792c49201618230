//! Finds puzzles in games, and proves each with the solver.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::goal::Goal;
use super::judgement::Judgement;
use super::puzzle::{Puzzle, Theme, is_puzzle_like};
use crate::coach::comment::Idea;
use crate::coach::plan::Finish;
use crate::coach::scene::Remark;
use crate::coach::tactics::{Fork, safe_moves};
use crate::coach::value::{Assessment, perfect_play};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Board, Column, Game};

const DEPTHS: std::ops::RangeInclusive<usize> = 2..=8;
/// For each theme and depth.
const QUOTA: usize = 30;

/// The collection's text. It has those that are `kept`, since players have solved them, and fills up
/// from `games`. `progress` gets games played and puzzles found.
pub fn generate(
    kept: &[Puzzle],
    games: impl Iterator<Item = Game>,
    solver: &Solver,
    mut progress: impl FnMut(usize, usize),
) -> String {
    let mut groups: HashMap<(Theme, usize), Vec<Puzzle>> = HashMap::new();
    let mut seen = HashSet::new();
    for puzzle in kept {
        seen.insert(likeness(puzzle.position.board()));
        let proven = puzzle_at(puzzle.position.clone(), solver).unwrap_or_else(|| puzzle.clone());
        groups.entry((puzzle.theme, puzzle.depth)).or_default().push(proven);
    }
    for (played, game) in (1..).zip(games) {
        let candidates =
            (0..game.cursor()).rev().filter_map(|moves| puzzle_at(game.up_to(moves), solver));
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
    let rated = |puzzle| Puzzle { hardness: hardness(&puzzle, solver), ..puzzle };
    let mut puzzles: Vec<_> = groups.into_values().flatten().map(rated).collect();
    puzzles.sort_by_cached_key(|puzzle| (puzzle.theme as u8, puzzle.hardness, puzzle.to_line()));
    puzzles.iter().map(Puzzle::to_line).collect()
}

/// Each level's failures count up to 20. The rest is for length, which tires a person more than a level.
fn hardness(puzzle: &Puzzle, solver: &Solver) -> usize {
    let tries = [(Level::Beginner, 20), (Level::Easy, 20), (Level::Medium, 20), (Level::Hard, 4)];
    let failures = tries.map(|(level, tries)| {
        let fails = |&seed: &usize| solves(puzzle, level, seed as u64, solver).is_none();
        20 * (0..tries).filter(fails).count() / tries
    });
    failures.iter().sum::<usize>() + 20 * (puzzle.depth - DEPTHS.start()) / (DEPTHS.count() - 1)
}

fn solves(puzzle: &Puzzle, level: Level, seed: u64, solver: &Solver) -> Option<()> {
    let (mut board, goal, budget) =
        (puzzle.position.board().clone(), puzzle.goal(), &Budget::default());
    for moves_made in 0..puzzle.depth {
        let chosen = level.choose(&board, seed, Duration::MAX, solver, budget)?;
        let assessment = Assessment::of(&board, chosen, solver, budget)?;
        goal.accepts(&board, &assessment, moves_made, solver, budget).then_some(())?;
        board.play(chosen).ok()?;
        if goal == Goal::Defend || board.outcome().is_some() {
            break;
        }
        board.play(solver.best_move(&board, budget)?.0).ok()?;
    }
    Some(())
}

/// The same for a position, its mirror image, and either with the colours exchanged.
pub fn likeness(board: &Board) -> Vec<Vec<bool>> {
    let stack = |column| {
        (0..).map_while(|height| Some(board.disc(column, height)? == board.to_move())).collect()
    };
    let columns: Vec<Vec<bool>> = board.size().each_column().map(stack).collect();
    columns.iter().rev().cloned().collect::<Vec<_>>().min(columns)
}

/// At most two moves may work, and one picture must show why each does.
pub fn puzzle_at(position: Game, solver: &Solver) -> Option<Puzzle> {
    let (board, budget) = (position.board(), &Budget::default());
    if !is_puzzle_like(board) {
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
        if best.len() > 2 || best.len() + 1 == safe_moves(board).count() && best.len() > 1 {
            return None;
        }
        let theme = theme_of(board, &perfect_play(board, best[0].0, solver, budget))?;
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
    let puzzle = Puzzle { position: position.clone(), theme, depth, hardness: 0 };
    best.iter().all(|(first, _)| shows_its_idea(&puzzle, *first, solver)).then_some(puzzle)
}

fn shows_its_idea(puzzle: &Puzzle, first: Column, solver: &Solver) -> bool {
    let (position, goal, budget) = (&puzzle.position, puzzle.goal(), &Budget::default());
    let line = if goal.is_played_out() {
        perfect_play(position.board(), first, solver, budget)
    } else {
        vec![first]
    };
    Judgement::solved(&position.followed_by(line), position.cursor(), goal, solver, budget)
        .is_some_and(|it| is_plain(&it))
}

/// Whether one small picture of the first move says why it is the solution.
fn is_plain(judgement: &Judgement) -> bool {
    let Remark::Key { merit, is_first: true } = &judgement.scenes[judgement.key].remark else {
        return false;
    };
    match &merit.idea {
        Idea::LeavesNoSafeMove => true,
        Idea::Begins(plan) => match plan.finish {
            Finish::Fork(_) => plan.moves.len() + 2 == judgement.scenes.len(),
            Finish::Stack([lower, _]) => {
                plan.makes_its_threats() || merit.played == lower.column().into()
            }
            Finish::Waiting(_) | Finish::WaitingForEither(_) => plan.makes_its_threats(),
            Finish::FollowUp(_) | Finish::Forecast(_) => false,
        },
        Idea::Stops(plan) => {
            let is_direct = plan.moves.len() == 1
                || plan.moves.len() == 3 && merit.cell() == Some(plan.first());
            is_direct && !matches!(plan.finish, Finish::WaitingForEither(_))
        }
        _ => false,
    }
}

/// By the loser's last position in a won line.
fn theme_of(start: &Board, line: &[Column]) -> Option<Theme> {
    let mut before_the_end = line.iter().take(line.len().checked_sub(2)?);
    let last_chance = before_the_end.try_fold(start.clone(), |board, &it| board.after(it)).ok()?;
    match Fork::of(&last_chance, start.to_move()) {
        Some(Fork::OpenThree(_)) => Some(Theme::OpenThree),
        Some(Fork::Double(_)) => Some(Theme::DoubleThreat),
        Some(Fork::Stacked(_)) => Some(Theme::StackedThreat),
        None => safe_moves(&last_chance).next().is_none().then_some(Theme::Endgame),
    }
}
