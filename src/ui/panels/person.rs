//! The dialog for a person's name, symbol and colour.

use eframe::egui::{Align, Layout, Role, Ui, Vec2};

use super::dialog::{footer, is_submitted};
use super::symbols;
use super::view::View;
use crate::app::{Action, PersonForm};
use crate::profile::{Colour, Person, Symbol};
use crate::rules::Player;
use crate::session::Name;
use crate::text::msg;
use crate::ui::board::Discs;
use crate::ui::theme::{Icon, Palette, fonts, space};
use crate::ui::widgets::{self, Button, Field, Surface, Text};

pub fn dialog(ui: &mut Ui, view: &mut View, side: Player, name: Option<&Name>) {
    let is_new = view.drafts.person.is_none();
    let mut form = view.drafts.person.take().unwrap_or_else(|| view.app.person_form(side, name));
    let mut is_entered = false;
    ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
        let room = ui.available_width();
        for (field, text, width) in [
            (
                Field::new(msg!("name")).takes_focus(is_new),
                &mut form.name,
                room - 110.0 - space::GAP,
            ),
            (Field::new(msg!("symbol")), &mut form.symbol, 110.0),
        ] {
            ui.vertical(|ui| {
                ui.set_width(width);
                let response = field.show(ui, text);
                if is_submitted(&response) {
                    // If it is refused, the dialog stays and the typing goes on.
                    response.request_focus();
                    is_entered = true;
                }
            });
        }
    });
    symbols::picker(ui, msg!("symbol"), &mut form.symbol);
    colours(ui, view, &mut form);
    if !fonts::can_draw(ui.ctx(), &form.symbol) {
        Text::body(msg!("person-symbol-has-no-font"))
            .colour(Palette::of(ui.ctx()).caution)
            .show_and_announce(ui);
    }
    let is_alike = |it: &&Person| {
        Some(&it.name) != name
            && (it.look.colour == form.colour || it.look.symbol.as_str() == form.symbol)
    };
    if let Some(other) = view.app.people().present().find(is_alike) {
        Text::caption(msg!("look-is-shared", name = other.name.as_str())).show(ui);
    }
    if let Some(inherits) = form.inherits.as_mut().filter(|_| view.app.has_been_used()) {
        *inherits = widgets::switch(ui, msg!("inherit"), *inherits).unwrap_or(*inherits);
    }
    view.drafts.person = (!ui.is_sizing_pass() || !is_new).then(|| form.clone());
    footer(ui, view, msg!("save"), Some(Action::SavePerson(side, form)), is_entered);
    if let Some(name) = name {
        let button = Button::new(msg!("remove-person")).icon(Icon::Bin).width(ui.available_width());
        view.press(ui, button, Action::RemovePerson(name.clone()));
    }
}

/// The person's disc in each colour.
fn colours(ui: &mut Ui, view: &View, form: &mut PersonForm) {
    let symbol = if Symbol::new(&form.symbol).is_ok() { form.symbol.trim() } else { "" };
    widgets::row_of(ui, Colour::ALL.len(), |ui, width| {
        for colour in Colour::ALL {
            let discs = Discs::alike(ui.ctx(), view.settings(), colour, symbol);
            let surface = Surface::new(colour)
                .described(msg!("colour"))
                .selected(Role::RadioButton, colour == form.colour);
            if surface.show(ui, Vec2::splat(width), |ui, rect, _| {
                discs.paint_one(ui.painter(), rect.center(), 0.36 * width, Player::One)
            }) {
                form.colour = colour;
            }
        }
    });
}
