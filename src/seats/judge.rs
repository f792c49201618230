//! The other side of an exercise.

use crate::coach::{self, Assessment, FollowUp, Goal, Judgement};
use crate::engine::{Budget, Solver};
use crate::rules::{Game, Move};
use crate::session::Reply;

/// Answers the last move of an exercise that began after `start` moves.
pub fn judge(
    game: &Game,
    start: usize,
    goal: Goal,
    solver: &Solver,
    budget: &Budget,
) -> Option<Reply> {
    let best = || Some(Reply::Move(coach::best_move(game.board(), solver, budget)?.0));
    if let Goal::Opening(route) = goal {
        let reply = route.passes(game.board()).then(|| route.next_move(game.board())).flatten();
        let judged = || Judgement::of_route(game, route, solver, budget).map(Reply::Judged);
        return reply.map(|column| Reply::Move(column.into())).or_else(judged);
    }
    if game.cursor() == start {
        return best();
    }
    let (played, before) = (game.last_move()?, game.up_to(game.cursor() - 1));
    if goal == Goal::Escape {
        let plan = FollowUp::search(&game.board_after(start), solver, budget)?;
        return Some(Reply::Move(Move::Drop(plan.answer(game.board(), played))));
    }
    let assessment = Assessment::of(before.board(), played.column().into(), solver, budget)?;
    let moves_made = (before.cursor() - start) / 2;
    if !goal.accepts(before.board(), &assessment, moves_made, solver, budget) {
        Judgement::refuted(&before, &assessment, goal, solver, budget).map(Reply::Judged)
    } else if goal.is_played_out() && game.outcome().is_none() {
        best()
    } else {
        Judgement::solved(game, start, goal, solver, budget).map(Reply::Judged)
    }
}
