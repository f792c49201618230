//! What the coach says is played out on the plain board.

use std::collections::HashSet;

use fastrand::Rng;

use super::{cast, review};
use crate::coach::continuation::{deciding_threats, near_best};
use crate::coach::tactics::safe_columns;
use crate::coach::{Cause, Fault, Finish, FollowUp, Illustration, Plan, Stakes};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::testing::{crowded_game, random_game, size};
use crate::rules::{Board, Cell, Column, Outcome, Size};
use crate::seats::sparring::{self, Sparrer};
use crate::text::{self, english};

fn wins_with(board: &Board, column: Column) -> bool {
    board.after(column).is_ok_and(|next| next.outcome() == Some(Outcome::Win(board.to_move())))
}

fn can_win(board: &Board) -> bool {
    board.open_columns().any(|column| wins_with(board, column))
}

/// No reply gets more from the follower's answers than the plan says.
fn is_inescapable(board: &Board, follow_up: &FollowUp, seen: &mut HashSet<Board>) -> bool {
    let is_enough = |outcome| match outcome {
        Outcome::Win(winner) => winner == follow_up.follower,
        Outcome::Draw => follow_up.four.is_none(),
    };
    let holds_after = |(column, next): (Column, Board), seen: &mut _| {
        let answer = || next.after(follow_up.answer(&next, next.top(column).unwrap())).unwrap();
        let board = if next.outcome().is_some() { next.clone() } else { answer() };
        board.outcome().map_or_else(|| is_inescapable(&board, follow_up, seen), is_enough)
    };
    !seen.insert(board.clone()) || board.successors().all(|it| holds_after(it, seen))
}

/// Adds to `waits` whether fresh continuations end on a cell that is said to decide.
fn check_plan(plan: &Plan, solver: &Solver, waits: &mut Vec<bool>) {
    let mut board = plan.start.clone();
    for &cell in &plan.moves {
        if board.to_move() != plan.winner() {
            assert!(
                board.successors().all(|(column, next)| column == cell.column() || can_win(&next))
            );
        }
        assert_eq!(board.drop_disc(cell.column()), Ok(cell));
    }
    let left = if plan.only_draws() { Prospect::Draw } else { Prospect::Loss };
    assert_eq!(solver.prospect(&board, &Budget::default()), Some(left));
    if let Some(spare) = plan.spare_cells() {
        // Whoever plays them, nothing else is left, and the loser is to move.
        let mut full = board.clone();
        let has_room =
            |it: &Board, column| it.landing(column).is_ok_and(|cell| spare.contains(&cell));
        while let Some(column) = board.open_columns().find(|&it| has_room(&full, it)) {
            full.play(column).unwrap();
        }
        let is_stuck =
            full.to_move() != plan.winner() && full.successors().all(|(_, next)| can_win(&next));
        assert!(full.outcome().is_some() || is_stuck);
    }
    match &plan.finish {
        Finish::Fork(fork) => {
            let wins =
                |next: &Board| fork.cells().iter().any(|cell| wins_with(next, cell.column()));
            assert!(board.successors().all(|(_, next)| wins(&next)));
        }
        Finish::FollowUp(follow_up) => {
            assert!(is_inescapable(&board, follow_up, &mut HashSet::new()))
        }
        _ if !plan.is_reliable() => {}
        finish => waits.extend((1..=6).map(|seed| {
            let line = near_best(
                &board,
                plan.winner(),
                &mut Rng::with_seed(seed),
                solver,
                &Budget::default(),
            );
            let threats = deciding_threats(&board, &line.unwrap());
            threats.iter().any(|(cell, _)| finish.cells().contains(cell))
        })),
    }
}

fn check_fault(fault: &Fault, solver: &Solver, waits: &mut Vec<bool>) {
    let [played, better] = [fault.played, fault.better].map(|it| fault.board.after(it).unwrap());
    let score = |next: &Board| -solver.score(next, &Budget::default()).unwrap();
    let wins_at =
        |board: &Board, cell: Cell| board.is_playable(cell) && wins_with(board, cell.column());
    assert!(
        score(&better) > score(&played)
            || fault.is_visible() && !fault.makes_a_puzzle() && score(&better) == score(&played)
    );
    let (kept, left) = (score(&better).prospect(), score(&played).prospect());
    let stakes = match (kept, left) {
        (Prospect::Loss, _) => Stakes::LostAnyway,
        (_, Prospect::Win) => Stakes::WonAnyway,
        (Prospect::Win, _) => Stakes::Win,
        (Prospect::Draw, _) => Stakes::Draw,
    };
    assert!(
        fault.stakes == stakes || kept == left && fault.stakes == Stakes::Unproven,
        "{fault:?}"
    );
    let words = english(text::explanation(fault, &cast()));
    assert_eq!(words.contains("lost anyway"), kept == Prospect::Loss, "{words}");
    for &equal in &fault.depth.equals {
        assert_eq!(score(&fault.board.after(equal).unwrap()).prospect(), kept);
    }
    let cell = || fault.key_cell().unwrap();
    match fault.cause {
        Cause::MissedWin(_) => assert!(wins_at(&fault.board, cell())),
        Cause::MissedBlock(reply) => assert!(reply == fault.better && wins_at(&played, cell())),
        Cause::AllowedWin(_) => {
            assert!(fault.is_under_a_threat() && !fault.board.is_playable(cell()));
            assert!(wins_at(&played, cell()))
        }
        Cause::SpentThreat(cell) => assert!(wins_at(&played.passed(), cell)),
        Cause::AllowedPlan(ref plan) => {
            assert!(plan.start == played && Plan::forcing(&better).is_none());
            check_plan(plan, solver, waits);
        }
        Cause::MissedPlan(ref plan) => {
            assert!(plan.start == fault.board && Some(plan.first()) == fault.better_cell());
            check_plan(plan, solver, waits);
        }
        Cause::Opening | Cause::Deep => {
            assert!(score(&better).prospect() > score(&played).prospect())
        }
        _ => panic!("not for a game of drops: {fault:?}"),
    }
}

#[test]
fn no_reason_is_false_and_no_slip_goes_unmarked() {
    let (solver, mut kinds, mut waits) = (Solver::new(), HashSet::new(), Vec::new());
    for seed in 0..15 {
        // The levels never miss a win, so every third game is random.
        let game = match seed % 3 {
            0 => random_game(Size::STANDARD, 42, &mut Rng::with_seed(seed)),
            _ => sparring::play([Sparrer::Level(Level::Easy); 2], seed, &solver),
        };
        let review = review(&game, Level::Beginner, &solver);
        assert!(review.moments.len() <= 3);
        let decided = review.numbered().filter(|(_, it)| it.assessment.changes_the_result()).last();
        assert_eq!(review.story.number(), decided.map(|(number, _)| number));
        assert!(
            decided.is_none_or(|(number, _)| review.moments.iter().any(|it| it.number == number))
        );
        for (index, reviewed) in review.moves.iter().enumerate() {
            let (board, next) = (game.board_after(index), game.board_after(index + 1));
            let misses_a_win = can_win(&board) && next.outcome().is_none();
            let is_slip = misses_a_win || can_win(&next) && !safe_columns(&board).is_empty();
            let says_so =
                |it: &Fault| it.loses_at_once() || matches!(it.cause, Cause::MissedWin(_));
            assert_eq!(is_slip, reviewed.fault.as_ref().is_some_and(says_so));
            assert!(reviewed.fault.is_some() || !reviewed.assessment.verdict().is_error());
            let Some(fault) = &reviewed.fault else { continue };
            check_fault(fault, &solver, &mut waits);
            kinds.insert(std::mem::discriminant(&fault.cause));
            let mut before = game.clone();
            before.go_to(index);
            let Illustration { better, sequel, .. } = Illustration::of_fault(&before, fault);
            assert!((1..=10).contains(&better.len()));
            assert!(sequel.len() <= 10);
        }
    }
    assert!(kinds.len() >= 7, "only {} kinds of cause came up", kinds.len());
    assert!(!waits.is_empty() && 5 * waits.iter().filter(|&&it| it).count() >= 4 * waits.len());
}

#[test]
fn nobody_escapes_a_follow_up_on_any_board() {
    let (rng, mut with_pair) = (&mut Rng::with_seed(2), Vec::new());
    for _ in 0..1500 {
        let game = crowded_game(size(rng.usize(4..=7), rng.usize(4..=8)), rng.usize(2..14), rng);
        if let Some(follow_up) = FollowUp::of(game.board()) {
            assert!(is_inescapable(game.board(), &follow_up, &mut HashSet::new()));
            with_pair.push(follow_up.pair.is_some());
        }
    }
    assert!(with_pair.contains(&true) && with_pair.contains(&false));
}

#[test]
fn a_map_with_exceptions_wins_or_draws_as_it_says() {
    let (rng, solver, mut draws) = (&mut Rng::with_seed(3), &Solver::new(), Vec::new());
    for _ in 0..300 {
        let game = crowded_game(size(rng.usize(4..=6), rng.usize(5..=7)), rng.usize(10..24), rng);
        let map = FollowUp::search(game.board(), solver, &Budget::default());
        let Some(map) = map.filter(|it| it.spares.is_some()) else { continue };
        assert!(is_inescapable(game.board(), &map, &mut HashSet::new()), "{map:?}");
        draws.push(map.four.is_none());
    }
    assert!(draws.contains(&true) && draws.contains(&false), "{draws:?}");
}
