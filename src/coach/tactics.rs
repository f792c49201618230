//! The shapes that win games, read off a position or a line of perfect play.

use crate::rules::{Board, Cell, Column, Outcome, Player};

/// A threat that cannot be parried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// Three in a line with both ends playable.
    OpenThree([Cell; 2]),
    /// Any other two winning cells that are playable at once.
    Double([Cell; 2]),
    /// A playable winning cell with another on top of it.
    Stacked([Cell; 2]),
}

impl Fork {
    /// The fork that `player` has on `board`.
    pub fn of(board: &Board, player: Player) -> Option<Self> {
        let drops: Vec<Cell> = board.winning_drops(player).collect();
        match drops[..] {
            [] => None,
            [cell] => {
                let above = Cell::new(cell.column(), cell.height() + 1);
                (above.height() < board.size().rows() && board.completes_four(above, player))
                    .then_some(Self::Stacked([cell, above]))
            }
            [left, right, ..] => {
                let is_open_three = board.rules().lines_through(left).any(|line| {
                    line.cells[0] == left
                        && board.size().step(left, line.direction, 4) == Some(right)
                        && line.cells[1..].iter().all(|&cell| board.at(cell) == Some(player))
                });
                Some(if is_open_three {
                    Self::OpenThree([left, right])
                } else {
                    Self::Double([left, right])
                })
            }
        }
    }

    /// The fork that the player to move makes in `column`, unless the opponent then wins first.
    pub fn made_by(board: &Board, column: Column) -> Option<Self> {
        let next = board.after(column).ok()?;
        Self::of(&next, board.to_move())
            .filter(|_| next.winning_drops(next.to_move()).next().is_none())
    }

    pub fn cells(self) -> [Cell; 2] {
        let (Self::OpenThree(cells) | Self::Double(cells) | Self::Stacked(cells)) = self;
        cells
    }
}

/// How a won line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayToWin {
    Fork(Fork),
    /// The loser has only moves under the winner's threats, and opens this one.
    NoSafeMove(Cell),
}

/// What a line of perfect play shows about a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub winner: Player,
    pub way_to_win: WayToWin,
    /// The winner's moves before the winning one.
    pub preparation: usize,
    /// Whether each of them threatens to win at once.
    pub is_forcing: bool,
}

/// How a plan gets to its fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    AtOnce,
    Forcing,
    Quiet,
}

impl Plan {
    pub fn pace(self) -> Pace {
        match self.preparation {
            0 | 1 => Pace::AtOnce,
            _ if self.is_forcing => Pace::Forcing,
            _ => Pace::Quiet,
        }
    }

    /// `None` unless the line ends in a win that its loser could not have stopped on their last move.
    pub fn of(start: &Board, line: &[Column]) -> Option<Self> {
        let mut boards = vec![start.clone()];
        for &column in line {
            boards.push(boards.last()?.after(column).ok()?);
        }
        let [leading @ .., _, end] = &boards[..] else { return None };
        let (Some(Outcome::Win(winner)), last_chance) = (end.outcome(), leading.last()?) else {
            return None;
        };
        let way_to_win = match Fork::of(last_chance, winner) {
            Some(fork) => WayToWin::Fork(fork),
            None if last_chance.winning_drops(winner).next().is_none()
                && !has_safe_move(last_chance) =>
            {
                WayToWin::NoSafeMove(end.top(*line.last()?)?)
            }
            None => return None,
        };
        let after_winners_moves =
            || leading.iter().skip(1).filter(|board| board.to_move() != winner);
        let is_forcing =
            after_winners_moves().all(|board| board.winning_drops(winner).next().is_some());
        Some(Self { winner, way_to_win, preparation: after_winners_moves().count(), is_forcing })
    }
}

/// Whether the move lets the opponent win on the spot.
pub fn loses_at_once(board: &Board, column: Column) -> bool {
    board.after(column).is_ok_and(|next| next.winning_drops(next.to_move()).next().is_some())
}

fn has_safe_move(board: &Board) -> bool {
    board.legal_moves().any(|column| !loses_at_once(board, column))
}

/// Whether `cell` is on one of the rows that `player` gets when the board fills up by following.
pub fn is_on_own_row(board: &Board, cell: Cell, player: Player) -> bool {
    let mover_fills_the_board = (board.size().cells() - board.discs()) % 2 == 1;
    let gets_top_row = mover_fills_the_board == (player == board.to_move());
    (board.size().row_number(cell) % 2 == 1) == gets_top_row
}
