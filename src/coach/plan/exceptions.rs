//! Following up, with a few exceptions.
//!
//! A `Map` gives each empty cell a role, and [`choices`] says how to play by it. The first map is
//! plain following up. Each is played against every defence, with every choice that it leaves. Where
//! one fails, the solver finds the move that let the result go, and each way to rule that move out
//! makes a new map, with one more exception.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::follow_up::{FollowUp, choices};
use crate::coach::tactics::winning_drop;
use crate::coach::value::moves_for;
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Cell, Line, Outcome, Size, Stacks};

/// With more, the map is a table to look moves up in, and no explanation.
const MOST_EXCEPTIONS: usize = 3;
/// For one search, of all its maps together.
const MOST_POSITIONS: usize = 12_000;
/// An emptier board has more positions than that for a single map.
const MOST_EMPTY_CELLS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Left,
    Own,
    Spare,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Map {
    size: Size,
    roles: Vec<Role>,
}

impl Map {
    /// The top row and every second one under it. Such a cell that is open already is left over.
    fn plain(board: &Board) -> Self {
        let mut map = Self { size: board.size(), roles: vec![Role::Left; board.size().cells()] };
        for cell in map.size.each_cell().filter(|&cell| board.size().row_number(cell) % 2 == 1) {
            map.set(cell, if board.is_playable(cell) { Role::Spare } else { Role::Own });
        }
        map
    }

    fn role(&self, cell: Cell) -> Role {
        self.roles[self.size.index_of(cell)]
    }

    fn set(&mut self, cell: Cell, role: Role) {
        self.roles[self.size.index_of(cell)] = role;
    }

    /// With `role` for `cell`, and following up from there to the top.
    fn with(&self, cell: Cell, role: Role) -> Self {
        let mut map = self.clone();
        map.set(cell, role);
        for height in cell.height() + 1..self.size.rows() {
            let is_own = (height - cell.height()).is_multiple_of(2) == (role != Role::Left);
            map.set(Cell::new(cell.column(), height), if is_own { Role::Own } else { Role::Left });
        }
        map
    }
}

/// The follower's turns in a game that a map fails in, the last first, each with its move.
type Refutation = Vec<(Board, Option<Cell>)>;

struct Trial<'a> {
    map: &'a Map,
    /// What the follower is to get at least.
    result: Prospect,
    positions_left: &'a mut usize,
    won: HashSet<Stacks>,
    taken: BTreeSet<Cell>,
    /// The four of the longest game, and that game's discs.
    last_four: Option<(Line, usize)>,
}

impl Trial<'_> {
    /// A game that has ended other than by the follower's four.
    fn judge(&self, outcome: Outcome) -> Result<(), Refutation> {
        let is_enough = outcome == Outcome::Draw && self.result == Prospect::Draw;
        is_enough.then_some(()).ok_or(Vec::new())
    }

    /// With the follower's opponent to move.
    fn against_every_move(&mut self, board: &Board) -> Result<(), Refutation> {
        if self.won.contains(&board.stacks()) {
            return Ok(());
        }
        *self.positions_left = self.positions_left.checked_sub(1).ok_or(Vec::new())?;
        if let Some(outcome) = board.outcome() {
            return self.judge(outcome);
        }
        board.successors().try_for_each(|(_, next)| self.with_every_choice(&next))?;
        self.won.insert(board.stacks());
        Ok(())
    }

    fn with_every_choice(&mut self, board: &Board) -> Result<(), Refutation> {
        if let Some(outcome) = board.outcome() {
            return self.judge(outcome);
        }
        if let Some(cell) = winning_drop(board) {
            if self.last_four.is_none_or(|(_, discs)| discs < board.discs()) {
                let four = board.line_completed_by(cell, board.to_move());
                self.last_four = four.map(|it| (it, board.discs()));
            }
            self.taken.insert(cell);
            return Ok(());
        }
        let map = self.map;
        let has = |role| move |cell| map.role(cell) == role;
        let choices = choices(board, has(Role::Own), has(Role::Spare));
        if choices.is_empty() {
            return Err(vec![(board.clone(), None)]);
        }
        choices.into_iter().try_for_each(|cell| {
            self.taken.insert(cell);
            let next = board.after(cell.column()).map_err(|_| Vec::new())?;
            self.against_every_move(&next).map_err(|mut refutation| {
                refutation.push((board.clone(), Some(cell)));
                refutation
            })
        })
    }

    fn into_plan(self, board: &Board) -> FollowUp {
        let follower = board.to_move().opponent();
        let with = |role| self.taken.iter().copied().filter(move |&it| self.map.role(it) == role);
        FollowUp {
            follower,
            owners: with(Role::Own).map(|cell| (cell, follower)).collect(),
            pair: None,
            four: self.last_four.filter(|_| self.result == Prospect::Win).map(|(four, _)| four),
            spares: Some(with(Role::Spare).collect()),
        }
    }
}

/// The maps that differ from `map` at the last turn at which the result was still there.
fn mended(
    map: &Map,
    result: Prospect,
    refutation: &Refutation,
    solver: &Solver,
    budget: &Budget,
) -> Vec<Map> {
    for (board, taken) in refutation {
        let wins: Vec<_> = moves_for(result, board, solver, budget).flatten().collect();
        let wins = wins.iter().filter_map(|&column| board.landing(column).ok());
        let giving = |role| wins.clone().map(move |cell| map.with(cell, role));
        return match *taken {
            _ if wins.clone().next().is_none() => continue,
            None => giving(Role::Own).chain(giving(Role::Spare)).collect(),
            Some(cell) if map.role(cell) == Role::Own => {
                vec![map.with(cell, Role::Left), map.with(cell, Role::Spare)]
            }
            Some(cell) => giving(Role::Own).chain([map.with(cell, Role::Left)]).collect(),
        };
    }
    Vec::new()
}

impl FollowUp {
    /// The plan with the fewest exceptions by which the player who has just moved wins, or else
    /// holds the draw.
    pub fn search(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        if let plain @ Some(_) = Self::of(board) {
            return plain;
        }
        if !board.rules().has_only_drops() || board.empty_cells() > MOST_EMPTY_CELLS {
            return None;
        }
        let result = Some(-solver.prospect(board, budget)?).filter(|&it| it != Prospect::Loss)?;
        let (mut maps, mut seen) = (VecDeque::from([(Map::plain(board), 0)]), HashSet::new());
        let positions_left = &mut { MOST_POSITIONS };
        while let Some((map, exceptions)) = maps.pop_front() {
            let (won, taken) = Default::default();
            let mut trial =
                Trial { map: &map, result, positions_left, won, taken, last_four: None };
            match trial.against_every_move(board) {
                Ok(()) => return Some(trial.into_plan(board)),
                Err(_) if *positions_left == 0 || budget.is_spent(0) => return None,
                Err(_) if exceptions == MOST_EXCEPTIONS => {}
                Err(refutation) => {
                    let mended = mended(&map, result, &refutation, solver, budget).into_iter();
                    let new = mended.filter(|it| seen.insert(it.clone()));
                    maps.extend(new.map(|it| (it, exceptions + 1)));
                }
            }
        }
        None
    }
}
