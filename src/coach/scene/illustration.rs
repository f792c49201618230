//! All the scenes of one comment.

use super::staging::Scene;
use crate::coach::comment::{Cause, Comment, Fault, Idea, Merit};
use crate::rules::{Game, Line, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    pub scene: Scene,
    /// What the better move does.
    pub better: Vec<Scene>,
    /// How the opponent makes use of the move, or how it wins.
    pub sequel: Vec<Scene>,
}

impl Illustration {
    /// `before` has its cursor before the move, and also has the moves that really followed.
    pub fn of(before: &Game, comment: &Comment) -> Self {
        match comment {
            Comment::Merit(merit) => Self::of_merit(before, merit),
            Comment::Fault(fault) => Self::of_fault(before, fault),
        }
    }

    fn of_merit(before: &Game, merit: &Merit) -> Self {
        let rest = if let Idea::Forces(win) = &merit.idea { &win[1..] } else { &[] };
        Self {
            scene: Scene::of_merit(before, merit.clone()),
            better: Vec::new(),
            sequel: Scene::for_each_move(&before.followed_by([merit.played]), rest),
        }
    }

    pub fn of_fault(before: &Game, fault: &Fault) -> Self {
        Self {
            scene: Scene::of_fault(before, fault),
            better: better(before, fault),
            sequel: punishment(before, fault),
        }
    }
}

fn better(before: &Game, fault: &Fault) -> Vec<Scene> {
    let wanted = match &fault.cause {
        _ if !fault.is_visible() => return Vec::new(),
        Cause::MissedPlan(plan) => return Scene::for_plan(before, plan),
        Cause::MissedShortWin(win) => return Scene::for_each_move(before, win),
        Cause::AllowedPlan(_) | Cause::KeyCell { .. } => fault.key_cell(),
        _ => fault.key_cell().filter(|_| fault.is_under_a_threat()),
    };
    let Some(mut merit) = Merit::at_a_glance(before.board(), fault.better) else {
        return Vec::new();
    };
    if let (Idea::Unseen | Idea::Middle, Some(cell)) = (&merit.idea, wanted)
        && !merit.next().is_playable(cell)
    {
        merit.idea = Idea::Denies(cell);
    }
    vec![Scene::of_merit(before, merit)]
}

fn punishment(before: &Game, fault: &Fault) -> Vec<Scene> {
    let after = &before.followed_by([fault.played]);
    match &fault.cause {
        &Cause::MissedBlock(reply) | &Cause::AllowedWin(reply) => {
            Scene::for_each_move(after, &[reply])
        }
        Cause::SpentThreat(cell) => Scene::for_each_move(after, &[Move::Drop(cell.column())]),
        Cause::AllowedPlan(plan) => Scene::for_plan(after, plan),
        Cause::AllowedShortWin(win) => Scene::for_each_move(after, win),
        Cause::KeyCell { four, .. } => building(four, after, &before.at_end()),
        _ => Vec::new(),
    }
}

/// The moves of the `whole` game that built `four` after `start`, and its last two.
fn building(four: &Line, start: &Game, whole: &Game) -> Vec<Scene> {
    let mut shown = start.cursor();
    let numbered = (shown..).zip(Scene::for_each_move(start, &whole.moves()[shown..]));
    let telling = numbered.filter_map(|(index, mut scene)| {
        let cell = whole.up_to(index + 1).last_move()?;
        (four.cells.contains(&cell) || index + 2 >= whole.cursor()).then(|| {
            scene.follow_gap(index - std::mem::replace(&mut shown, index + 1));
            if index + 1 < whole.cursor() && !scene.picture.lines.contains(four) {
                scene.picture.lines.push(*four);
            }
            scene
        })
    });
    telling.collect()
}
