//! The question that the solver asks over and over: does this position score at least `target`?

use super::bits::Bits;
use super::children::Children;
use super::cpu::Cpu;
use super::key::{key, lesser_image, merges_mirrors};
use super::position::Position;
use super::shape::Shape;
use super::table::{Bounds, Table, Tables};
use super::team::{Interrupt, Member, Subproblem};

/// One thread's search. `LANES` is room for a value for each column.
pub struct ExactSearch<'a, S: Shape, C, const LANES: usize> {
    pub shape: S,
    pub cpu: C,
    pub tables: &'a Tables,
    pub member: Member<'a, S::Bits>,
}

impl<'a, S: Shape, C: Cpu, const LANES: usize> ExactSearch<'a, S, C, LANES> {
    /// A lower bound on the score if it is `target` or more, otherwise an upper bound.
    /// The player to move must have no win in one.
    pub fn bound(&mut self, position: &Position<S::Bits>, target: i32) -> Result<i32, Interrupt> {
        self.follow_forced(*position, None, target)
    }

    /// Plays out moves that have no alternative, which needs neither table nor ordering.
    #[inline(always)]
    fn follow_forced(
        &mut self,
        mut position: Position<S::Bits>,
        mut key: Option<S::Bits>,
        mut target: i32,
    ) -> Result<i32, Interrupt> {
        let mut sign = 1;
        loop {
            let shape = &self.shape;
            let moves = position.safe_moves(shape);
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
                return Ok(sign
                    * self.cpu.run(
                        #[inline(always)]
                        || self.branch(&position, key, moves, target),
                    )?);
            }
            position = position.after(shape, moves);
            (key, sign, target) = (None, -sign, 1 - target);
        }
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
            None if merges_mirrors(&self.shape, position.discs) => {
                lesser_image(&self.shape, key(&self.shape, position))
            }
            None => key(&self.shape, position),
        };
        let empty = self.shape.cells() - position.discs;
        let table = self.tables.with_empty_cells(empty);
        // The entry is on its way from memory while the children are worked out.
        table.prefetch(key);
        let children = Children::of(&self.shape, position, moves);
        if let Some(bound) = children.evident_bound(&self.shape, target) {
            return Ok(bound);
        }
        if let Some(bound) = table.get(key).settle(target) {
            return Ok(bound);
        }

        let is_shared = self.member.shares(empty);
        if is_shared {
            self.member.begin(Subproblem { table, key, target });
        }
        let mut bound = self.try_children(
            &children,
            self.tables.with_empty_cells(empty - 1),
            target,
            is_shared,
        );
        if is_shared {
            bound = self.member.end(bound);
        }
        table.put(key, Bounds::shown_by(bound?, target), self.member.nodes() - nodes_before);
        bound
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
        let mut queue = children.queue(&self.shape);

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
            let bound = self.follow_forced(children.position(lane), Some(keys[lane]), 1 - target);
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
