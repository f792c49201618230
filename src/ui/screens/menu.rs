//! The Game Menu.

use eframe::egui::{Align, Id, Layout, Sense, Ui, UiBuilder, vec2};

use super::entries::{main_entries, more_entries};
use crate::app::Action;
use crate::rules::Player;
use crate::text::{self, msg};
use crate::ui::panels::{View, new_game};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    let window = ui.ctx().content_rect();
    let is_small = window.height() < 660.0 || window.width() < 640.0;
    widgets::scrolling(ui, "menu", |ui| {
        // Centred by the height that it had in the last frame, and by the window's, which notices do not change.
        let height_id = Id::unique("menu height");
        let last_height = ui.data(|data| data.get_temp::<f32>(height_id));
        ui.add_space(
            ((window.bottom() - ui.max_rect().top().max(0.0) - last_height.unwrap_or(0.0)) * 0.42)
                .max(12.0),
        );
        let top = ui.cursor().top();
        widgets::centred_column(ui, 780.0, |ui| {
            welcome(ui, view, is_small);
            ui.add_space(if is_small { 0.0 } else { space::PAD });
            main_group(ui, view, is_small);
            ui.add_space(if is_small { 0.0 } else { space::PAD });
            second_group(ui, view, is_small);
        });
        let height = (ui.cursor().top() - top).round();
        ui.data_mut(|data| data.insert_temp(height_id, height));
        if last_height.is_none_or(|last| (last - height).abs() > 1.0) {
            ui.ctx().request_discard("the menu's height changed");
        }
    });
}

fn welcome(ui: &mut Ui, view: &View, is_small: bool) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !is_small {
            let (strip, _) = ui.allocate_exact_size(vec2(4.0 * 56.0 + 16.0, 68.0), Sense::hover());
            ui.painter().rect_filled(strip, 34.0, Palette::of(ui.ctx()).face);
            let stamps = view.discs.stamps(ui.painter(), 24.0);
            let centres =
                [-1.5, -0.5, 0.5, 1.5].map(|place| strip.center() + vec2(56.0 * place, 0.0));
            stamps.paint(ui.painter(), centres.into_iter().zip(Player::BOTH.into_iter().cycle()));
            ui.add_space(space::GAP);
        }
        Text::new(if is_small { Type::Title } else { Type::Display }, msg!("app-name"))
            .centred()
            .show(ui);
        Text::body(msg!("welcome")).muted().centred().show(ui);
        widgets::speech::announce(ui.ctx(), msg!("game-menu"));
    });
}

fn main_group(ui: &mut Ui, view: &mut View, is_small: bool) {
    let (gap, height) = if is_small { (space::GAP, space::CONTROL) } else { (space::PAD, 50.0) };
    let free = ui.available_rect_before_wrap();
    let (left, right) = free.split_left_right_at_x(free.left() + (0.36 * free.width()).max(156.0));
    let column = |rect| UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::LEFT));
    let mut entries = ui.new_child(column(left));
    for entry in main_entries(view.app) {
        let button = Button::new(entry.label)
            .key(entry.key)
            .primary(entry.key == '1')
            .width(left.width())
            .height(height);
        view.press(&mut entries, button, entry.action);
    }
    let least_height = entries.min_rect().height();
    ui.scope_builder(column(right.with_min_x(right.left() + gap)), |ui| {
        let margin = if is_small { 10.0 } else { space::PAD };
        widgets::card_frame(Palette::of(ui.ctx())).inner_margin(margin).show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), least_height - 2.0 * margin - 2.0));
            ui.spacing_mut().item_spacing.y = if is_small { space::TIGHT } else { space::GAP };
            new_game::controls(ui, view);
        });
    });
}

fn second_group(ui: &mut Ui, view: &mut View, is_small: bool) {
    let height = if is_small { space::CONTROL } else { 50.0 };
    let mut entries = more_entries(view.app).peekable();
    if let (Some(record), Some(entry)) =
        (view.app.game_to_continue(), entries.next_if(|entry| entry.action == Action::Continue))
    {
        let detail =
            msg!("continue-detail", title = text::game_title(record), moves = record.game.cursor());
        view.press(
            ui,
            Button::new(entry.label)
                .key(entry.key)
                .detail(detail)
                .width(ui.available_width())
                .height(height),
            entry.action,
        );
    }
    for across in [3, 2] {
        widgets::row_of(ui, across, |ui, width| {
            for entry in entries.by_ref().take(across) {
                view.press(
                    ui,
                    Button::new(entry.label).key(entry.key).width(width).height(height),
                    entry.action,
                );
            }
        });
    }
}
