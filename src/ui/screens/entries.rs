//! The buttons that are also on digit keys.

use crate::app::{Action, App, Dialog, Page, Question, Screen, Setup};
use crate::profile::Setting;
use crate::text::{Message, msg};

pub struct Entry {
    pub key: char,
    pub label: Message,
    pub action: Action,
}

/// What a digit, or L for Learn, does on the current screen.
pub fn numbered_action(app: &App, key: char) -> Option<Action> {
    let entries: Vec<Entry> = match app.screen() {
        Screen::Menu => main_entries(app).into_iter().chain(more_entries(app)).collect(),
        Screen::Settings => settings_entries(app).into(),
        _ => return None,
    };
    entries.into_iter().find(|entry| entry.key.eq_ignore_ascii_case(&key)).map(|entry| entry.action)
}

pub fn main_entries(app: &App) -> [Entry; 5] {
    [
        Entry {
            key: '1',
            label: msg!("start-game"),
            action: Action::Start(Setup::of(app.settings())),
        },
        Entry { key: '2', label: msg!("settings"), action: Action::Open(Page::Settings) },
        Entry { key: '3', label: msg!("instructions"), action: Action::Open(Page::Instructions) },
        Entry { key: '4', label: msg!("credits"), action: Action::Open(Page::Credits) },
        Entry { key: '5', label: msg!("exit"), action: Action::Ask(Question::Exit) },
    ]
}

pub fn more_entries(app: &App) -> impl Iterator<Item = Entry> {
    let resume = app.game_to_continue().map(|_| Entry {
        key: '6',
        label: msg!("continue"),
        action: Action::Continue,
    });
    resume.into_iter().chain([
        Entry { key: 'L', label: msg!("learn"), action: Action::Open(Page::Learn) },
        Entry { key: '7', label: msg!("puzzles"), action: Action::Open(Page::Puzzles) },
        Entry { key: '8', label: msg!("games"), action: Action::Open(Page::Games) },
        Entry { key: '9', label: msg!("statistics"), action: Action::Open(Page::Statistics) },
        Entry { key: '0', label: msg!("open-a-game"), action: Action::Show(Dialog::Import) },
    ])
}

pub fn settings_entries(app: &App) -> [Entry; 3] {
    [
        Entry {
            key: '1',
            label: msg!("who-starts"),
            action: Action::Change(Setting::First(app.settings().first.opponent())),
        },
        Entry { key: '2', label: msg!("checker-symbols"), action: Action::Show(Dialog::Symbols) },
        Entry { key: '3', label: msg!("return-to-menu"), action: Action::Open(Page::Menu) },
    ]
}
