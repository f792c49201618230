use fastrand::Rng;

use super::review;
use crate::coach::comment::Comment;
use crate::coach::{Cause, Hint, HintStep, Idea, Illustration, Merit};
use crate::engine::{Budget, Level, Solver};
use crate::profile::Numbering;
use crate::rules::testing::{random_game, random_variant, size};
use crate::rules::{Outcome, PerPlayer, Rules};
use crate::text::{self, Cast, english};

#[test]
fn under_any_rules_what_a_review_says_is_true_and_can_be_shown() {
    let (rng, solver, budget) = (&mut Rng::with_seed(16), &Solver::new(), &Budget::default());
    let (mut lines, mut faults) = (0, 0);
    for _ in 0..16 {
        let rules = Rules::new(size(rng.usize(3..=4), rng.usize(4..=5)), random_variant(rng));
        let game = random_game(rules, 12, rng);
        let cast = &Cast::of_game(text::names(&PerPlayer::default()), rules, Numbering::FromTop);
        let review = review(&game, Level::Easy, solver);
        for (number, reviewed) in review.numbered() {
            let before = &game.up_to(number - 1);
            if let Some(fault) = &reviewed.fault {
                let words = english(text::explanation(fault, cast));
                assert!(rules.line_length() != 3 || !words.contains("four"), "{words}");
                assert!(before.board().rules().has_only_drops() || fault.plan().is_none());
                faults += 1;
            }
            let comment = reviewed.comment();
            let Illustration { scene, better, sequel } = Illustration::of(before, &comment);
            for scene in [&scene].into_iter().chain(&better).chain(&sequel) {
                let words = english(text::remark(&scene.remark, cast));
                assert!(!words.split(". ").any(|it| it.starts_with(char::is_lowercase)), "{words}");
            }
            let (line, winner) = match &comment {
                Comment::Fault(fault) => match fault.cause {
                    Cause::MissedWin(_) | Cause::MissedShortWin(_) => (better, reviewed.player),
                    Cause::MissedBlock(_) | Cause::AllowedWin(_) | Cause::AllowedShortWin(_) => {
                        (sequel, reviewed.player.opponent())
                    }
                    _ => continue,
                },
                Comment::Merit(Merit { idea: Idea::Forces(_), .. }) => (sequel, reviewed.player),
                Comment::Merit(_) => continue,
            };
            assert_eq!(
                line.last().unwrap().game.outcome(),
                Some(Outcome::Win(winner)),
                "{comment:?}"
            );
            lines += 1;
        }
        let hint = Hint::of(&game.board_after(1), solver, budget).unwrap();
        assert!(
            english(text::hint(&hint, HintStep::WhereToLook, cast)).ends_with("to see the move.")
        );
    }
    assert!(lines >= 5 && faults >= 3, "{lines} lines and {faults} faults");
}
