//! Setting up a position disc by disc.

use std::sync::Arc;

use super::{App, Screen};
use crate::rules::{
    Arrangement, Board, Cell, Column, Game, MoveError, PerPlayer, Player, Unreachable,
};
use crate::session::{Refusal, Seat};
use crate::task::{Task, Wake};

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    InTurn,
    Disc(Player),
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Choose(Brush),
    /// The brush, on a cell or on the top of a column.
    Press(Cell),
    PressColumn(Column),
    RemoveTop(Column),
    /// A disc is let go over a column, or off the board. It came from a cell, or from the supply.
    Drag {
        player: Player,
        from: Option<Cell>,
        to: Option<Column>,
    },
    /// Where the counts leave it open.
    Mover(Player),
    Clear,
    Undo,
    Done,
}

pub struct SettingUp {
    pub arrangement: Arrangement,
    pub brush: Brush,
    pub(super) seats: PerPlayer<Seat>,
    /// Who moves if the counts are equal.
    first: Player,
    earlier: Vec<Arrangement>,
    game: Task<Result<Game, Unreachable>>,
    /// Done was pressed before `game` had answered.
    is_done: bool,
    wake: Wake,
}

impl SettingUp {
    pub(super) fn new(board: &Board, seats: PerPlayer<Seat>, wake: &Wake) -> Self {
        let arrangement = Arrangement::of(board);
        let first = arrangement.leader().unwrap_or(board.to_move());
        let (earlier, game, wake) = (Vec::new(), Task::default(), Arc::clone(wake));
        let mut setting_up = Self {
            arrangement,
            brush: Brush::InTurn,
            seats,
            first,
            earlier,
            game,
            is_done: false,
            wake,
        };
        setting_up.check();
        setting_up
    }

    pub fn to_move(&self) -> Player {
        self.arrangement.leader().map_or(self.first, Player::opponent)
    }

    /// Whose disc a click adds.
    pub fn in_hand(&self) -> Option<Player> {
        match self.brush {
            Brush::InTurn => Some(self.to_move()),
            Brush::Disc(player) => Some(player),
            Brush::Eraser => None,
        }
    }

    /// Why no game leads here, once that is known.
    pub fn fault(&self) -> Option<Unreachable> {
        self.game.answer()?.as_ref().err().copied()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.game.is_working()
    }

    fn check(&mut self) {
        let (arrangement, first) = (self.arrangement.clone(), self.first);
        (self.game, self.is_done) =
            (Task::start(&self.wake, move |_| Some(arrangement.game(first))), false);
    }

    fn edit(&mut self, edit: Edit) -> Result<(), MoveError> {
        let mut next = self.arrangement.clone();
        let top = |column| self.arrangement.board(self.first).top(column);
        let add = |next: &mut Arrangement, column, player| {
            next.add(column, player).map(drop).ok_or(MoveError::ColumnFull(column))
        };
        match (edit, self.brush) {
            (Edit::Choose(brush), _) => self.brush = brush,
            (Edit::Mover(player), _) => self.first = player,
            (Edit::Press(cell), Brush::Eraser) => _ = next.remove(cell),
            (Edit::Press(cell), Brush::Disc(player))
                if next.at(cell) == Some(player.opponent()) =>
            {
                next.recolour(cell, player)
            }
            (Edit::Press(cell), _) => return self.edit(Edit::PressColumn(cell.column())),
            (Edit::RemoveTop(column), _) | (Edit::PressColumn(column), Brush::Eraser) => {
                _ = top(column).and_then(|it| next.remove(it))
            }
            (Edit::PressColumn(column), _) => {
                add(&mut next, column, self.in_hand().unwrap_or_default())?
            }
            (Edit::Drag { player, from, to }, _) => {
                from.and_then(|cell| next.remove(cell));
                to.map_or(Ok(()), |column| add(&mut next, column, player))?;
            }
            (Edit::Clear, _) => next = Arrangement::empty(self.arrangement.rules()),
            (Edit::Undo, _) => {
                self.arrangement = self.earlier.pop().unwrap_or_else(|| next.clone());
                next.clone_from(&self.arrangement);
            }
            (Edit::Done, _) => {
                self.is_done = true;
                return Ok(());
            }
        }
        if next != self.arrangement {
            self.earlier.push(std::mem::replace(&mut self.arrangement, next));
        }
        self.check();
        Ok(())
    }
}

impl App {
    /// Whether discs have been set up that are in no study yet.
    pub fn has_unkept_position(&self) -> bool {
        matches!(self.screen(), Screen::SetUp(setting_up) if setting_up.can_undo())
    }

    pub(super) fn set_up(&mut self, edit: Edit) {
        let Screen::SetUp(setting_up) = self.screens.top_mut() else { return };
        if let Err(error) = setting_up.edit(edit) {
            self.feedback.refuse(Refusal::Illegal(error).into());
        }
    }

    /// Follows every action and tick.
    pub(super) fn follow_setting_up(&mut self) {
        let Screen::SetUp(setting_up) = self.screens.top_mut() else { return };
        setting_up.game.poll();
        if let Some(Ok(game)) = setting_up.game.answer().filter(|_| setting_up.is_done).cloned() {
            self.study_position(game);
        }
    }
}
