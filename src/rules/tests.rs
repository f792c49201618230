use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use super::testing::{
    POP_OUT, WITH_SWAP, WITH_SWAP_AFTER_THREE, column, game_on, in_a_row, moves, random_game,
    random_size, size,
};
use super::*;

#[test]
fn sizes_run_from_1_to_20() {
    assert!(Size::new(1, 1).is_ok() && Size::new(20, 20).is_ok());
    for (rows, columns) in [(0, 7), (6, 0), (21, 7), (6, 262)] {
        assert!(Size::new(rows, columns).is_err());
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_on(Size::STANDARD, "CCCCCC");
    let before = game.clone();
    assert_eq!(game.play(column('C')).unwrap_err().to_string(), "Column C is full");
    assert_eq!(game.play(column('H')), Err(MoveError::NoSuchColumn(column('H'))));
    assert_eq!(game, before);
}

#[test]
fn a_line_of_seven_is_marked_whole() {
    let runs = game_on(Size::STANDARD, "AABBCCEEFFGGD").winning_runs();
    let names: Vec<_> = runs
        .concat()
        .into_iter()
        .map(|cell| format!("{}{}", cell.column(), Size::STANDARD.row_number(cell)))
        .collect();
    assert_eq!(names, ["A6", "B6", "C6", "D6", "E6", "F6", "G6"]);
}

/// John Tromp's counts of the positions after each number of moves, and on a whole small board.
#[test]
fn position_counts_match_the_published_ones() {
    let counts = |size, moves: usize| -> Vec<usize> {
        let start = HashSet::from([Board::new(size, Player::One)]);
        let next = |boards: &HashSet<Board>| {
            Some(boards.iter().flat_map(Board::successors).map(|(_, board)| board).collect())
        };
        std::iter::successors(Some(start), next)
            .take(moves + 1)
            .map(|boards| boards.len())
            .collect()
    };
    assert_eq!(counts(Size::STANDARD, 8), [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
    assert_eq!(counts(size(4, 4), 16).iter().sum::<usize>(), 161_029);
}

#[test]
fn a_game_is_won_exactly_when_some_line_is_complete() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let size = random_size(&mut rng);
        let game = random_game(
            in_a_row(rng.usize(3..=6), size),
            rng.usize(0..=2 * size.cells()),
            &mut rng,
        );
        let board = game.board();
        let has_four = |player| {
            board
                .rules()
                .lines()
                .any(|line| line.cells.iter().all(|&cell| board.at(cell) == Some(player)))
        };
        let expected = Player::BOTH.into_iter().find(|&player| has_four(player)).map(Outcome::Win);
        assert_eq!(
            board.outcome(),
            expected.or((board.discs() == size.cells()).then_some(Outcome::Draw))
        );
    }
}

#[test]
fn undo_and_redo_retrace_the_game_and_a_new_move_replaces_the_rest() {
    let whole = game_on(Size::STANDARD, "ABACADA");
    let mut game = whole.clone();
    (0..9).for_each(|_| game.undo());
    assert_eq!(game.board(), &Board::new(Size::STANDARD, Player::One));
    (0..9).for_each(|_| game.redo());
    assert_eq!(game, whole);
    game.go_to(2);
    game.play(column('G')).unwrap();
    assert_eq!(game, game_on(Size::STANDARD, "ABG"));
}

#[test]
fn a_pop_wins_for_the_popper_if_it_makes_their_line_and_otherwise_for_whoever_has_one() {
    let winner = |text| game_on(POP_OUT, text).outcome().and_then(Outcome::winner);
    assert_eq!(winner("BAABBCCEDEDEvB"), Some(Player::One));
    assert_eq!(winner("BAGBGCFDvB"), Some(Player::Two));
    let for_both = game_on(POP_OUT, "BAABBCCDDGvB");
    assert_eq!(for_both.outcome(), Some(Outcome::Win(Player::One)));
    assert!(for_both.winning_runs().concat().iter().all(|cell| cell.height() == 1));
}

#[test]
fn only_an_own_disc_is_popped_and_only_where_the_rules_say_so() {
    let refusal = |rules, text, chosen| game_on(rules, text).play(moves(chosen)[0]).unwrap_err();
    assert_eq!(refusal(POP_OUT, "D", "vD"), MoveError::NotOwnDisc(column('D')));
    assert_eq!(refusal(POP_OUT, "DD", "vA"), MoveError::NotOwnDisc(column('A')));
    assert_eq!(refusal(POP_OUT, "DD", "z"), MoveError::NoDrawToTake);
    assert_eq!(refusal(Rules::CLASSIC, "DD", "vD"), MoveError::NoPops);
    for (rules, text) in
        [(Rules::CLASSIC, "D"), (WITH_SWAP, ""), (WITH_SWAP, "Dx"), (WITH_SWAP, "DD")]
    {
        assert_eq!(refusal(rules, text, "x"), MoveError::NoSwap);
    }
}

#[test]
fn popout_is_drawn_at_the_third_repetition_and_on_a_full_board_by_choice_or_for_want_of_a_pop() {
    assert_eq!(game_on(POP_OUT, "ABvAvBABvA").ending(), None);
    assert_eq!(game_on(POP_OUT, "ABvAvBABvAvB").ending(), Some(Ending::Repetition));
    let ending =
        |rows, columns, text| game_on(Rules::on(size(rows, columns)).with_pops(), text).ending();
    assert_eq!([ending(2, 1, "AA"), ending(1, 2, "AB")], [None; 2]);
    assert_eq!([ending(2, 1, "AAz"), ending(3, 1, "AAA")], [Some(Ending::FullBoard); 2]);
}

#[test]
fn no_game_is_longer_than_the_limit() {
    let rules = in_a_row(6, size(5, 5)).with_pops();
    let rng = &mut Rng::with_seed(1);
    let mut game = Game::new(rules, Player::One);
    while let Some(chosen) = rng
        .choice(game.board().legal_moves().filter(|&it| it != Move::TakeDraw).collect::<Vec<_>>())
    {
        game.play(chosen).unwrap();
        if game.outcome().is_some() && game.cursor() < Rules::MOST_MOVES {
            game.go_to(game.cursor().saturating_sub(rng.usize(1..20)));
        }
    }
    assert_eq!((game.ending(), game.cursor()), (Some(Ending::TooLong), Rules::MOST_MOVES));
}

#[test]
fn after_a_swap_the_game_is_the_usual_one_that_the_other_player_began() {
    let begun_by_two = Game::new(Size::STANDARD, Player::Two).followed_by(moves("DC"));
    assert_eq!(game_on(WITH_SWAP, "DxC").board(), begun_by_two.board());
    let begun_by_two = Game::new(Size::STANDARD, Player::Two).followed_by(moves("DDEC"));
    assert_eq!(game_on(WITH_SWAP_AFTER_THREE, "DDExC").board(), begun_by_two.board());
}

#[test]
fn three_discs_are_one_turn_of_the_first_player_and_only_the_next_move_can_be_a_swap() {
    let paces = PerPlayer([Some(Pace { seconds: 60, increment: 2 }); 2]);
    let mut game = Game::timed(WITH_SWAP_AFTER_THREE.with_pops(), Player::One, paces);
    let mut turns = Vec::new();
    for chosen in moves("DDEAB") {
        let (board, left) = (game.board(), game.time_left()[Player::One].unwrap().as_secs());
        let pops = board.legal_moves().any(|it| matches!(it, Move::Pop(_)));
        turns.push((board.mover().number(), board.check(Move::Swap).is_ok(), pops, left));
        game.play(chosen).unwrap();
    }
    let placing = (1, false, false, 60);
    assert_eq!(turns, [placing, placing, placing, (2, true, false, 62), (1, false, true, 62)]);
}

#[test]
fn taking_a_move_back_gives_its_time_back() {
    let paces = PerPlayer([Some(Pace { seconds: 60, increment: 2 }), None]);
    let mut game = Game::timed(Rules::CLASSIC, Player::One, paces);
    for seconds in [0, 9, 10, 9] {
        game.spend(Duration::from_secs(seconds));
        game.play(column('D')).unwrap();
    }
    game.spend(Duration::from_secs(4));
    let left = |game: &Game| game.time_left().0.map(|it| it.map(|it| it.as_secs()));
    assert_eq!(left(&game), [Some(50), None]);
    game.go_to(2);
    assert_eq!((left(&game), left(&game.at_end())), ([Some(62), None], [Some(50), None]));
    game.play(column('A')).unwrap();
    assert_eq!(left(&game), [Some(64), None]);
}
