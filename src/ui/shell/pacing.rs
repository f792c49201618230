//! A busy computer delivers many events at once. egui moves the focus and presses buttons only as a
//! frame is drawn, so what depends on that waits for a later one.

use std::collections::VecDeque;

use eframe::egui::{Event, Key};

/// A dialog is measured in its first frame, and its field takes the caret in the second.
const FRAMES_TO_OPEN: u8 = 2;

#[derive(Default)]
pub struct Pacing {
    held_back: VecDeque<Event>,
    /// Until then, there is nothing to type into.
    frames_to_wait: u8,
}

fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_)
    )
}

fn is_pressing(event: &Event) -> bool {
    matches!(event, Event::PointerButton { .. } | Event::AccessKitActionRequest(_))
}

fn moves_focus(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Tab | Key::Enter, pressed: true, repeat: false, .. })
}

impl Pacing {
    /// The events for this frame, of those that were held back and those that are `new`.
    pub fn admit(&mut self, new: Vec<Event>) -> Vec<Event> {
        self.held_back.extend(new);
        let (mut may_type, mut may_press) = (self.frames_to_wait == 0, true);
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        let mut admitted = Vec::new();
        while let Some(event) = self
            .held_back
            .pop_front_if(|it| (may_type || !is_typing(it)) && (may_press || !is_pressing(it)))
        {
            may_type &= !is_pressing(&event) && !moves_focus(&event);
            may_press &= !is_typing(&event);
            admitted.push(event);
        }
        admitted
    }

    /// These come again, before any others.
    pub fn put_back(&mut self, events: &[Event]) {
        events.iter().rev().for_each(|event| self.held_back.push_front(event.clone()));
    }

    pub fn follow_new_dialog(&mut self) {
        self.frames_to_wait = FRAMES_TO_OPEN;
    }

    pub fn is_waiting_for_dialog(&self) -> bool {
        self.frames_to_wait == FRAMES_TO_OPEN
    }

    pub fn needs_a_frame(&self) -> bool {
        !self.held_back.is_empty() || self.frames_to_wait > 0
    }
}
