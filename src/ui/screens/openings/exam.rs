//! Master's main defences, and which of them are beaten.

use eframe::egui::{Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::Action;
use crate::coach::openings::Chapter;
use crate::engine::Level;
use crate::rules::Game;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{View, opponent};
use crate::ui::theme::{Icon, Mood, Palette, paint_face, say};
use crate::ui::widgets::{self, Button, Text};

const PICTURE: f32 = 68.0;
/// With these, Hard wins three games in four.
const ENOUGH_MOVES: usize = 30;

pub fn show(ui: &mut Ui, view: &mut View) {
    let has_passed = view.shared.progress().repertoire.has_passed_the_exam();
    Text::heading(msg!("exam")).show(ui);
    let about = match view.shared.progress().repertoire.moves_met() {
        _ if has_passed => msg!("exam-passed"),
        ..ENOUGH_MOVES => msg!("exam-about").then(msg!("exam-advice")),
        _ => msg!("exam-about"),
    };
    Text::body(&about).muted().show(ui);
    widgets::wrapped_row(ui, |ui| {
        let (_, face) = ui.allocate_space(vec2(PICTURE, PICTURE));
        if has_passed {
            opponent::trophy(ui, face.center(), 0.45 * PICTURE);
        } else {
            paint_face(ui.painter(), face, Level::Master, Mood::Calm);
        }
        Chapter::main_defences().iter().for_each(|it| defence(ui, view, it));
        let play =
            Button::new(msg!("play-opponent", opponent = text::opponent(Level::Master).name));
        view.press(ui, play.described(text::beside(msg!("exam"), about)), Action::SitTheExam);
    });
}

fn defence(ui: &mut Ui, view: &View, defence: &Game) {
    let (place, response) = ui.allocate_exact_size(vec2(1.2 * PICTURE, PICTURE), Sense::hover());
    board::paint_thumbnail(ui, defence, view.discs, place);
    let Some(column) = defence.last_move().map(|cell| cell.column()) else { return };
    let mut name = msg!("defence-open", column);
    if view.shared.progress().repertoire.has_beaten(defence) {
        let palette = Palette::of(ui.ctx());
        ui.painter().circle(place.center(), 16.0, palette.good, (2.0, palette.card));
        Icon::Tick.paint(ui.painter(), place.center(), 20.0, palette.card);
        name = msg!("defence-beaten", column);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say(&name)));
}
