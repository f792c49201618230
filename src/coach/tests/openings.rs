use std::collections::HashSet;

use super::exercises::attempt;
use crate::coach::openings::{Chapter, Departure, Route, Side, Way, course};
use crate::coach::{Goal, Remark};
use crate::engine::{Budget, Prospect, Solver, stubborn_defences};
use crate::notation;
use crate::rules::testing::{board, column, game_on};
use crate::rules::{Board, Game, Player, Size};

fn prospect(board: &Board, solver: &Solver) -> Prospect {
    solver.prospect(board, &Budget::default()).unwrap()
}

#[test]
fn every_move_of_the_course_keeps_the_best_result_and_every_line_ends_at_a_proven_plan() {
    let solver = &Solver::new();
    for line in &course().lines {
        let (name, mut result) = (notation::letters(&line.game), Prospect::Loss);
        for made in (line.side() as usize..line.game.cursor()).step_by(2) {
            let [before, after] = [made, made + 1].map(|it| line.game.board_after(it));
            result = prospect(&before, solver);
            assert_eq!(-prospect(&after, solver), result, "{name}, move {}", made + 1);
            let taught = course().move_at(&before);
            assert!(
                taught.is_none() && made >= line.head()
                    || course().agrees(&before, line.game.moves()[made]),
                "{name}"
            );
        }
        let route = Route::new(line, Way::Shown { from: line.side() as usize });
        let follow = |game: &Game| route.next_move(game.board()).unwrap();
        let judgement = attempt(&route.start(), Goal::Opening(route), solver, follow).unwrap();
        let plan = judgement.plan().unwrap_or_else(|| panic!("{name} has no plan"));
        assert!(judgement.is_solved && plan.only_draws() == (result == Prospect::Draw), "{name}");
        assert!(line.side() == Side::Second || result == Prospect::Win);
    }
}

#[test]
fn it_answers_every_first_move_and_every_reply_to_the_middle() {
    for key in 'A'..='G' {
        assert!(course().move_at(&board(&format!("D{key}"))).is_some());
        assert!(course().move_at(&board(&key.to_string())).is_some());
    }
    assert!(course().entries.iter().filter(|it| it.side() == Side::First).count() >= 200);
}

#[test]
fn each_line_adds_an_entry_and_has_a_chapter_whose_moves_are_the_courses() {
    let last: HashSet<_> =
        course().lines.iter().map(|it| it.last_entry().position.board().likeness()).collect();
    assert_eq!(last.len(), course().lines.len());
    assert!(course().lines.iter().all(|it| Chapter::of_line(it).is_some()));
    for chapter in Chapter::ALL {
        let (game, asked) = (chapter.position(), chapter.position().cursor() - 1);
        assert!(course().agrees(&game.board_after(asked), game.moves()[asked]), "{chapter:?}");
        assert!((2..=30).contains(&chapter.lines().count()), "{chapter:?}");
    }
}

#[test]
fn the_exam_is_of_all_that_master_answers_to_the_middle() {
    let defences = stubborn_defences(&board("D"), &Solver::new(), &Budget::default()).unwrap();
    let answers: HashSet<_> =
        defences.iter().map(|&it| board("D").after(it).unwrap().likeness()).collect();
    assert_eq!(answers, Chapter::main_defences().iter().map(|it| it.board().likeness()).collect());
}

#[test]
fn a_drill_takes_the_mirror_image_and_on_a_symmetric_board_either_twin() {
    let solver = &Solver::new();
    for line in course().lines.iter().step_by(7) {
        let route = Route::new(line, Way::FromMemory { is_mirrored: true });
        let rightmost = |game: &Game| {
            game.board()
                .open_columns()
                .filter(|&it| course().agrees(game.board(), it.into()))
                .last()
                .unwrap()
        };
        let start = route.whole().up_to(line.side() as usize);
        assert!(attempt(&start, Goal::Opening(route), solver, rightmost).unwrap().is_solved);
    }
}

#[test]
fn another_winning_move_is_accepted_and_a_drawing_one_is_refuted() {
    let route = Route::new(
        Chapter::OtherWing.lines().next().unwrap(),
        Way::FromMemory { is_mirrored: false },
    );
    let start = route.whole().up_to(2);
    assert_eq!(notation::letters(&start), "DB");
    let judged =
        |key| attempt(&start, Goal::Opening(route), &Solver::new(), |_| column(key)).unwrap();
    assert_eq!(judged('F').equal_of_the_try(), Some(column('B').into()));
    assert!(matches!(judged('D').scenes[0].remark, Remark::OffCourse { detour, .. }
        if detour.result == Prospect::Draw && detour.refutation.is_some()));
}

#[test]
fn a_game_leaves_the_course_by_its_players_move_or_by_one_that_the_course_does_not_answer() {
    let left = |moves, player| {
        let it = Departure::of(&game_on(Size::STANDARD, moves), player)?;
        Some((it.number, it.instead.map(|cell| cell.column()), it.chapter))
    };
    assert_eq!(left("DFDD", Player::One), Some((3, Some(column('F')), Some(Chapter::Piggyback))));
    assert_eq!(left("DFDD", Player::Two), Some((2, Some(column('E')), Some(Chapter::Sidestep))));
    assert_eq!(left("DDDAD", Player::One), Some((4, None, Some(Chapter::Tower))));
    assert_eq!(left("DDD", Player::One), None);
}
