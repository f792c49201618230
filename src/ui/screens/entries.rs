//! The buttons that are also on digit keys.

use crate::app::{Action, App, Dialog, FriendAction, Page, Question, Screen, Setup, Stage};
use crate::net;
use crate::profile::Setting;
use crate::text::{self, Message, msg};
use crate::ui::theme::Icon;

pub struct Entry {
    pub key: char,
    pub icon: Icon,
    pub label: Message,
    pub action: Action,
}

const fn entry(key: char, icon: Icon, label: Message, action: Action) -> Entry {
    Entry { key, icon, label, action }
}

/// What a digit, L, A or F, does on the current screen.
pub fn numbered_action(app: &App, key: char) -> Option<Action> {
    let entries: Vec<Entry> = match app.screen() {
        Screen::Menu => {
            main_entries(app).into_iter().chain(friend_entry()).chain(more_entries()).collect()
        }
        Screen::Friend(_) => nearby_entries(app),
        Screen::Settings => settings_entries(app).into(),
        _ => return None,
    };
    entries.into_iter().find(|entry| entry.key.eq_ignore_ascii_case(&key)).map(|entry| entry.action)
}

pub fn main_entries(app: &App) -> [Entry; 5] {
    [
        entry('1', Icon::Play, msg!("start-game"), Action::Start(Setup::of(app.settings()))),
        entry('2', Icon::Gear, msg!("settings"), Action::Open(Page::Settings)),
        entry('3', Icon::Question, msg!("instructions"), Action::Open(Page::Instructions)),
        entry('4', Icon::Heart, msg!("credits"), Action::Open(Page::Credits)),
        entry('5', Icon::Door, msg!("exit"), Action::Ask(Question::Exit)),
    ]
}

pub fn more_entries() -> [Entry; 7] {
    [
        entry('6', Icon::Redo, msg!("continue"), Action::Continue),
        entry('7', Icon::Jigsaw, msg!("puzzles"), Action::Open(Page::Puzzles)),
        entry('8', Icon::List, msg!("games"), Action::Open(Page::Games)),
        entry('9', Icon::Trophy, msg!("progress"), Action::Open(Page::Progress)),
        entry('0', Icon::Folder, msg!("open-a-game"), Action::Show(Dialog::Import)),
        entry('L', Icon::Cap, msg!("learn"), Action::Open(Page::Learn)),
        entry('A', Icon::Branch, msg!("analysis-board"), Action::Explore),
    ]
}

pub fn settings_entries(app: &App) -> [Entry; 3] {
    let other_starts = Action::Change(Setting::First(app.settings().first.opponent()));
    [
        entry('1', Icon::First, msg!("who-starts"), other_starts),
        entry('2', Icon::Star, msg!("checker-symbols"), Action::Show(Dialog::Symbols)),
        entry('3', Icon::Back, msg!("return-to-menu"), Action::Open(Page::Menu)),
    ]
}

pub fn friend_entry() -> Option<Entry> {
    net::IS_BUILT
        .then(|| entry('F', Icon::Person, msg!("play-a-friend"), Action::Open(Page::Friend)))
}

/// The games that wait on the local network.
pub fn nearby_entries(app: &App) -> Vec<Entry> {
    let Screen::Friend(lobby) = app.screen() else { return Vec::new() };
    let Stage::Choosing { nearby, .. } = &lobby.stage else { return Vec::new() };
    let joining = |(key, (name, host)): (char, &(_, net::Address))| {
        let label = msg!("join-nearby", name = text::friend(name));
        entry(key, Icon::Person, label, Action::Friend(FriendAction::Knock(host.clone())))
    };
    ('1'..='9').zip(nearby).map(joining).collect()
}
