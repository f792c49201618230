//! An alpha-beta search that goes deepest along the moves that the network likes.

use std::cmp::Reverse;

use super::memos::{Memo, Memos};
use crate::engine::columns::Columns;
use crate::engine::cpu::{Cpu, Fastest};
use crate::engine::network::{Field, Network};
use crate::engine::{Budget, Estimate};
use crate::rules::Size;

/// Plus a point for each cell that is left empty.
const WIN: i32 = 10_000;
const BEYOND: i32 = 2 * WIN;
const SUREST_GUESS: i32 = 1_500;
/// Depths are in fractions of a move.
const MOVE: i32 = 16;
/// In whole moves.
const DEEPEST: i32 = 120;
/// The depth that a move loses for each unit by which the network likes it less than the best.
const REDUCTION: f32 = 12.0;
/// A move that would lose this much more than all of its depth is not tried.
const OVERDRAFT: i32 = 24;
/// How many points a search may stray from the first impression.
const MARGIN: i32 = 100;
const MARGIN_PER_MOVE: i32 = 60;

pub struct Search<'a> {
    network: &'a Network,
    field: Field,
    memos: &'a mut Memos,
    budget: &'a Budget,
    cpu: Fastest,
    nodes: u64,
    /// The first and shallowest search always ends.
    can_stop: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        network: &'a Network,
        field: Field,
        memos: &'a mut Memos,
        budget: &'a Budget,
    ) -> Self {
        Self { network, field, memos, budget, cpu: Fastest::detect(), nodes: 0, can_stop: false }
    }

    /// The best of `moves`, of which there is one at least, and its points. Each is a safe column,
    /// with points that are added to its own.
    pub fn best_of(&mut self, mut moves: Vec<(usize, i32)>) -> (usize, i32) {
        let likings = self.network.judge::<true>(&self.field).likings;
        moves.sort_by(|one, two| likings[two.0].total_cmp(&likings[one.0]));
        let mut points = 0;
        'deepening: for depth in (1..=self.deepest()).map(|plies| plies * MOVE) {
            let mut best = -BEYOND;
            for index in 0..moves.len() {
                let (column, favour) = moves[index];
                // Among forced results a point is a move sooner, so they get no favour.
                let to_beat = if best.abs() < WIN { best - favour } else { best };
                let reduction = reduction(likings[moves[0].0] - likings[column]).min(depth / 3);
                let Some(found) =
                    self.try_move(column, index == 0, depth, reduction, to_beat, BEYOND)
                else {
                    break 'deepening;
                };
                let found = if found.abs() < WIN { found + favour } else { found };
                if found > best {
                    (best, points) = (found, found);
                    moves[..=index].rotate_right(1);
                }
            }
            self.can_stop = true;
            if best.abs() >= WIN || self.budget.is_spent(self.nodes * 3 / 2) {
                break;
            }
        }
        (moves[0].0, points)
    }

    /// The points of any legal move, `plies` deep. `None` once stopped, or if that is deeper than any game.
    pub fn points_of(&mut self, column: usize, plies: i32) -> Option<i32> {
        self.can_stop = plies > 1;
        if self.can_stop && (plies > self.deepest() || self.budget.is_spent(self.nodes)) {
            None
        } else if self.field.choices().wins.any(|win| win == column) {
            Some(WIN + self.field.empty_cells as i32)
        } else {
            self.try_move(column, true, plies * MOVE, 0, -BEYOND, BEYOND)
        }
    }

    /// Moves that are little liked get less than their share, so it goes beyond the end of the game.
    fn deepest(&self) -> i32 {
        DEEPEST.min(2 * self.field.empty_cells as i32 + 1)
    }

    /// Any move but the first only has to be shown worse, which is tried with less depth.
    #[inline(always)]
    fn try_move(
        &mut self,
        column: usize,
        is_first: bool,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let played = self.field.play(column);
        let points = (|| {
            if !is_first {
                let points = -self.points(depth - MOVE - reduction, -alpha - 1, -alpha)?;
                if points <= alpha || depth <= MOVE || reduction == 0 && points >= beta {
                    return Some(points);
                }
            }
            Some(-self.points(depth - MOVE, -beta, -alpha)?)
        })();
        self.field.take_back(played);
        points
    }

    /// The points of the position, or a bound where they lie outside the window. `None` once stopped.
    fn points(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            || {
                let (mut choices, empty) = (self.field.choices(), self.field.empty_cells as i32);
                match choices.safe.len() {
                    _ if empty == 0 => Some(0),
                    _ if choices.wins.len() > 0 => Some(WIN + empty),
                    0 => Some(-(WIN + empty - 1)),
                    // A forced move costs no depth.
                    1 => self.try_move(choices.safe.next()?, true, depth + MOVE, 0, alpha, beta),
                    _ => self.branch(choices.safe, depth, alpha, beta),
                }
            },
        )
    }

    #[inline(always)]
    fn branch(&mut self, moves: Columns, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let hash = self.field.hash;
        let memo = Some(*self.memos.slot(hash)).filter(|memo| memo.check == Memos::check(hash));
        if let Some(Memo { lower, upper, depth: known, .. }) = memo {
            let (lower, upper, is_deep) =
                (i32::from(lower), i32::from(upper), i32::from(known) >= depth);
            if lower >= beta && (is_deep || lower >= WIN) || is_deep && lower == upper {
                return Some(lower);
            } else if upper <= alpha && (is_deep || upper <= -WIN) {
                return Some(upper);
            }
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(128) && self.can_stop && self.budget.is_spent(self.nodes) {
            return None;
        }
        let to_points = |odds: f32| {
            ((odds * Estimate::POINTS_PER_ODDS) as i32).clamp(-SUREST_GUESS, SUREST_GUESS)
        };
        if depth <= 0 {
            return Some(to_points(self.network.judge::<false>(&self.field).odds));
        }
        let judgement = self.network.judge::<true>(&self.field);
        // A shallow search seldom overturns a clear first impression.
        let (guess, margin) = (to_points(judgement.odds), MARGIN + MARGIN_PER_MOVE * depth / MOVE);
        if beta.abs() < WIN && guess - margin >= beta
            || alpha.abs() < WIN && guess + 2 * margin <= alpha
        {
            return Some(guess);
        }

        let mut order = [(Reverse(0), 0); Size::MAX];
        let (order, mut most) = (&mut order[..moves.len()], f32::MIN);
        for (place, column) in order.iter_mut().zip(moves) {
            let was_best = memo.is_some_and(|memo| usize::from(memo.best_column) == column);
            most = most.max(judgement.likings[column]);
            *place = (
                Reverse(if was_best {
                    i32::MAX
                } else {
                    (judgement.likings[column] * 1024.0) as i32
                }),
                column,
            );
        }
        order.sort_unstable();

        let (mut best, mut best_column) = (-BEYOND, order[0].1);
        for (tried, &(_, column)) in order.iter().enumerate() {
            let reduction = reduction(most - judgement.likings[column]);
            if best > -WIN && reduction > depth + OVERDRAFT {
                break;
            }
            let points =
                self.try_move(column, tried == 0, depth, reduction, alpha.max(best), beta)?;
            if points > alpha.max(best) {
                best_column = column;
            }
            best = best.max(points);
            if best >= beta {
                break;
            }
        }
        *self.memos.slot(hash) = Memo {
            check: Memos::check(hash),
            lower: if best > alpha { best } else { -BEYOND } as i16,
            upper: if best < beta { best } else { BEYOND } as i16,
            depth: depth as i16,
            best_column: best_column as u8,
        };
        Some(best)
    }
}

#[inline(always)]
fn reduction(less_liked: f32) -> i32 {
    (less_liked.max(0.0) * REDUCTION) as i32
}
