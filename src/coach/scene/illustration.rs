//! All the scenes of one comment.

use super::picture::Mark;
use super::staging::{Remark, Scene};
use crate::coach::comment::{Cause, Comment, Fault, Idea, Merit};
use crate::coach::plan::Plan;
use crate::rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    pub scene: Scene,
    /// What the better move does.
    pub better: Vec<Scene>,
    /// How the opponent makes use of the move, or how it wins.
    pub sequel: Vec<Scene>,
}

impl Illustration {
    /// `before` has its cursor before the move.
    pub fn of(before: &Game, comment: &Comment) -> Self {
        match comment {
            Comment::Merit(merit) => Self::of_merit(before, merit),
            Comment::Fault(fault) => Self::of_fault(before, fault),
        }
    }

    fn of_merit(before: &Game, merit: &Merit) -> Self {
        let sequel = match &merit.idea {
            Idea::Forces(win) => {
                Scene::for_each_move(&before.followed_by([merit.played]), &win[1..])
            }
            Idea::Begins(plan) => Scene::for_plan(before, plan).into_iter().skip(1).collect(),
            _ => Vec::new(),
        };
        Self { scene: Scene::of_merit(before, merit.clone()), better: Vec::new(), sequel }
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
    let of_plan = |plan: &Plan| Scene::for_plan(before, plan);
    let mut scenes = match (&fault.cause, &fault.depth.idea) {
        (Cause::MissedPlan(plan), _) | (_, Some(Idea::Begins(plan))) => of_plan(plan),
        (Cause::MissedShortWin(win), _) => Scene::for_each_move(before, win),
        _ => Vec::from_iter(fault.remedy().map(|merit| Scene::of_merit(before, merit))),
    };
    if let Some(Scene { remark, picture, .. }) = scenes.first_mut()
        && let Remark::Move { merit, .. } = remark.clone()
    {
        if let Some(cell) = merit.cell() {
            *picture = std::mem::take(picture).with(cell, Mark::Good);
        }
        *remark = Remark::Better { merit, stakes: fault.stakes };
    }
    scenes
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
        _ => Vec::from_iter(fault.depth.reply.and_then(|(reply, result)| {
            let merit = Merit::at_a_glance(after.board(), reply)?.or_lines();
            let scene = Scene::of_merit(after, merit.clone());
            Some(Scene { remark: Remark::Answer { merit, result }, ..scene })
        })),
    }
}
