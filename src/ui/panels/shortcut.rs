//! The keys that work on every screen, each with its label and icon for buttons and the list of controls.

use eframe::egui::{Context, Key, ModifierNames, Modifiers};

use crate::app::{Action, Command, CopyAs, Dialog, ImportAction, Page, ShareAction};
use crate::profile::{Setting, Settings};
use crate::text::{Message, msg};
use crate::ui::theme::{Icon, say};
use crate::ui::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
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

impl Shortcut {
    pub const ALL: [Self; 19] = [
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Analysis,
        Self::Review,
        Self::PlayAgain,
        Self::GameMenu,
        Self::CopyMoves,
        Self::CopyBoard,
        Self::Paste,
        Self::Open,
        Self::Export,
        Self::Mute,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ZoomReset,
        Self::FullScreen,
        Self::Shortcuts,
        Self::Close,
    ];

    pub fn label(self) -> Message {
        match self {
            Self::Undo => msg!("undo"),
            Self::Redo => msg!("redo"),
            Self::Hint => msg!("hint"),
            Self::Analysis => msg!("analysis"),
            Self::Review => msg!("review"),
            Self::PlayAgain => msg!("play-again"),
            Self::GameMenu => msg!("game-menu"),
            Self::CopyMoves => msg!("copy-moves"),
            Self::CopyBoard => msg!("copy-board"),
            Self::Paste => msg!("paste-a-game"),
            Self::Open => msg!("open-a-file"),
            Self::Export => msg!("export-to-a-file"),
            Self::Mute => msg!("mute"),
            Self::ZoomIn => msg!("zoom-in"),
            Self::ZoomOut => msg!("zoom-out"),
            Self::ZoomReset => msg!("zoom-reset"),
            Self::FullScreen => msg!("full-screen"),
            Self::Shortcuts => msg!("shortcuts"),
            Self::Close => msg!("close-window"),
        }
    }

    fn icon(self) -> Option<Icon> {
        match self {
            Self::Undo => Some(Icon::Undo),
            Self::Redo => Some(Icon::Redo),
            Self::Hint => Some(Icon::Bulb),
            Self::Analysis => Some(Icon::Bars),
            Self::Review => Some(Icon::Lens),
            Self::GameMenu => Some(Icon::Menu),
            Self::Open => Some(Icon::Folder),
            _ => None,
        }
    }

    /// Letters are columns, so every shortcut with one takes Ctrl or Cmd.
    fn keys(self) -> &'static [(Modifiers, Key)] {
        match self {
            Self::Undo => &[(CMD, Key::Z)],
            Self::Redo => &[(CMD_SHIFT, Key::Z), (CMD, Key::Y)],
            Self::Hint => &[(CMD, Key::T)],
            Self::Analysis => &[(CMD, Key::E)],
            Self::Review => &[(CMD, Key::R)],
            Self::PlayAgain => &[(CMD, Key::N)],
            Self::GameMenu => &[(CMD, Key::G)],
            Self::CopyMoves => &[(CMD, Key::C)],
            Self::CopyBoard => &[(CMD, Key::B)],
            Self::Paste => &[(CMD, Key::V)],
            Self::Open => &[(CMD, Key::O)],
            Self::Export => &[(CMD, Key::S)],
            Self::Mute => &[(CMD, Key::U)],
            Self::ZoomIn => &[(CMD, Key::Plus), (CMD, Key::Equals)],
            Self::ZoomOut => &[(CMD, Key::Minus)],
            Self::ZoomReset => &[(CMD, Key::Num0)],
            Self::FullScreen => &[FULL_SCREEN],
            Self::Shortcuts => &[(Modifiers::NONE, Key::F1)],
            Self::Close => &[(CMD, Key::Q), (CMD, Key::W)],
        }
    }

    pub fn keys_text(self, ctx: &Context) -> Message {
        let (modifiers, key) = self.keys()[0];
        let [ctrl, shift, mac_cmd] =
            [msg!("key-control"), msg!("key-shift"), msg!("key-command")].map(say);
        let names =
            ModifierNames { ctrl: &ctrl, shift: &shift, mac_cmd: &mac_cmd, ..ModifierNames::NAMES };
        let key = match key {
            Key::Plus => say(msg!("key-plus")),
            Key::Minus => say(msg!("key-minus")),
            _ => key.name().to_owned(),
        };
        let held = names.format(&modifiers, ctx.os().is_mac());
        Message::verbatim(if held.is_empty() { key } else { [held, key].join(names.concat) })
    }

    /// The shortcut with Shift wins over the one without, which also serves layouts where + needs it.
    pub fn pressed(modifiers: Modifiers, key: Key) -> Option<Self> {
        let find = |fits: fn(&Modifiers, Modifiers) -> bool| {
            Self::ALL.into_iter().find(|shortcut| {
                shortcut
                    .keys()
                    .iter()
                    .any(|&(needed, other)| other == key && fits(&modifiers, needed))
            })
        };
        // AltGr reaches programs on Windows as Ctrl and Alt.
        find(Modifiers::matches_exact)
            .or_else(|| find(Modifiers::matches_logically))
            .filter(|_| !modifiers.alt)
    }

    pub fn button(self, ctx: &Context) -> Button {
        let tooltip = msg!("with-shortcut", label = self.label(), keys = self.keys_text(ctx));
        self.icon().into_iter().fold(Button::new(self.label()).tooltip(tooltip), Button::icon)
    }

    /// `None` for those that concern only the window.
    pub fn action(self, settings: &Settings) -> Option<Action> {
        Some(match self {
            Self::Undo => Command::Undo.into(),
            Self::Redo => Command::Redo.into(),
            Self::Hint => Command::Hint.into(),
            Self::Analysis => Command::Analysis.into(),
            Self::Review => Command::Review.into(),
            Self::PlayAgain => Command::PlayAgain.into(),
            Self::GameMenu => Action::Open(Page::Menu),
            Self::CopyMoves => Action::Share(ShareAction::Copy(CopyAs::Moves)),
            Self::CopyBoard => Action::Share(ShareAction::Copy(CopyAs::Board)),
            Self::Paste => Action::Show(Dialog::Import),
            Self::Open => Action::Import(ImportAction::ChooseFile),
            Self::Export => Action::Share(ShareAction::ExportGame),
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
    fn every_shortcut_is_reached_by_its_keys_and_none_is_a_column() {
        for shortcut in Shortcut::ALL {
            for &(modifiers, key) in shortcut.keys() {
                assert_eq!(Shortcut::pressed(modifiers, key), Some(shortcut));
                assert!(modifiers.any() || key.name().len() > 1);
            }
        }
    }
}
