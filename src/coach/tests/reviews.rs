use super::{cast, review};
use crate::coach::{
    Assessment, Audience, Cause, Fault, Idea, MomentKind, Review, ReviewedMove, Stakes, Story,
    Verdict,
};
use crate::engine::{self, Budget, Evaluation, Level, Solver};
use crate::notation;
use crate::rules::testing::{POP_OUT, board, column, game_on, size};
use crate::rules::{Ending, PerPlayer, Player, Size};
use crate::text::{self, english};

fn reviewed(moves: &str, level: Level) -> Review {
    review(&game_on(Size::STANDARD, moves), level, &Solver::new())
}

fn moments(review: &Review) -> Vec<usize> {
    review.moments.iter().map(|it| it.number).collect()
}

fn story(review: &Review) -> String {
    english(text::story(review, &cast()))
}

fn explanation(review: &Review, number: usize) -> Option<String> {
    Some(english(text::explanation(review.of_move(number)?.fault.as_ref()?, &cast())))
}

fn assessment(moves: &str, key: char) -> Assessment {
    Assessment::of(&board(moves), column(key).into(), &Solver::new(), &Budget::default()).unwrap()
}

fn sentence(moves: &str, key: char) -> Option<String> {
    explanation(&reviewed(&format!("{moves}{key}"), Level::Master), moves.len() + 1)
}

#[test]
fn exact_verdicts_follow_the_published_first_moves() {
    let verdicts = ['D', 'C', 'A'].map(|key| assessment("", key).verdict());
    assert_eq!(verdicts, [Verdict::Best, Verdict::Mistake, Verdict::Blunder]);
    assert_eq!(assessment("D", 'A').verdict(), Verdict::Good);
}

#[test]
fn errors_are_explained_by_their_cause() {
    for (moves, key, words) in [
        ("AABBCCGE", 'G', "Player 1 missed a win: D6 makes four in a row."),
        ("ABABA", 'G', "Player 2 missed a block: Player 1 has three and can win at A3."),
        (
            "BBC",
            'G',
            "After G6, Player 1 can force a win with D6. It makes two threats at once, A6 and E6, and only one can be blocked. D6 keeps the win.",
        ),
        (
            "",
            'A',
            "A6 gives up the win. D6 keeps it. It takes the middle, where the most lines cross. Now Player 2 can take that cell.",
        ),
        (
            "DF",
            'D',
            "D5 gives up the win. B6 keeps it. It threatens a trap: C6 next would lead to two threats, A6 and E6. Also good: F5.",
        ),
    ] {
        assert_eq!(sentence(moves, key).unwrap(), words);
    }
    assert_eq!(sentence("DDEEC", 'A'), None, "nothing was better");
}

#[test]
fn a_review_opens_where_the_game_was_decided_and_not_where_every_column_loses() {
    let review = reviewed("BCFCCDDDDBFCFFDFECGGCDEFE", Level::Medium);
    assert_eq!(story(&review), "Player 2 was winning until move 6, and losing from there on.");
    assert_eq!((review.moments[0].number, review.moments[0].kind), (6, MomentKind::Decided));
    assert!(explanation(&review, 18).is_none_or(|words| words.contains("lost anyway")));
}

#[test]
fn an_error_that_the_next_move_gave_back_did_not_decide_the_game() {
    let review = reviewed("DFDDDDCBCCCFBCBBFFBDFCBFGGGGGGAAAAAAEEEEEE", Level::Hard);
    assert!(review.moves[12].assessment.changes_the_result());
    assert_eq!(moments(&review)[0], 17);
}

#[test]
fn between_beginners_a_review_opens_on_the_missed_block_and_still_shows_the_decision() {
    let review = reviewed("ACGDADGDBD", Level::Beginner);
    assert!(story(&review).starts_with("Player 1 lost to a missed block at move 9."));
    assert_eq!((review.moments[0].number, review.moments[0].kind), (9, MomentKind::Ended));
    assert_eq!(Some(review.moments[1].number), review.story.number());
}

#[test]
fn a_missed_block_in_a_lost_game_is_said_to_be_one() {
    let review = reviewed("DEBDGDBDBD", Level::Medium);
    let fault = review.moves[8].fault.as_ref().unwrap();
    assert!(matches!(fault.cause, Cause::MissedBlock(_)) && fault.stakes == Stakes::LostAnyway);
    assert!(explanation(&review, 9).unwrap().contains("it was lost anyway, but D2 holds out"));
    assert!(review.accuracy(Player::One) < review.accuracy(Player::Two));
}

#[test]
fn forced_moves_do_not_raise_accuracy() {
    let accuracy = |moves| reviewed(moves, Level::Master).accuracy(Player::Two);
    assert_eq!(accuracy("ABABAA"), accuracy("ABAB"));
    assert!(accuracy("ABAB").is_some_and(|percent| percent < 100));
}

#[test]
fn the_only_moves_are_the_story_of_a_perfect_win() {
    let (solver, mut game) = (Solver::new(), game_on(Size::STANDARD, ""));
    while let Some((best, _)) = solver.best_move(game.board(), &Budget::default()) {
        game.play(best).unwrap();
    }
    let review = review(&game, Level::Master, &solver);
    assert!(matches!(
        review.story,
        Story::Unchanged { winner: Some(Player::One), only_moves: 4.. }
    ));
    let is_only_move = |number| review.of_move(number).unwrap().is_only_move;
    assert!(moments(&review).into_iter().filter(|&it| is_only_move(it)).count() >= 2);
}

#[test]
fn in_pop_out_a_move_that_throws_a_proven_win_away_is_a_moment() {
    let game = notation::read_word("DCDDCCEEFGEFvEEvDDFF", POP_OUT, Player::One).unwrap();
    let review = review(&game, Level::Medium, &Solver::new());
    for [before, after] in review.moves.array_windows() {
        let had_a_win = before.winner() == Some(Some(after.player));
        assert!(!had_a_win || after.winner() == before.winner() || after.verdict().is_error());
    }
    assert!(moments(&review).contains(&13), "{:?}", review.moments);
}

#[test]
fn chances_are_practical_below_master_and_exact_for_master() {
    let chances =
        |level| reviewed("DAAB", level).moves.iter().map(|it| it.chance).collect::<Vec<_>>();
    assert!(chances(Level::Medium).iter().all(|chance| (0.2..0.9).contains(chance)));
    assert_eq!(chances(Level::Medium), chances(Level::Medium));
    assert_eq!(chances(Level::Master)[..2], [1.0, 1.0]);
}

#[test]
fn a_person_may_overlook_a_win_and_the_computer_does_not() {
    let chance = |is_person| {
        let audience = Audience { is_person, ..Audience::two_people(Level::Medium) };
        let (game, budget) = (game_on(Size::STANDARD, "ABACAD"), Budget::default());
        Review::of(&game, audience, &Solver::new(), &budget, &mut |_| {}).unwrap().moves[5].chance
    };
    assert_eq!(chance(PerPlayer([false, true])), 1.0);
    assert!((0.8..1.0).contains(&chance(PerPlayer([true, false]))));
}

#[test]
fn the_trap_that_won_gets_its_moment_after_the_error_that_allowed_it() {
    let review = reviewed("DDEECBF", Level::Medium);
    assert_eq!(moments(&review)[..2], [4, 5]);
    assert!(matches!(review.moves[4].merit.idea, Idea::Begins(_)));
}

#[test]
fn a_review_of_a_large_board_says_what_it_only_estimates() {
    let review = review(&game_on(size(12, 12), "AGAGAGA"), Level::Medium, &Solver::new());
    assert!(!review.moves[0].assessment.is_proven && review.moves[6].assessment.is_proven);
    assert!(matches!(
        review.moves[5].fault,
        Some(Fault { cause: Cause::MissedWin(_) | Cause::MissedBlock(_), .. })
    ));
}

/// In this game, moves 46, 47 and 49 lose as slowly as any other.
#[test]
fn a_move_is_not_blamed_for_a_loss_that_was_there_already() {
    let moves = "DFCBDDCCBCCBFFFHGFGGHGGHGGFFBFFGGCHBCBBDDDDDCCDDFGCJ";
    let game = game_on(size(10, 10), moves);
    for number in [46, 47, 49] {
        let (board, column) = (game.board_after(number - 1), game.moves()[number - 1]);
        let assessment =
            Assessment::of(&board, column, &Solver::new(), &Budget::default()).unwrap();
        assert!(!assessment.verdict().is_error(), "move {number}: {assessment:?}");
    }
}

/// Nodes limit the searches, and not time, so a busy machine finds the same values.
#[test]
fn allowing_an_open_three_in_an_even_game_is_an_error_on_a_large_board() {
    let (game, budget) = (game_on(size(10, 10), "EEFEE"), &Budget::default().with_nodes(20_000));
    let (board, chosen) = (game.board(), column('A').into());
    let loss = -Solver::new().score(&board.after(chosen).unwrap(), budget).unwrap();
    let (best, estimate) =
        engine::estimates(board, budget).into_iter().max_by_key(|it| it.1.rank()).unwrap();
    let (played, best) = ((chosen, Evaluation::Proven(loss)), (best, estimate));
    let assessment = Assessment::between(board, played, best, false);
    assert!(assessment.verdict().is_error(), "{assessment:?}");
}

#[test]
fn a_large_game_with_no_plain_error_opens_on_its_turning_point() {
    let game = game_on(size(10, 10), "DDEFFFDDDFFCCEEEEIHHEGAGGG");
    let review = review(&game, Level::Medium, &Solver::new());
    let first = review.of_move(review.moments[0].number).unwrap();
    assert!(story(&review).contains("That is an estimate. From move"));
    assert!(first.is_turning_point() && first.player == Player::One, "{first:?}");
}

/// The story of a game on 9 by 9 that player 1 wins, if player 2's first four moves have these chances before and after.
fn story_by_estimates(chances: [(f32, f32); 4]) -> Story {
    let mut game = game_on(size(9, 9), "EAIAIBDHC");
    game.declare(Ending::Quit { loser: Player::Two });
    let (solver, budget) = (&Solver::new(), &Budget::default().with_nodes(100));
    let reviewed = |played: usize| {
        let (before, after) = chances[played / 2 % 4];
        let [best, own] = if played % 2 == 1 { [before, after] } else { [1.0 - before; 2] };
        let (board, chosen) = (game.board_after(played), game.moves()[played]);
        let own = (chosen, Evaluation::of_chances(own));
        let best = (column('G').into(), Evaluation::of_chances(best));
        ReviewedMove::of(&board, Assessment::between(&board, own, best, false), solver, budget)
    };
    Story::of(&game, &Vec::from_iter((0..9).filter_map(reviewed)))
}

#[test]
fn without_a_proof_the_story_names_the_fall_from_which_the_loser_never_came_back() {
    let told = |chances| match story_by_estimates(chances) {
        Story::Likely { number, is_gradual, .. } => Some((number, is_gradual)),
        _ => None,
    };
    let lost = (0.02, 0.02);
    assert_eq!(told([(0.7, 0.2), (0.4, 0.1), (0.1, 0.1), lost]), Some((4, false)));
    assert_eq!(told([(0.4, 0.4), (0.4, 0.28), (0.28, 0.14), lost]), Some((4, true)));
    assert_eq!(told([lost; 4]), None);
}
