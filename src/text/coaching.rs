//! Scores, hints, verdicts and exercises in words that a ten-year-old follows.

use super::explanations::{explanation, parity, result_key};
use super::message::{Message, msg};
use crate::coach::{
    Difficulty, Fork, Goal, Hint, Outlook, Reason, ReviewedMove, Theme, Topic, Verdict,
};
use crate::engine::Prospect;
use crate::rules::{Board, Direction, PerPlayer};

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Best => msg!("verdict-best"),
            Verdict::Good => msg!("verdict-good"),
            Verdict::Mistake => msg!("verdict-mistake"),
            Verdict::Blunder => msg!("verdict-blunder"),
        }
    }
}

impl From<Theme> for Message {
    fn from(theme: Theme) -> Self {
        match theme {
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

impl From<Topic> for Message {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Centre => msg!("lesson-centre"),
            Topic::DoubleThreat => msg!("lesson-double-threat"),
            Topic::StackedThreat => msg!("lesson-stacked-threat"),
            Topic::OddThreat => msg!("lesson-odd-threat"),
            Topic::EvenThreat => msg!("lesson-even-threat"),
        }
    }
}

/// Chooses a variant of a message, and is what the `review` command prints.
pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

pub fn lesson_text(topic: Topic) -> Message {
    match topic {
        Topic::Centre => msg!("lesson-centre-text"),
        Topic::DoubleThreat => msg!("lesson-double-threat-text"),
        Topic::StackedThreat => msg!("lesson-stacked-threat-text"),
        Topic::OddThreat => msg!("lesson-odd-threat-text"),
        Topic::EvenThreat => msg!("lesson-even-threat-text"),
    }
}

/// A guess is worded so that it cannot pass for a proof.
impl From<Outlook> for Message {
    fn from(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Win { moves } => msg!("outlook-win", moves),
            Outlook::Draw => msg!("outlook-draw"),
            Outlook::Loss { moves } => msg!("outlook-loss", moves),
            Outlook::Estimate(prospect) => msg!("outlook-estimate", result = result_key(prospect)),
        }
    }
}

/// For over a column.
pub fn two_line_outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Win { moves } => msg!("outlook-win-stacked", moves),
        Outlook::Loss { moves } => msg!("outlook-loss-stacked", moves),
        Outlook::Draw | Outlook::Estimate(_) => outlook.into(),
    }
}

/// For over a narrow column.
pub fn short_outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Win { moves } => msg!("outlook-win-short", moves),
        Outlook::Draw => msg!("outlook-draw-short"),
        Outlook::Loss { moves } => msg!("outlook-loss-short", moves),
        Outlook::Estimate(prospect) => {
            msg!("outlook-estimate-short", result = result_key(prospect))
        }
    }
}

pub fn advice(hint: &Hint) -> Message {
    msg!("hint-try", column = hint.cell.column()).then(merit(hint))
}

/// What speaks for a move, and where it leads.
pub fn merit(hint: &Hint) -> Message {
    let reason = reason(hint);
    match (hint.reason, hint.outlook) {
        (Reason::MakesFour(_), _) => reason,
        (_, Outlook::Win { moves }) => reason.then(msg!("forecast-win", moves)),
        (_, Outlook::Draw) => reason.then(msg!("forecast-draw")),
        (_, Outlook::Loss { moves }) => reason.then(msg!("forecast-loss", moves)),
        (_, Outlook::Estimate(_)) => reason.then(msg!("forecast-estimate")),
    }
}

fn reason(hint: &Hint) -> Message {
    let name = |cell| hint.size.cell_name(cell);
    let way = |direction| match direction {
        Direction::Across => "row",
        Direction::Up => "column",
        Direction::Rising | Direction::Falling => "diagonal",
    };
    match hint.reason {
        Reason::MakesFour(direction) => msg!("hint-makes-four", way = way(direction)),
        Reason::Blocks { direction, other_win: None } => msg!("hint-blocks", way = way(direction)),
        Reason::Blocks { direction, other_win: Some(cell) } => {
            msg!("hint-blocks-in-vain", way = way(direction), cell = name(cell))
        }
        Reason::Forks(Fork::Stacked(_)) => msg!("hint-stacks-threats"),
        Reason::Forks(_) => msg!("hint-forks"),
        Reason::ForcesBlock => msg!("hint-forces-block"),
        Reason::StopsFork => msg!("hint-stops-fork"),
        Reason::ThreatOnOwnRow(cell) => msg!(
            "hint-threat-on-own-row",
            parity = parity(cell),
            cell = name(cell),
            row = cell.height() + 1
        ),
        Reason::Threat(cell) => msg!("hint-threat", cell = name(cell)),
        Reason::OnlyMove => msg!("hint-only-move"),
        Reason::OnlySafeMove => msg!("hint-only-safe-move"),
        Reason::Centre => msg!("hint-centre"),
        Reason::StopsTwo(direction) => msg!("hint-stops-two", way = way(direction)),
        Reason::MakesTwo(direction) => msg!("hint-makes-two", way = way(direction)),
        Reason::Unseen => match hint.outlook {
            Outlook::Win { .. } => msg!("hint-keeps-win"),
            Outlook::Draw => msg!("hint-keeps-draw"),
            Outlook::Loss { .. } => msg!("hint-holds-out"),
            Outlook::Estimate(_) => msg!("hint-best-chances"),
        },
    }
}

/// What is left to do after `moves_made`.
pub fn task(goal: Goal, moves_made: usize) -> Message {
    match goal {
        Goal::WinIn(moves) if moves <= moves_made + 1 => msg!("task-make-four"),
        Goal::WinIn(moves) => msg!("task-win", moves = moves - moves_made),
        Goal::Defend => msg!("task-defend"),
        Goal::KeepResult => msg!("task-improve"),
    }
}

/// What a review says of a move that was made on `before`.
pub fn comment(reviewed: &ReviewedMove, before: &Board, names: &PerPlayer<Message>) -> Message {
    if let Some(error) = &reviewed.explanation {
        return explanation(error, names);
    }
    if let Some(hastening) = &reviewed.hastening {
        return msg!("comment-already-lost").then(explanation(hastening, names));
    }
    let assessment = &reviewed.assessment;
    let (column, is_best) = (assessment.best_column, assessment.verdict() == Verdict::Best);
    let proofs = assessment.played.proven().zip(assessment.best.proven());
    match proofs.filter(|_| assessment.is_proven) {
        _ if before.after(assessment.column).is_ok_and(|after| after.outcome().is_some()) => {
            msg!("comment-ends-game")
        }
        None if is_best => msg!("comment-looks-best"),
        None => msg!("comment-looks-good", column),
        Some((played, best)) => {
            let (result, moves) = (result_key(played.prospect()), played.winners_moves(before));
            if is_best || played.prospect() == Prospect::Draw {
                msg!("comment-best", result, moves)
            } else {
                msg!("comment-good", result, moves, column, best_moves = best.winners_moves(before))
            }
        }
    }
}
