use super::{cast, hinted};
use crate::coach::{Hint, HintStep, Mark};
use crate::engine::{Budget, Solver};
use crate::rules::Size;
use crate::rules::testing::{board, column, crowded_game, game_on, size};
use crate::text::{self, english};

#[test]
fn a_hint_gives_its_move_and_a_reason_that_can_be_checked() {
    let solver = Solver::new();
    for (moves, words) in [
        ("AABBCC", "Play D6. It makes four in the row."),
        ("ABBCDCCDD", "Play D3. It blocks three on the diagonal, where they are easy to overlook."),
        ("DDEE", "Play C6. It makes two threats at once, B6 and F6, and only one can be blocked."),
        ("", "Play D6. It takes the middle, where the most lines cross."),
    ] {
        let hint = Hint::of(&board(moves), &solver, &Budget::default()).unwrap();
        assert_eq!(english(text::hint(&hint, HintStep::TheMove, &cast())), words);
    }
    let hopeless = Hint::of(game_on(size(20, 20), "JJKKL").board(), &solver, &Budget::default());
    assert_eq!(hinted(&hopeless.unwrap()).column(), column('I'));
}

#[test]
fn the_first_step_shows_where_to_look_without_naming_the_move_and_the_move_is_a_best_one() {
    let (solver, budget, rng) =
        (&Solver::new(), &Budget::default(), &mut fastrand::Rng::with_seed(1));
    for _ in 0..60 {
        let game = crowded_game(Size::STANDARD, rng.usize(2..26), rng);
        let (board, hint) = (game.board(), Hint::of(game.board(), solver, budget).unwrap());
        let first = hint.picture(HintStep::WhereToLook);
        assert!(!first.lines.is_empty() || first.marks.contains(&(hinted(&hint), Mark::Candidate)));
        assert!(first.marks.len() < board.legal_moves().count().max(3));
        assert!(first.marks.iter().all(|&(_, mark)| mark == Mark::Candidate));
        let words = english(text::hint(&hint, HintStep::WhereToLook, &cast()));
        assert!(!words.contains(|c: char| c.is_ascii_digit()), "{words}");
        let reply = solver.score(&board.after(hinted(&hint).column()).unwrap(), budget);
        assert_eq!(reply.map(|score| -score), solver.score(board, budget));
    }
}

#[test]
fn with_three_columns_left_the_first_step_rules_one_out() {
    let game = game_on(size(6, 3), "B");
    let hint = Hint::of(game.board(), &Solver::new(), &Budget::default()).unwrap();
    assert_eq!(hint.picture(HintStep::WhereToLook).marks.len(), 2);
}
