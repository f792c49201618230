use super::{cast, review};
use crate::coach::{Assessment, Cause, Fault, Idea, Review, Verdict, Yardstick};
use crate::engine::{self, Budget, Evaluation, Level, Solver};
use crate::rules::testing::{board, column, game_on, size};
use crate::rules::{Player, Size};
use crate::text::{self, english};

fn reviewed(moves: &str, level: Level) -> Review {
    review(&game_on(Size::STANDARD, moves), level, &Solver::new())
}

fn assessment(moves: &str, key: char) -> Assessment {
    Assessment::of(&board(moves), column(key).into(), &Solver::new(), &Budget::default()).unwrap()
}

fn sentence(moves: &str, key: char) -> Option<String> {
    let fault =
        Fault::of(&board(moves), &assessment(moves, key), &Solver::new(), &Budget::default());
    fault.map(|fault| english(text::explanation(&fault, &cast())))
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
            "G6 lets Player 1 force a win with D6. It makes two threats at once, A6 and E6, and only one can be blocked. Better was to take D6 first.",
        ),
        (
            "",
            'A',
            "Early on, it pays to play near the middle, where the most lines cross. Better was D6.",
        ),
        // The middle would only draw here, so the distance from it is not the cause.
        ("DEAC", 'B', "It was better to play C5, for a reason too deep for a person to see."),
    ] {
        assert_eq!(sentence(moves, key).unwrap(), words);
    }
    assert_eq!(sentence("DDEEC", 'A'), None, "nothing was better");
}

#[test]
fn a_review_opens_on_the_missed_block_although_the_game_was_lost_in_theory() {
    let review = reviewed("DEBDGDBDBD", Level::Medium);
    let ninth = &review.moves[8];
    assert_eq!(review.moments[0], 8);
    assert!(matches!(ninth.fault, Some(Fault { cause: Cause::MissedBlock(_), .. })));
    let verdicts = [Yardstick::Exact, Yardstick::Practical].map(|it| ninth.verdict(it));
    assert_eq!(verdicts, [Verdict::Good, Verdict::Blunder]);
    assert!(
        review.accuracy(Player::One, Yardstick::Practical)
            < review.accuracy(Player::Two, Yardstick::Practical)
    );
}

#[test]
fn chances_are_practical_below_master_and_exact_for_master() {
    let chances =
        |level| reviewed("DAAB", level).moves.iter().map(|it| it.chance).collect::<Vec<_>>();
    assert!(chances(Level::Medium).iter().all(|chance| (0.2..0.9).contains(chance)));
    assert_eq!(chances(Level::Medium), chances(Level::Medium));
    assert_eq!(chances(Level::Master)[..2], [1.0, 1.0]);
    assert_eq!(reviewed("A", Level::Medium).moves[0].verdict(Yardstick::Practical), Verdict::Good);
    assert_eq!(reviewed("ABACAD", Level::Beginner).moves[5].chance, 1.0);
}

#[test]
fn the_trap_that_won_gets_its_moment_after_the_error_that_allowed_it() {
    let review = reviewed("DDEECBF", Level::Medium);
    assert_eq!(review.moments[..2], [3, 4]);
    assert!(matches!(review.moves[4].merit.idea, Idea::Begins(_)));
}

#[test]
fn a_game_without_a_plain_error_opens_on_the_line_that_was_let_grow() {
    let review = reviewed("CCDECBBEEEBCGBCEECABAAABAGAGGGGFFFFDD", Level::Medium);
    let fault = review.moves[review.moments[0]].fault.as_ref().unwrap();
    assert!(matches!(fault.cause, Cause::KeyCell { .. }) && fault.mover() == Player::Two);
    assert!(review.moves[review.moments[0]].cost >= 0.15);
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
        engine::estimates(board, budget).into_iter().max_by_key(|it| it.1).unwrap();
    let (played, best) =
        ((chosen, Evaluation::Proven(loss)), (best, Evaluation::Estimate(estimate)));
    let assessment = Assessment::between(board, played, best, false);
    assert!(assessment.fall() < 0.67, "the fall alone would not be enough: {assessment:?}");
    assert!(assessment.verdict().is_error(), "{assessment:?}");
}

#[test]
fn a_large_game_with_no_plain_error_opens_on_its_turning_point() {
    let game = game_on(size(10, 10), "DDEFFFDDDFFCCEEEEIHHEGAGGG");
    let review = review(&game, Level::Medium, &Solver::new());
    let first = &review.moves[review.moments[0]];
    assert!(first.is_turning_point() && first.player == Player::One, "{first:?}");
}
