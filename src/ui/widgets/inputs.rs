use std::ops::RangeInclusive;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, Align2, CursorIcon, DragValue, Id, Rect, Response, Role, Sense, Stroke, StrokeKind,
    TextBuffer, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

use super::button::Button;
use super::layout::wrapped_row;
use super::speech;
use super::surface::focus_ring;
use super::text::Text;
use crate::text::{Message, msg};
use crate::ui::theme::Icon;
use crate::ui::theme::fonts;
use crate::ui::theme::{Palette, Type, say, space};

/// One of a few options, under a caption. Returns the option that was picked.
pub fn choice<T: Copy + PartialEq + Into<Message>>(
    ui: &mut Ui,
    caption: Message,
    options: &[T],
    current: Option<T>,
) -> Option<T> {
    Text::caption(&caption).show(ui);
    choice_among(ui, caption, options.iter().map(|&it| (it, it.into())), current.as_ref())
}

/// Likewise with labels of their own, and with the caption for screen readers only.
pub fn choice_among<T: PartialEq>(
    ui: &mut Ui,
    caption: Message,
    options: impl IntoIterator<Item = (T, Message)>,
    current: Option<&T>,
) -> Option<T> {
    let mut picked = None;
    wrapped_row(ui, |ui| {
        for (option, label) in options {
            let button = Button::new(label).selected(Role::RadioButton, Some(&option) == current);
            if button.described(&caption).height(36.0).show(ui) {
                picked = Some(option);
            }
        }
    });
    picked
}

/// The heading of something that folds away. Returns its new state when it is pressed.
pub fn fold(ui: &mut Ui, label: Message, is_open: bool) -> Option<bool> {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_open, say(&label)));
    if response.hovered() {
        ui.painter().rect_filled(rect, space::CORNER, palette.control_hovered);
    }
    let (icon, ink) =
        if is_open { (Icon::Down, palette.text) } else { (Icon::Forward, palette.muted) };
    icon.paint(ui.painter(), rect.left_center() + vec2(16.0, 0.0), 15.0, ink);
    Text::new(Type::Strong, label).colour(ink).rows(1).paint(
        ui,
        rect.left_center() + vec2(32.0, 0.0),
        Align2::LEFT_CENTER,
        rect.width() - 40.0,
    );
    focus_ring(ui, &response, space::CORNER);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(!is_open)
}

/// A labelled switch across the width. Returns its new state when it is flipped.
pub fn switch(ui: &mut Ui, label: Message, is_on: bool) -> Option<bool> {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_on, say(&label)));
    let track =
        Rect::from_center_size(pos2(rect.right() - 28.0, rect.center().y), vec2(44.0, 24.0));
    let text = Text::body(label).rows(1).galley(ui, rect.width() - 64.0);
    let (fill, knob, x) = if is_on {
        (palette.accent, palette.on_accent, track.right() - 12.0)
    } else {
        (palette.control, palette.muted, track.left() + 12.0)
    };
    let painter = ui.painter();
    painter.galley(
        pos2(
            rect.left() + if response.has_focus() { space::GAP } else { 0.0 },
            rect.center().y - text.size().y / 2.0,
        ),
        text,
        palette.text,
    );
    painter.rect(
        track,
        12.0,
        fill,
        Stroke::new(1.5, if is_on { fill } else { palette.muted }),
        StrokeKind::Inside,
    );
    painter.circle_filled(pos2(x, track.center().y), if is_on { 9.0 } else { 7.0 }, knob);
    focus_ring(ui, &response, space::CORNER);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(!is_on)
}

pub struct StepperWords {
    pub name: Message,
    pub less: Message,
    pub more: Message,
}

/// A number that can be typed or stepped. Returns the new value when it changes.
pub fn stepper(
    ui: &mut Ui,
    StepperWords { name, less, more }: StepperWords,
    value: usize,
    range: RangeInclusive<usize>,
    step: usize,
) -> Option<usize> {
    let mut new = value;
    ui.vertical(|ui| {
        Text::caption(&name).show(ui);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            ui.spacing_mut().interact_size = vec2(44.0, 36.0);
            let button = |ui: &mut Ui, label: Message, icon, is_enabled| {
                Button::new(label)
                    .icon(icon)
                    .icon_only(true)
                    .height(36.0)
                    .enabled(is_enabled)
                    .show(ui)
            };
            if button(ui, less, Icon::Minus, value > *range.start()) {
                new = value.saturating_sub(step).max(*range.start());
            }
            let field = ui
                .add(
                    DragValue::new(&mut new)
                        .range(range.clone())
                        .speed(0.05 * step as f64)
                        .update_while_editing(false),
                )
                .accessible_name(say(name));
            if field.gained_focus() {
                field.scroll_to_me(None);
            }
            if button(ui, more, Icon::Plus, value < *range.end()) {
                new = (value + step).min(*range.end());
            }
        });
    });
    (new != value).then_some(new)
}

/// A text field under its label.
#[must_use]
pub struct Field {
    label: Message,
    hint: String,
    rows: usize,
    most_chars: usize,
    takes_focus: bool,
    has_caption: bool,
}

impl Field {
    pub fn new(label: Message) -> Self {
        Self {
            label,
            hint: String::new(),
            rows: 1,
            most_chars: 4096,
            takes_focus: false,
            has_caption: true,
        }
    }

    pub fn hint(self, hint: Message) -> Self {
        Self { hint: say(hint), ..self }
    }

    /// For a field whose hint says what it is.
    pub fn without_caption(self) -> Self {
        Self { has_caption: false, ..self }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { rows, most_chars: 16 * 4096, ..self }
    }

    /// Puts the caret in it, with its text selected, when it first appears.
    pub fn takes_focus(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        let palette = Palette::of(ui.ctx());
        // Painted, so that the field is the only thing that screen readers find under this name.
        if self.has_caption {
            let caption = Text::caption(&self.label).galley(ui, ui.available_width());
            let (_, place) = ui.allocate_space(caption.size());
            ui.painter().galley(place.min, caption, palette.muted);
        }

        let id = Id::unique(("field", say(&self.label)));
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let width = if self.rows > 1 { width } else { f32::INFINITY };
            ui.painter().layout_job(LayoutJob::simple(
                fonts::drawable(ui.ctx(), text.as_str().to_owned().into()).text,
                Type::Body.font(),
                palette.text,
                width,
            ))
        };
        let length = text.chars().count();
        let edit = if self.rows > 1 {
            TextEdit::multiline(text).desired_rows(self.rows)
        } else {
            TextEdit::singleline(text).align(Align2::LEFT_CENTER)
        };
        let edit = edit
            .id(id)
            .hint_text(self.hint)
            .char_limit(self.most_chars)
            .margin(vec2(12.0, 10.0))
            .desired_width(f32::INFINITY)
            .layouter(&mut layouter);
        let mut output = edit.show(ui);
        if self.takes_focus && !ui.is_sizing_pass() {
            ui.memory_mut(|memory| memory.request_focus(id));
            let everything = egui::text::CCursorRange::two(
                egui::text::CCursor::new(0),
                egui::text::CCursor::new(length),
            );
            output.state.cursor.set_char_range(Some(everything));
            output.state.store(ui.ctx(), id);
            // Orca 43 says nothing of a field whose text is selected as it takes the focus.
            if speech::IS_AT_SPI && length > 0 {
                speech::announce(
                    ui.ctx(),
                    msg!("labelled", label = &self.label, value = text.as_str()),
                );
            }
        }
        let response = output.response.response.accessible_name(say(&self.label));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response
    }
}
