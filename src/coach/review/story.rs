//! Which moves tell the story of a game, working back from how it really ended.

use std::mem::discriminant;

use super::reviewed_move::ReviewedMove;
use crate::coach::comment::{Cause, Fault, Idea};
use crate::coach::plan::Plan;
use crate::coach::value::seen_by;
use crate::rules::{Cell, Direction, Game, Outcome, Player};

const MOST_MOMENTS: usize = 3;
/// A player whose chances come back to this was not undone by an earlier error.
const RECOVERED: f32 = 0.4;
/// A longer chain of threats is too much for one picture.
const MOST_MOVES: usize = 3;
/// With no more than these left, a move chooses itself.
const FEW_CELLS: usize = 6;

/// The main error, a good move, and whatever is most telling after those.
pub fn moments(game: &Game, moves: &[ReviewedMove]) -> Vec<usize> {
    let winner = game.board().outcome().and_then(Outcome::winner);
    let story = Story { moves, winner, last_disc: game.last_move() };
    let ranked = |weight: fn(&_, usize) -> Option<f32>| {
        let mut weighed: Vec<_> =
            (0..moves.len()).filter_map(|it| Some((weight(&story, it)?, it))).collect();
        weighed.sort_by(|one, two| two.0.total_cmp(&one.0));
        weighed.into_iter().map(|(_, index)| index)
    };
    let (mut errors, mut good) = (ranked(Story::blame), ranked(Story::credit));
    let leading =
        [moves.iter().position(ReviewedMove::is_turning_point), errors.next(), good.next()];
    let errors = errors.filter(|&index| moves[index].visible_fault().is_some_and(is_plain));
    let mut moments: Vec<usize> = Vec::new();
    for index in leading.into_iter().flatten().chain(errors).chain(good) {
        if moments.len() < MOST_MOMENTS && !moments.iter().any(|&it| story.repeats(it, index)) {
            moments.push(index);
        }
    }
    moments
}

/// Whether an error is worth a moment even though it is not the main one.
fn is_plain(fault: &Fault) -> bool {
    match &fault.cause {
        Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) => is_one_picture(plan),
        Cause::AllowedWin(_) => !fault.is_hopeless,
        _ => true,
    }
}

fn is_one_picture(plan: &Plan) -> bool {
    plan.makes_its_threats() && plan.moves.len() <= MOST_MOVES && !plan.needs_a_map()
}

struct Story<'a> {
    moves: &'a [ReviewedMove],
    winner: Option<Player>,
    last_disc: Option<Cell>,
}

impl Story<'_> {
    fn chance_of(&self, player: Player, index: usize) -> f32 {
        seen_by(player, self.moves[index].chance)
    }

    fn ends_on(&self, cells: &[Cell]) -> bool {
        self.winner.is_some() && self.last_disc.is_some_and(|cell| cells.contains(&cell))
    }

    /// How much an error with cells to look at says about the result.
    fn blame(&self, index: usize) -> Option<f32> {
        let reviewed = &self.moves[index];
        let bonus = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        let weight =
            bonus(self.winner == Some(reviewed.player.opponent()), 2.0) + reviewed.cost.max(0.0);
        let (fault, player) = (reviewed.visible_fault()?, reviewed.player);
        // What follows weighs cells, which say little where discs fall or change sides.
        if !fault.board.rules().has_only_drops() {
            return Some(weight);
        }
        let is_final = (index..self.moves.len()).all(|it| self.chance_of(player, it) < RECOVERED);
        let clarity = match &fault.cause {
            Cause::MissedWin(_) => 0.5,
            Cause::MissedBlock(_) => 0.35,
            Cause::KeyCell { .. } | Cause::MissedThreat(_) => 0.0,
            Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) if plan.needs_a_map() => -0.5,
            Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) if !plan.is_waiting() => {
                0.43 - 0.08 * plan.moves.len() as f32
            }
            Cause::AllowedPlan(plan) | Cause::MissedPlan(plan) if !plan.makes_its_threats() => 0.0,
            _ => 0.15,
        };
        Some(
            weight
                + clarity
                + bonus(is_final && !fault.is_hopeless, 0.25)
                + bonus(self.ends_on(&fault.cells()), 0.15)
                + bonus(reviewed.assessment.verdict().is_error(), 0.2),
        )
    }

    /// How much a good move is worth showing.
    fn credit(&self, index: usize) -> Option<f32> {
        let reviewed = Some(&self.moves[index]).filter(|it| it.fault.is_none())?;
        let is_alive = self.chance_of(reviewed.player, index) >= RECOVERED;
        // Of the moves that carry out one plan, the first deserves the credit.
        let earliness = 1.0 / (index + 2) as f32;
        match &reviewed.merit.idea {
            Idea::Forces(_) | Idea::GoodSwap => Some(1.0 + earliness),
            Idea::Begins(plan) if is_one_picture(plan) && plan.start.empty_cells() > FEW_CELLS => {
                Some(if self.ends_on(&plan.cells()) { 3.0 } else { 1.0 } + earliness)
            }
            Idea::Stops(plan) if is_alive && is_one_picture(plan) => {
                Some(2.0 - 0.1 * plan.moves.len() as f32)
            }
            // Only a block that is easy to overlook.
            Idea::Blocks { line, other_win: None } if is_alive => {
                let is_in_a_gap = line.has_inside(reviewed.merit.cell()?);
                (line.direction.is_diagonal() || line.direction == Direction::Across && is_in_a_gap)
                    .then_some(earliness)
            }
            _ => None,
        }
    }

    /// Whether two moves would tell the same thing.
    fn repeats(&self, one: usize, two: usize) -> bool {
        let [one, two] = [one, two].map(|index| &self.moves[index]);
        one.player == two.player
            && match (one.visible_fault(), two.visible_fault()) {
                (Some(one), Some(two)) => one.cells().first() == two.cells().first(),
                (None, None) if one.fault.is_none() && two.fault.is_none() => {
                    discriminant(&one.merit.idea) == discriminant(&two.merit.idea)
                }
                _ => false,
            }
    }
}
