//! A search to a limited depth, for players who are not perfect.

mod evaluate;
mod tally;

use std::cmp::Reverse;

use self::evaluate::evaluate;
use self::tally::{CELL_NUMBERS, Tally};
use super::Budget;
use super::estimates::Guesser;
use crate::rules::{Board, Column, Direction, Line, Move, Size};

/// Less a point for each disc it takes.
const WIN: i32 = 100_000;
const DECISIVE: i32 = WIN / 2;
const MEMO_SLOTS: usize = 1 << 16;

/// What a search notices.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// Moves ahead, by either side. Forced blocks are not counted.
    pub depth: i32,
    pub directions: &'static [Direction],
    pub parity: bool,
}

impl Sight {
    /// As deep as the budget allows.
    pub const FULL: Self = Self { depth: 60, directions: &Direction::ALL, parity: true };
}

/// A move, with a liking for it that is added to its points.
#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub chosen: M,
    pub noise: i32,
}

/// The candidate that looks best after searching as deep as the budget allows.
pub fn best_move(
    board: &Board,
    candidates: &[Candidate<Column>],
    sight: Sight,
    budget: &Budget,
) -> Option<Column> {
    let mut search = Lookahead::new(board, sight, budget);
    let mut candidates = candidates.to_vec();
    candidates
        .sort_by_key(|candidate| Reverse(search.tally.points_at_stake(candidate.chosen.index())));
    'deepening: for depth in search.depths() {
        let mut best = -2 * WIN;
        for index in 0..candidates.len() {
            let Candidate { chosen: column, noise } = candidates[index];
            let Some(points) = search.points_of(column.index(), depth, best - noise, 2 * WIN)
            else {
                break 'deepening;
            };
            if points + noise > best {
                best = points + noise;
                candidates[..=index].rotate_right(1);
            }
        }
        if best.abs() > DECISIVE || candidates.len() == 1 {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.chosen)
}

#[derive(Clone, Copy, Default)]
struct Memo {
    hash: u64,
    lower: i32,
    upper: i32,
    depth: i16,
    best_column: u8,
}

pub struct Lookahead {
    tally: Tally,
    sight: Sight,
    budget: Budget,
    nodes: u64,
    memos: Vec<Memo>,
    /// How often a disc in each cell has refuted something, for each side.
    history: Vec<[i32; 2]>,
}

impl Guesser for Lookahead {
    fn guess(&mut self, chosen: Move, plies: i32, budget: &Budget) -> Option<i32> {
        self.budget = if plies > 1 { budget.clone() } else { Budget::default() };
        if !self.depths().contains(&plies) || self.budget.is_spent(self.nodes) {
            return None;
        }
        let column = chosen.dropped()?.index();
        // One side has a disc more on every second ply, so the points swing about their mean.
        let shallow = self.points_of(column, plies, -2 * WIN, 2 * WIN)?;
        let deep = self.points_of(column, plies + 1, -2 * WIN, 2 * WIN)?;
        Some(if deep.abs() > DECISIVE { deep } else { shallow.midpoint(deep) })
    }
}

impl Lookahead {
    pub fn new(board: &Board, sight: Sight, budget: &Budget) -> Self {
        let slots = if sight.depth > 4 { MEMO_SLOTS } else { MEMO_SLOTS >> 6 };
        // A player who looks one move ahead thinks only of their own lines.
        let is_minded = |line: &Line| {
            sight.depth > 1
                || line.cells.iter().all(|&cell| board.at(cell) != Some(board.to_move().opponent()))
        };
        Self {
            tally: Tally::new(board, |line| {
                sight.directions.contains(&line.direction) && is_minded(line)
            }),
            sight,
            budget: budget.clone(),
            nodes: 0,
            memos: vec![Memo::default(); slots],
            history: vec![[0; 2]; CELL_NUMBERS],
        }
    }

    fn depths(&self) -> std::ops::RangeInclusive<i32> {
        1..=self.sight.depth.min(self.tally.empty_cells as i32)
    }

    /// The points of a move, or a bound where they lie outside the window. `None` once stopped.
    fn points_of(&mut self, column: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.tally.threats[self.tally.side][column] >> self.tally.heights[column] & 1 == 1 {
            return Some(WIN + self.tally.empty_cells as i32);
        }
        self.tally.play(column);
        let points = self.points(depth - 1, -beta, -alpha);
        self.tally.take_back(column);
        Some(-points?)
    }

    fn points(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(512) && self.budget.is_spent(self.nodes) {
            return None;
        }
        let tally = &self.tally;
        let (own, theirs, empty) = (tally.side, 1 - tally.side, tally.empty_cells as i32);
        if empty == 0 {
            return Some(0);
        }
        if self.sight.depth == 1 {
            return Some(evaluate(tally, self.sight.parity));
        }
        if tally.threatened_columns(own, 0) != 0 {
            return Some(WIN + empty);
        }
        let blocks = tally.threatened_columns(theirs, 0);
        let moves = if blocks == 0 { tally.open_columns() } else { blocks }
            & !tally.threatened_columns(theirs, 1);
        if moves == 0 || blocks.count_ones() > 1 {
            Some(-(WIN + empty - 1))
        } else if blocks != 0 {
            self.points_of(blocks.trailing_zeros() as usize, depth + 1, alpha, beta)
        } else if depth <= 0 {
            Some(evaluate(tally, self.sight.parity))
        } else {
            self.best_of(moves, depth, alpha, beta)
        }
    }

    fn best_of(&mut self, moves: u32, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (hash, side) = (self.tally.hash, self.tally.side);
        let slot = (hash >> 40) as usize & (self.memos.len() - 1);
        let memo = Some(self.memos[slot]).filter(|memo| memo.hash == hash);
        match memo.filter(|memo| i32::from(memo.depth) >= depth) {
            Some(memo) if memo.lower >= beta => return Some(memo.lower),
            Some(memo) if memo.upper <= alpha => return Some(memo.upper),
            _ => {}
        }

        let mut order = [(Reverse(0), 0); Size::MAX];
        let order = &mut order[..moves.count_ones() as usize];
        for (place, column) in
            order.iter_mut().zip((0..Size::MAX).filter(|column| moves >> column & 1 == 1))
        {
            let was_best = memo.is_some_and(|memo| usize::from(memo.best_column) == column);
            let promise = self.tally.points_at_stake(column)
                + self.history[self.tally.landing(column)][side].max(1).ilog2() as i32 * 4;
            *place = (Reverse(if was_best { i32::MAX } else { promise }), column);
        }
        order.sort_unstable();

        let (mut best, mut best_column) = (-2 * WIN, 0);
        for (tried, &(_, column)) in order.iter().enumerate() {
            let floor = alpha.max(best);
            // Later moves only have to be shown worse, and the unpromising ones get less depth.
            let reduction = if tried >= 4 && depth >= 4 { 2 } else { 0 };
            let mut points = if tried == 0 {
                floor + 1
            } else {
                self.points_of(column, depth - reduction, floor, floor + 1)?
            };
            if points > floor && (tried == 0 || reduction > 0 || points < beta) {
                points = self.points_of(column, depth, floor, beta)?;
            }
            if points > best {
                (best, best_column) = (points, column);
            }
            if best >= beta {
                let refutations = &mut self.history[self.tally.landing(column)][side];
                *refutations = refutations.saturating_add(depth * depth);
                break;
            }
        }
        self.memos[slot] = Memo {
            hash,
            lower: if best > alpha { best } else { -2 * WIN },
            upper: if best < beta { best } else { 2 * WIN },
            depth: depth as i16,
            best_column: best_column as u8,
        };
        Some(best)
    }
}
