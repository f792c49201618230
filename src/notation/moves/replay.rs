//! From single moves, through the rules, to a game.

use super::spelling::{Step, Written};
use crate::notation::{MoveFault, NotationError};
use crate::rules::{Column, Game, MoveError};

pub fn play(steps: &[Step], mut game: Game) -> Result<Game, NotationError> {
    let size = game.size();
    // The first disc with a row shows from which end rows are counted.
    let mut counts_from_bottom = None;
    for (before, step) in steps.iter().enumerate() {
        let refuse = |fault: MoveFault| fault.at(before + 1);
        let (column, name) = match step.column {
            Written::Letter(letter) => (
                Column::from_letter(letter),
                letter.to_ascii_uppercase().escape_debug().to_string(),
            ),
            Written::Number(number) => (Column::from_number(number), number.to_string()),
            Written::Index(index) => (Column::from_index(index), index.to_string()),
        };
        let mover = game.board().to_move();
        let cell = match column.map(|column| game.play(column)) {
            Some(Ok(cell)) => cell,
            Some(Err(MoveError::GameOver)) => return Err(refuse(MoveFault::GameEnded(before))),
            Some(Err(MoveError::ColumnFull(column))) => {
                return Err(refuse(MoveFault::ColumnFull(column)));
            }
            Some(Err(MoveError::NoSuchColumn(_))) | None => {
                return Err(refuse(MoveFault::NoSuchColumn(name)));
            }
        };
        if let Some(player) = step.player.filter(|&player| player != mover) {
            return Err(refuse(MoveFault::OutOfTurn(player)));
        }
        if let Some(row) = step.row {
            let from_bottom = *counts_from_bottom.get_or_insert(row == cell.height() + 1);
            if row != if from_bottom { cell.height() + 1 } else { size.row_number(cell) } {
                return Err(refuse(MoveFault::WrongRow(cell.column(), row)));
            }
        }
    }
    Ok(game)
}
