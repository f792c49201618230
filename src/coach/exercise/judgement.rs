//! How an exercise ended, explained on the board.

use super::goal::Goal;
use crate::coach::comment::{Cause, Detour, Fault, Idea, Merit};
use crate::coach::hint::Hint;
use crate::coach::openings::Route;
use crate::coach::plan::{Finish, Plan};
use crate::coach::scene::{Illustration, Mark, Picture, Remark, Scene};
use crate::coach::tactics::{is_opening, safe_columns, winning_reply};
use crate::coach::value::{Assessment, Verdict, best_move};
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Cell, Column, Game, Line, Move};

/// More numbered discs than this are a maze.
const MOST_MOVES: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub is_solved: bool,
    pub scenes: Vec<Scene>,
    /// The scene with the main idea.
    pub key: usize,
}

impl Judgement {
    /// `game` ends with the move that reached the goal, and the exercise began after `start` moves.
    pub fn solved(
        game: &Game,
        start: usize,
        goal: Goal,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        if goal.is_played_out() {
            // The learner has made the last move, and need not have made the first.
            let start = start + (game.cursor() - 1 - start) % 2;
            return Some(Self::won(game, start, goal, solver, budget));
        }
        let scenes = one_move(&game.up_to(start), game.last_move()?, goal, solver, budget)?;
        Some(Self { is_solved: true, scenes, key: 0 })
    }

    /// The moves as they were played, opening on the first with a plan that then came true.
    fn won(game: &Game, start: usize, goal: Goal, solver: &Solver, budget: &Budget) -> Self {
        let moves = &game.moves()[start..];
        let mut scenes = Scene::for_each_move(&game.up_to(start), moves);
        let came_true = |index: usize, plan: &Plan| match plan.finish {
            Finish::FollowUp(_) => goal == Goal::Win,
            Finish::Fork(_) if index + plan.moves.len() + 2 == moves.len() => true,
            _ => game.last_move().is_some_and(|cell| plan.finish.cells().contains(&cell)),
        };
        let planned = (0..moves.len()).step_by(2).find_map(|index| {
            let before = game.up_to(start + index);
            let (board, played) = (before.board(), moves[index]);
            let plan = Plan::behind(board, played.dropped()?, solver, budget);
            let merit = match plan.filter(|plan| came_true(index, plan)) {
                Some(plan) => Merit::new(board, played, Idea::Begins(plan.into())),
                None => Merit::at_a_glance(board, played)
                    .filter(|it| it.idea == Idea::LeavesNoSafeMove)?,
            };
            Some((index, Scene::of_key_move(&before, merit, index == 0)))
        });
        // Failing that, the loser's last move shows why there was no way out.
        let key = planned.as_ref().map_or(scenes.len().saturating_sub(2), |(index, _)| *index);
        if let Some((index, mut scene)) = planned {
            let earlier =
                (0..index).step_by(2).filter_map(|it| game.up_to(start + it + 1).last_move());
            // One board has room for one run of numbers.
            if !scene.picture.marks.iter().any(|(_, mark)| matches!(mark, Mark::Coming(_, Some(_))))
            {
                scene.picture.marks.extend(earlier.zip((1..).map(Mark::Made)));
            }
            scenes[index] = scene;
        }
        Self { is_solved: true, scenes, key }
    }

    /// `game` ends with the learner's last move on `route`, or with one that has left it.
    pub fn of_route(game: &Game, route: Route, solver: &Solver, budget: &Budget) -> Option<Self> {
        let (before, is_solved) = (&game.up_to(game.cursor() - 1), route.passes(game.board()));
        let (board, played) = (before.board(), game.last_move()?.column());
        let mut taught = Hint::on_route(route, board, solver, budget)?.merit;
        let scene = if is_solved {
            if taught.played != played.into() {
                let plan = Plan::proven(board, played, solver, budget).filter(|_| route.is_shown());
                taught = Merit::with_plan(board, played.into(), plan)?.or_lines();
            }
            Scene::of_key_move(before, taught, true)
        } else {
            let detour = Detour::of(board, played, solver, budget)?;
            let mut picture =
                Picture::of_merit(&taught, false).with_move(board, taught.played, Mark::Good);
            if detour.refutation.is_some() {
                picture = picture.with_only(detour.played, Mark::Error);
            }
            Scene { game: before.clone(), remark: Remark::OffCourse { detour, taught }, picture }
        };
        Some(Self { is_solved, scenes: vec![scene], key: 0 })
    }

    /// The course's move, if the try was another that is as good.
    pub fn equal_of_the_try(&self) -> Option<Move> {
        match &self.scenes.first()?.remark {
            Remark::OffCourse { detour, taught } if detour.refutation.is_none() => {
                Some(taught.played)
            }
            _ => None,
        }
    }

    /// The plan that its main move begins.
    pub fn plan(&self) -> Option<&Plan> {
        match &self.scenes.get(self.key)?.remark {
            Remark::Key { merit: Merit { idea: Idea::Begins(plan), .. }, .. } => Some(plan),
            _ => None,
        }
    }

    /// `before` is the position in which the wrong move was tried.
    pub fn refuted(
        before: &Game,
        assessment: &Assessment,
        goal: Goal,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let (board, column) = (before.board(), assessment.chosen.dropped()?);
        let is_short = |cause: &Cause| !matches!(cause, Cause::AllowedPlan(plan) if plan.moves.len() > MOST_MOVES);
        let scenes = match punishment(board, column, !goal.is_played_out(), solver, budget)
            .filter(is_short)
        {
            Some(cause) => {
                let fault = Fault::new(board, assessment.chosen, assessment.best_move, cause);
                let (game, picture) = (before.followed_by([column]), Picture::of_fault(&fault));
                let sequel = Illustration::of_fault(before, &fault).sequel;
                [vec![Scene { game, remark: Remark::Refuted(fault), picture }], sequel].concat()
            }
            None => vec![answer(before, assessment, solver, budget)?],
        };
        Some(Self { is_solved: false, scenes, key: 0 })
    }
}

/// What the right move does, or else what it avoids.
fn one_move(
    before: &Game,
    cell: Cell,
    goal: Goal,
    solver: &Solver,
    budget: &Budget,
) -> Option<Vec<Scene>> {
    let (board, column) = (before.board(), cell.column());
    let merit =
        Merit::with_plan(board, column.into(), Plan::behind(board, column, solver, budget))?;
    let merit = if is_opening(board) { merit.or_lines() } else { merit };
    let explains_itself = match merit.idea {
        Idea::MakesFour(_) | Idea::Blocks { .. } | Idea::Stops(_) | Idea::Middle => true,
        Idea::Crosses { .. } => goal == Goal::KeepResult,
        Idea::Begins(_) => goal != Goal::Defend,
        _ => false,
    };
    let avoided = (!explains_itself).then(|| avoided(board, column, goal, solver, budget));
    let key_scene = |merit| Scene::of_key_move(before, merit, true);
    let (first, later) = match (avoided.flatten(), &merit.idea) {
        (Some(Fault { cause: Cause::AllowedPlan(plan), played, .. }), _)
            if stands_alone(&plan, played) && plan.cells().contains(&cell) =>
        {
            (key_scene(Merit { idea: Idea::Stops(plan), ..merit }), Vec::new())
        }
        (Some(fault), _) => {
            let Illustration { scene, sequel, .. } = Illustration::of_fault(before, &fault);
            (Scene { remark: Remark::Otherwise(fault), ..scene }, sequel)
        }
        (None, Idea::Begins(plan)) => {
            let later = Scene::for_plan(before, plan).split_off(1);
            (key_scene(merit), later)
        }
        (None, _) => (key_scene(merit), Vec::new()),
    };
    Some([vec![first], later].concat())
}

/// Whether the opponent's plan would be the same without the wrong move `played`.
fn stands_alone(plan: &Plan, played: Move) -> bool {
    plan.is_forced
        && plan.makes_its_threats()
        && !matches!(plan.finish, Finish::FollowUp(_))
        && plan.cells().iter().all(|cell| played != cell.column().into())
}

/// The best reply to a try that has no plain flaw, and what that reply does.
fn answer(
    before: &Game,
    assessment: &Assessment,
    solver: &Solver,
    budget: &Budget,
) -> Option<Scene> {
    let game = before.followed_by([assessment.chosen]);
    let (board, played, learner) = (game.board(), game.last_move()?, before.board().to_move());
    let prospect = assessment.played.prospect();
    let had_a_win = assessment.best.prospect() == Prospect::Win;
    // A slower win is no error.
    let tried = Picture::default();
    let tried = if prospect == Prospect::Win { tried } else { tried.with(played, Mark::Error) };
    let Some((best, _)) = best_move(board, solver, budget) else {
        let reply = Merit::new(before.board(), assessment.chosen, Idea::Unseen);
        let remark = Remark::Answered { played, reply, prospect, had_a_win };
        return (!budget.is_cancelled()).then(|| Scene {
            game: game.clone(),
            remark,
            picture: tried,
        });
    };
    // Of the replies that do the job, the one that spoils the learner's chance shows most.
    let chance = Plan::find(before.board(), solver, budget);
    let needed =
        chance.as_ref().map(Picture::of_plan).map(|it| [it.lines, it.earlier_lines].concat());
    let cut = |cell| {
        let is_needed = |(line, _): &(Line, _)| needed.as_ref().is_none_or(|it| it.contains(line));
        board
            .begun_lines(cell, learner)
            .filter(|it| it.1 >= 2)
            .filter(is_needed)
            .max_by_key(|it| it.1)
    };
    let is_as_good = |cell: &Cell| {
        Assessment::of(board, cell.column().into(), solver, budget).is_some_and(|it| {
            let is_enough = prospect != Prospect::Win && it.played.prospect() != Prospect::Loss;
            it.verdict() == Verdict::Best || had_a_win && is_enough
        })
    };
    let mut spoiling = chance
        .iter()
        .flat_map(|it| it.moves.iter().copied().step_by(2))
        .filter(|&it| board.is_playable(it));
    let reply = spoiling.find(is_as_good).or(board.cell_of(best))?;
    let (column, cut) = (reply.column(), cut(reply).map(|(line, _)| line));
    let mut merit = Merit::at_a_glance(board, column)?;
    if matches!(merit.idea, Idea::Unseen | Idea::Middle | Idea::Prepares(_) | Idea::Stops(_)) {
        merit.idea = cut.map_or(Idea::Unseen, Idea::Cuts);
    }
    let mut picture =
        Picture::of_merit(&merit, false).with(reply, Mark::Coming(board.to_move(), None));
    if had_a_win && cut.is_none() {
        picture = picture.with_threats(board, learner);
    }
    Some(Scene {
        picture: picture.beside(tried),
        remark: Remark::Answered { played, reply: merit, prospect, had_a_win },
        game,
    })
}

/// What the opponent can do after a wrong move.
fn punishment(
    board: &Board,
    column: Column,
    allows_example: bool,
    solver: &Solver,
    budget: &Budget,
) -> Option<Cause> {
    if let Some(cause) = Cause::at_a_glance(board, column.into()) {
        return Some(cause);
    }
    let next = board.after(column).ok()?;
    let spent =
        || next.landing(column).ok().filter(|&it| board.completes_line(it, board.to_move()));
    let example = || allows_example.then(|| Plan::find_example(&next, solver, budget))?;
    let allowed = |plan: Plan| Cause::AllowedPlan(plan.into());
    let plan = Plan::find(&next, solver, budget).map(allowed);
    plan.or_else(|| spent().map(Cause::SpentThreat)).or_else(|| example().map(allowed))
}

/// The wrong move that best shows what the right one avoids: the player's own, if there was one.
fn avoided(
    board: &Board,
    right: Column,
    goal: Goal,
    solver: &Solver,
    budget: &Budget,
) -> Option<Fault> {
    let better = board.landing(right).ok()?;
    let fault = |column: Column| {
        let prospect = Assessment::of(board, column.into(), solver, budget)?.played.prospect();
        let cause = punishment(board, column, true, solver, budget)
            .filter(|_| prospect == Prospect::Loss)?;
        Some(Fault::new(board, column.into(), right.into(), cause))
    };
    let obscurity = |fault: &Fault| match &fault.cause {
        Cause::AllowedPlan(plan) => {
            let is_alone = stands_alone(plan, fault.played);
            let is_map = matches!(plan.finish, Finish::FollowUp(_));
            (
                !plan.is_forced,
                is_map,
                !(is_alone && plan.first() == better),
                !is_alone,
                plan.moves.len(),
            )
        }
        _ => (true, true, true, true, usize::MAX),
    };
    let tempting = match goal {
        Goal::ImproveOn(column) => vec![column],
        Goal::Defend => safe_columns(board),
        _ => board.open_columns().filter(|&it| winning_reply(board, it).is_some()).collect(),
    };
    tempting.into_iter().filter(|&column| column != right).filter_map(fault).min_by_key(obscurity)
}
