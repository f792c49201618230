use std::collections::{HashMap, HashSet};
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::testing::{
    POP_OUT, WITH_SWAP, WITH_SWAP_AFTER_THREE, board, column, crowded_game, game_on, in_a_row,
    random_game, random_size, random_variant, size,
};
use crate::rules::{Board, Column, Game, Move, Outcome, Player, Rules, Size};
use crate::seats::sparring::{self, Sparrer};

fn choose(level: Level, board: &Board, seed: u64, solver: &Solver) -> Column {
    level
        .choose(
            board,
            seed,
            Duration::from_secs(60),
            solver,
            &Budget::default().with_nodes(if board.rules() == Rules::CLASSIC {
                u64::MAX
            } else {
                2_000
            }),
        )
        .and_then(Move::dropped)
        .unwrap()
}

#[test]
fn the_book_has_the_published_first_moves_and_agrees_with_the_search() {
    let scores = Solver::new().score_moves(&board(""), &Budget::default()).unwrap();
    assert_eq!(
        scores.iter().map(|(_, score)| score.value()).collect::<Vec<_>>(),
        [-2, -1, 0, 1, 0, -1, -2]
    );

    let (searcher, mut rng) = (Solver::new().without_book(), Rng::with_seed(9));
    for round in 0..2000 {
        let game =
            random_game(Size::STANDARD, if round < 8 { 10 } else { rng.usize(..=10) }, &mut rng);
        let known = Score::evident(game.board()).or_else(|| book::look_up(game.board()));
        assert!(known.is_some(), "{:?} is missing", game.moves());
        if round < 8 {
            assert_eq!(known, searcher.score(game.board(), &Budget::default()));
        }
    }
}

#[test]
fn the_books_floor_for_the_next_move_is_true_and_often_the_score() {
    let (searcher, mut rng, mut exact) = (Solver::new().without_book(), Rng::with_seed(15), 0);
    let games = std::iter::repeat_with(|| random_game(Size::STANDARD, 11, &mut rng));
    for game in games.filter(|game| Score::evident(game.board()).is_none()).take(25) {
        let score = searcher.score(game.board(), &Budget::default());
        assert!(book::floor(game.board()) <= score, "{game:?}");
        exact += usize::from(book::floor(game.board()) == score);
    }
    assert!(exact >= 5, "{exact}");
}

#[test]
fn scores_count_the_winners_moves() {
    let solver = Solver::new();
    for (moves, expected) in [("AABBCC", 1), ("DDEE", 2), ("DDEEC", 1), ("", 21)] {
        let board = board(moves);
        assert_eq!(
            solver.score(&board, &Budget::default()).unwrap().winners_moves(&board),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn every_level_plays_legally_takes_a_win_and_from_easy_up_blocks() {
    let (solver, mut rng) = (Solver::new().with_threads(1), Rng::with_seed(10));
    let (mut wins, mut blocks) = (0, 0);
    for seed in 0..150 {
        let size = if seed % 3 == 0 { size(6, 6) } else { random_size(&mut rng) };
        let game = random_game(size, rng.usize(..=size.cells()), &mut rng);
        let board = &game.board_after(game.cursor().saturating_sub(rng.usize(1..=2)));
        let columns =
            |player| board.winning_drops(player).map(|cell| cell.column()).collect::<Vec<_>>();
        let (winning, blocking) = (columns(board.to_move()), columns(board.to_move().opponent()));
        for level in Level::ALL {
            let column = choose(level, board, seed, &solver);
            assert!(board.landing(column).is_ok());
            if !winning.is_empty() {
                assert!(winning.contains(&column), "{level:?} missed a win in {game:?}");
                wins += 1;
            } else if !blocking.is_empty() && level >= Level::Easy {
                assert!(blocking.contains(&column), "{level:?} missed a block in {game:?}");
                blocks += 1;
            }
        }
    }
    assert!(wins > 50 && blocks > 20);
}

#[test]
fn no_level_moves_in_a_finished_game() {
    let (game, solver) = (game_on(size(9, 9), "ABABABA"), Solver::new());
    for level in Level::ALL {
        assert_eq!(
            level.choose(game.board(), 0, Duration::ZERO, &solver, &Budget::default()),
            None
        );
    }
}

#[test]
fn a_child_can_beat_beginner_and_each_level_beats_the_one_below() {
    let solver = Solver::new().with_threads(1);
    assert!(
        sparring::share([Sparrer::Level(Level::Beginner), Sparrer::Novice], 400, &solver) < 0.4
    );
    // The slower levels play fewer games here; `maintain levels` plays 200 of each.
    for (&[lower, upper], games) in Level::NAMED.array_windows().zip([200, 200, 20, 10]) {
        let share = sparring::share([upper, lower].map(Sparrer::Level), games, &solver);
        assert!(share >= 0.7, "{upper:?} scored {share}");
    }
}

#[test]
fn the_quick_rungs_rise_in_steps_that_can_be_climbed() {
    let solver = Solver::new().with_threads(1);
    for &[lower, upper] in Level::ALL[..Level::Medium.rung()].array_windows() {
        let share = sparring::share([upper, lower].map(Sparrer::Level), 400, &solver);
        assert!((0.6..=0.8).contains(&share), "{upper:?} scored {share}");
    }
}

#[test]
fn master_wins_by_the_shortest_way_and_keeps_every_draw() {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(11));
    for seed in 0..60 {
        let game = crowded_game(Size::STANDARD, rng.usize(8..26), &mut rng);
        let scores = solver.score_moves(game.board(), &Budget::default()).unwrap();
        let best = scores.iter().map(|(_, score)| *score).max().unwrap();
        let column = choose(Level::Master, game.board(), seed, &solver);
        assert!(best.prospect() == Prospect::Loss || scores.contains(&(column, best)), "{game:?}");
    }
}

#[test]
fn no_strong_rung_can_be_met_with_one_line() {
    let (solver, budget) = (&Solver::new().with_threads(1), &Budget::default());
    for &level in &Level::ALL[Level::Medium.rung()..] {
        let mut reached = HashMap::<_, usize>::new();
        for seed in 0..40 {
            let mut board = Board::new(Size::STANDARD, Player::One);
            for _ in 0..5 {
                let Some((best, _)) = solver.best_move(&board, budget) else { break };
                board.play(best).unwrap();
                let reply = level.choose(&board, seed, Duration::MAX, solver, budget);
                reply.into_iter().for_each(|it| board.play(it).unwrap());
            }
            *reached.entry(board.likeness()).or_default() += 1;
        }
        assert!(
            reached.len() >= 15 && reached.values().all(|&it| it <= 10),
            "{level:?}: {:?}",
            reached.values()
        );
    }
}

#[test]
fn a_seed_repeats_a_game_and_seeds_differ() {
    let solver = Solver::new().with_threads(1);
    let play = |seed| sparring::play([Sparrer::Level(Level::Medium); 2], seed, &solver);
    assert_eq!(play(2), play(2));
    assert!((0..20).map(|seed| play(2 * seed).moves().to_vec()).collect::<HashSet<_>>().len() > 15);
}

#[test]
fn small_empty_boards_have_their_published_values() {
    for (rows, columns, score) in [(4, 4, 0), (5, 5, 0), (4, 6, -1), (6, 5, 0), (7, 4, 0)] {
        assert_eq!(
            Solver::new().score(&Board::new(size(rows, columns), Player::One), &Budget::default()),
            Some(Score(score))
        );
    }
}

#[test]
fn on_a_large_board_only_what_is_proved_is_called_proven() {
    let game = game_on(size(20, 20), "JJKK");
    let (solver, budget) = (Solver::new(), Budget::default().with_nodes(300));
    let mut analysis = None;
    // Cancelled by the first report that has the proof, so that the test does not depend on time.
    Analysis::of(game.board(), Duration::from_secs(600), &solver, &budget, &mut |report| {
        if report.of_move(column('L').into()).and_then(Evaluation::score).is_some() {
            analysis.get_or_insert_with(|| report.clone());
            budget.cancel();
        }
    });
    let analysis = analysis.unwrap();
    assert_eq!(
        analysis
            .of_move(column('L').into())
            .and_then(Evaluation::score)
            .map(|score| score.winners_moves(game.board())),
        Some(2)
    );
    assert!(matches!(analysis.of_move(column('A').into()), Some(Evaluation::Estimate(_))));
}

#[test]
fn hard_sees_an_open_three_coming_on_a_large_board() {
    let mut game = game_on(size(10, 10), "EEF");
    let solver = Solver::new();
    game.play(choose(Level::Hard, game.board(), 0, &solver)).unwrap();
    for _ in 0..3 {
        game.play(choose(Level::Hard, game.board(), 0, &solver)).unwrap();
    }
    assert_ne!(game.outcome(), Some(Outcome::Win(Player::One)));
}

fn estimated(rows: usize, columns: usize, moves: &str) -> Vec<(Move, Evaluation)> {
    estimates(game_on(size(rows, columns), moves).board(), &Budget::default().with_nodes(3_000))
}

#[test]
fn estimates_tell_the_middle_from_the_edge_and_treat_mirror_images_alike() {
    let chances: Vec<_> = estimated(8, 8, "DEED").iter().map(|(_, it)| it.chances()).collect();
    assert!(chances[3].max(chances[4]) > chances[0].max(chances[7]) + 0.1, "{chances:?}");
    let start = estimated(8, 9, "");
    assert!(start.iter().zip(start.iter().rev()).all(|(left, right)| left.1 == right.1));
}

#[test]
fn a_forced_result_that_the_estimating_search_sees_is_true() {
    let (solver, mut rng, mut seen) = (Solver::new().with_threads(1), Rng::with_seed(14), 0);
    for _ in 0..40 {
        let game = crowded_game(size(7, 8), rng.usize(10..24), &mut rng);
        for (column, estimate) in estimates(game.board(), &Budget::default().with_nodes(300)) {
            if let Some(result) = estimate.result() {
                let reply =
                    solver.prospect(&game.board().after(column).unwrap(), &Budget::default());
                assert_eq!(reply, Some(-result), "{column} in {game:?}");
                seen += 1;
            }
        }
    }
    assert!(seen > 100);
}

#[test]
fn under_other_rules_a_quicker_forced_win_is_estimated_higher() {
    let five = in_a_row(5, size(6, 9));
    for (rules, moves) in [(five, "CCDDEE"), (POP_OUT, "DDEE")] {
        let game = game_on(rules, moves);
        let estimates = estimates(game.board(), &Budget::default().with_nodes(2_000));
        let best = estimates.iter().map(|it| it.1.rank()).max().unwrap();
        let wins_in_two = |chosen: Move| {
            let next = game.board().after(chosen).unwrap();
            next.legal_moves().all(|it| next.after(it).unwrap().winning_moves().next().is_some())
        };
        for (chosen, estimate) in estimates {
            assert_eq!(estimate.rank() == best, wins_in_two(chosen), "{chosen} in {game:?}");
        }
    }
}

#[test]
fn with_a_few_hundred_nodes_master_beats_hard_on_a_large_board() {
    let (solver, hour) = (Solver::new().with_threads(1), Duration::from_secs(3600));
    let masters_wins = (0..20).filter(|&seed| {
        let mut board = Board::new(size(9, 9), Player::BOTH[seed as usize % 2]);
        while board.outcome().is_none() {
            let (level, nodes) = if board.to_move() == Player::One {
                (Level::Master, 500)
            } else {
                (Level::Hard, 5_000)
            };
            let budget = Budget::default().with_nodes(nodes);
            board.play(level.choose(&board, seed, hour, &solver, &budget).unwrap()).unwrap();
        }
        board.outcome() == Some(Outcome::Win(Player::One))
    });
    assert!(masters_wins.count() >= 17);
}

#[test]
fn with_the_swap_rule_every_level_opens_evenly_and_takes_only_a_good_disc() {
    let solver = &Solver::new();
    for (level, seed) in Level::ALL.into_iter().zip(0..) {
        let choose = |moves| {
            let game = game_on(WITH_SWAP, moves);
            level
                .choose(game.board(), seed, Duration::from_secs(60), solver, &Budget::default())
                .unwrap()
        };
        assert!(["C", "E"].contains(&choose("").to_string().as_str()));
        assert_eq!(["D", "A", "F"].map(|it| choose(it) == Move::Swap), [true, false, false]);
    }
}

#[test]
fn three_discs_are_placed_evenly_and_in_many_ways_and_only_the_better_side_is_taken() {
    let (solver, budget) = (&Solver::new(), &Budget::default());
    let choose = |level: Level, game: &Game, seed| {
        level.choose(game.board(), seed, Duration::from_secs(60), solver, budget).unwrap()
    };
    let opening = |(level, seed)| {
        let mut game = game_on(WITH_SWAP_AFTER_THREE, "");
        (0..3).for_each(|_| game.play(choose(level, &game, seed)).unwrap());
        let result = solver.prospect(&game.board().without_swap(), budget);
        assert_eq!(result, Some(Prospect::Draw), "{game:?}");
        game.board().likeness()
    };
    let openings: HashSet<_> = Level::ALL.into_iter().cycle().zip(0..36).map(opening).collect();
    assert!(openings.len() > 10, "{}", openings.len());
    let swaps =
        |moves| choose(Level::Easy, &game_on(WITH_SWAP_AFTER_THREE, moves), 0) == Move::Swap;
    assert_eq!(["DDD", "DAD", "ADA"].map(swaps), [true, true, false]);
}

#[test]
fn who_wins_is_proven_before_how_soon() {
    let game = game_on(size(9, 9), "CCFDDCDDCFFBBGGB");
    let (budget, mut results) = (Budget::default(), Vec::new());
    Analysis::of(game.board(), Duration::from_secs(600), &Solver::new(), &budget, &mut |it| {
        if it.is_proven() && !budget.is_cancelled() {
            results.extend(it.moves().iter().map(|it| it.1));
            budget.cancel();
        }
    });
    assert!(results.iter().any(|it| it.score().is_none()), "{results:?}");
}

#[test]
fn a_swap_is_worth_what_the_other_side_was() {
    let value = |moves, chosen| {
        let game = game_on(WITH_SWAP, moves);
        let analysis = Analysis::of(
            game.board(),
            Duration::ZERO,
            &Solver::new(),
            &Budget::default(),
            &mut |_| {},
        );
        let score = analysis.unwrap().of_move(chosen).unwrap().score().unwrap();
        (score.prospect(), score.winners_moves(game.board()))
    };
    // After D, the first player's 21st disc wins; after A, the second player's 20th.
    assert_eq!(value("D", Move::Swap), (Prospect::Win, 21));
    assert_eq!(value("", column('D').into()), (Prospect::Loss, 21));
    assert_eq!(value("A", Move::Swap), (Prospect::Loss, 20));
    assert_eq!(value("", column('C').into()), (Prospect::Draw, 0));
}

#[test]
fn under_any_rules_every_level_makes_a_legal_move_and_takes_a_win() {
    let (rng, solver) = (&mut Rng::with_seed(16), &Solver::new());
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..240) {
        let rules = Rules::new(size(rng.usize(1..=9), rng.usize(1..=12)), random_variant(rng));
        let mut game = random_game(rules, rng.usize(1..60), rng);
        game.undo();
        let (board, budget) = (game.board(), Budget::default().with_nodes(500));
        let chosen = level.choose(board, seed, Duration::from_millis(20), solver, &budget).unwrap();
        let has_won = board.after(chosen).unwrap().outcome() == Some(Outcome::Win(board.to_move()));
        assert_eq!(has_won, board.winning_moves().next().is_some(), "{level:?} in {game:?}");
    }
}
