//! Puzzles and lessons in words.

use super::message::{Message, msg};
use crate::coach::openings::Way;
use crate::coach::{Difficulty, ErrorKind, Goal, Theme, Topic};
use crate::rules::Rules;

impl From<Theme> for Message {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::MakeFour => msg!("puzzles-make-four"),
            Theme::OddAndEven => msg!("puzzles-odd-and-even"),
            Theme::OpenThree => msg!("puzzles-open-three"),
            Theme::DoubleThreat => msg!("puzzles-double-threat"),
            Theme::StackedThreat => msg!("puzzles-stacked-threat"),
            Theme::Endgame => msg!("puzzles-endgame"),
            Theme::Defence => msg!("puzzles-defence"),
        }
    }
}

impl From<Difficulty> for Message {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => msg!("difficulty-easy"),
            Difficulty::Medium => msg!("difficulty-medium"),
            Difficulty::Hard => msg!("difficulty-hard"),
        }
    }
}

/// What is left to do after `moves_made`.
pub fn task(goal: Goal, moves_made: usize, rules: Rules) -> Message {
    match goal {
        Goal::WinIn(moves) if moves <= moves_made + 1 => {
            msg!("task-make-four", length = rules.line_length())
        }
        Goal::WinIn(moves) => msg!("task-win-in", moves = moves - moves_made),
        Goal::Win => msg!("task-win"),
        Goal::Defend => msg!("task-defend"),
        Goal::KeepResult => msg!("task-keep-result"),
        Goal::StaySafe => msg!("task-stay-safe"),
        Goal::ImproveOn(_) => msg!("task-improve"),
        Goal::Escape => msg!("task-escape"),
        Goal::PlayOut => msg!("play-it-out"),
        Goal::Opening(route) => match route.way {
            Way::Shown { from } if from + 2 * moves_made < route.line().head() => {
                msg!("task-follow-the-line")
            }
            Way::Shown { .. } => msg!("task-to-the-plan"),
            Way::FromMemory { .. } => msg!("task-from-memory"),
        },
    }
}

pub struct LessonWords {
    pub name: Message,
    pub example: Message,
    pub practice: Message,
    pub summary: Message,
}

pub fn lesson(topic: Topic) -> LessonWords {
    let [name, example, practice, summary] = match topic {
        Topic::Block => [
            msg!("lesson-block"),
            msg!("lesson-block-example"),
            msg!("lesson-block-practice"),
            msg!("lesson-block-summary"),
        ],
        Topic::Threats => [
            msg!("lesson-threats"),
            msg!("lesson-threats-example"),
            msg!("lesson-threats-practice"),
            msg!("lesson-threats-summary"),
        ],
        Topic::UnderThreat => [
            msg!("lesson-under-threat"),
            msg!("lesson-under-threat-example"),
            msg!("lesson-under-threat-practice"),
            msg!("lesson-under-threat-summary"),
        ],
        Topic::DoubleThreat => [
            msg!("lesson-double-threat"),
            msg!("lesson-double-threat-example"),
            msg!("lesson-double-threat-practice"),
            msg!("lesson-double-threat-summary"),
        ],
        Topic::StopDoubleThreat => [
            msg!("lesson-stop-double-threat"),
            msg!("lesson-stop-double-threat-example"),
            msg!("lesson-stop-double-threat-practice"),
            msg!("lesson-stop-double-threat-summary"),
        ],
        Topic::Fork => [
            msg!("lesson-fork"),
            msg!("lesson-fork-example"),
            msg!("lesson-fork-practice"),
            msg!("lesson-fork-summary"),
        ],
        Topic::StackedThreat => [
            msg!("lesson-stacked-threat"),
            msg!("lesson-stacked-threat-example"),
            msg!("lesson-stacked-threat-practice"),
            msg!("lesson-stacked-threat-summary"),
        ],
        Topic::Seven => [
            msg!("lesson-seven"),
            msg!("lesson-seven-example"),
            msg!("lesson-seven-practice"),
            msg!("lesson-seven-summary"),
        ],
        Topic::Forcing => [
            msg!("lesson-forcing"),
            msg!("lesson-forcing-example"),
            msg!("lesson-forcing-practice"),
            msg!("lesson-forcing-summary"),
        ],
        Topic::OddThreat => [
            msg!("lesson-odd-threat"),
            msg!("lesson-odd-threat-example"),
            msg!("lesson-odd-threat-practice"),
            msg!("lesson-odd-threat-summary"),
        ],
        Topic::EvenThreat => [
            msg!("lesson-even-threat"),
            msg!("lesson-even-threat-example"),
            msg!("lesson-even-threat-practice"),
            msg!("lesson-even-threat-summary"),
        ],
        Topic::FollowUp => [
            msg!("lesson-follow-up"),
            msg!("about-escape"),
            msg!("lesson-follow-up-practice"),
            msg!("lesson-follow-up-summary"),
        ],
        Topic::FirstMoves => [
            msg!("lesson-first-moves"),
            msg!("lesson-first-moves-example"),
            msg!("lesson-first-moves-practice"),
            msg!("lesson-first-moves-summary"),
        ],
        Topic::Converting => [
            msg!("lesson-converting"),
            msg!("lesson-converting-example"),
            msg!("lesson-converting-practice"),
            msg!("lesson-converting-summary"),
        ],
        Topic::Master => [
            msg!("lesson-master"),
            msg!("lesson-master-example"),
            msg!("lesson-master-practice"),
            msg!("lesson-master-summary"),
        ],
    };
    LessonWords { name, example, practice, summary }
}

/// What the error is called, and how to avoid it.
pub fn weakness(kind: ErrorKind) -> [Message; 2] {
    match kind {
        ErrorKind::MissedWin => [msg!("weakness-missed-win"), msg!("advice-missed-win")],
        ErrorKind::MissedBlock => [msg!("weakness-missed-block"), msg!("advice-missed-block")],
        ErrorKind::UnderThreat => [msg!("weakness-under-threat"), msg!("advice-under-threat")],
        ErrorKind::AllowedTrap => [msg!("weakness-allowed-trap"), msg!("advice-allowed-trap")],
        ErrorKind::MissedTrap => [msg!("weakness-missed-trap"), msg!("advice-missed-trap")],
        ErrorKind::Opening => [msg!("weakness-opening"), msg!("advice-opening")],
        ErrorKind::SlowThreat => [msg!("weakness-slow-threat"), msg!("advice-slow-threat")],
    }
}
