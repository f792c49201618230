//! A position with a remark and a picture, and a run of them.

use super::picture::{Mark, Picture};
use crate::coach::comment::{Cause, Detour, Fault, Idea, Merit};
use crate::coach::plan::{Finish, Plan};
use crate::coach::value::Stakes;
use crate::engine::Prospect;
use crate::rules::{Cell, Game, Line, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Fault(Fault),
    /// `skipped` moves lie between this one and the scene before.
    Move {
        merit: Merit,
        skipped: usize,
    },
    /// The move that an exercise turns on, which need not be its first.
    Key {
        merit: Merit,
        is_first: bool,
    },
    /// The move that should have been played.
    Better {
        merit: Merit,
        stakes: Stakes,
    },
    /// The answer to an error, and its result for the player who makes it.
    Answer {
        merit: Merit,
        result: Prospect,
    },
    /// A try that the opening course does not play, and the move that it does.
    OffCourse {
        detour: Detour,
        taught: Merit,
    },
    /// What the right move avoids, shown by a wrong one.
    Otherwise(Fault),
    /// Why a try fails, without the better move.
    Refuted(Fault),
    /// The reply to a try that fails for no visible reason, and what is then left to the learner.
    Answered {
        played: Cell,
        reply: Merit,
        prospect: Prospect,
        had_a_win: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub game: Game,
    pub remark: Remark,
    pub picture: Picture,
}

impl Scene {
    /// `before` has its cursor before the move, here and below.
    pub fn of_fault(before: &Game, fault: &Fault) -> Self {
        // A four does more than keep the win.
        let ends_it = matches!(fault.cause, Cause::MissedWin(_)) && fault.stakes == Stakes::Win;
        let stakes = if ends_it { Stakes::Unproven } else { fault.stakes };
        let mut picture = Picture { stakes, ..Picture::of_cause(fault) };
        // A tick on the opponent's disc or threat would read as praise for them.
        let opponent = fault.mover().opponent();
        let theirs = [Mark::Coming(opponent, None), Mark::Threat(opponent)];
        picture
            .marks
            .retain(|(it, mark)| Some(*it) != fault.better_cell() || !theirs.contains(mark));
        let is_made = match (fault.played_cell(), fault.better) {
            (Some(cell), Move::Drop(_)) => !picture.needs_empty(cell),
            // What was missed shows only before the move.
            _ => {
                fault.is_visible()
                    && !matches!(fault.cause, Cause::MissedWin(_) | Cause::MissedShortWin(_))
            }
        };
        let is_blamed = !matches!(fault.cause, Cause::TurningPoint { .. });
        let error = is_blamed.then_some((fault.played, Mark::Error));
        for (marked, mark) in error.into_iter().chain([(fault.better, Mark::Good)]) {
            // Once a column has fallen, a mark in it would point at another disc.
            let has_fallen = is_made && marked.column().map(Move::Pop) == Some(fault.played);
            if !has_fallen && marked != Move::Swap {
                picture = picture.with_move(&fault.board, marked, mark);
            }
        }
        let game = before.followed_by(is_made.then_some(fault.played));
        Self { game, remark: Remark::Fault(fault.clone()), picture }
    }

    /// The position after the move, unless its disc would hide part of the picture.
    pub fn of_merit(before: &Game, merit: Merit) -> Self {
        let picture = Picture::of_merit(&merit, true);
        let (game, picture) = match merit.cell().filter(|&cell| picture.needs_empty(cell)) {
            Some(cell) => (before.up_to(before.cursor()), picture.with(cell, Mark::Good)),
            None => (before.followed_by([merit.played]), picture),
        };
        Self { game, remark: Remark::Move { merit, skipped: 0 }, picture }
    }

    pub fn of_key_move(before: &Game, merit: Merit, is_first: bool) -> Self {
        let Self { game, picture, .. } = Self::of_merit(before, merit.clone());
        let picture = picture.with_move(&merit.board, merit.played, Mark::Good);
        Self { game, remark: Remark::Key { merit, is_first }, picture }
    }

    /// A scene for each move, with what shows at a glance: of a chain, one threat at a time.
    pub fn for_each_move(before: &Game, moves: &[Move]) -> Vec<Self> {
        let scene = |(index, &played): (usize, &Move)| {
            let before = before.followed_by(moves[..index].iter().copied());
            let mut merit = Merit::at_a_glance(before.board(), played)?;
            if let Idea::Begins(plan) = &merit.idea
                && let Some(&block) = plan.moves.get(1)
            {
                merit.idea = Idea::ForcesBlock(block);
            }
            Some(Self::of_merit(&before, merit))
        };
        moves.iter().enumerate().map_while(scene).collect()
    }

    /// The plan's own moves, and the last few of the game.
    pub fn for_plan(before: &Game, plan: &Plan) -> Vec<Self> {
        let columns = plan.moves.iter().map(|cell| cell.column()).chain(plan.rest.iter().copied());
        let mut scenes = Self::for_each_move(before, &Vec::from_iter(columns.map(Move::Drop)));
        if let ([only], Some(first)) = (&plan.moves[..], scenes.first_mut()) {
            let idea = Idea::Begins(plan.clone().into());
            *first = Self::of_merit(before, Merit::new(before.board(), only.column(), idea));
            if let Finish::FollowUp(map) = &plan.finish {
                first.picture = Picture::of_follow_up(map, first.game.board());
            }
        }
        if let Finish::Forecast(forecast) = &plan.finish {
            return Self::those_that_build(&forecast.ends[0].1, scenes);
        }
        let ending = if matches!(plan.finish, Finish::Stack(_)) { 4 } else { 2 };
        let gap = plan.moves.len()..scenes.len().saturating_sub(ending);
        if gap.len() > 1 {
            scenes[gap.end].follow_gap(gap.len());
            scenes.drain(gap);
        }
        scenes
    }

    /// The first of `scenes`, those that add a disc to `four`, and the last two.
    fn those_that_build(four: &Line, scenes: Vec<Self>) -> Vec<Self> {
        let (count, mut shown) = (scenes.len(), 0);
        let telling = scenes.into_iter().enumerate().filter_map(|(index, mut scene)| {
            let Remark::Move { merit, .. } = &scene.remark else { return None };
            let builds = merit.cell().is_some_and(|cell| four.cells.contains(&cell));
            (index == 0 || builds || index + 2 >= count).then(|| {
                scene.follow_gap(index - std::mem::replace(&mut shown, index + 1));
                if index + 1 < count && !scene.picture.lines.contains(four) {
                    scene.picture.lines.push(*four);
                }
                scene
            })
        });
        telling.collect()
    }

    fn follow_gap(&mut self, moves: usize) {
        if let Remark::Move { skipped, .. } = &mut self.remark {
            *skipped = moves;
        }
    }
}
