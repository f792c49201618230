use std::collections::HashMap;

use fastrand::Rng;

use super::follow_up::{FollowUpProof, follow_up};
use super::key::key;
use super::position::Position;
use super::*;
use crate::engine::any_line::AnyLine;
use crate::engine::bits::{Bits, Pair, U448};
use crate::engine::cpu;
use crate::engine::shape::{AnySize, Shape, Standard};
use crate::rules::testing::{board, crowded_game, in_a_row, random_size, size};
use crate::rules::{Outcome, Player};
use crate::rules::{Rules, Size};

fn brute_force(board: &Board, seen: &mut HashMap<Board, i32>) -> i32 {
    match board.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Win(_)) => return -((board.size().cells() + 2 - board.discs()) as i32 / 2),
        None => {}
    }
    if let Some(&score) = seen.get(board) {
        return score;
    }
    let score = board.successors().map(|(_, next)| -brute_force(&next, seen)).max().unwrap();
    seen.insert(board.clone(), score);
    score
}

/// The score from every bitboard and instruction set that can hold the board.
fn every_variant(board: &Board) -> Vec<i32> {
    let size = board.size();
    let run = |answer: &dyn Fn(&Query) -> Option<i32>| {
        let (tables, budget, nodes) =
            (&Tables::new(0, board.rules()), &Budget::default(), &AtomicU64::new(0));
        answer(&Query {
            board,
            window: Bounds::UNKNOWN,
            tables,
            weights: order::weights(size),
            budget,
            threads: 1,
            nodes,
        })
        .unwrap()
    };
    let mut scores = vec![
        run(&|query| query.answer()),
        run(&|query| query.on::<_, _, 20>(AnySize::<U448>::new(size), cpu::Baseline)),
    ];
    if AnySize::<Pair>::holds(size) {
        scores.push(run(&|query| query.on::<_, _, 20>(AnySize::<Pair>::new(size), cpu::Baseline)));
    }
    if AnySize::<u64>::holds(size) {
        scores.push(run(&|query| query.on::<_, _, 20>(AnySize::<u64>::new(size), cpu::Baseline)));
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) =
        cpu::Avx2::detect().filter(|_| AnySize::<Pair>::holds(size) && size.columns() <= 16)
    {
        scores.push(run(&|query| query.on::<_, _, 16>(AnySize::<Pair>::new(size), cpu)));
    }
    if size == Size::STANDARD {
        scores.push(run(&|query| query.on::<_, _, 8>(Standard, cpu::Baseline)));
        #[cfg(target_arch = "x86_64")]
        scores.extend(
            cpu::Avx2::detect().map(|cpu| run(&|query| query.on::<_, _, 8>(Standard, cpu))),
        );
    }
    scores
}

#[test]
fn every_bitboard_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(1);
    let edges =
        [(1, 20), (20, 1), (2, 20), (20, 2), (20, 3), (3, 16), (15, 4), (7, 8), (7, 16), (20, 20)];
    let mut searched = 0;
    for round in 0..500 {
        let size = match round % 5 {
            0 => Size::STANDARD,
            1 => random_size(&mut rng),
            2 => rng.choice(edges).map(|(rows, columns)| size(rows, columns)).unwrap(),
            _ => size(rng.usize(1..=7), rng.usize(1..=8)),
        };
        let empty = if size.columns() > 8 { 8 } else { 13 };
        let game = crowded_game(size, rng.usize(1..=empty), &mut rng);
        let board = game.board();
        if size.cells() - board.discs() > empty || Score::evident(board).is_some() {
            continue;
        }
        let expected = brute_force(board, &mut HashMap::new());
        for score in every_variant(board) {
            assert_eq!(score, expected, "{size} after {:?}", game.moves());
        }
        searched += 1;
    }
    assert!(searched > 100, "only {searched} positions needed a search");
}

#[test]
fn other_line_lengths_agree_with_brute_force() {
    let (rng, mut searched) = (&mut Rng::with_seed(2), HashMap::<_, usize>::new());
    for round in 0..900 {
        let sides = match round / 3 % 4 {
            0 => Size::STANDARD,
            1 => random_size(rng),
            _ => size(rng.usize(1..=7), rng.usize(1..=8)),
        };
        let (rules, empty) =
            (in_a_row([3, 5, 6][round % 3], sides), if sides.columns() > 8 { 8 } else { 14 });
        let game = crowded_game(rules, rng.usize(1..=empty), rng);
        let board = game.board();
        if board.empty_cells() > empty || Score::evident(board).is_some() {
            continue;
        }
        let expected = brute_force(board, &mut HashMap::new());
        let (tables, budget, nodes) =
            (&Tables::new(0, rules), &Budget::default(), &AtomicU64::new(0));
        let (window, weights) = (Bounds::UNKNOWN, order::weights(sides));
        let query = Query { board, window, tables, weights, budget, threads: 1, nodes };
        assert_eq!(query.answer(), Some(expected), "{game:?}");
        if round % 5 == 0 {
            let query = Query { tables: &Tables::new(0, rules), ..query };
            assert_eq!(
                query.on::<_, _, 20>(AnyLine::<U448>::new(rules), cpu::Baseline),
                Some(expected)
            );
        }
        *searched.entry((rules.line_length(), expected == 0)).or_default() += 1;
    }
    assert!(searched.len() == 6 && searched.values().all(|&count| count >= 5), "{searched:?}");
}

#[test]
fn nothing_proven_for_one_length_answers_for_another() {
    let (solver, sides) = (Solver::new(), size(4, 4));
    let score =
        |rules| solver.score(&Board::new(rules, Player::One), &Budget::default()).unwrap().0;
    for length in [4, 3, 4, 3] {
        let board = Board::new(in_a_row(length, sides), Player::One);
        assert_eq!(score(board.rules()), brute_force(&board, &mut HashMap::new()));
    }
    // The book has 1 for four in a row.
    assert_eq!(score(in_a_row(3, Size::STANDARD)), 17);
    let pop_out = Board::new(Rules::CLASSIC.with_pops(), Player::One);
    assert_eq!(solver.score(&pop_out, &Budget::default()), None);
}

#[test]
fn every_bitboard_sees_the_threats_that_the_board_sees() {
    fn check<B: Bits>(board: &Board) {
        if !AnySize::<B>::holds(board.size()) {
            return;
        }
        let position = Position::of(&AnySize::<B>::new(board.size()), board);
        let bit = |cell: crate::rules::Cell| {
            B::bit((cell.column().index() * (board.size().rows() + 1) + cell.height()) as u32)
        };
        let threats = |player| board.threats(player).fold(B::NONE, |all, cell| all | bit(cell));
        assert_eq!(position.own_threats, threats(board.to_move()));
        assert_eq!(position.their_threats, threats(board.to_move().opponent()));
    }
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let size = random_size(&mut rng);
        let game = crowded_game(size, rng.usize(1..=size.cells()), &mut rng);
        check::<u64>(game.board());
        check::<Pair>(game.board());
        check::<U448>(game.board());
    }
}

/// One table through a whole small game tree, which is where merged keys would go wrong.
#[test]
fn every_position_of_small_boards_agrees_with_brute_force() {
    for size in [size(4, 4), size(2, 6), size(3, 5)] {
        let mut scores = HashMap::new();
        brute_force(&Board::new(size, Player::One), &mut scores);
        let solver = Solver::new().with_threads(1).with_table(0);
        for (board, score) in scores {
            assert_eq!(solver.score(&board, &Budget::default()), Some(Score(score)), "{board:?}");
        }
    }
}

/// Every unfinished position of a small board that has no win in one, with its true score.
fn searchable_positions(size: Size) -> impl Iterator<Item = (Board, i32)> {
    let mut scores = HashMap::new();
    brute_force(&Board::new(size, Player::One), &mut scores);
    scores.into_iter().filter(|(board, _)| Score::evident(board).is_none())
}

fn following_up(board: &Board, guarded: usize) -> FollowUpProof<u64> {
    let shape = AnySize::<u64>::new(board.size());
    let position = Position::of(&shape, board);
    if (board.size().cells() - board.discs()).is_multiple_of(2) {
        follow_up::<_, false>(&shape, &position, 0)
    } else {
        follow_up::<_, true>(&shape, &position, shape.column(guarded))
    }
}

#[test]
fn following_up_leaks_the_first_players_odd_rows_on_an_empty_board() {
    let plan = following_up(&board(""), 0);
    // Only across, and only on the bottom row: each higher line lies over one of the follower's.
    assert_eq!(plan.leaks, 1 | 1 << 7 | 1 << 14 | 1 << 21);
    assert_eq!((plan.gains.count_ones(), plan.reach.count_ones()), (12, 42));
}

#[test]
fn what_following_up_promises_is_true() {
    let mut rng = Rng::with_seed(12);
    let endgames: Vec<_> =
        (0..1500).map(|_| crowded_game(Size::STANDARD, rng.usize(4..=11), &mut rng)).collect();
    let endgames = endgames
        .into_iter()
        .map(|game| game.board().clone())
        .filter(|board| board.discs() > 30 && Score::evident(board).is_none())
        .map(|board| (brute_force(&board, &mut HashMap::new()), board));
    let small = [size(4, 4), size(3, 5)].into_iter().flat_map(searchable_positions);
    let (mut draws, mut wins, mut with_odd_cells) = (0, 0, 0);
    for (board, score) in small.chain(endgames.map(|(score, board)| (board, score))) {
        let plan = following_up(&board, rng.usize(..=board.size().columns()));
        // The search asks only after a move that leaves the opponent a safe reply.
        if plan.leaks != 0 || board.winning_drops(board.to_move().opponent()).count() > 1 {
            continue;
        }
        let promised = plan.score(board.empty_cells() as i32);
        assert!(
            i64::from(-score) >= promised,
            "the follower gets less than {promised} in {board:?}"
        );
        *if plan.gains == 0 { &mut draws } else { &mut wins } += 1;
        with_odd_cells += (board.size().cells() - board.discs()) % 2;
    }
    assert!(draws > 1000 && wins > 100 && with_odd_cells > 100, "{draws} {wins} {with_odd_cells}");
}

#[test]
fn positions_share_a_key_only_if_they_score_alike() {
    for size in [size(4, 4), size(3, 5)] {
        let shape = AnySize::<u64>::new(size);
        let (mut scores, mut positions) = (HashMap::new(), 0);
        for (board, score) in searchable_positions(size) {
            let key = key(&shape, &Position::of(&shape, &board));
            assert_eq!(*scores.entry(key).or_insert(score), score, "{board:?}");
            positions += 1;
        }
        assert!(scores.len() < positions, "no two of {positions} positions share a key");
    }
}

/// Near the end, where discs fall idle and columns die.
#[test]
fn late_positions_share_a_key_only_if_they_score_alike() {
    let (mut rng, mut merged, mut with_passes) = (Rng::with_seed(13), 0, 0);
    for _ in 0..350 {
        let (mut tree, mut scores) = (HashMap::new(), HashMap::new());
        brute_force(crowded_game(Size::STANDARD, 11, &mut rng).board(), &mut tree);
        for (board, score) in tree.into_iter().filter(|(it, _)| Score::evident(it).is_none()) {
            let key = key(&Standard, &Position::of(&Standard, &board));
            let earlier = scores.insert(key, score);
            assert!(earlier.is_none_or(|it| it == score), "{board:?}");
            merged += usize::from(earlier.is_some());
            with_passes += usize::from(key >> 49 != 0);
        }
    }
    assert!(merged > 1000 && with_passes > 1000, "{merged} {with_passes}");
}

#[test]
fn full_tables_take_over_what_the_small_ones_hold() {
    fn check<B: Bits>(size: Size) {
        let (small, full) = (Tables::new(0, size.into()), Tables::new(40 << 20, size.into()));
        let key = |index: u32| B::bit(index % 30) | B::bit(64 * B::WORDS as u32 - 16 - index / 30);
        let bounds = |index: u32| Bounds { lower: index as i32 % 9, upper: 9 };
        (0..300).for_each(|index| small.for_search(30, 30).put(key(index), bounds(index), 1));
        full.take_over(&small, size);
        (0..300)
            .for_each(|index| assert_eq!(full.for_search(30, 30).get(key(index)), bounds(index)));
    }
    check::<u64>(Size::STANDARD);
    check::<Pair>(size(8, 8));
}

#[test]
#[cfg(feature = "app")]
fn tuning_moves_the_weights_and_writes_them_as_they_are_stored() {
    let mut tuner = Tuner::new(Size::STANDARD, 1);
    let stored = include_str!("../../../assets/order/standard.txt");
    assert!(tuner.weights().lines().eq(stored.lines()));
    (0..).filter_map(|_| tuner.step(Size::STANDARD, 1.0)).nth(2);
    assert!(tuner.weights().lines().ne(stored.lines()));
}

#[test]
fn a_key_tells_live_discs_apart_and_merges_transpositions_and_mirror_images() {
    let key_of = |moves| key(&Standard, &Position::of(&Standard, &board(moves)));
    assert_eq!(key_of("ABCD"), key_of("CDAB"));
    assert_ne!(key_of("ABCD"), key_of("BADC"));
    assert_eq!(key_of("ABCD"), key_of("GFED"));
}

#[test]
fn threads_agree_with_one_thread() {
    let mut rng = Rng::with_seed(3);
    let (alone, team) = (Solver::new().with_threads(1), Solver::new().with_threads(3));
    for size in [Size::STANDARD, size(8, 8)] {
        for _ in 0..25 {
            let game = crowded_game(size, 27, &mut rng);
            assert_eq!(
                team.score(game.board(), &Budget::default()),
                alone.score(game.board(), &Budget::default())
            );
        }
    }
}

#[test]
fn a_stopped_search_leaves_nothing_false_behind() {
    let (board, solver) = (board("444444121"), Solver::new().without_book().with_threads(1));
    assert_eq!(solver.score(&board, &Budget::default().with_nodes(1)), None);
    let finished =
        (1..).find_map(|round| solver.score(&board, &Budget::default().with_nodes(600 * round)));
    assert_eq!(finished, book::look_up(&board));
}

#[test]
fn cancelling_ends_a_hopeless_search() {
    for size in [size(7, 8), size(10, 10), size(20, 20)] {
        let (solver, budget) = (Solver::new(), Budget::default());
        std::thread::scope(|scope| {
            let search = scope.spawn(|| solver.score(&Board::new(size, Player::One), &budget));
            std::thread::sleep(Duration::from_millis(30));
            budget.cancel();
            assert_eq!(search.join().unwrap(), None);
        });
    }
}

/// Any change to ordering, bounds or keys moves this count. Measure before you accept a new one.
#[test]
fn node_count_pins_the_search() {
    let solver = Solver::new().without_book().with_threads(1);
    for moves in ["4444441217", "1234567123", "7163254471"] {
        assert_eq!(solver.score(&board(moves), &Budget::default()), book::look_up(&board(moves)));
    }
    assert_eq!(solver.nodes.into_inner(), 337_237);
}
