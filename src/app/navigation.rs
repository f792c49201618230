//! The stack of screens, and what may lie over it.

use super::{
    ArgumentForm, Dialog, Exercise, GamesList, Lobby, Question, Reviewing, SettingUp, Standing,
    Studying,
};
use crate::profile::Career;
use crate::rules::Player;
use crate::task::Task;

pub enum Screen {
    Menu,
    Settings,
    Instructions,
    Credits,
    Progress(Box<Standing>),
    /// With the results of the person on the other side, which say who has been beaten.
    Seat(Player, Box<Task<Career>>),
    Learn,
    Friend(Box<Lobby>),
    Puzzles,
    Arguments(ArgumentForm),
    Games(Box<GamesList>),
    /// The running game, which is kept beside the screens and goes on without this one.
    Game,
    Study(Box<Studying>),
    /// Lies over the study that it will replace.
    SetUp(Box<SettingUp>),
    Review(Box<Reviewing>),
    Exercise(Box<Exercise>),
}

/// What lies over the screen and takes all input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Question { question: Question, is_reminded: bool },
    Dialog(Dialog),
}

/// The Game Menu is always at the bottom.
pub struct Screens {
    top: Screen,
    below: Vec<Screen>,
}

impl Screens {
    pub const fn new() -> Self {
        Self { top: Screen::Menu, below: Vec::new() }
    }

    pub fn top(&self) -> &Screen {
        &self.top
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.top
    }

    /// Where going back leads.
    pub fn previous(&self) -> Option<&Screen> {
        self.below.last()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Screen> {
        self.below.iter().chain([&self.top])
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.below.iter_mut().chain([&mut self.top])
    }

    pub fn push(&mut self, screen: Screen) {
        self.below.push(std::mem::replace(&mut self.top, screen));
    }

    pub fn pop(&mut self) {
        if let Some(previous) = self.below.pop() {
            self.top = previous;
        }
    }

    /// Leaves `screen` alone over the Game Menu.
    pub fn open(&mut self, screen: Screen) {
        *self = Self::new();
        if !matches!(screen, Screen::Menu) {
            self.push(screen);
        }
    }
}
