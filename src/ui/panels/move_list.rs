//! The moves of a game, each a button that shows its position.

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::view::View;
use crate::app::Action;
use crate::coach::Verdict;
use crate::rules::Game;
use crate::text::{self, msg};
use crate::ui::theme::{Icon, Palette, Type, say, space};
use crate::ui::widgets::{self, Button};

pub const ROW_HEIGHT: f32 = 30.0;

pub fn verdict_colour(verdict: Verdict, palette: &Palette) -> Color32 {
    match verdict {
        Verdict::Best | Verdict::Good => palette.good,
        Verdict::Mistake => palette.caution,
        Verdict::Blunder => palette.danger,
    }
}

/// The sign that chess players put after such a move.
fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Good => "",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

/// Buttons that step back and forward.
pub fn steps(ui: &mut Ui, view: &mut View, [can_go_back, can_go_on]: [bool; 2], width: f32) {
    for (label, icon, is_enabled, action) in [
        (msg!("previous-move"), Icon::Back, can_go_back, Action::Undo),
        (msg!("next-move"), Icon::Forward, can_go_on, Action::Redo),
    ] {
        view.press(
            ui,
            Button::new(label).icon(icon).icon_only(true).enabled(is_enabled).width(width),
            action,
        );
    }
}

/// Fills `height`, and keeps the current move in view.
pub fn show(ui: &mut Ui, view: &mut View, game: &Game, verdicts: &[Verdict], height: f32) {
    let moves = game.history().len();
    // An even number, so that each player's moves stand under each other.
    let across = 2 * ((ui.available_width() / 146.0) as usize).max(1);
    let pitch = ROW_HEIGHT + space::TIGHT;
    let rows_shown = ((height + space::TIGHT) / pitch).floor().max(1.0);
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .max_height(rows_shown * pitch - space::TIGHT)
        .min_scrolled_height(0.0)
        .auto_shrink([false, true]);
    let (id, seen) = (
        Id::unique("move list"),
        (ui.scope_id(), game.cursor(), moves, across, rows_shown as usize),
    );
    if ui.data(|data| data.get_temp(id)) != Some(seen) {
        ui.data_mut(|data| data.insert_temp(id, seen));
        let row = (game.cursor().saturating_sub(1) / across) as f32;
        let last_top_row = (moves.div_ceil(across) as f32 - rows_shown).max(0.0);
        area = area.vertical_scroll_offset(
            (row - (rows_shown / 2.0).floor()).clamp(0.0, last_top_row) * pitch,
        );
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::TIGHT, space::TIGHT);
        area.show_rows(ui, ROW_HEIGHT, moves.div_ceil(across), |ui, rows| {
            for row in rows {
                widgets::row_of(ui, across, |ui, width| {
                    for index in row * across..moves.min((row + 1) * across) {
                        let (_, place) = ui.allocate_space(vec2(width, ROW_HEIGHT));
                        chip(ui, view, game, index, verdicts.get(index).copied(), place);
                    }
                });
            }
        });
    });
}

fn chip(
    ui: &Ui,
    view: &mut View,
    game: &Game,
    index: usize,
    verdict: Option<Verdict>,
    place: Rect,
) {
    let palette = Palette::of(ui.ctx());
    let (number, column) = (index + 1, game.history()[index].column());
    let response = ui
        .interact(place, Id::unique(("move", index)), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    let is_current = number == game.cursor();
    response.widget_info(|| {
        let name = match verdict.map(text::verdict_key) {
            Some(verdict) => msg!("listed-move-with-verdict", number, column, verdict),
            None => msg!("listed-move", number, column),
        };
        WidgetInfo::selected(Role::Button, true, is_current, say(name))
    });

    let is_undone = number > game.cursor() && verdict.is_none();
    let fill = if response.hovered() {
        palette.control_hovered
    } else if is_undone {
        palette.background
    } else {
        palette.card
    };
    let edge = if is_current {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(1.0, palette.outline)
    };
    let colour = verdict
        .filter(|verdict| verdict.is_error())
        .map_or(if is_undone { palette.muted } else { palette.text }, |verdict| {
            verdict_colour(verdict, &palette)
        });
    let painter = ui.painter();
    painter.rect(place, 8.0, fill, edge, StrokeKind::Inside);
    painter.rect_filled(
        Rect::from_center_size(place.left_center() + vec2(7.0, 0.0), vec2(4.0, 16.0)),
        2.0,
        view.discs.colours[game.mover(index)],
    );
    let number = painter.text(
        place.left_center() + vec2(13.0, 0.0),
        Align2::LEFT_CENTER,
        number,
        Type::Small.font(),
        palette.muted,
    );
    let letter_at = place.left_center() + vec2((number.width() + 17.0).max(33.0), 0.0);
    painter.text(
        letter_at,
        Align2::LEFT_CENTER,
        format!("{column}{}", verdict.map_or("", sign)),
        Type::Strong.font(),
        colour,
    );
    widgets::focus_ring(ui, &response, 8.0);
    if response.clicked() {
        view.actions.push(Action::GoTo(index + 1));
    }
}
