//! The people and the opponents, with the kind that is seated first.

use eframe::egui::{Align2, Role, Ui, vec2};

use super::state::{SeatAction, SeatScreen};
use crate::profile::{Look, Person};
use crate::rules::Player;
use crate::session::{Name, Seat};
use crate::text::{self, Message, msg};
use crate::ui::board::Discs;
use crate::ui::panels::{self, Draw, View, opponent, person};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Surface, Text};

const HEIGHT: f32 = 56.0;

enum Choice<'a> {
    Person(&'a Person),
    Nameless,
    New,
}

impl Draw for SeatScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("choose-player", player = self.side.number()), |ui, view| {
            let mut sections = [Self::people, Self::opponents];
            if !view.settings().seats()[self.side].is_person() {
                sections.reverse();
            }
            for section in sections {
                section(self, ui, view);
                ui.add_space(space::GAP);
            }
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        person::form(ui, view, (self.side, self.changing.as_ref()), |it| {
            SeatAction::Save(it).into()
        });
        if let Some(name) = &self.changing {
            let button = Button::new(msg!("remove-person")).icon(Icon::Bin);
            view.press(ui, button.width(ui.available_width()), SeatAction::Remove(name.clone()));
        }
    }
}

impl SeatScreen {
    fn people(&self, ui: &mut Ui, view: &mut View) {
        Text::heading(msg!("people")).show(ui);
        let people = view.shared.people().present().map(Choice::Person);
        let choices: Vec<_> = people.chain([Choice::Nameless, Choice::New]).collect();
        let across = if ui.available_width() >= 660.0 { 3 } else { 2 };
        for row in choices.chunks(across) {
            widgets::row_of(ui, across, |ui, width| {
                row.iter().for_each(|it| choice(ui, view, self.side, it, width))
            });
        }
    }

    fn opponents(&self, ui: &mut Ui, view: &mut View) {
        Text::heading(msg!("computer-opponents")).show(ui);
        let seated = view.settings().seats()[self.side].level();
        let pressed =
            opponent::path(ui, false, self.career.answer(), seated, text::name_with_level);
        view.actions.extend(pressed.map(|level| SeatAction::Sit(Seat::Computer(level)).into()));
    }
}

fn choice(ui: &mut Ui, view: &mut View, side: Player, choice: &Choice, width: f32) {
    match choice {
        Choice::Nameless => {
            sitter(ui, view, side, Name::default(), &Look::usual(view.settings(), side), width)
        }
        Choice::Person(Person { name, look, .. }) => {
            let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, space::TIGHT);
            sitter(ui, view, side, name.clone(), look, width - space::CONTROL - space::TIGHT);
            ui.spacing_mut().item_spacing.x = gap;
            let change = Button::new(msg!("change-named", name = name.as_str()))
                .icon(Icon::Pencil)
                .icon_only(true);
            view.press(
                ui,
                change.width(space::CONTROL).height(HEIGHT),
                SeatAction::OpenForm(Some(name.clone())),
            );
        }
        Choice::New => {
            let button =
                Button::new(msg!("new-person")).icon(Icon::Plus).width(width).height(HEIGHT);
            view.press(ui, button, SeatAction::OpenForm(None));
        }
    }
}

fn sitter(ui: &mut Ui, view: &mut View, side: Player, name: Name, look: &Look, width: f32) {
    let label = name.get().map_or(side.into(), Message::verbatim);
    let seat = Seat::Person(name);
    let discs = Discs::alike(ui.ctx(), view.settings(), look.colour, look.symbol.as_str());
    let surface =
        Surface::new(&label).selected(Role::Button, view.settings().seats()[side] == seat);
    let is_pressed = surface.show(ui, vec2(width, HEIGHT), |ui, rect, _| {
        discs.paint_one(ui.painter(), rect.left_center() + vec2(30.0, 0.0), 19.0, side);
        Text::new(Type::Strong, &label).rows(1).paint(
            ui,
            rect.left_center() + vec2(58.0, 0.0),
            Align2::LEFT_CENTER,
            width - 64.0,
        );
    });
    view.actions.extend(is_pressed.then(|| SeatAction::Sit(seat).into()));
}
