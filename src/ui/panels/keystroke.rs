//! A key as a screen gets it, and what keys usually mean on a page and on a board.

use eframe::egui::{Context, FocusDirection, Key};

use crate::app::{Action, Command};
use crate::rules::{Column, Game, Move, Size};
use crate::text::Message;
use crate::ui::board::{BoardMemory, Pending};
use crate::ui::theme::Icon;

pub struct Keystroke<'a> {
    pub key: Option<Key>,
    /// On a keyboard for another script, the Latin letter of that key.
    pub text: Option<char>,
    pub has_shift: bool,
    pub ctx: &'a Context,
    pub board: &'a mut BoardMemory,
}

pub enum Meaning {
    Action(Action),
    /// It has been dealt with, or must have no effect.
    Nothing,
    /// It is for the focused widget.
    Widget,
}

impl Meaning {
    pub fn of(action: impl Into<Action>) -> Self {
        Self::Action(action.into())
    }
}

/// A button that is also on a digit or a letter.
pub struct Entry {
    pub key: char,
    pub icon: Icon,
    pub label: Message,
    pub action: Action,
}

impl Entry {
    pub fn new(key: char, icon: Icon, label: Message, action: impl Into<Action>) -> Self {
        Self { key, icon, label, action: action.into() }
    }
}

fn stray(key: char) -> Action {
    Action::StrayKey(key.to_uppercase().collect())
}

impl Keystroke<'_> {
    pub fn is_enter_or_space(&self) -> bool {
        matches!(self.key, Some(Key::Enter | Key::Space))
    }

    pub fn is_anything_focused(&self) -> bool {
        self.ctx.memory(|memory| memory.focused()).is_some()
    }

    /// It is when nothing else is.
    pub fn is_board_focused(&self) -> bool {
        self.ctx.memory(|memory| memory.focused()).is_none_or(|id| self.board.is_column(id))
    }

    pub fn is_enter_on_board(&self) -> bool {
        self.key == Some(Key::Enter) && self.is_board_focused()
    }

    /// Takes a column's letter or number, and gives `choose` the column once that is whole.
    pub fn on_columns(
        &mut self,
        size: Size,
        choose: impl FnOnce(&mut BoardMemory, Column) -> Action,
    ) -> Option<Meaning> {
        let is_on_board = |column: &Column| size.has(*column);
        let digit = self.text.and_then(|key| key.to_digit(10)).map(|it| it as usize);
        let column = match (self.board.first_digit, digit) {
            (Some(first), Some(second)) => {
                let number = 10 * first.number() + second;
                match Column::from_number(number).filter(is_on_board) {
                    Some(column) => column,
                    None => return Some(Meaning::of(Action::StrayKey(number.to_string()))),
                }
            }
            (Some(first), None) if self.is_enter_or_space() => first,
            (Some(_), None) if matches!(self.key, Some(Key::Escape | Key::Backspace)) => {
                (self.board.first_digit, self.board.pending) = (None, None);
                return Some(Meaning::Nothing);
            }
            (None, Some(first @ 1..)) if 10 * first <= size.columns() => {
                self.board.first_digit = Column::from_number(first);
                self.board.pending.take_if(|it| *it != Pending::Pop);
                return Some(Meaning::of(Action::ClearNotice));
            }
            _ => self.text.and_then(Column::from_key).filter(is_on_board)?,
        };
        Some(Meaning::Action(choose(self.board, column)))
    }

    pub fn on_page(&self) -> Meaning {
        if self.key == Some(Key::Escape) { Meaning::of(Action::Back) } else { Meaning::Widget }
    }

    /// On a page with nothing to do but read.
    pub fn on_text(&self) -> Meaning {
        let is_done = self.key == Some(Key::Enter) && !self.is_anything_focused();
        if is_done { Meaning::of(Action::Back) } else { self.on_page() }
    }

    pub fn on_entries(&self, entries: impl IntoIterator<Item = Entry>) -> Meaning {
        let is_pressed =
            |it: &Entry| self.text.is_some_and(|key| it.key.eq_ignore_ascii_case(&key));
        match entries.into_iter().find(is_pressed) {
            Some(entry) => Meaning::Action(entry.action),
            None if self.key == Some(Key::ArrowDown) && !self.is_anything_focused() => {
                self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
                Meaning::Nothing
            }
            None if let Some(key) = self.text.filter(|key| !key.is_whitespace()) => {
                Meaning::Action(stray(key))
            }
            None => self.on_page(),
        }
    }

    /// Where left and right step through moves, Shift makes them choose a column.
    pub fn step(&self) -> Option<Meaning> {
        let command = match self.key.filter(|_| !self.has_shift)? {
            Key::ArrowLeft => Command::Undo,
            Key::ArrowRight => Command::Redo,
            _ => return None,
        };
        self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        Some(Meaning::of(command))
    }

    pub fn on_board(&mut self, game: &Game) -> Meaning {
        let play = |board: &mut BoardMemory, column| Command::Move(board.keyed_move(column)).into();
        if let Some(meaning) = self.on_columns(game.size(), play) {
            if game.outcome().is_some() {
                self.board.first_digit = None;
            }
            return meaning;
        }
        match (self.key, self.text) {
            (Some(Key::Escape), _) if self.board.pending.take().is_some() => Meaning::Nothing,
            (Some(Key::Escape), _) => Meaning::of(Action::Back),
            _ if self.is_enter_or_space() && !self.is_board_focused() => Meaning::Widget,
            _ if self.is_enter_or_space() => {
                let column = self.board.aim(self.ctx, game.size());
                Meaning::of(Command::Move(self.board.keyed_move(column)))
            }
            (_, Some(key)) => Meaning::Action(self.typed_on_board(key, game)),
            _ => self.steer(game.size()),
        }
    }

    fn typed_on_board(&mut self, key: char, game: &Game) -> Action {
        let rules = game.rules();
        if rules.has_pops() && key.eq_ignore_ascii_case(&Move::POP_SIGN) {
            let is_wanted = self.board.pending != Some(Pending::Pop) && game.outcome().is_none();
            (self.board.pending, self.board.first_digit) =
                (is_wanted.then_some(Pending::Pop), None);
            return Action::ClearNotice;
        }
        rules.move_of_sign(key).map_or_else(|| stray(key), |chosen| Command::Move(chosen).into())
    }

    /// The arrows move along the columns, and up and down one.
    pub fn steer(&mut self, size: Size) -> Meaning {
        let (across, up) = match self.key {
            Some(Key::ArrowLeft) => (-1, 0),
            Some(Key::ArrowRight) => (1, 0),
            Some(Key::ArrowUp) if self.is_board_focused() => (0, 1),
            Some(Key::ArrowDown) if self.is_board_focused() => (0, -1),
            _ => return Meaning::Widget,
        };
        self.board.steer(self.ctx, size, across, up);
        Meaning::Nothing
    }
}
