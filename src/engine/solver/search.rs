//! The question that the solver asks over and over: does this position score at least `target`?

use super::bounds::Bounds;
use super::children::Children;
use super::follow_up::follow_up;
use super::key::key;
use super::order::{Guide, Weights};
use super::position::Position;
use super::table::{Table, Tables};
use super::team::{Interrupt, Member, Subproblem};
use crate::engine::bits::Bits;
use crate::engine::cpu::Cpu;
use crate::engine::shape::Shape;

/// Up to this horizon, or this many empty cells, searching costs less than the table does.
const UNSTORED_HORIZON: i32 = 5;
const UNSTORED_CELLS: i32 = 7;
/// Up to this horizon, a rough order of moves is as good as a careful one.
const ROUGH_HORIZON: i32 = 7;
/// From here on, a node is worth the microsecond that the network takes.
const GUIDED_HORIZON: i32 = 22;

/// One thread's search. `LANES` is room for a value for each column.
pub struct ExactSearch<'a, S: Shape, C, const LANES: usize> {
    pub shape: S,
    pub cpu: C,
    pub tables: &'a Tables,
    pub weights: &'a Weights,
    pub guide: Guide<S::Bits>,
    pub member: Member<'a, S::Bits>,
}

impl<'a, S: Shape, C: Cpu, const LANES: usize> ExactSearch<'a, S, C, LANES> {
    /// A lower bound on the score if it is `target` or more, otherwise an upper bound.
    /// The player to move must have no win in one.
    pub fn bound(&mut self, position: &Position<S::Bits>, target: i32) -> Result<i32, Interrupt> {
        self.follow_forced(*position, position.safe_moves(&self.shape), None, target)
    }

    /// Plays out moves that have no alternative, which needs neither table nor ordering.
    #[inline(always)]
    fn follow_forced(
        &mut self,
        mut position: Position<S::Bits>,
        mut moves: S::Bits,
        mut key: Option<S::Bits>,
        mut target: i32,
    ) -> Result<i32, Interrupt> {
        let mut sign = 1;
        loop {
            let shape = &self.shape;
            if !moves.any() {
                return Ok(sign * -shape.win(position.discs + 1));
            }
            let possible = Bounds {
                lower: -shape.win(position.discs + 3),
                upper: shape.win(position.discs + 2),
            };
            if let Some(bound) = possible.settle(target) {
                return Ok(sign * bound);
            }
            if moves.without_lowest().any() {
                let bound = if self.is_brief(position.discs, target) {
                    self.cpu.run(
                        #[inline(always)]
                        || self.branch_briefly(&position, moves, target),
                    )
                } else {
                    self.cpu.run(
                        #[inline(always)]
                        || self.branch(&position, key, moves, target),
                    )
                };
                return Ok(sign * bound?);
            }
            position = position.after(shape, moves);
            (moves, key, sign, target) = (position.safe_moves(shape), None, -sign, 1 - target);
        }
    }

    #[inline(always)]
    fn is_brief(&self, discs: i32, target: i32) -> bool {
        (self.shape.horizon(discs, target) <= UNSTORED_HORIZON)
            | (self.shape.cells() - discs <= UNSTORED_CELLS)
    }

    #[inline(always)]
    fn branch_briefly(
        &mut self,
        position: &Position<S::Bits>,
        moves: S::Bits,
        target: i32,
    ) -> Result<i32, Interrupt> {
        self.member.count_node()?;
        let children = Children::<S, LANES>::of(&self.shape, position, moves);
        if let Some(bound) = children.evident_bound(&self.shape, target) {
            return Ok(bound);
        }
        if self.shape.horizon(position.discs, target) > UNSTORED_HORIZON
            && let Some(bound) = children.secured(&self.shape, target)
        {
            return Ok(bound);
        }
        self.try_unstored(&children, target)
    }

    /// For children that are not in the table.
    #[inline(always)]
    fn try_unstored(
        &mut self,
        children: &Children<S, LANES>,
        target: i32,
    ) -> Result<i32, Interrupt> {
        let (mut queue, mut best) = (children.rough_queue(&self.shape), i32::MIN);
        while best < target
            && let Some(lane) = queue.pop()
        {
            best = best.max(-self.follow_forced(
                children.position(lane),
                children.replies(lane),
                None,
                1 - target,
            )?);
        }
        Ok(best)
    }

    #[inline(always)]
    fn branch(
        &mut self,
        position: &Position<S::Bits>,
        known_key: Option<S::Bits>,
        moves: S::Bits,
        target: i32,
    ) -> Result<i32, Interrupt> {
        let nodes_before = self.member.count_node()?;
        let key = match known_key {
            Some(key) => key,
            // Nobody has tried following up after a forced move.
            None => match self.held_by_the_opponent(position) {
                Some(bound) if bound < target => return Ok(bound),
                _ => key(&self.shape, position),
            },
        };
        let empty = self.shape.cells() - position.discs;
        let horizon = self.shape.horizon(position.discs, target);
        let table = self.tables.for_search(empty, horizon);
        // The entry is on its way from memory while the children are worked out.
        table.prefetch(key);
        let children = Children::of(&self.shape, position, moves);
        if let Some(bound) = children.evident_bound(&self.shape, target) {
            return Ok(bound);
        }
        if let Some(bound) = children.secured(&self.shape, target) {
            return Ok(bound);
        }
        if let Some(bound) = table.get(key).settle(target) {
            return Ok(bound);
        }

        let has_brief_children = self.is_brief(position.discs + 1, 1 - target);
        let is_shared = self.member.shares(empty) && !has_brief_children;
        if is_shared {
            self.member.begin(Subproblem { table, key, target });
        }
        let mut bound = if has_brief_children {
            self.try_unstored(&children, target)
        } else {
            let table = self.tables.for_search(empty - 1, horizon - 1);
            self.try_children(&children, table, target, is_shared)
        };
        if is_shared {
            bound = self.member.end(bound);
        }
        table.put(key, Bounds::shown_by(bound?, target), self.member.nodes() - nodes_before);
        bound
    }

    /// The most that `position` scores if following up holds for the opponent.
    #[inline(always)]
    fn held_by_the_opponent(&self, position: &Position<S::Bits>) -> Option<i32> {
        let empty = self.shape.cells() - position.discs;
        let plan = if empty % 2 == 1 {
            follow_up::<S, true>(&self.shape, position, S::Bits::NONE)
        } else {
            follow_up::<S, false>(&self.shape, position, S::Bits::NONE)
        };
        (!plan.leaks.any()).then_some(-plan.score(empty) as i32)
    }

    #[inline(always)]
    fn try_children(
        &mut self,
        children: &Children<S, LANES>,
        table: &Table,
        target: i32,
        is_shared: bool,
    ) -> Result<i32, Interrupt> {
        let keys = children.keys(&self.shape);
        let branching = children.branching(&self.shape);
        for lane in branching {
            table.prefetch(keys[lane]);
        }
        let horizon = self.shape.horizon(children.parent.discs, target);
        let mut queue = if horizon <= ROUGH_HORIZON {
            children.rough_queue(&self.shape)
        } else {
            children.queue(&self.shape, target, self.weights)
        };

        // Any child in the table may settle it, so all are looked up before one is searched.
        let mut best = i32::MIN;
        for lane in branching {
            match table.get(keys[lane]).for_the_opponent().settle(target) {
                Some(bound) if bound >= target => return Ok(bound),
                Some(bound) => {
                    best = best.max(bound);
                    queue.remove(lane);
                }
                None => {}
            }
        }

        // The network knows only lines of four.
        if S::IS_FOUR && horizon >= GUIDED_HORIZON {
            queue.add(&self.guide.promises(&self.shape, children.parent));
        }

        let mut put_off = 0_u32;
        while let Some(lane) = queue.pop() {
            // The first move usually settles the question, so all threads join in on that one.
            let may_put_off = is_shared && best > i32::MIN && put_off >> lane & 1 == 0;
            if may_put_off && self.member.is_taken(keys[lane]) {
                put_off |= 1 << lane;
                queue.put_last(lane);
                continue;
            }
            if is_shared {
                self.member.take(keys[lane]);
            }
            let bound = self.follow_forced(
                children.position(lane),
                children.replies(lane),
                Some(keys[lane]),
                1 - target,
            );
            if is_shared {
                self.member.release(keys[lane]);
            }
            best = best.max(-bound?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}
