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
use crate::ui::theme::{Palette, fonts, space};
use crate::ui::widgets::{self, Field, Surface, Text};

/// For the person of that name, or else for a new one on `side`.
pub fn form(
    ui: &mut Ui,
    view: &mut View,
    (side, name): (Player, Option<&Name>),
    save: impl FnOnce(PersonForm) -> Action,
) {
    let shared = view.shared;
    let (form, is_entered) = view.with_draft(
        ui,
        || shared.person_form(side, name),
        |ui, view, form, is_new| {
            let is_entered = fields(ui, view, form, is_new);
            (form.clone(), is_entered)
        },
    );
    footer(ui, view, msg!("save"), Some(save(form)), is_entered);
}

/// Says whether Enter was pressed in one.
fn fields(ui: &mut Ui, view: &View, form: &mut PersonForm, is_new: bool) -> bool {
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
    colours(ui, view, form);
    if !fonts::can_draw(ui.ctx(), &form.symbol) {
        Text::body(msg!("person-symbol-has-no-font"))
            .colour(Palette::of(ui.ctx()).caution)
            .show_and_announce(ui);
    }
    let is_alike = |it: &&Person| {
        Some(&it.name) != form.was.as_ref()
            && (it.look.colour == form.colour || it.look.symbol.as_str() == form.symbol)
    };
    if let Some(other) = view.shared.people().present().find(is_alike) {
        Text::caption(msg!("look-is-shared", name = other.name.as_str())).show(ui);
    }
    if let Some(inherits) = form.inherits.as_mut().filter(|_| view.shared.has_been_used()) {
        *inherits = widgets::switch(ui, msg!("inherit"), *inherits).unwrap_or(*inherits);
    }
    is_entered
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
