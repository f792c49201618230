//! What a player can set.

use super::{Name, Symbols};
use crate::engine::Level;
use crate::rules::{PerPlayer, Player, Size};

/// One of a few options, each with a name for the screen.
pub trait Choice: Copy + PartialEq + 'static {
    const OPTIONS: &[(Self, &str)];

    fn label(self) -> &'static str {
        Self::OPTIONS.iter().find(|(option, _)| *option == self).map_or("", |(_, label)| label)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    One,
    #[default]
    Two,
}

impl Players {
    pub fn from_count(count: usize) -> Option<Self> {
        [Self::One, Self::Two].get(count.checked_sub(1)?).copied()
    }

    pub const fn count(self) -> usize {
        self as usize + 1
    }
}

impl Choice for Players {
    const OPTIONS: &[(Self, &str)] = &[(Self::One, "One player"), (Self::Two, "Two players")];
}

impl Choice for Player {
    const OPTIONS: &[(Self, &str)] = &[(Self::One, "Player 1"), (Self::Two, "Player 2")];
}

impl Choice for Level {
    const OPTIONS: &[(Self, &str)] = &[
        (Self::Beginner, Self::Beginner.name()),
        (Self::Easy, Self::Easy.name()),
        (Self::Medium, Self::Medium.name()),
        (Self::Hard, Self::Hard.name()),
        (Self::Master, Self::Master.name()),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardStyle {
    #[default]
    Classic,
    Chequered,
}

impl Choice for BoardStyle {
    const OPTIONS: &[(Self, &str)] = &[(Self::Classic, "Classic"), (Self::Chequered, "Chequered")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

impl Choice for ThemeChoice {
    const OPTIONS: &[(Self, &str)] = &[
        (Self::System, "System"),
        (Self::Light, "Light"),
        (Self::Dark, "Dark"),
        (Self::HighContrast, "High contrast"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiscColours {
    #[default]
    RedAndYellow,
    OrangeAndBlue,
    PinkAndMint,
}

impl Choice for DiscColours {
    const OPTIONS: &[(Self, &str)] = &[
        (Self::RedAndYellow, "Red and yellow"),
        (Self::OrangeAndBlue, "Orange and blue"),
        (Self::PinkAndMint, "Pink and mint"),
    ];
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    pub fn new(percent: usize) -> Option<Self> {
        (percent <= 100).then_some(Self(percent as u8))
    }

    pub fn percent(self) -> usize {
        self.0.into()
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(60)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub first: Player,
    pub alternate_start: bool,
    pub symbols: Symbols,
    pub names: PerPlayer<Name>,
    pub players: Players,
    pub level: Level,
    pub size: Size,
    pub board_style: BoardStyle,
    pub theme: ThemeChoice,
    pub disc_colours: DiscColours,
    pub reduced_motion: bool,
    pub volume: Volume,
    pub muted: bool,
    pub analysis: bool,
    pub mark_threats: bool,
}
