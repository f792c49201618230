//! How a screen is drawn, and what it is given to draw with.

use eframe::egui::Ui;
use eframe::egui::util::IdTypeMap;

use super::keystroke::{Keystroke, Meaning};
use super::shortcut::Shortcut;
use crate::app::{self, Action, ImportAction, Permission, Screen, Shared};
use crate::profile::{Setting, Settings};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::ui::board::{BoardMemory, Discs};
use crate::ui::widgets::{Button, Text};

pub type App = app::App<dyn Draw>;

/// A screen's look and its keys. It changes nothing here, and asks for actions instead.
pub trait Draw: Screen {
    fn show(&self, ui: &mut Ui, view: &mut View);

    /// Fills the [`Dialog::OfScreen`](app::Dialog::OfScreen) that it has asked for.
    fn show_dialog(&self, _ui: &mut Ui, _view: &mut View) {}

    /// Gets the keys that are no shortcut, while nothing lies over it and no field is typed in.
    fn key(&self, stroke: &mut Keystroke, _shared: &Shared) -> Meaning {
        stroke.on_page()
    }

    /// Gets the keys that are typed in its dialog, if that is a sheet.
    fn dialog_key(&self, _stroke: &mut Keystroke, _shared: &Shared) -> Meaning {
        Meaning::Widget
    }

    fn pasted(&self, text: String) -> Action {
        Action::Import(ImportAction::Preview(text))
    }

    /// Whether it shows them itself, as over a board. Otherwise they go into a bar under the screen.
    fn places_notices(&self, shared: &Shared) -> bool {
        self.game(shared).is_some()
    }
}

/// What is not the app's business, and is forgotten when the screen or what lies over it changes.
#[derive(Default)]
pub struct Drafts {
    /// What is being typed, by layer and type.
    typed: IdTypeMap,
    /// The controls behind "Rules" are unfolded.
    pub shows_rules: bool,
    pub shows_own_rules: Option<bool>,
    pub shows_two_clocks: bool,
    /// The narrow row under the board has turned to its rarer buttons.
    pub shows_more: bool,
    /// A way to play was pressed on the Game Menu, so who plays is worth hearing.
    pub has_chosen_mode: bool,
    /// The focus has moved on from the overlay's title.
    pub is_title_passed: bool,
}

pub struct View<'a> {
    pub app: &'a App,
    pub shared: &'a Shared,
    pub discs: &'a Discs,
    pub drafts: &'a mut Drafts,
    pub board: &'a mut BoardMemory,
    pub actions: Vec<Action>,
}

impl<'a> View<'a> {
    pub fn settings(&self) -> &'a Settings {
        self.shared.settings()
    }

    /// Lends what is being typed, and says whether it has only just begun and so wants the focus.
    pub fn with_draft<T: Clone + Send + Sync + 'static, R>(
        &mut self,
        ui: &mut Ui,
        initial: impl FnOnce() -> T,
        edit: impl FnOnce(&mut Ui, &mut Self, &mut T, bool) -> R,
    ) -> R {
        let id = ui.layer_id().id;
        let kept = self.drafts.typed.get_temp(id);
        let is_new = kept.is_none();
        let mut draft = kept.unwrap_or_else(initial);
        let result = edit(ui, self, &mut draft, is_new);
        // Nothing can take the focus while a new dialog is only being measured.
        if !is_new || !ui.is_sizing_pass() {
            self.drafts.typed.insert_temp(id, draft);
        }
        result
    }

    /// The discs of other seats than those on the screen.
    pub fn discs_of(&self, ui: &Ui, seats: &PerPlayer<Seat>) -> Discs {
        Discs::new(ui.ctx(), self.settings(), &self.shared.looks(seats))
    }

    /// Shows a text in which pointing at a cell's name lights that cell.
    pub fn say_with_cells(&mut self, ui: &mut Ui, text: Text) {
        self.board.pointed_at = self.board.pointed_at.or(text.show_with_cells(ui));
    }

    pub fn permits(&self, action: &Action) -> bool {
        self.app.permits(action) == Permission::Granted
    }

    /// Shows a button that does `action`, and is off while the app does not permit that.
    pub fn press(&mut self, ui: &mut Ui, button: Button, action: impl Into<Action>) {
        self.offer(ui, button, Some(action.into()));
    }

    /// Likewise, and off while there is no action.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, action: Option<Action>) {
        let action = action.filter(|action| self.permits(action));
        let button = if action.is_some() { button } else { button.enabled(false) };
        if button.show(ui) {
            self.actions.extend(action);
        }
    }

    /// Shows a shortcut's button, as `style` makes it.
    pub fn shortcut(
        &mut self,
        ui: &mut Ui,
        shortcut: Shortcut,
        style: impl FnOnce(Button) -> Button,
    ) {
        self.offer(ui, style(shortcut.button(ui.ctx())), shortcut.action(self.settings()));
    }

    /// Changes a setting, if its control gave a new value.
    pub fn change<T>(&mut self, value: Option<T>, setting: impl FnOnce(T) -> Setting) {
        self.actions.extend(value.map(setting).map(Action::Change));
    }
}
