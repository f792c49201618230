//! The menu's keys, and the buttons that have one.

use crate::app::{Action, Approach, Dialog, Page, Setup, StudyStart};
use crate::net;
use crate::profile::Settings;
use crate::text::msg;
use crate::ui::panels::Entry;
use crate::ui::theme::Icon;

pub fn start(settings: &Settings) -> Entry {
    Entry::new('1', Icon::Play, msg!("start-game"), Action::Start(Setup::of(settings)))
}

pub fn foot() -> [Entry; 4] {
    [
        Entry::new('2', Icon::Gear, msg!("settings"), Action::Open(Page::Settings)),
        Entry::new('3', Icon::Question, msg!("instructions"), Action::Open(Page::Instructions)),
        Entry::new('4', Icon::Heart, msg!("credits"), Action::Open(Page::Credits)),
        Entry::new('5', Icon::Door, msg!("exit"), Action::Exit),
    ]
}

pub fn resume() -> Entry {
    Entry::new('6', Icon::Redo, msg!("continue"), Action::Continue)
}

pub fn train() -> Entry {
    Entry::new('7', Icon::Cap, msg!("train"), Action::Open(Page::Train))
}

pub fn games() -> Entry {
    Entry::new('8', Icon::List, msg!("games"), Action::Open(Page::Games))
}

pub fn progress() -> Entry {
    Entry::new('9', Icon::Trophy, msg!("progress"), Action::Open(Page::Progress))
}

pub fn friend() -> Option<Entry> {
    let page = Page::Friend(Approach::Choose);
    net::IS_BUILT.then(|| Entry::new('F', Icon::Swap, msg!("play-a-friend"), Action::Open(page)))
}

pub fn all(settings: &Settings) -> impl Iterator<Item = Entry> {
    // Their buttons are a page further on.
    let short_cuts = [
        Entry::new('0', Icon::Folder, msg!("open-a-game"), Action::Show(Dialog::Import)),
        Entry::new('L', Icon::Cap, msg!("learn"), Action::Open(Page::Learn)),
        Entry::new(
            'A',
            Icon::Branch,
            msg!("analysis-board"),
            Action::Open(StudyStart::Empty.into()),
        ),
    ];
    let others = [start(settings), resume(), train(), games(), progress()];
    foot().into_iter().chain(others).chain(friend()).chain(short_cuts)
}
