//! What can be read off a position without looking ahead.

use crate::rules::{Board, Cell, Column, Direction, Line, Move, Outcome, Player};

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
                (above.height() < board.size().rows() && board.completes_line(above, player))
                    .then_some(Self::Stacked([cell, above]))
            }
            [left, right, ..] => {
                let is_open_three = board.rules().lines_through(left).any(|line| {
                    line.cells[0] == left
                        && board.size().step(left, line.direction, line.cells.len() as isize)
                            == Some(right)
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

    pub fn cells(self) -> [Cell; 2] {
        let (Self::OpenThree(cells) | Self::Double(cells) | Self::Stacked(cells)) = self;
        cells
    }
}

/// The cell where the player to move would make four at once.
pub fn winning_drop(board: &Board) -> Option<Cell> {
    board.winning_drops(board.to_move()).next()
}

/// Whether a disc in `cell` would let the opponent of the player to move make four on top of it.
pub fn is_under_a_threat(board: &Board, cell: Cell) -> bool {
    let above = Cell::new(cell.column(), cell.height() + 1);
    above.height() < board.size().rows() && board.completes_line(above, board.to_move().opponent())
}

/// The move with which the opponent wins, if `played` lets them.
pub fn winning_reply(board: &Board, played: impl Into<Move>) -> Option<Move> {
    let played = played.into();
    // The one that the move has just made possible is the more surprising.
    board.after(played).ok()?.winning_moves().min_by_key(|it| it.column() != played.column())
}

/// The moves that do not lose on the spot.
pub fn safe_moves(board: &Board) -> impl Iterator<Item = Move> {
    let loss = Some(Outcome::Win(board.to_move().opponent()));
    let is_safe =
        move |next: Board| next.outcome() != loss && next.winning_moves().next().is_none();
    board.legal_moves().filter(move |&it| board.after(it).is_ok_and(is_safe))
}

/// Those of them that are drops, from the middle outwards.
pub fn safe_columns(board: &Board) -> Vec<Column> {
    let mut columns: Vec<_> = safe_moves(board).filter_map(Move::dropped).collect();
    columns.sort_by_key(|&column| board.size().off_centre(column));
    columns
}

/// The fullest line through `cell` that `player` has begun, in each direction that has one.
pub fn crossing_lines(board: &Board, cell: Cell, player: Player) -> Vec<Line> {
    let fullest = |direction| {
        let lines = board.begun_lines(cell, player).filter(|(it, _)| it.direction == direction);
        lines.max_by_key(|&(_, discs)| discs).map(|(line, _)| line)
    };
    Direction::ALL.into_iter().filter_map(fullest).collect()
}

/// Whether `cell` is on one of the rows that `player` gets when the board fills up by following.
pub fn is_on_own_row(board: &Board, cell: Cell, player: Player) -> bool {
    let mover_fills_the_board = board.empty_cells() % 2 == 1;
    let gets_top_row = mover_fills_the_board == (player == board.to_move());
    (board.size().row_number(cell) % 2 == 1) == gets_top_row
}

/// While so few discs are down, no threat is in sight.
pub fn is_opening(board: &Board) -> bool {
    5 * (board.discs() + 1) < board.size().cells()
}
