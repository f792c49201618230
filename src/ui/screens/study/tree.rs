//! The lines of a study, as a book prints them: each other move under the main one, and set in.

use eframe::egui::{Id, Rect, Ui, pos2, vec2};

use super::actions::StudyAction;
use super::state::StudyScreen;
use crate::app::Action;
use crate::rules::Move;
use crate::session::Passage;
use crate::text::{self, Message, msg};
use crate::ui::panels::View;
use crate::ui::panels::chip::{self, Chip, ChipLook};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::Text;

const INDENT: f32 = 22.0;
/// Lines that are nested deeper are set in no further.
const DEEPEST: usize = 5;

pub fn show(ui: &mut Ui, view: &mut View, studying: &StudyScreen) {
    let game = studying.game();
    let seen = Id::unique("study place");
    let has_moved =
        ui.data_mut(|data| data.get_temp::<Vec<Move>>(seen)).as_deref() != Some(game.moves());
    ui.data_mut(|data| data.insert_temp(seen, game.moves().to_vec()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::TIGHT, space::TIGHT);
        if game.reconstructed() > 0 {
            Text::caption(msg!("set-up-position", discs = game.reconstructed())).show(ui);
        }
        for passage in studying.study().passages(&game.history()[..game.reconstructed()]) {
            let (corner, depth) = (ui.cursor().min, passage.nesting.min(DEEPEST));
            ui.horizontal(|ui| {
                ui.add_space(INDENT * depth as f32);
                ui.vertical(|ui| moves_and_comment(ui, view, studying, &passage, has_moved));
            });
            for level in 0..depth {
                let x = corner.x + INDENT * level as f32 + 5.0;
                let rail = Rect::from_min_max(pos2(x, corner.y), pos2(x + 2.0, ui.cursor().top()));
                ui.painter().rect_filled(rail, 0.0, Palette::of(ui.ctx()).outline);
            }
        }
    });
}

fn moves_and_comment(
    ui: &mut Ui,
    view: &mut View,
    studying: &StudyScreen,
    passage: &Passage,
    has_moved: bool,
) {
    let (game, study) = (studying.game(), studying.study());
    let numbers: Vec<usize> = (passage.start + 1..=passage.path.len()).collect();
    let width = if game.size().cells() > 99 || game.rules().has_pops() {
        chip::WIDTH + 8.0
    } else {
        chip::WIDTH
    };
    let across = (((ui.available_width() + space::TIGHT) / (width + space::TIGHT)) as usize).max(1);
    for row in numbers.chunks(across) {
        ui.horizontal(|ui| {
            for &number in row {
                let (path, (_, place)) =
                    (&passage.path[..number], ui.allocate_space(vec2(width, chip::HEIGHT)));
                let (made, is_current) = (path[number - 1], path == game.moves());
                let (look, name) = if study.played.is_empty() || study.was_played(path) {
                    (ChipLook::Played, msg!("listed-move", number, column = made))
                } else {
                    (ChipLook::NotPlayed, msg!("tried-move", number, column = made))
                };
                let chip = Chip {
                    number,
                    label: text::move_sign(made),
                    player: game.side(number - 1),
                    look,
                    colour: None,
                    is_current,
                    name,
                };
                if chip.show(ui, view.discs, Id::unique(("study move", path)), place) {
                    view.actions.push(Action::from(StudyAction::GoTo(path.to_vec())));
                }
                if is_current && has_moved {
                    ui.scroll_to_rect(place, None);
                }
            }
        });
    }
    if !passage.comment.is_empty() {
        Text::new(Type::Small, Message::verbatim(passage.comment)).show(ui);
    }
}
