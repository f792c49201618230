//! An opponent's card, which is one button.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::engine::Level;
use crate::text::{self, Message};
use crate::ui::theme::{Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::{self, Text};

pub struct Card {
    pub level: Level,
    pub mood: Mood,
    /// What screen readers call the button.
    pub label: Message,
    /// In its corner.
    pub note: Option<Message>,
    pub is_chosen: bool,
}

impl Card {
    /// Says whether it was pressed. A low card has no room for the style.
    pub fn show(self, ui: &mut Ui, size: Vec2) -> bool {
        let (palette, words) = (Palette::of(ui.ctx()), text::opponent(self.level));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, ui.is_enabled(), self.is_chosen, say(&self.label))
        });
        let about =
            self.note.iter().fold(words.style.clone(), |about, note| about.then(note.clone()));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(say(about)));

        let fill = if response.hovered() { palette.control_hovered } else { palette.control };
        let edge = if self.is_chosen {
            Stroke::new(2.5, palette.accent)
        } else {
            Stroke::new(1.0, palette.outline)
        };
        let painter = ui.painter();
        painter.rect(rect, space::CORNER, fill, edge, StrokeKind::Inside);
        let inside = rect.shrink(space::GAP);
        let (face, rest) = inside.split_left_right_at_x(inside.left() + inside.height());
        paint_face(painter, face, self.level, self.mood);

        let rest = rest.with_min_x(rest.left() + space::GAP);
        let note = self.note.map(|it| {
            Text::new(Type::Small, it).colour(palette.accent).rows(1).galley(ui, rest.width())
        });
        let room = rest.width() - note.as_ref().map_or(0.0, |it| it.size().x + space::GAP);
        let name =
            Text::new(Type::Strong, text::name_with_level(self.level)).rows(1).galley(ui, room);
        let style = Text::caption(words.style).rows(2).galley(ui, rest.width());
        let style = Some(style).filter(|it| name.size().y + it.size().y <= rest.height());
        let height = name.size().y + style.as_ref().map_or(0.0, |it| it.size().y + 2.0);
        let block = Rect::from_center_size(rest.center(), vec2(rest.width(), height));
        painter.galley(block.min, name, palette.text);
        if let Some(note) = note {
            painter.galley(block.right_top() + vec2(-note.size().x, 1.0), note, palette.accent);
        }
        if let Some(style) = style {
            painter.galley(block.left_bottom() - vec2(0.0, style.size().y), style, palette.muted);
        }
        widgets::focus_ring(ui, &response, space::CORNER);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}
