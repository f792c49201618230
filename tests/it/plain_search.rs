//! The solver against a textbook search that shares no code and no idea with it.

use std::collections::HashMap;
use std::fmt::Write;

use crate::run;

const SCORED: &str = include_str!("../data/middle-games.tsv");
const ROWS: usize = 6;
const CELLS: i32 = 42;

/// Columns of discs from the bottom up: 0 is empty, and the players are 1 and 2.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Grid([[u8; ROWS]; 7]);

impl Grid {
    fn after(moves: &str) -> Self {
        let drop =
            |grid: Self, (discs, digit)| grid.drop(usize::from(digit - b'1'), discs).unwrap().0;
        (0..).zip(moves.bytes()).fold(Self::default(), drop)
    }

    /// The grid with one more disc on its `discs`, and whether that one makes four.
    fn drop(mut self, column: usize, discs: i32) -> Option<(Self, bool)> {
        let row = self.0[column].iter().position(|&cell| cell == 0)?;
        let player = 1 + (discs % 2) as u8;
        self.0[column][row] = player;
        let run = |across: isize, up: isize| {
            let at = |steps: isize| {
                self.0
                    .get(column.checked_add_signed(steps * across)?)?
                    .get(row.checked_add_signed(steps * up)?)
            };
            (1..4).take_while(|&steps| at(steps) == Some(&player)).count()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
        Some((
            self,
            directions.iter().any(|&(across, up)| run(across, up) + run(-across, -up) >= 3),
        ))
    }

    fn can_win(self, discs: i32) -> bool {
        (0..7).any(|column| self.drop(column, discs).is_some_and(|(_, wins)| wins))
    }
}

/// Negamax with alpha-beta pruning, which remembers upper bounds.
fn search(grid: Grid, discs: i32, mut alpha: i32, beta: i32, most: &mut HashMap<Grid, i32>) -> i32 {
    if discs == CELLS {
        return 0;
    }
    if grid.can_win(discs) {
        return (CELLS + 1 - discs) / 2;
    }
    let beta = beta.min(most.get(&grid).copied().unwrap_or((CELLS - 1 - discs) / 2));
    if alpha >= beta {
        return beta;
    }
    for (next, _) in [3, 2, 4, 1, 5, 0, 6].into_iter().filter_map(|column| grid.drop(column, discs))
    {
        alpha = alpha.max(-search(next, discs + 1, -beta, -alpha, most));
        if alpha >= beta {
            return alpha;
        }
    }
    most.insert(grid, alpha);
    alpha
}

fn score(moves: &str) -> i32 {
    search(Grid::after(moves), moves.len() as i32, -CELLS, CELLS, &mut HashMap::new())
}

fn scored() -> impl Iterator<Item = (&'static str, &'static str)> {
    SCORED.lines().map(|line| line.split_once('\t').unwrap())
}

#[test]
fn the_solver_agrees_with_the_plain_search_on_hundreds_of_middle_games() {
    assert!(scored().count() >= 300);
    for arguments in ["solve --no-book --threads 1", "solve --no-book --threads 3"] {
        let answers = run(arguments, SCORED).output;
        assert_eq!(
            answers.lines().collect::<Vec<_>>(),
            SCORED.replace('\t', " ").lines().collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_shortest_searches_still_give_the_stored_scores() {
    let late: Vec<_> = scored().filter(|(moves, _)| moves.len() >= 26).collect();
    assert!(late.len() >= 20);
    for (moves, stored) in late {
        assert_eq!(score(moves).to_string(), stored, "{moves}");
    }
}

/// Random moves that give the opponent no win in one.
fn careful_game(length: i32, rng: &mut fastrand::Rng) -> Option<String> {
    let (mut grid, mut moves) = (Grid::default(), String::new());
    for discs in 0..length {
        let safe = |column| {
            let (next, _) = grid.drop(column, discs)?;
            (!next.can_win(discs + 1)).then_some((column, next))
        };
        let (column, next) = rng.choice((0..7).filter_map(safe).collect::<Vec<_>>())?;
        grid = next;
        moves.push(char::from(b'1' + column as u8));
    }
    Some(moves)
}

#[test]
#[ignore = "takes minutes; it makes tests/data/middle-games.tsv"]
fn score_the_middle_games() {
    let (mut rng, mut table) = (fastrand::Rng::with_seed(1), String::new());
    for length in (0..360).map(|index| 15 + index % 12) {
        let moves =
            std::iter::repeat_with(|| careful_game(length, &mut rng)).flatten().next().unwrap();
        writeln!(table, "{moves}\t{}", score(&moves)).unwrap();
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/middle-games.tsv"), table)
        .unwrap();
}
