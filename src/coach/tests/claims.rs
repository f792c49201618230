//! What the coach says is played out on the plain board.

use std::collections::HashSet;

use fastrand::Rng;

use super::review;
use crate::coach::continuation::near_best;
use crate::coach::tactics::safe_columns;
use crate::coach::{Cause, Fault, Finish, FollowUp, Illustration, Plan};
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::testing::{crowded_game, random_game, size};
use crate::rules::{Board, Cell, Column, Outcome, Size};
use crate::seats::sparring::{self, Sparrer};

fn wins_with(board: &Board, column: Column) -> bool {
    board.after(column).is_ok_and(|next| next.outcome() == Some(Outcome::Win(board.to_move())))
}

fn can_win(board: &Board) -> bool {
    board.open_columns().any(|column| wins_with(board, column))
}

/// Every reply loses to the follower's answers.
fn is_inescapable(board: &Board, follow_up: &FollowUp, seen: &mut HashSet<Board>) -> bool {
    !seen.insert(board.clone())
        || board.successors().all(|(column, next)| {
            let answer = follow_up.answer(&next, next.top(column).unwrap());
            next.after(answer).is_ok_and(|board| match board.outcome() {
                Some(outcome) => outcome == Outcome::Win(follow_up.follower),
                None => is_inescapable(&board, follow_up, seen),
            })
        })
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
    assert_eq!(solver.score(&board, &Budget::default()).unwrap().prospect(), Prospect::Loss);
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
        finish => waits.extend((1..=6).map(|seed| {
            let line = near_best(
                &board,
                plan.winner(),
                &mut Rng::with_seed(seed),
                solver,
                &Budget::default(),
            );
            finish.cells().contains(line.unwrap().last().unwrap())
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
    let cell = || fault.key_cell().unwrap();
    match fault.cause {
        Cause::MissedWin(_) => assert!(wins_at(&fault.board, cell())),
        Cause::MissedBlock(reply) => assert!(reply == fault.better && wins_at(&played, cell())),
        Cause::AllowedWin(_) => {
            assert!(fault.is_under_a_threat() && !fault.board.is_playable(cell()));
            assert!(wins_at(&played, cell()))
        }
        Cause::SpentThreat(cell) => assert!(wins_at(&played.passed(), cell)),
        Cause::MissedThreat(cell) => assert!(better.completes_line(cell, fault.mover())),
        Cause::KeyCell { key, four, .. } => {
            assert!(played.is_playable(key) && !better.is_playable(key));
            let (lines, own) = (fault.lines_left_at(key), Some(fault.mover()));
            assert!(lines.iter().flat_map(|line| line.cells).all(|cell| played.at(cell) != own));
            assert!(lines.iter().any(|line| line.direction == four.direction));
        }
        Cause::AllowedPlan(ref plan) => {
            assert!(plan.start == played && Plan::forcing(&better).is_none());
            check_plan(plan, solver, waits);
        }
        Cause::MissedPlan(ref plan) => {
            assert!(plan.start == fault.board && Some(plan.first()) == fault.better_cell());
            check_plan(plan, solver, waits);
        }
        Cause::OffCentre | Cause::Deep { .. } | Cause::TurningPoint { .. } => {
            assert!(score(&better).prospect() > score(&played).prospect())
        }
        _ => panic!("not for a game of drops: {fault:?}"),
    }
}

#[test]
fn no_reason_is_false_and_no_slip_goes_unmarked() {
    let (solver, mut kinds, mut waits) = (Solver::new(), HashSet::new(), Vec::new());
    for seed in 0..24 {
        // The levels never miss a win, so every third game is random.
        let game = match seed % 3 {
            0 => random_game(Size::STANDARD, 42, &mut Rng::with_seed(seed)),
            _ => sparring::play([Sparrer::Level(Level::Easy); 2], seed, &solver),
        };
        let review = review(&game, Level::Beginner, &solver);
        assert!(review.moments.len() <= 3);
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
            assert!(better.len() <= 10 && better.is_empty() != fault.is_visible());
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
