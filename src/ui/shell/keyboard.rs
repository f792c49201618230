//! What egui makes of keys, put right for layouts other than the American one.

use std::collections::HashMap;

use eframe::egui::{Event, Key, Modifiers};

/// egui follows held keys by what they type. Where Shift changes that while a key is down, it would
/// miss the release, and take every later press for a repeat.
#[derive(Default)]
pub struct HeldKeys {
    /// What each physical key was when it went down.
    pressed_as: HashMap<Key, Key>,
}

impl HeldKeys {
    pub fn follow(&mut self, event: &mut Event) {
        match event {
            Event::Key { key, physical_key: Some(physical), pressed: true, .. } => {
                *key = *self.pressed_as.entry(*physical).or_insert(*key);
            }
            Event::Key { key, physical_key: Some(physical), pressed: false, .. } => {
                *key = self.pressed_as.remove(physical).unwrap_or(*key);
            }
            Event::WindowFocused(false) => self.pressed_as.clear(),
            _ => {}
        }
    }
}

/// Where Q is, Greek and Hebrew have punctuation, which egui has a name for.
pub fn latin_key(key: Key, physical: Option<Key>) -> Key {
    match (key, physical) {
        (Key::Semicolon | Key::Colon | Key::Slash, Some(Key::Q)) => Key::Q,
        _ => key,
    }
}

/// The character that a press stands for outside a text field. `typed` is the text that came with it.
pub fn character(
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    typed: Option<char>,
) -> Option<char> {
    let engraving = |key: Key| key.name().parse::<char>().ok();
    let Some(typed) = typed else {
        // A dead key types nothing yet, and egui names it by its place.
        let is_dead_letter = |named: &char| physical.is_some() && named.is_alphabetic();
        let is_shortcut = modifiers.command || modifiers.ctrl || modifiers.alt;
        return engraving(key).filter(|named| !is_shortcut && !is_dead_letter(named));
    };
    let place = physical.and_then(engraving);
    Some(match (typed, place) {
        _ if typed.is_ascii_alphanumeric() => typed,
        // French and Czech have their digits on Shift.
        (_, Some(digit @ '0'..='9')) if !modifiers.shift => digit,
        ('ı' | 'İ', _) => 'I',
        // Keyboards for other scripts carry the Latin letters too, where the American one has them.
        (_, Some(letter @ 'A'..='Z')) if typed.is_alphabetic() && !is_latin(typed) => letter,
        _ if latin_key(key, physical) != key => 'Q',
        _ => typed,
    })
}

fn is_latin(letter: char) -> bool {
    matches!(letter, 'A'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}')
}
