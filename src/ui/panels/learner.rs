//! Choosing whose lessons, puzzles and progress are shown.

use eframe::egui::Ui;

use super::view::View;
use crate::profile::Setting;
use crate::session::Name;
use crate::text::{self, msg};
use crate::ui::widgets;

/// With no people there is no choice, and nothing is shown.
pub fn chooser(ui: &mut Ui, view: &mut View) {
    let mut people = view.shared.people().present().peekable();
    if people.peek().is_some() {
        let names = people.map(|person| person.name.clone()).chain([Name::default()]);
        let options = names.map(|name| (name.clone(), text::person(&name.shortened(20))));
        let picked =
            widgets::choice_among(ui, msg!("whose"), options, Some(&view.settings().learner()));
        view.change(picked, |name| Setting::Learner(Some(name)));
    }
}
