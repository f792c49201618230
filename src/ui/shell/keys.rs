//! Turns key presses into actions, one at a time and in order, so that fast typing loses nothing.

use eframe::egui::{Context, Event, Key, Modifiers};

use super::viewport::Viewport;
use super::{keyboard, overlays};
use crate::app::{Action, Dialog, DialogKind, Overlay};
use crate::text::msg;
use crate::ui::board::BoardMemory;
use crate::ui::panels::{App, Keystroke, Meaning, Shortcut};
use crate::ui::theme::say;

/// One press of a key. A key that types comes from egui as two events, which this joins.
pub struct Press {
    key: Option<Key>,
    text: Option<char>,
    /// In the keyboard's own script, where `text` has the Latin letter of that key.
    typed: Option<char>,
    modifiers: Modifiers,
    is_repeat: bool,
}

impl Press {
    /// The press that `events` begin with, and how many of them it takes up.
    pub fn at_start_of(events: &[Event]) -> Option<(Self, usize)> {
        let plain = |text: Option<char>| Self {
            key: None,
            text,
            typed: text,
            modifiers: Modifiers::NONE,
            is_repeat: false,
        };
        match events {
            [Event::Key { key, physical_key, pressed: true, repeat, modifiers }, rest @ ..] => {
                let typed =
                    if let [Event::Text(text), ..] = rest { text.chars().next() } else { None };
                let text = keyboard::character(*key, *physical_key, *modifiers, typed);
                Some((
                    Self {
                        key: Some(keyboard::latin_key(*key, *physical_key)),
                        text,
                        typed,
                        modifiers: *modifiers,
                        is_repeat: *repeat,
                    },
                    1 + usize::from(typed.is_some()),
                ))
            }
            [Event::Text(text), ..] => Some((plain(text.chars().next()), 1)),
            [Event::Copy, ..] => {
                Some((Self { key: Some(Key::C), modifiers: Modifiers::COMMAND, ..plain(None) }, 1))
            }
            _ => None,
        }
    }

    fn is_enter_or_space(&self) -> bool {
        matches!(self.key, Some(Key::Enter | Key::Space))
    }

    fn is_modifier(&self) -> bool {
        self.key.is_some_and(|key| {
            ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
        })
    }

    pub fn meaning(
        &self,
        ctx: &Context,
        app: &App,
        board: &mut BoardMemory,
        viewport: &mut Viewport,
    ) -> Meaning {
        let focused = ctx.memory(|memory| memory.focused());
        let shortcut = self.key.and_then(|key| Shortcut::pressed(self.modifiers, key));
        let is_typing = ctx.text_edit_focused();
        let may_repeat = matches!(
            shortcut,
            Some(Shortcut::Undo | Shortcut::Redo | Shortcut::ZoomIn | Shortcut::ZoomOut)
        );
        let is_held = self.is_repeat
            && !may_repeat
            && (self.text.is_some()
                || shortcut.is_some()
                || self.is_enter_or_space()
                || self.key == Some(Key::Escape));
        if is_held && !is_typing {
            return Meaning::Nothing;
        }
        let action = shortcut.map(|it| (it, it.action(app.shared.settings())));
        let (key, text, has_shift) = (self.key, self.text, self.modifiers.shift);
        let stroke = &mut Keystroke { key, text, has_shift, ctx, board };
        match (action, app.overlay()) {
            (Some((of_window, None)), _) => {
                viewport.obey(ctx, of_window);
                Meaning::Nothing
            }
            (Some((Shortcut::Close, Some(action))), _) => Meaning::Action(action),
            (_, Some(Overlay::Question { .. })) => {
                self.at_question(focused.is_some_and(|id| id != overlays::title_id()))
            }
            (_, Some(Overlay::Dialog(_))) if self.key == Some(Key::Escape) => {
                Meaning::of(Action::Back)
            }
            (None, Some(Overlay::Dialog(Dialog::OfScreen(DialogKind::Sheet, _)))) if !is_typing => {
                app.screen().dialog_key(stroke, &app.shared)
            }
            (_, Some(Overlay::Dialog(_))) => Meaning::Widget,
            _ if is_typing && shortcut != Some(Shortcut::Shortcuts) => Meaning::Widget,
            (Some((_, Some(action))), None) => Meaning::Action(action),
            (None, None) => app.screen().key(stroke, &app.shared),
        }
    }

    /// The language's own letters come first: the Russian for no is on the key of Y.
    fn answer(&self) -> Option<bool> {
        let among = |letter: Option<char>, [yes, no]: [&str; 2]| {
            let capital = letter?.to_uppercase().to_string();
            (capital == yes || capital == no).then(|| capital == yes)
        };
        let [yes, no] = [msg!("yes-letter"), msg!("no-letter")].map(say);
        among(self.typed, [&yes, &no]).or(among(self.text, ["Y", "N"]))
    }

    fn at_question(&self, is_button_focused: bool) -> Meaning {
        match (self.key, self.answer()) {
            (_, Some(is_yes)) => Meaning::Action(Action::Answer(is_yes)),
            (Some(Key::Escape), _) => Meaning::Action(Action::Answer(false)),
            (Some(Key::Tab), _) => Meaning::Widget,
            _ if self.is_modifier() || is_button_focused && self.is_enter_or_space() => {
                Meaning::Widget
            }
            _ => Meaning::Action(Action::RepeatQuestion),
        }
    }
}
