use std::collections::HashSet;

use super::puzzle_generator::{likeness, puzzle_at};
use super::*;
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::testing::{board, column, game_on, random_game, size};
use crate::rules::{Board, Cell, Column, Game, Outcome, PerPlayer, Player, Size};
use crate::seats::sparring::{self, Sparrer};
use crate::text::{self, english};

fn review(game: &Game, solver: &Solver) -> Review {
    Review::of(game, solver, &Budget::default(), &mut |_| {}).unwrap()
}

fn sentence(moves: &str, key: char) -> String {
    let (board, solver, budget) = (board(moves), &Solver::new(), &Budget::default());
    let assessment = Assessment::of(&board, column(key), solver, budget).unwrap();
    let explanation = Explanation::of(&board, assessment, solver, budget);
    english(text::explanation(&explanation, &text::names(&PerPlayer::default())))
}

#[test]
fn verdicts_follow_the_published_first_moves() {
    let verdict = |key| {
        Assessment::of(&board(""), column(key), &Solver::new(), &Budget::default())
            .unwrap()
            .verdict()
    };
    assert_eq!(['D', 'C', 'A'].map(verdict), [Verdict::Best, Verdict::Mistake, Verdict::Blunder]);
    assert_eq!(
        Assessment::of(&board("D"), column('A'), &Solver::new(), &Budget::default())
            .unwrap()
            .verdict(),
        Verdict::Good
    );
}

#[test]
fn errors_are_explained_in_plain_words() {
    assert_eq!(sentence("AABBCCGE", 'G'), "Player 1 missed a win: D6 makes four in a row.");
    assert_eq!(
        sentence("ABABA", 'G'),
        "Player 2 missed a block: Player 1 has three and can win at A3."
    );
    assert_eq!(
        sentence("", 'A'),
        "Column A turns a win into a loss for Player 1. It is too far from the centre: D6 is part of 7 lines of four, but A6 of only 3. Column D would win in 21."
    );
    assert!(
        !sentence("CEDDDC", 'B').contains("centre"),
        "the edge wins here, and the centre loses"
    );
    let open_three = sentence("BBC", 'G');
    assert!(
        open_three.starts_with(
            "Column G lets Player 1 play D and make three in a row, open at both A6 and E6."
        ),
        "{open_three}"
    );
}

#[test]
fn hints_give_their_reason() {
    let reason = |moves| {
        english(text::merit(&Hint::of(&board(moves), &Solver::new(), &Budget::default()).unwrap()))
    };
    assert_eq!(reason("AABBCC"), "Makes four in the row.");
    assert!(reason("ABBCDCCDDE").starts_with("Makes four on the diagonal"));
    assert!(reason("ABBCDCCDGD").starts_with("Makes four"));
    assert!(reason("ABBCDCCDD").starts_with("Blocks three on the diagonal"));
    assert!(reason("DDEEC").starts_with("Blocks three in the row, but F6 wins for them too"));
    let hopeless =
        Hint::of(game_on(size(20, 20), "JJKKL").board(), &Solver::new(), &Budget::default());
    assert_eq!(hopeless.unwrap().cell.column(), column('I'));
    assert_eq!(reason("DDEE"), "Makes two threats at once. Win in 2 with best play.");
    assert_eq!(
        reason(""),
        "Takes the centre, where the most lines cross. Win in 21 with best play."
    );
}

#[test]
fn a_review_names_the_deciding_move_and_scores_accuracy() {
    let review = review(&game_on(Size::STANDARD, "ABACADA"), &Solver::new());
    let verdicts: Vec<_> =
        review.moves.iter().map(|reviewed| reviewed.assessment.verdict()).collect();
    assert_eq!(
        (verdicts[0], verdicts[5], verdicts[6]),
        (Verdict::Blunder, Verdict::Mistake, Verdict::Best)
    );
    assert_eq!(review.deciding_move(), Some(5));
    assert_eq!(
        Review { moves: vec![review.moves[0].clone(), review.moves[6].clone()] }
            .accuracy(Player::One),
        Some(50)
    );
}

#[test]
fn a_review_of_a_large_board_says_what_it_only_estimates() {
    let review = review(&game_on(size(12, 12), "AGAGAGA"), &Solver::new());
    assert!(!review.moves[0].assessment.is_proven && review.moves[6].assessment.is_proven);
    assert!(matches!(
        review.moves[5].explanation,
        Some(Explanation { pattern: Some(Pattern::MissedBlock(_)), .. })
    ));
}

fn after(board: &Board, line: &[Column]) -> Board {
    line.iter().fold(board.clone(), |board, &column| board.after(column).unwrap())
}

fn wins_in(board: &Board, cell: Cell) -> bool {
    board.is_playable(cell)
        && after(board, &[cell.column()]).outcome() == Some(Outcome::Win(board.to_move()))
}

/// Checks a plan's every claim by playing it out on the plain board.
fn check_plan(start: &Board, line: &[Column], plan: Plan) {
    assert_eq!(after(start, line).outcome(), Some(Outcome::Win(plan.winner)));
    let last_chance = after(start, &line[..line.len() - 2]);
    let replies: Vec<_> = last_chance.successors().collect();
    match plan.way_to_win {
        WayToWin::Fork(Fork::Stacked([lower, upper])) => {
            assert!(replies.iter().all(|(reply, next)| wins_in(
                next,
                if *reply == lower.column() { upper } else { lower }
            )));
        }
        WayToWin::Fork(fork) => {
            assert!(replies.iter().all(|(reply, next)| {
                fork.cells().iter().all(|&cell| *reply == cell.column() || wins_in(next, cell))
            }));
            assert_ne!(fork.cells()[0].column(), fork.cells()[1].column());
        }
        WayToWin::NoSafeMove(cell) => {
            assert!(
                replies.iter().all(|(reply, next)| next
                    .landing(*reply)
                    .is_ok_and(|above| wins_in(next, above)))
            );
            assert!(wins_in(&after(&last_chance, &[cell.column()]), cell));
            let starter = if start.discs().is_multiple_of(2) {
                start.to_move()
            } else {
                start.to_move().opponent()
            };
            assert_eq!(
                is_on_own_row(start, cell, plan.winner),
                (plan.winner == starter) == cell.height().is_multiple_of(2)
            );
        }
    }
}

fn check_explanation(it: &Explanation, solver: &Solver) {
    let score = |board: &Board| solver.score(board, &Budget::default()).unwrap();
    for line in [&it.punishment, &it.better] {
        assert!(after(&it.board, line).outcome().is_some(), "lines run to the end");
        for played in 1..line.len() {
            assert_eq!(
                score(&after(&it.board, &line[..played])),
                -score(&after(&it.board, &line[..=played])),
                "lines are perfect play"
            );
        }
    }
    let next = after(&it.board, &it.punishment[..1]);
    assert_eq!(-score(&after(&it.board, &it.better[..1])), score(&it.board));
    assert!((-score(&next)).prospect() < score(&it.board).prospect());
    assert_eq!(it.supporting_cells().is_empty(), it.marked_cells().is_empty());
    match it.pattern {
        None => {}
        Some(Pattern::LeftTheCentre { played, best }) => {
            let off_centre = |column| it.board.size().off_centre(column);
            for (column, next) in it.board.successors() {
                assert!(
                    off_centre(column) < off_centre(played.column())
                        || (-score(&next)).prospect() < score(&it.board).prospect()
                );
            }
            let lines =
                |cell| it.board.rules().lines().filter(|line| line.cells.contains(&cell)).count();
            assert!(
                lines(played) < lines(best)
                    && [played, best].map(Cell::column) == [it.punishment[0], it.better[0]]
            );
        }
        Some(Pattern::MissedWin(cell)) => assert!(wins_in(&it.board, cell)),
        Some(Pattern::MissedBlock(cell)) => {
            assert!(it.board.is_playable(cell) && wins_in(&next, cell))
        }
        Some(Pattern::UnderThreat(cell)) => {
            assert!(cell.column() == it.assessment.column && wins_in(&next, cell))
        }
        Some(Pattern::SpentThreat(cell)) => assert!(
            next.is_playable(cell)
                && it.board.completes_four(cell, it.mover())
                && it.punishment[1] == cell.column()
        ),
        Some(Pattern::Allowed(plan)) => {
            check_plan(&it.board, &it.punishment, Plan { winner: it.mover().opponent(), ..plan })
        }
        Some(Pattern::Missed(plan)) => {
            check_plan(&it.board, &it.better, Plan { winner: it.mover(), ..plan })
        }
    }
}

#[test]
fn no_explanation_claims_something_false() {
    let solver = Solver::new();
    let mut kinds = HashSet::new();
    for seed in 0..30 {
        let level = |shift: usize| Sparrer::Level(Level::ALL[(seed as usize + shift) % 3]);
        // The levels never miss a win, so every third game is random.
        let game = match seed % 3 {
            0 => random_game(Size::STANDARD, 42, &mut fastrand::Rng::with_seed(seed)),
            _ => sparring::play([level(0), level(seed as usize / 3)], seed, &solver),
        };
        for explanation in
            review(&game, &solver).moves.iter().filter_map(|reviewed| reviewed.explanation.as_ref())
        {
            check_explanation(explanation, &solver);
            kinds.extend(explanation.pattern.as_ref().map(std::mem::discriminant));
        }
    }
    assert!(kinds.len() >= 5, "only {} kinds of pattern came up", kinds.len());
}

#[test]
fn every_puzzle_is_proven_and_unlike_the_others() {
    let (solver, puzzles) = (Solver::new(), collection());
    assert!(puzzles.len() >= 500);
    assert_eq!(puzzles.len(), include_str!("../../assets/puzzles.tsv").lines().count());
    assert_eq!(
        puzzles
            .iter()
            .map(|puzzle| likeness(puzzle.position.board()))
            .collect::<HashSet<_>>()
            .len(),
        puzzles.len()
    );
    for puzzle in puzzles {
        assert_eq!(puzzle_at(puzzle.position.clone(), &solver).as_ref(), Some(puzzle));
    }
    let goals: HashSet<_> = puzzles.iter().map(Puzzle::goal).collect();
    assert_eq!(goals, (2..=8).map(Goal::WinIn).chain([Goal::Defend]).collect());
    assert_eq!(
        (0..puzzles.len())
            .map(|day| daily(739_000 + day).unwrap().to_line())
            .collect::<HashSet<_>>()
            .len(),
        puzzles.len()
    );
}

#[test]
fn each_lesson_shows_what_it_says() {
    let (solver, budget) = (&Solver::new(), &Budget::default());
    let ways = LESSONS.iter().skip(1).map(|lesson| {
        let position = lesson.position();
        let (first, score) = solver.best_move(position.board(), budget).unwrap();
        assert_eq!(
            (score.prospect(), Goal::WinIn(score.winners_moves(position.board()))),
            (Prospect::Win, lesson.goal)
        );
        (
            position.first(),
            Plan::of(position.board(), &assess::best_line(position.board(), first, solver, budget))
                .unwrap()
                .way_to_win,
        )
    });
    let [double, stacked, odd, even] = ways.collect::<Vec<_>>()[..] else {
        panic!("the course has changed")
    };
    assert!(
        matches!(double.1, WayToWin::Fork(Fork::OpenThree(_)))
            && matches!(stacked.1, WayToWin::Fork(Fork::Stacked(_)))
    );
    assert!(matches!(odd, (Player::One, WayToWin::NoSafeMove(cell)) if cell.height() % 2 == 0));
    assert!(matches!(even, (Player::Two, WayToWin::NoSafeMove(cell)) if cell.height() % 2 == 1));
}
