//! A position with a remark and a picture. A line is a few of them.

use super::picture::{Mark, Picture};
use super::tactics::drops_after;
use super::{Cause, Fault, Finish, Merit, Note, Plan};
use crate::engine::Prospect;
use crate::rules::{Cell, Column, Game, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Fault(Fault),
    Note(Note),
    /// `skipped` moves lie between this one and the scene before.
    Move {
        player: Player,
        cell: Cell,
        merit: Merit,
        skipped: usize,
    },
    /// The move that an exercise turns on, which need not be its first.
    Key {
        player: Player,
        cell: Cell,
        merit: Merit,
        is_first: bool,
    },
    /// What the right move avoids, shown by a wrong one.
    Otherwise(Fault),
    /// Why a try fails, without the better move.
    Refuted(Fault),
    /// The reply to a try that fails for no visible reason, and what is then left to the learner.
    Answered {
        played: Cell,
        reply: Cell,
        merit: Merit,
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
    /// The position after the move in `cell`, unless its disc would hide part of the picture.
    pub(super) fn around(before: &Game, cell: Cell, remark: Remark, picture: Picture) -> Self {
        let game = before.followed_by((!picture.needs_empty(cell)).then_some(cell.column()));
        Self { game, remark, picture }
    }

    /// `before` has its cursor before the move, here and below.
    pub fn of_fault(before: &Game, fault: &Fault) -> Self {
        let mut picture = Picture::of_fault(fault).with(fault.better, Mark::Good);
        // A tick on the opponent's disc would read as praise for them.
        let theirs = (fault.better, Mark::Coming(fault.mover().opponent(), None));
        picture.marks.retain(|&mark| mark != theirs);
        Self::around(before, fault.played, Remark::Fault(fault.clone()), picture)
    }

    pub fn of_move(before: &Game, column: Column, merit: Merit) -> Option<Self> {
        let (board, cell) = (before.board(), before.board().landing(column).ok()?);
        let mut picture = Picture::of_merit(&merit, board, cell, true);
        if picture.needs_empty(cell) {
            picture = picture.with(cell, Mark::Good);
        }
        let remark = Remark::Move { player: board.to_move(), cell, merit, skipped: 0 };
        Some(Self::around(before, cell, remark, picture))
    }

    /// A scene for each move, with what shows at a glance: of a chain, one threat at a time.
    pub(super) fn line(before: &Game, columns: &[Column]) -> Vec<Self> {
        let scene = |(index, &column): (usize, &Column)| {
            let before = before.followed_by(columns[..index].iter().copied());
            let merit = match Merit::at_a_glance(before.board(), column)? {
                Merit::Begins(plan) if plan.moves.len() > 1 => Merit::ForcesBlock(plan.moves[1]),
                merit => merit,
            };
            Self::of_move(&before, column, merit)
        };
        columns.iter().enumerate().map_while(scene).collect()
    }

    /// The plan's own moves, and the last few of the game.
    pub(super) fn line_of_plan(before: &Game, plan: &Plan) -> Vec<Self> {
        let own = plan.moves.iter().map(|cell| cell.column());
        let mut scenes =
            Self::line(before, &own.chain(plan.rest.iter().copied()).collect::<Vec<_>>());
        let first =
            Self::of_move(before, plan.first().column(), Merit::Begins(plan.clone().into()));
        let whole_map = first.map(|scene| match &plan.finish {
            Finish::FollowUp(map) => {
                Self { picture: Picture::of_follow_up(map, scene.game.board()), ..scene }
            }
            _ => scene,
        });
        if plan.moves.len() == 1 {
            scenes.splice(..scenes.len().min(1), whole_map);
        }
        let ending = if matches!(plan.finish, Finish::Stack(_)) { 4 } else { 2 };
        let gap = plan.moves.len()..scenes.len().saturating_sub(ending);
        if gap.len() > 1 {
            scenes[gap.end].follow_gap(gap.len());
            scenes.drain(gap);
        }
        scenes
    }

    fn follow_gap(&mut self, moves: usize) {
        if let Remark::Move { skipped, .. } = &mut self.remark {
            *skipped = moves;
        }
    }

    /// What the better move does.
    pub fn better_line(before: &Game, fault: &Fault) -> Vec<Self> {
        let column = fault.better.column();
        let denied = match &fault.cause {
            Cause::Missed(plan) => return Self::line_of_plan(before, plan),
            Cause::Opening | Cause::Deep | Cause::Turn { .. } => return Vec::new(),
            Cause::Allowed(plan) => Some(plan.first()),
            &Cause::KeyCell { key: cell, .. } | &Cause::UnderThreat(cell) => Some(cell),
            _ => None,
        };
        let next = before.followed_by([column]);
        let denied = denied.filter(|&cell| !next.board().is_playable(cell));
        let merit = match (Merit::at_a_glance(before.board(), column), denied) {
            (Some(Merit::Unseen | Merit::Middle), Some(cell)) => Some(Merit::Denies(cell)),
            (merit, _) => merit,
        };
        merit.and_then(|merit| Self::of_move(before, column, merit)).into_iter().collect()
    }

    /// How the opponent makes use of an error. `before` also has the moves that really followed.
    pub fn punishing_line(before: &Game, fault: &Fault) -> Vec<Self> {
        let after = before.followed_by([fault.played.column()]);
        match &fault.cause {
            Cause::MissedBlock(cell) | Cause::UnderThreat(cell) | Cause::SpentThreat(cell) => {
                Self::line(&after, &[cell.column()])
            }
            Cause::Allowed(plan) => Self::line_of_plan(&after, plan),
            Cause::KeyCell { four, .. } => {
                // The moves of the game that built that four, and its last two.
                let (whole, mut shown) = (before.at_end(), after.cursor());
                let scenes = Self::line(&after, &drops_after(&whole, shown)).into_iter();
                let numbered = (after.cursor()..).zip(scenes);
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
            Cause::MissedWin(_) | Cause::Missed(_) | Cause::MissedThreat(_) => Vec::new(),
            Cause::Opening | Cause::Deep | Cause::Turn { .. } => Vec::new(),
        }
    }
}
