//! The discs so far, and whether a game leads to them.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{Action, Command, Permission, Screen, ScreenAction, Shared};
use crate::rules::{
    Arrangement, Board, Cell, Column, Game, MoveError, PerPlayer, Player, Unreachable,
};
use crate::session::{Refusal, Seat};
use crate::task::{Task, Wake};
use crate::text::{Message, msg};
use crate::ui::screens::study::StudyAction;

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
    Done,
}

pub struct SetUpScreen {
    pub arrangement: Arrangement,
    pub brush: Brush,
    /// The cells that the last edit changed.
    pub changed: Vec<Cell>,
    seats: PerPlayer<Seat>,
    /// Who moves if the counts are equal.
    first: Player,
    earlier: Vec<Arrangement>,
    game: Task<Result<Game, Unreachable>>,
    /// Done was pressed before `game` had answered.
    is_done: bool,
    wake: Wake,
}

impl SetUpScreen {
    pub fn new(board: &Board, seats: PerPlayer<Seat>, shared: &Shared) -> Self {
        let arrangement = Arrangement::of(board);
        let first = arrangement.leader().unwrap_or(board.to_move());
        let (earlier, game, wake) =
            (Vec::new(), Task::default(), Arc::clone(shared.library.wake()));
        let mut setting_up = Self {
            arrangement,
            brush: Brush::InTurn,
            changed: Vec::new(),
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

    fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn check(&mut self) {
        let (arrangement, first) = (self.arrangement.clone(), self.first);
        (self.game, self.is_done) =
            (Task::start(&self.wake, move |_| Some(arrangement.game(first))), false);
    }

    /// Returns what it was.
    fn change_to(&mut self, next: Arrangement) -> Arrangement {
        let differs = |&cell: &Cell| next.at(cell) != self.arrangement.at(cell);
        self.changed = next.size().each_cell().filter(differs).collect();
        std::mem::replace(&mut self.arrangement, next)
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
            (Edit::Done, _) => {
                self.is_done = true;
                return Ok(());
            }
        }
        if next != self.arrangement {
            let before = self.change_to(next);
            self.earlier.push(before);
        }
        self.check();
        Ok(())
    }
}

impl Screen for SetUpScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        self.game.poll();
        let game = self.game.answer().filter(|_| self.is_done)?.clone().ok()?;
        Some(Action::Leave(Some(Box::new(StudyAction::StartFrom(game.into()).into()))))
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.game.is_working()
    }

    fn permits(&self, command: Command, _: &Shared) -> Permission {
        match command {
            Command::Analysis => Permission::DeniedBecause(msg!("no-analysis-here")),
            _ => Permission::only_if(command == Command::Undo && self.can_undo()),
        }
    }

    fn obey(&mut self, _undo: Command, _: &mut Shared) -> Option<Action> {
        let before = self.earlier.pop()?;
        self.change_to(before);
        self.check();
        None
    }

    fn seats(&self, _: &Shared) -> PerPlayer<Seat> {
        self.seats.clone()
    }

    fn unkept_work(&self) -> Option<Message> {
        self.can_undo().then(|| msg!("farewell-position"))
    }
}

impl ScreenAction for Edit {
    type Screen = SetUpScreen;

    fn is_possible(&self, screen: &SetUpScreen, _: &Shared) -> bool {
        match *self {
            Self::Done => screen.fault().is_none(),
            Self::Mover(player) => screen.arrangement.leader() != Some(player),
            _ => true,
        }
    }

    fn apply(self, screen: &mut SetUpScreen, shared: &mut Shared) -> Option<Action> {
        if let Err(error) = screen.edit(self) {
            shared.feedback.refuse(Refusal::Illegal(error).into());
        }
        None
    }
}
