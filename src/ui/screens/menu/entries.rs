//! The buttons that are also on digit keys.

use crate::app::{Action, Approach, Dialog, Page, Setup, StudyStart};
use crate::net;
use crate::profile::Settings;
use crate::text::msg;
use crate::ui::panels::Entry;
use crate::ui::theme::Icon;

pub fn main_entries(settings: &Settings) -> [Entry; 5] {
    [
        Entry::new('1', Icon::Play, msg!("start-game"), Action::Start(Setup::of(settings))),
        Entry::new('2', Icon::Gear, msg!("settings"), Action::Open(Page::Settings)),
        Entry::new('3', Icon::Question, msg!("instructions"), Action::Open(Page::Instructions)),
        Entry::new('4', Icon::Heart, msg!("credits"), Action::Open(Page::Credits)),
        Entry::new('5', Icon::Door, msg!("exit"), Action::Exit),
    ]
}

pub fn more_entries() -> [Entry; 7] {
    [
        Entry::new('6', Icon::Redo, msg!("continue"), Action::Continue),
        Entry::new('7', Icon::Jigsaw, msg!("puzzles"), Action::Open(Page::Puzzles)),
        Entry::new('8', Icon::List, msg!("games"), Action::Open(Page::Games)),
        Entry::new('9', Icon::Trophy, msg!("progress"), Action::Open(Page::Progress)),
        Entry::new('0', Icon::Folder, msg!("open-a-game"), Action::Show(Dialog::Import)),
        Entry::new('L', Icon::Cap, msg!("learn"), Action::Open(Page::Learn)),
        Entry::new(
            'A',
            Icon::Branch,
            msg!("analysis-board"),
            Action::Open(StudyStart::Empty.into()),
        ),
    ]
}

pub fn friend_entry() -> Option<Entry> {
    net::IS_BUILT.then(|| {
        Entry::new(
            'F',
            Icon::Person,
            msg!("play-a-friend"),
            Action::Open(Page::Friend(Approach::Choose)),
        )
    })
}
