use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Align, AsIdSalt, Frame, Key, Layout, ProgressBar, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2,
};

use crate::text::Message;
use crate::ui::theme::{Palette, say, space};

/// Further than any page is long.
const FAR: f32 = 1e9;

/// Lays `contents` out in `rect`, without moving what comes after.
pub fn region<R>(
    ui: &mut Ui,
    rect: Rect,
    layout: Layout,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// egui numbers controls in order, so one that appears above them would take the focus from `contents`.
pub fn steady(ui: &mut Ui, name: impl AsIdSalt, contents: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with(name)), contents);
}

pub fn card_frame(palette: Palette) -> Frame {
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.outline))
        .corner_radius(space::CARD_CORNER)
        .inner_margin(space::PAD)
}

pub fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card_frame(Palette::of(ui.ctx())).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.vertical(contents);
    });
}

/// A row for `count` controls of equal width, which `contents` is given.
pub fn row_of(ui: &mut Ui, count: usize, contents: impl FnOnce(&mut Ui, f32)) {
    let width = (ui.available_width() + ui.spacing().item_spacing.x) / count as f32
        - ui.spacing().item_spacing.x;
    ui.horizontal(|ui| contents(ui, width.floor_ui()));
}

/// A row of small controls, which goes on in further rows.
pub fn wrapped_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        contents(ui);
    });
}

/// Centred in the window, so that a scroll bar does not move it out from under its header.
pub fn centred_column(ui: &mut Ui, most_width: f32, contents: impl FnOnce(&mut Ui)) {
    let free = ui.available_rect_before_wrap().with_max_x(ui.ctx().content_rect().right());
    let width = (free.width() - 2.0 * space::PAD).clamp(1.0, most_width);
    let rect = Rect::from_min_size(
        free.min + vec2(((free.width() - width) / 2.0).round(), 0.0),
        vec2(width, free.height()),
    );
    ui.scope_builder(
        UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::LEFT)),
        contents,
    );
}

/// Scrolls the area that `ui` is in by the Home, End and Page keys, and by the arrows while nothing has focus.
pub fn scroll_by_keys(ui: &Ui, page: f32) {
    let line = if ui.memory(|memory| memory.focused()).is_none() { 48.0 } else { 0.0 };
    // In a text field, these move the caret.
    let end = if ui.ctx().text_edit_focused() { 0.0 } else { FAR };
    for (key, distance) in [
        (Key::Home, end),
        (Key::End, -end),
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
    ] {
        if ui.is_enabled() && ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

/// Fills the room that is left, and scrolls if `contents` need more.
pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let page = 0.8 * ui.available_height();
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            scroll_by_keys(ui, page);
            contents(ui);
        },
    );
}

/// Scrolls if `contents` are taller than `height`.
pub fn at_most(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .id_salt("at most")
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents);
}

pub fn progress_bar(ui: &mut Ui, percent: u8, name: Message) {
    let palette = Palette::of(ui.ctx());
    ui.visuals_mut().extreme_bg_color = palette.outline;
    let bar = ProgressBar::new(f32::from(percent) / 100.0).fill(palette.accent);
    ui.add(bar.desired_height(10.0)).accessible_name(say(name));
}
