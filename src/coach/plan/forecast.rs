//! Which threat usually decides a won game, when it is not on the board yet.

use std::cmp::Reverse;

use fastrand::Rng;

use super::continuation::{deciding_threats, near_best};
use crate::engine::{Budget, Solver};
use crate::rules::{Board, Cell, Column, Line};

const GAMES: usize = 40;
/// In games of ten. Threats that decide fewer are an example, and no cause.
const RELIABLE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// One threat or two, each with the four that it most often completes.
    pub ends: Vec<(Cell, Line)>,
    /// How many games of ten they decide.
    pub tenths: usize,
}

/// One game to its end.
struct Sample {
    cells: Vec<Cell>,
    ends: Vec<(Cell, Line)>,
}

impl Sample {
    fn is_decided_at(&self, cells: &[Cell]) -> bool {
        self.ends.iter().any(|(cell, _)| cells.contains(cell))
    }
}

impl Forecast {
    /// With the loser to move on `board`. It comes with one of its games.
    pub(super) fn of(
        board: &Board,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<(Self, Vec<Column>)> {
        let (winner, rng) = (board.to_move().opponent(), &mut Rng::with_seed(0));
        let sample = |_| {
            let cells = near_best(board, winner, rng, solver, budget)?;
            Some(Sample { ends: deciding_threats(board, &cells), cells })
        };
        let samples: Vec<_> = (0..GAMES).map(sample).collect::<Option<_>>()?;
        let count = |has: &dyn Fn(&Sample) -> bool| samples.iter().filter(|it| has(it)).count();
        let games_at = |cells: &[Cell]| count(&|it| it.is_decided_at(cells));
        let mut ends: Vec<_> = samples.iter().flat_map(|it| it.ends.clone()).collect();
        ends.sort_by_cached_key(|end| {
            Reverse((games_at(&[end.0]), end.0, count(&|it| it.ends.contains(end))))
        });
        ends.dedup_by_key(|(cell, _)| *cell);

        // The commonest cells of a sample are a little rarer in fresh games, so one game is taken off.
        let naming = |ends: Vec<(Cell, Line)>| {
            let games = games_at(&Vec::from_iter(ends.iter().map(|it| it.0)));
            Self { ends, tenths: 10 * (games - usize::from(games < GAMES)) / GAMES }
        };
        let later = |(index, &one)| ends[index + 1..].iter().map(move |&two| vec![one, two]);
        let pairs = ends.iter().enumerate().flat_map(later);
        let pair = || pairs.min_by_key(|it| Reverse(games_at(&[it[0].0, it[1].0]))).map(naming);
        let forecast =
            Some(naming(vec![*ends.first()?])).filter(Self::is_reliable).or_else(pair)?;
        let examples = samples.iter().filter(|it| it.ends.contains(&forecast.ends[0]));
        let example = examples.min_by_key(|it| (it.ends[0] != forecast.ends[0], it.cells.len()))?;
        Some((forecast, example.cells.iter().map(|cell| cell.column()).collect()))
    }

    pub fn is_reliable(&self) -> bool {
        self.tenths >= RELIABLE
    }
}
