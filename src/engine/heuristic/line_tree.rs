//! Drops and lines of any length, evaluated by open lines, threats, and the rows they are on.
//!
//! When a board fills up with nobody able to do better, the player who drops the last disc gets the
//! top row and every second row under it, and the other player gets the rest. A threat on a
//! player's own rows is therefore likely to come true, unless the other side has one below it.

use super::line_counts::LineCounts;
use super::sight::Sight;
use super::tree::{GameTree, TreeNode};
use crate::engine::columns::Columns;
use crate::engine::move_code::{MoveCode, MoveSet};
use crate::engine::score::Prospect;
use crate::rules::{Board, Line};

const THREAT: i32 = 25;
/// Two threats on top of each other win by force once the column gets there.
const STACKED: i32 = 400;
const ON_OWN_ROW: i32 = 50;
/// For holding the threat that should decide the endgame.
const ZUGZWANG: i32 = 90;

const EVERY_SECOND_ROW: u32 = 0x5555_5555;

pub struct LineTree {
    counts: LineCounts,
    knows_parity: bool,
}

impl LineTree {
    pub fn new(board: &Board, sight: Sight) -> Self {
        // A player who looks one move ahead thinks only of their own lines.
        let is_minded = |line: &Line| {
            sight.plies > 1
                || line.cells.iter().all(|&cell| board.at(cell) != Some(board.to_move().opponent()))
        };
        let is_seen = |line: &Line| sight.directions.contains(&line.direction) && is_minded(line);
        Self { counts: LineCounts::new(board, is_seen), knows_parity: sight.parity }
    }
}

impl GameTree for LineTree {
    type Undo = MoveCode;
    /// Less than the noise: like people, the rungs do not always take the shortest way.
    const HASTE: i32 = 1;

    fn odds(points: f32) -> f32 {
        points / 100.0
    }

    fn play(&mut self, column: MoveCode) -> MoveCode {
        self.counts.play(column.into());
        column
    }

    fn take_back(&mut self, column: MoveCode) {
        self.counts.take_back(column.into());
    }

    fn hash(&self) -> u64 {
        self.counts.hash
    }

    #[inline(always)]
    fn node(&self, depth: i32) -> TreeNode {
        let (counts, opponent) = (&self.counts, 1 - self.counts.side);
        if counts.empty_cells == 0 {
            return TreeNode::Decided(Prospect::Draw);
        }
        if counts.threatened_columns(counts.side, 0) != 0 {
            return TreeNode::Decided(Prospect::Win);
        }
        let blocks = counts.threatened_columns(opponent, 0);
        let safe = if blocks == 0 { counts.open_columns() } else { blocks }
            & !counts.threatened_columns(opponent, 1);
        if safe == 0 || blocks.count_ones() > 1 {
            TreeNode::Decided(Prospect::Loss)
        } else if blocks != 0 {
            TreeNode::Forced(blocks.trailing_zeros() as MoveCode)
        } else if depth <= 0 {
            TreeNode::Leaf
        } else {
            TreeNode::Branch(MoveSet::of_drops(Columns(safe)))
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let counts = &self.counts;
        let last_mover = (counts.side + counts.empty_cells + 1) % 2;
        let top_rows = EVERY_SECOND_ROW << ((counts.size.rows() + 1) % 2);
        let mut points = [counts.points, 0];
        let mut holds_own_row = [false; 2];
        for column in 0..counts.size.columns() {
            let threats = [counts.threats[0][column], counts.threats[1][column]];
            if threats == [0, 0] {
                continue;
            }
            for side in 0..2 {
                let theirs = threats[1 - side];
                let unobstructed = threats[side] & (theirs ^ theirs.wrapping_sub(1));
                points[side] += THREAT * unobstructed.count_ones() as i32;
                if unobstructed & unobstructed >> 1 != 0 {
                    points[side] += STACKED;
                }
                let own_rows = if side == last_mover { top_rows } else { !top_rows };
                let waiting = unobstructed & own_rows & !(1 << counts.heights[column]);
                if self.knows_parity && waiting != 0 {
                    points[side] += ON_OWN_ROW;
                    holds_own_row[side] = true;
                }
            }
        }
        // A threat off the top rows changes who runs out of moves, so it outweighs one on them.
        if let Some(side) =
            [1 - last_mover, last_mover].into_iter().find(|&side| holds_own_row[side])
        {
            points[side] += ZUGZWANG;
        }
        points[counts.side] - points[1 - counts.side]
    }

    fn rank(&self) -> impl Fn(MoveCode) -> i32 {
        |column| self.counts.points_at_stake(column.into())
    }

    fn history_slot(&self, column: MoveCode) -> usize {
        self.counts.landing(column.into())
    }
}
