use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::move_code::code_of;
use crate::engine::{Level, Prospect, Solver};
use crate::rules::testing::{POP_OUT, game_on, in_a_row, moves, random_game, size};
use crate::rules::{Game, Outcome, Player, Rules, Stacks};

/// For each position that someone wins by force, the moves that it takes: an odd number if that is
/// the player to move. It is worked out backwards from the endings, on [`Board`]s.
fn retrograde(rules: Rules) -> HashMap<Stacks, usize> {
    let (mut open, mut graph) = (vec![Board::new(rules, Player::One)], HashMap::new());
    let mut lengths = HashMap::new();
    // Breadth first, so that no board has a repetition behind it.
    while !open.is_empty() {
        for board in std::mem::take(&mut open) {
            if graph.contains_key(&board.stacks()) {
                continue;
            }
            let (mut children, mut can_draw) = (Vec::new(), false);
            for next in board.legal_moves().map(|it| board.after(it).unwrap()) {
                match next.outcome() {
                    Some(Outcome::Win(winner)) if winner == board.to_move() => {
                        lengths.insert(board.stacks(), 1);
                    }
                    Some(Outcome::Win(_)) => {}
                    Some(Outcome::Draw) => can_draw = true,
                    None => {
                        children.push(next.stacks());
                        open.push(next);
                    }
                }
            }
            graph.insert(board.stacks(), (children, can_draw));
        }
    }
    for length in 2.. {
        let is_decided = |(children, can_draw): &(Vec<Stacks>, bool)| match length % 2 {
            1 => children.iter().any(|it| lengths.get(it) == Some(&(length - 1))),
            _ => {
                !can_draw && children.iter().all(|it| lengths.get(it).is_some_and(|it| it % 2 == 1))
            }
        };
        let found = graph.iter().filter(|(key, it)| !lengths.contains_key(*key) && is_decided(it));
        let found: Vec<_> = found.map(|(key, _)| (*key, length)).collect();
        if found.is_empty() {
            break;
        }
        lengths.extend(found);
    }
    lengths
}

#[test]
fn proofs_agree_with_a_retrograde_solution_of_small_boards() {
    let (rng, mut checked) = (&mut Rng::with_seed(1), HashMap::<_, usize>::new());
    for (line, rows, columns) in [(3, 3, 3), (3, 3, 4), (3, 2, 5), (3, 4, 3), (4, 3, 4), (4, 2, 6)]
    {
        let rules = in_a_row(line, size(rows, columns)).with_pops();
        let lengths = retrograde(rules);
        for _ in 0..60 {
            let game = random_game(rules, rng.usize(..30), rng);
            let board = game.board();
            if !board.stood_twice().is_empty() {
                continue;
            }
            let mut search = prover(board);
            for chosen in board.legal_moves() {
                let next = board.after(chosen).unwrap();
                if next.outcome().is_some() {
                    continue;
                }
                let expected = lengths.get(&next.stacks()).map(|&length| match length % 2 {
                    0 => (Prospect::Win, length / 2 + 1),
                    _ => (Prospect::Loss, length.div_ceil(2)),
                });
                let nodes = if expected.is_some() { u64::MAX } else { 2_000 };
                let found = search.score_of(chosen, &Budget::default().with_nodes(nodes));
                let found = found.map(|it| (it.prospect(), it.winners_moves(board)));
                assert_eq!(found, expected, "{chosen} in {game:?}");
                *checked.entry(expected.map(|(it, moves)| (it, moves > 2))).or_default() += 1;
            }
        }
    }
    assert!(checked.len() == 5 && checked.values().all(|&count| count >= 10), "{checked:?}");
}

#[test]
fn every_bitboard_knows_the_moves_that_the_board_knows() {
    let rng = &mut Rng::with_seed(2);
    for round in 0..1500 {
        let sides = size(rng.usize(1..=20), rng.usize(1..=20));
        let rules =
            if round % 3 == 0 { POP_OUT } else { in_a_row(rng.usize(3..=6), sides).with_pops() };
        let mut game = random_game(rules, rng.usize(..300), rng);
        game.go_to(game.cursor().saturating_sub(rng.usize(1..4)));
        let board = game.board();
        let is_safe = |&chosen: &Move| {
            let next = board.after(chosen).unwrap();
            next.outcome().and_then(Outcome::winner).is_none()
                && next.winning_moves().next().is_none()
        };
        let can_win = board.winning_moves().next().is_some();
        let mut safe: Vec<_> = board.legal_moves().filter(is_safe).filter_map(code_of).collect();
        in_arena!(board, |arena| {
            assert_eq!(arena.can_win(&arena.root), can_win, "{game:?}");
            let mut found: Vec<_> =
                arena.children(&arena.root).as_slice().iter().map(|it| it.0).collect();
            found.sort_unstable();
            safe.sort_unstable();
            assert!(can_win || found == safe, "{game:?}");
        });
    }
}

/// On boards, which know how often each position has stood.
fn wins_within(board: &Board, moves: usize, winner: Player) -> bool {
    let wins = |chosen| wins_within(&board.after(chosen).unwrap(), moves - 1, winner);
    match board.outcome() {
        Some(outcome) => outcome == Outcome::Win(winner),
        None if moves == 0 => false,
        None if board.to_move() == winner => board.legal_moves().any(wins),
        None => board.legal_moves().all(wins),
    }
}

#[test]
fn no_win_is_proved_through_a_position_that_has_stood_twice() {
    let (rng, rules, mut spoilt) = (&mut Rng::with_seed(3), in_a_row(3, size(3, 3)).with_pops(), 0);
    let timeless = retrograde(rules);
    // Nobody ends the game, so that positions come back and wins are passed over.
    let mut game = Game::new(rules, Player::One);
    for _ in 0..1500 {
        let goes_on = |&it: &Move| game.board().after(it).unwrap().outcome().is_none();
        match rng.choice(game.board().legal_moves().filter(goes_on).collect::<Vec<_>>()) {
            Some(chosen) => game.play(chosen).unwrap(),
            None => game.go_to(game.cursor().saturating_sub(rng.usize(1..8))),
        }
        let (board, mover) = (game.board(), game.board().to_move());
        if board.stood_twice().is_empty() || board.winning_moves().next().is_some() {
            continue;
        }
        let wins = wins_within(board, 5, mover);
        let (mut search, budget) = (prover(board), &Budget::default().with_nodes(500));
        let score =
            search.quickest_win(budget).and_then(|it| search.score_of(it, &Budget::default()));
        assert_eq!(score.is_some_and(|it| it.winners_moves(board) <= 3), wins, "{game:?}");
        spoilt += usize::from(!wins && matches!(timeless.get(&board.stacks()), Some(3 | 5)));
    }
    assert!(spoilt > 0, "no repetition spoilt a win");
}

#[test]
fn every_level_wins_by_a_pop_and_none_pops_into_a_loss() {
    let choose = |level: Level, text: &str, seed| {
        let (time, budget) = (Duration::from_secs(60), Budget::default().with_nodes(3_000));
        level.choose(game_on(POP_OUT, text).board(), seed, time, &Solver::new(), &budget).unwrap()
    };
    for (level, seed) in Level::ALL.into_iter().zip(0..) {
        assert_eq!(choose(level, "BAABBCCEDEDE", seed), moves("vB")[0]);
        assert_ne!(choose(level, "BAGBGCFD", seed), moves("vB")[0]);
    }
}
