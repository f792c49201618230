//! From single moves, through the rules, to a game.

use super::spelling::{Step, Written};
use crate::notation::{MoveFault, NotationError};
use crate::rules::{Column, Game, Move, MoveError};

pub fn play(steps: &[Step], mut game: Game) -> Result<Game, NotationError> {
    let size = game.size();
    // Whether rows may still be counted from the bottom, and from the top.
    let mut ends = [true; 2];
    let start = game.cursor();
    for step in steps {
        let before = game.cursor() - start;
        let refuse = |fault: MoveFault| fault.at(before + 1);
        let (column, name) = match step.column {
            Written::Letter(letter) => (
                Column::from_letter(letter),
                letter.to_ascii_uppercase().escape_debug().to_string(),
            ),
            Written::Number(number) => (Column::from_number(number), number.to_string()),
            Written::Index(index) => (Column::from_index(index), index.to_string()),
        };
        // A label may name who drops a disc, or whose it is.
        let movers = [game.board().mover(), game.board().to_move()];
        let chosen = column.map(if step.is_pop { Move::Pop } else { Move::Drop });
        let cell = chosen.and_then(|it| game.board().cell_of(it));
        match chosen.map(|it| game.play(it)) {
            Some(Ok(())) => {}
            None if matches!(step.column, Written::Letter(Move::POP_SIGN))
                && !game.rules().has_pops() =>
            {
                return Err(refuse(MoveFault::Illegal(MoveError::NoPops)));
            }
            Some(Err(MoveError::NoSuchColumn(_))) | None => {
                return Err(refuse(MoveFault::NoSuchColumn(name)));
            }
            Some(Err(illegal)) => return Err(refuse(fault(illegal, before))),
        }
        if let Some(player) = step.player.filter(|it| !movers.contains(it)) {
            return Err(refuse(MoveFault::OutOfTurn(player)));
        }
        if let Some((row, cell)) = step.row.zip(cell) {
            ends = [ends[0] && row == cell.height() + 1, ends[1] && row == size.row_number(cell)];
            if ends == [false; 2] {
                return Err(refuse(MoveFault::WrongRow(cell.column(), row)));
            }
        }
        if let Some(then) = step.then {
            game.play(then).map_err(|illegal| fault(illegal, before + 1).at(before + 2))?;
        }
    }
    Ok(game)
}

fn fault(illegal: MoveError, before: usize) -> MoveFault {
    match illegal {
        MoveError::GameOver => MoveFault::GameEnded(before),
        other => MoveFault::Illegal(other),
    }
}
