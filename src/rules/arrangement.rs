//! Discs on a board with no moves behind them, and the game that leads there.

use super::move_order::{self, Search};
use super::{Board, Cell, Column, Game, PerPlayer, Player, Rules, Size};

/// Each disc rests on another or on the floor. Nothing else is sure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    rules: Rules,
    /// Each column's discs, from the bottom.
    stacks: Vec<Vec<Player>>,
}

/// Why no game leads to an arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    /// Each player's discs, which differ by more than one.
    Counts(PerPlayer<usize>),
    BothHaveFour,
    /// This player's four was not made by the last move.
    PlayAfterFour(Player),
    NoOrder,
    /// The search gave up, which happens only on large boards.
    OrderNotFound,
}

impl Arrangement {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, stacks: vec![Vec::new(); rules.size().columns()] }
    }

    pub fn of(board: &Board) -> Self {
        let stack = |column| (0..).map_while(|height| board.disc(column, height)).collect();
        Self { rules: board.rules(), stacks: board.size().each_column().map(stack).collect() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub fn at(&self, cell: Cell) -> Option<Player> {
        self.stacks.get(cell.column().index())?.get(cell.height()).copied()
    }

    /// Where the disc landed. `None` if the column is full or off the board.
    pub fn add(&mut self, column: Column, player: Player) -> Option<Cell> {
        let rows = self.size().rows();
        let stack = self.stacks.get_mut(column.index()).filter(|stack| stack.len() < rows)?;
        stack.push(player);
        Some(Cell::new(column, stack.len() - 1))
    }

    /// The discs above it fall.
    pub fn remove(&mut self, cell: Cell) -> Option<Player> {
        self.at(cell)?;
        Some(self.stacks[cell.column().index()].remove(cell.height()))
    }

    /// Gives a disc to `player`, if there is one in `cell`.
    pub fn recolour(&mut self, cell: Cell, player: Player) {
        if self.at(cell).is_some() {
            self.stacks[cell.column().index()][cell.height()] = player;
        }
    }

    pub fn counts(&self) -> PerPlayer<usize> {
        PerPlayer::from_fn(|player| {
            self.stacks.iter().flatten().filter(|&&it| it == player).count()
        })
    }

    /// Who has more discs, and so must have started.
    pub fn leader(&self) -> Option<Player> {
        let counts = self.counts();
        Player::BOTH.into_iter().find(|&player| counts[player] > counts[player.opponent()])
    }

    /// To look at, not to play on: it knows of no ending.
    pub fn board(&self, to_move: Player) -> Board {
        Board::stacked(self.rules, &self.stacks, to_move)
    }

    /// A game whose moves are all marked as reconstructed. `first` starts it, unless the counts say otherwise.
    pub fn game(&self, first: Player) -> Result<Game, Unreachable> {
        let counts = self.counts();
        if counts[Player::One].abs_diff(counts[Player::Two]) > 1 {
            return Err(Unreachable::Counts(counts));
        }
        let (first, last) = self.leader().map_or((first, first.opponent()), |it| (it, it));
        let mut failure = Unreachable::NoOrder;
        for (before, winning_move) in self.before_the_end(last)? {
            match move_order::find(&before.stacks, first) {
                Search::Found(order) => {
                    let game = Game::new(self.rules, first);
                    let game = game.followed_by(order.into_iter().chain(winning_move));
                    return Ok(game.with_reconstructed(usize::MAX));
                }
                Search::Impossible => {}
                Search::GaveUp => failure = Unreachable::OrderNotFound,
            }
        }
        Err(failure)
    }

    /// Each arrangement with no four that this one is, or that a winning move of `last` turns into it.
    fn before_the_end(&self, last: Player) -> Result<Vec<(Self, Option<Column>)>, Unreachable> {
        match [last, last.opponent()].map(|player| self.has_four(player)) {
            [false, false] => Ok(vec![(self.clone(), None)]),
            [true, true] => Err(Unreachable::BothHaveFour),
            [false, true] => Err(Unreachable::PlayAfterFour(last.opponent())),
            [true, false] => {
                let take_back = |column: Column| {
                    let mut before = self.clone();
                    let is_winning =
                        before.stacks[column.index()].pop()? == last && !before.has_four(last);
                    is_winning.then_some((before, Some(column)))
                };
                let ways: Vec<_> = self.size().each_column().filter_map(take_back).collect();
                if ways.is_empty() { Err(Unreachable::PlayAfterFour(last)) } else { Ok(ways) }
            }
        }
    }

    fn has_four(&self, player: Player) -> bool {
        self.rules.lines().any(|line| line.cells.iter().all(|&cell| self.at(cell) == Some(player)))
    }
}
