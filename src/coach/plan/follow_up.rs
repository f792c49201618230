//! Who gets which cell, when one player wins by answering every move.
//!
//! The follower plays on top of each of the opponent's discs, and so gets every second cell. Where
//! that leaves a cell over at the foot of two columns, the two are a pair: the opponent takes one,
//! and the follower the other. This is the solver's rule of the same name, kept to what a picture
//! can show.

use crate::coach::tactics::{is_under_a_threat, winning_drop};
use crate::rules::{Board, Cell, Column, Line, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FollowUp {
    pub follower: Player,
    /// Who gets each empty cell that can still be played, apart from the pair.
    pub owners: Vec<(Cell, Player)>,
    pub pair: Option<[Cell; 2]>,
    /// A four that the follower's cells complete. With none, the plan only holds the draw.
    pub four: Option<Line>,
    /// For a plan with exceptions to that pattern: the cells to take while none of the follower's
    /// own is open. Its `owners` are then the follower's alone, who may also have to block.
    pub spares: Option<Vec<Cell>>,
}

impl FollowUp {
    /// The plan by which the player who has just moved wins, if there is one.
    pub fn of(board: &Board) -> Option<Self> {
        let follower = board.to_move().opponent();
        if !board.rules().has_only_drops()
            || board.outcome().is_some()
            || winning_drop(board).is_some()
            || board.winning_drops(follower).next().is_some()
        {
            return None;
        }
        // A column that ends in a threat never fills up, so its rows may be shared the other way round.
        let turned = board.threats(follower).map(|threat| Some(threat.column()));
        [None].into_iter().chain(turned).find_map(|turned| Self::sharing(board, turned))
    }

    fn sharing(board: &Board, turned: Option<Column>) -> Option<Self> {
        let (size, opponent) = (board.size(), board.to_move());
        let follower = opponent.opponent();
        let (mut owners, mut left_over) = (Vec::new(), Vec::new());
        for column in board.open_columns() {
            let is_turned = turned == Some(column);
            let mut ends_in_a_threat = false;
            for cell in (board.height(column)..size.rows()).map(|height| Cell::new(column, height))
            {
                if (size.row_number(cell) % 2 == 1) == is_turned {
                    owners.push((cell, opponent));
                } else if board.is_playable(cell) {
                    left_over.push(cell);
                } else {
                    owners.push((cell, follower));
                    ends_in_a_threat = board.completes_line(cell, follower);
                    if ends_in_a_threat {
                        break;
                    }
                }
            }
            if is_turned && !ends_in_a_threat {
                return None;
            }
        }
        let pair = if left_over.is_empty() { None } else { Some(left_over.try_into().ok()?) };

        let mut filled = vec![None; size.cells()];
        for (cell, owner) in board.occupied().chain(owners.iter().copied()) {
            filled[size.index_of(cell)] = Some(owner);
        }
        let fours_of = |player: Player, extra: Option<Cell>| {
            let filled = &filled;
            let is_owned = move |&cell: &Cell| {
                filled[size.index_of(cell)] == Some(player) || extra == Some(cell)
            };
            board.rules().lines().filter(move |line| line.cells.iter().all(is_owned))
        };
        let extras = pair.map_or([None; 2], |pair: [Cell; 2]| pair.map(Some));
        if extras.into_iter().any(|extra| fours_of(opponent, extra).next().is_some()) {
            return None;
        }
        let missing = |line: &Line| line.cells.iter().filter(|&&it| board.at(it).is_none()).count();
        let four = fours_of(follower, None).min_by_key(missing)?;
        Some(Self { follower, owners, pair, four: Some(four), spares: None })
    }

    /// Whether the game has kept to the plan so far.
    pub fn holds_on(&self, board: &Board) -> bool {
        self.owners.iter().all(|&(cell, owner)| board.at(cell) != Some(owner.opponent()))
    }

    /// The follower's answer, on the board after the opponent has played `cell`.
    pub fn answer(&self, board: &Board, cell: Cell) -> Column {
        if let Some(spares) = &self.spares {
            let is_own = |it| self.owners.contains(&(it, self.follower));
            let choices = choices(board, is_own, |it| spares.contains(&it));
            return winning_drop(board).or(choices.first().copied()).unwrap_or(cell).column();
        }
        let partner = self.pair.and_then(|[left, right]| match cell {
            _ if cell == left => Some(right),
            _ if cell == right => Some(left),
            _ => None,
        });
        winning_drop(board).or(partner).unwrap_or(cell).column()
    }
}

/// Where a follower who cannot win at once may play under a plan with exceptions: the block, or
/// else any open cell of their own, or else any spare one, but never under a threat.
pub(super) fn choices(
    board: &Board,
    is_own: impl Fn(Cell) -> bool,
    is_spare: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    if let Some(block) = board.winning_drops(board.to_move().opponent()).next() {
        return vec![block];
    }
    let open = |has_role: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        let cells = board.open_columns().filter_map(|column| board.landing(column).ok());
        cells.filter(|&cell| has_role(cell) && !is_under_a_threat(board, cell)).collect()
    };
    Some(open(&is_own)).filter(|own| !own.is_empty()).unwrap_or_else(|| open(&is_spare))
}
