//! What a screen is given to draw with.

use eframe::egui::Ui;

use super::command::Command;
use crate::app::{Action, App, PersonForm};
use crate::profile::{Setting, Settings};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::Seat;
use crate::ui::board::{BoardMemory, Discs};
use crate::ui::widgets::{Button, Text};

/// Text that is being typed and is not yet the app's business. Each starts as `None`.
#[derive(Default)]
pub struct Drafts {
    pub symbols: Option<PerPlayer<String>>,
    pub person: Option<PersonForm>,
    pub arguments: Option<[String; 3]>,
    pub dialog_text: Option<String>,
    /// The controls behind "Rules" are unfolded.
    pub shows_rules: bool,
    pub shows_own_rules: Option<bool>,
    pub shows_two_clocks: bool,
    /// Who starts against a friend, where the host is player 1.
    pub first: Player,
    /// The focus has moved on from the overlay's title.
    pub is_title_passed: bool,
}

pub struct View<'a> {
    pub app: &'a App,
    pub discs: &'a Discs,
    pub drafts: &'a mut Drafts,
    pub board: &'a mut BoardMemory,
    pub actions: Vec<Action>,
}

impl<'a> View<'a> {
    pub fn settings(&self) -> &'a Settings {
        self.app.settings()
    }

    /// The discs of other seats than those on the screen.
    pub fn discs_of(&self, ui: &Ui, seats: &PerPlayer<Seat>) -> Discs {
        Discs::new(ui.ctx(), self.settings(), &self.app.looks(seats))
    }

    /// Shows a text in which pointing at a cell's name lights that cell.
    pub fn say_with_cells(&mut self, ui: &mut Ui, text: Text) {
        let (size, numbering) = (self.app.shown_game().map(Game::size), self.discs.numbering);
        let pointed_at = text.show_with_terms(ui, |word| numbering.cell_named(size?, word));
        self.board.pointed_at = self.board.pointed_at.or(pointed_at);
    }

    /// Shows a button that does `action`.
    pub fn press(&mut self, ui: &mut Ui, button: Button, action: Action) {
        if button.show(ui) {
            self.actions.push(action);
        }
    }

    /// Shows a command's button, as `style` makes it.
    pub fn command(&mut self, ui: &mut Ui, command: Command, style: impl FnOnce(Button) -> Button) {
        if style(command.button(ui.ctx())).show(ui) {
            self.actions.extend(command.action(self.app));
        }
    }

    /// Changes a setting, if its control gave a new value.
    pub fn change<T>(&mut self, value: Option<T>, setting: impl FnOnce(T) -> Setting) {
        self.actions.extend(value.map(setting).map(Action::Change));
    }
}
