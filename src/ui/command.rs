//! One table of labels, icons and shortcuts, for buttons, tooltips, keys and the list of controls.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::icons::Icon;
use super::widgets::Button;
use crate::state::{Action, CopyAs, Dialog, FileUse, Page, Setting, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    Analysis,
    Review,
    PlayAgain,
    GameMenu,
    CopyMoves,
    CopyBoard,
    Paste,
    Open,
    Export,
    Mute,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FullScreen,
    Shortcuts,
    Close,
}

const CMD: Modifiers = Modifiers::COMMAND;
const CMD_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const FULL_SCREEN: (Modifiers, Key) = if cfg!(target_os = "macos") {
    (Modifiers::MAC_CMD.plus(Modifiers::CTRL), Key::F)
} else {
    (Modifiers::NONE, Key::F11)
};

struct Entry(Command, &'static str, Option<Icon>, &'static [(Modifiers, Key)]);

/// Letters are columns, so every shortcut with one takes Ctrl or Cmd.
static TABLE: [Entry; 19] = [
    Entry(Command::Undo, "Undo", Some(Icon::Undo), &[(CMD, Key::Z)]),
    Entry(Command::Redo, "Redo", Some(Icon::Redo), &[(CMD_SHIFT, Key::Z), (CMD, Key::Y)]),
    Entry(Command::Hint, "Hint", Some(Icon::Bulb), &[(CMD, Key::T)]),
    Entry(Command::Analysis, "Analysis", Some(Icon::Bars), &[(CMD, Key::E)]),
    Entry(Command::Review, "Review", Some(Icon::Lens), &[(CMD, Key::R)]),
    Entry(Command::PlayAgain, "Play again", None, &[(CMD, Key::N)]),
    Entry(Command::GameMenu, "Game Menu", Some(Icon::Menu), &[(CMD, Key::G)]),
    Entry(Command::CopyMoves, "Copy moves", None, &[(CMD, Key::C)]),
    Entry(Command::CopyBoard, "Copy board", None, &[(CMD, Key::B)]),
    Entry(Command::Paste, "Paste a game", None, &[(CMD, Key::V)]),
    Entry(Command::Open, "Open a file", Some(Icon::Folder), &[(CMD, Key::O)]),
    Entry(Command::Export, "Export to a file", None, &[(CMD, Key::S)]),
    Entry(Command::Mute, "Mute", None, &[(CMD, Key::U)]),
    Entry(Command::ZoomIn, "Zoom in", None, &[(CMD, Key::Plus), (CMD, Key::Equals)]),
    Entry(Command::ZoomOut, "Zoom out", None, &[(CMD, Key::Minus)]),
    Entry(Command::ZoomReset, "Normal size", None, &[(CMD, Key::Num0)]),
    Entry(Command::FullScreen, "Full screen", None, &[FULL_SCREEN]),
    Entry(Command::Shortcuts, "Shortcuts", None, &[(Modifiers::NONE, Key::F1)]),
    Entry(Command::Close, "Close the window", None, &[(CMD, Key::Q), (CMD, Key::W)]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|entry| entry.0)
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }

    pub fn label(self) -> &'static str {
        self.entry().1
    }

    pub fn shortcut_text(self, ctx: &Context) -> String {
        let (modifiers, key) = self.entry().3[0];
        KeyboardShortcut::new(modifiers, key)
            .format(&eframe::egui::ModifierNames::NAMES, ctx.os().is_mac())
    }

    /// The shortcut with Shift wins over the one without, which also serves layouts where + needs it.
    pub fn pressed(modifiers: Modifiers, key: Key) -> Option<Self> {
        let find = |fits: fn(&Modifiers, Modifiers) -> bool| {
            TABLE.iter().find(|entry| {
                entry.3.iter().any(|&(needed, other)| other == key && fits(&modifiers, needed))
            })
        };
        // AltGr reaches programs on Windows as Ctrl and Alt.
        find(Modifiers::matches_exact)
            .or_else(|| find(Modifiers::matches_logically))
            .filter(|_| !modifiers.alt)
            .map(|entry| entry.0)
    }

    pub fn button(self, ctx: &Context) -> Button<'static> {
        let button = Button::new(self.label()).tooltip(format!(
            "{} ({})",
            self.label(),
            self.shortcut_text(ctx)
        ));
        self.entry().2.into_iter().fold(button, Button::icon)
    }

    /// `None` for the commands that concern only the window.
    pub fn action(self, state: &State) -> Option<Action> {
        let settings = &state.services.settings;
        Some(match self {
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Hint => Action::Hint,
            Self::Analysis => Action::Change(Setting::Analysis(!settings.analysis)),
            Self::Review => Action::Review,
            Self::PlayAgain => Action::PlayAgain,
            Self::GameMenu => Action::Open(Page::Menu),
            Self::CopyMoves => Action::Copy(CopyAs::Moves),
            Self::CopyBoard => Action::Copy(CopyAs::Board),
            Self::Paste => Action::Show(Dialog::Import),
            Self::Open => Action::ChooseFile(FileUse::Open),
            Self::Export => state.current().map(|_| Action::ChooseFile(FileUse::Export))?,
            Self::Mute => Action::Change(Setting::Muted(!settings.muted)),
            Self::Shortcuts => Action::Show(Dialog::Shortcuts),
            Self::Close => Action::CloseWindow,
            Self::ZoomIn | Self::ZoomOut | Self::ZoomReset | Self::FullScreen => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_reaches_its_own_command_and_none_is_a_column() {
        for entry in &TABLE {
            assert_eq!(entry.0.entry().0, entry.0, "the table is in the order of the enum");
            for &(modifiers, key) in entry.3 {
                assert_eq!(Command::pressed(modifiers, key), Some(entry.0));
                assert!(modifiers.any() || key.name().len() > 1);
            }
        }
    }
}
