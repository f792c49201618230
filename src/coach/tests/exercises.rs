use std::collections::HashSet;

use crate::coach::puzzle_generator::puzzle_at;
use crate::coach::{
    Difficulty, Finish, Fork, Goal, Hint, Idea, Judgement, LESSONS, Lesson, Mark, Merit, Picture,
    Puzzle, Remark, Scene, Theme, Topic, collection,
};
use crate::engine::{Budget, Solver};
use crate::profile::Numbering;
use crate::rules::{Column, Direction, Game, Player};
use crate::seats;
use crate::session::{Prompt, Reply};
use crate::text::{self, Cast, english};

/// Plays an exercise with `choose`, until the judge or the board ends it.
pub(super) fn attempt(
    start: &Game,
    goal: Goal,
    solver: &Solver,
    choose: impl Fn(&Game) -> Column,
) -> Option<Judgement> {
    let mut game = start.clone();
    while game.outcome().is_none() {
        game.play(choose(&game)).unwrap();
        let prompt = Prompt::Judge { game: game.clone(), start: start.cursor(), goal };
        match seats::reply(&prompt, 0, Default::default(), solver, &Budget::default()).unwrap() {
            Reply::Move(answer) => game.play(answer).unwrap(),
            Reply::Judged(judgement) => return Some(judgement),
        }
    }
    None
}

fn by_hints(start: &Game, goal: Goal, solver: &Solver) -> Option<Judgement> {
    let advised = |game: &Game| {
        super::hinted(&Hint::of(game.board(), solver, &Budget::default()).unwrap()).column()
    };
    attempt(start, goal, solver, advised)
}

fn words(judgement: &Judgement) -> String {
    let scene = &judgement.scenes[judgement.key];
    english(text::remark(
        &scene.remark,
        &Cast::of_exercise(Player::One, scene.game.rules(), Numbering::FromTop),
    ))
}

#[test]
fn every_puzzle_is_proven_and_unlike_the_others() {
    let (solver, puzzles) = (Solver::new(), collection());
    assert!(puzzles.len() >= 3000);
    assert_eq!(puzzles.len(), include_str!("../../../assets/puzzles.tsv").lines().count());
    let likenesses: HashSet<_> = puzzles.iter().map(|it| it.position.board().likeness()).collect();
    assert_eq!(likenesses.len(), puzzles.len());
    for puzzle in puzzles {
        let found = puzzle_at(puzzle.position.clone(), &solver).unwrap();
        assert_eq!(&Puzzle { hardness: puzzle.hardness, ..found }, puzzle);
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| (puzzle.theme as u8, puzzle.hardness)));
    let groups: HashSet<_> = puzzles.iter().map(|it| (it.theme, it.difficulty())).collect();
    let themes = Theme::ALL.into_iter().filter(|&it| it != Theme::MakeFour);
    assert_eq!(groups.len(), themes.count() * Difficulty::ALL.len() + 1);
    for level in 0..9 {
        assert!(puzzles.iter().filter(|it| it.hardness / 10 == level).count() >= 80, "{level}");
    }
}

#[test]
fn solved_puzzles_show_their_idea_and_wrong_tries_their_flaw_on_the_board() {
    let (solver, budget) = (&Solver::new(), &Budget::default());
    for puzzle in collection().iter().filter(|it| it.theme != Theme::MakeFour).step_by(24) {
        let (position, goal) = (&puzzle.position, puzzle.goal());
        let solved = by_hints(position, goal, solver).unwrap();
        let is_idea = |&(_, mark): &(_, Mark)| {
            matches!(mark, Mark::Threat(_) | Mark::Averted(_) | Mark::Gets(_))
        };
        assert!(
            solved.is_solved && solved.scenes[solved.key].picture.marks.iter().any(is_idea),
            "{}",
            words(&solved)
        );

        assert_eq!(solved.key, 0, "{}", words(&solved));

        let scores = solver.score_moves(position.board(), budget).unwrap();
        let (worst, _) = scores.iter().min_by_key(|(_, score)| *score).unwrap();
        let refuted = attempt(position, goal, solver, |_| *worst).unwrap();
        let marks = &refuted.scenes[0].picture.marks;
        assert!(
            !refuted.is_solved
                && marks.iter().any(|(_, mark)| *mark != Mark::Error)
                && marks.iter().all(|(_, mark)| *mark != Mark::Good)
        );
    }
}

#[test]
fn a_defence_and_an_endgame_are_explained_by_their_own_ideas() {
    let solver = Solver::new();
    for (moves, idea) in [
        ("CEECCEECECCDGEDGGBGGGFFBBBADD", "two threats"),
        ("FCFFDEDEEEFECCGFGGFECCCAAAAA", "It is a waiting move"),
    ] {
        let puzzle =
            collection().iter().find(|it| crate::notation::letters(&it.position) == moves).unwrap();
        let budget = &Budget::default();
        let leftmost_best = |it: &Game| {
            solver.first_within(it.board(), it.board().open_columns(), 0, budget).unwrap()
        };
        let said =
            words(&attempt(&puzzle.position, puzzle.goal(), &solver, leftmost_best).unwrap());
        assert!(said.contains(idea), "{said}");
    }
}

#[test]
fn every_step_of_the_course_can_be_passed_and_failed_and_shows_its_topic() {
    let (solver, budget) = (&Solver::new(), &Budget::default());
    let examples: HashSet<_> = LESSONS.iter().map(|it| it.key().moves().to_vec()).collect();
    assert_eq!(examples.len(), LESSONS.len(), "each lesson has a key of its own");
    for released in [
        "",
        "DDEE",
        "EGDCCDCCDDBGF",
        "CCDEEEEACDDCADCDADGACGBEEAGG",
        "EDEEEDDDBDEGEDGAAABBAGAABGGBCCB",
    ] {
        assert!(LESSONS.iter().any(|it| crate::notation::letters(&it.key()) == released));
    }
    for step in LESSONS.iter().flat_map(Lesson::steps) {
        let (position, goal, topic) = (step.position(), step.goal(), step.lesson.topic);
        let Some(solved) = by_hints(&position, goal, solver) else {
            assert_eq!(goal, Goal::Escape);
            continue;
        };
        assert!(solved.is_solved, "{step:?}");
        let scores = solver.score_moves(position.board(), budget).unwrap();
        let (worst, _) = scores.iter().min_by_key(|(_, score)| *score).unwrap();
        assert!(!attempt(&position, goal, solver, |_| *worst).unwrap().is_solved, "{step:?}");

        let scene = &solved.scenes[solved.key];
        let (idea, finish) = match &scene.remark {
            Remark::Key { merit: Merit { idea: idea @ Idea::Begins(plan), .. }, .. } => {
                (Some(idea), Some(&plan.finish))
            }
            Remark::Key { merit, .. } | Remark::Move { merit, .. } => (Some(&merit.idea), None),
            _ => (None, None),
        };
        let shows_its_topic = match topic {
            Topic::Block => matches!(idea, Some(Idea::Blocks { .. })),
            Topic::Threats => matches!(idea, Some(Idea::MakesFour(_))),
            Topic::UnderThreat => {
                scene.picture.marks.iter().any(|it| it.1 == Mark::Threat(Player::Two))
            }
            Topic::DoubleThreat => matches!(finish, Some(Finish::Fork(Fork::OpenThree(_)))),
            Topic::StopDoubleThreat => matches!(idea, Some(Idea::Stops(_))),
            Topic::Fork => matches!(finish, Some(Finish::Fork(Fork::Double(_)))),
            Topic::StackedThreat => {
                matches!(finish, Some(Finish::Fork(Fork::Stacked(_)) | Finish::Stack(_)))
            }
            Topic::Seven => {
                scene.picture.lines.iter().any(|line| line.direction == Direction::Across)
            }
            Topic::Forcing => {
                scene.picture.marks.iter().any(|it| matches!(it.1, Mark::Coming(_, Some(3))))
            }
            Topic::OddThreat | Topic::EvenThreat => {
                let lowest = usize::from(topic == Topic::EvenThreat);
                let goes_under = |it: &Scene| {
                    matches!(&it.remark, Remark::Move { merit, .. }
                        if merit.mover() == Player::One && matches!(merit.idea, Idea::ForcesBlock(_)))
                };
                !(step.is_example() && solved.scenes.iter().any(goes_under))
                    && step.aid(position.board()).rows.is_some_and(|rows| rows.lowest == lowest)
                    && matches!(idea, Some(Idea::Begins(plan)) if plan.awaited_cell().is_some_and(|it| it.height() % 2 == lowest))
            }
            Topic::FollowUp => step.aid(position.board()) != Picture::default(),
            Topic::FirstMoves => matches!(idea, Some(Idea::Middle | Idea::Crosses { .. })),
            Topic::Converting | Topic::Master => finish.is_some(),
        };
        assert!(shows_its_topic, "{topic:?} {}: {}", step.index, words(&solved));
    }
}
