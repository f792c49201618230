//! Finds puzzles in games, and proves each with the solver.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::goal::Goal;
use super::judgement::Judgement;
use super::lessons::{LESSONS, Lesson};
use super::puzzle::{Puzzle, Theme, is_puzzle_like};
use crate::coach::comment::Idea;
use crate::coach::plan::{Finish, Plan};
use crate::coach::scene::Remark;
use crate::coach::tactics::{Fork, is_on_own_row, safe_moves, winning_drop};
use crate::coach::value::{Assessment, perfect_play};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Board, Column, Direction, Game};

const DEPTHS: RangeInclusive<usize> = 2..=8;
/// A threat that waits for its row is worth a longer game.
const MOST_WAITING_MOVES: usize = 11;
/// The first puzzles have no more discs than this.
const FEW_DISCS: usize = 9;
/// For each theme and each ten points of hardness.
const QUOTA: usize = 90;
/// A theme and length is rated no more once so many of it in a row have found their place full.
const PATIENCE: usize = 40;

/// The collection's text. It has those that are `kept` as they are, since players have solved them, and
/// fills up from `games`. `progress` gets games played and puzzles found.
pub fn generate(
    kept: &[Puzzle],
    games: impl Iterator<Item = Game>,
    solver: &Solver,
    mut progress: impl FnMut(usize, usize),
) -> String {
    let place = |it: &Puzzle| (it.theme, it.hardness / 10);
    let proven = |it: &Puzzle| puzzle_at(it.position.clone(), solver);
    let renewed =
        |it: &Puzzle| Puzzle { hardness: it.hardness, ..proven(it).unwrap_or(it.clone()) };
    let mut puzzles: Vec<_> = kept.iter().map(renewed).collect();
    let lessons = LESSONS.iter().flat_map(Lesson::steps).map(|it| it.position().board().likeness());
    let mut seen: HashSet<_> =
        kept.iter().map(|it| it.position.board().likeness()).chain(lessons).collect();
    let mut in_vain: HashMap<(Theme, usize), usize> = HashMap::new();
    for (played, game) in (1..).zip(games) {
        // One from each game, so that no two are the same story a move apart.
        for found in (0..game.cursor()).filter_map(|moves| puzzle_at(game.up_to(moves), solver)) {
            let in_vain = in_vain.entry((found.theme, found.depth)).or_default();
            if *in_vain >= PATIENCE || !seen.insert(found.position.board().likeness()) {
                continue;
            }
            let puzzle = Puzzle { hardness: hardness(&found, solver), ..found };
            *in_vain += 1;
            if puzzles.iter().filter(|it| place(it) == place(&puzzle)).count() < QUOTA {
                *in_vain = 0;
                puzzles.push(puzzle);
                break;
            }
        }
        progress(played, puzzles.len());
    }
    puzzles.sort_by_cached_key(|puzzle| (puzzle.theme as u8, puzzle.hardness, puzzle.to_line()));
    puzzles.iter().map(Puzzle::to_line).collect()
}

/// Each level's failures count up to 20. The rest is for length, which tires a person more than a level.
/// No level fails at the first puzzles, so those are ordered by what a child sees.
fn hardness(puzzle: &Puzzle, solver: &Solver) -> usize {
    let discs = puzzle.position.cursor();
    if discs <= FEW_DISCS {
        let is_no_tower = |cell| {
            let board = puzzle.position.board();
            board
                .line_completed_by(cell, board.to_move())
                .is_some_and(|it| it.direction != Direction::Up)
        };
        let is_hidden = winning_drop(puzzle.position.board()).is_none_or(is_no_tower);
        return discs.saturating_sub(6) + 2 * usize::from(is_hidden) + 5 * (puzzle.depth - 1);
    }
    let tries = [(Level::Beginner, 20), (Level::Easy, 20), (Level::Medium, 20), (Level::Hard, 4)];
    let failures = tries.map(|(level, tries)| {
        let fails = |&seed: &usize| solves(puzzle, level, seed as u64, solver).is_none();
        20 * (0..tries).filter(fails).count() / tries
    });
    let length = 20 * (puzzle.depth - DEPTHS.start()) / (DEPTHS.count() - 1);
    // A crowded board is hard for a child, however short the win.
    (failures.iter().sum::<usize>() + length.min(20)).max(discs / 2)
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

/// A four to make, or an open three, among a few discs.
fn first_puzzle(position: &Game) -> Option<Puzzle> {
    let board = position.board();
    let (theme, depth) = match board.winning_drops(board.to_move()).count() {
        1 => (Theme::MakeFour, 1),
        0 => {
            let plan = Plan::forcing(board).filter(|it| it.moves.len() == 1)?;
            matches!(plan.finish, Finish::Fork(Fork::OpenThree(_)))
                .then_some((Theme::OpenThree, 2))?
        }
        _ => return None,
    };
    Some(Puzzle { position: position.clone(), theme, depth, hardness: 0 })
}

/// Whether `first` makes a threat on one of its player's own rows, which wins by waiting.
fn claims_a_row(board: &Board, first: Column, solver: &Solver) -> bool {
    Plan::behind(board, first, solver, &Budget::default()).is_some_and(|plan| {
        matches!(plan.finish, Finish::Waiting(cell) if is_on_own_row(board, cell, plan.winner()))
            && plan.makes_its_threats()
    })
}

/// At most two moves may work, and one picture must show why each does.
pub fn puzzle_at(position: Game, solver: &Solver) -> Option<Puzzle> {
    let (board, budget) = (position.board(), &Budget::default());
    if board.discs() <= FEW_DISCS {
        return first_puzzle(&position);
    }
    if !is_puzzle_like(board) {
        return None;
    }
    let score = solver.score(board, budget)?;
    if score.prospect() == Prospect::Loss {
        return None;
    }
    let scores = solver.score_moves(board, budget)?;
    let best: Vec<_> = scores.iter().filter(|(_, other)| *other == score).collect();
    let depth = score.winners_moves(board);
    let is_for_a_row = score.prospect() == Prospect::Win
        && depth <= MOST_WAITING_MOVES
        && best.len() <= 2
        && best.iter().all(|(first, _)| claims_a_row(board, *first, solver));
    let (theme, depth) = if is_for_a_row {
        (Theme::OddAndEven, depth)
    } else if score.prospect() == Prospect::Win && DEPTHS.contains(&depth) {
        if best.len() > 2 || best.len() + 1 == safe_moves(board).count() && best.len() > 1 {
            return None;
        }
        (theme_of(board, &perfect_play(board, best[0].0, solver, budget))?, depth)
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
