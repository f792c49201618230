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

    pub fn column(&self, size: Size) -> Option<Column> {
        self.text.and_then(Column::from_key).filter(|&column| size.has(column))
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
        match self.column(game.size()) {
            Some(column) => Command::Move(self.board.keyed_move(column)).into(),
            None if rules.has_pops() && key.eq_ignore_ascii_case(&Move::POP_SIGN) => {
                let is_wanted =
                    self.board.pending != Some(Pending::Pop) && game.outcome().is_none();
                self.board.pending = is_wanted.then_some(Pending::Pop);
                Action::ClearNotice
            }
            None if let Some(chosen) = rules.move_of_sign(key) => Command::Move(chosen).into(),
            None => Action::StrayKey(key.to_uppercase().collect()),
        }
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
