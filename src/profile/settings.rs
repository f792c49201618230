//! What a player can set.

use super::Symbols;
use crate::engine::Level;
use crate::rules::{Cell, Column, PerPlayer, Player, Size};
use crate::session::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    One,
    #[default]
    Two,
}

impl Players {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub fn from_count(count: usize) -> Option<Self> {
        Self::ALL.get(count.checked_sub(1)?).copied()
    }

    pub const fn count(self) -> usize {
        self as usize + 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardStyle {
    #[default]
    Classic,
    Chequered,
}

impl BoardStyle {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Chequered];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

impl ThemeChoice {
    pub const ALL: [Self; 4] = [Self::System, Self::Light, Self::Dark, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiscColours {
    #[default]
    RedAndYellow,
    OrangeAndBlue,
    PinkAndMint,
}

impl DiscColours {
    pub const ALL: [Self; 3] = [Self::RedAndYellow, Self::OrangeAndBlue, Self::PinkAndMint];
}

/// Which row is row 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    FromTop,
    FromBottom,
}

impl Numbering {
    pub const ALL: [Self; 2] = [Self::FromTop, Self::FromBottom];

    pub const fn row(self, size: Size, cell: Cell) -> usize {
        match self {
            Self::FromTop => size.row_number(cell),
            Self::FromBottom => cell.height() + 1,
        }
    }

    pub fn cell_name(self, size: Size, cell: Cell) -> String {
        format!("{}{}", cell.column(), self.row(size, cell))
    }

    pub fn cell_named(self, size: Size, name: &str) -> Option<Cell> {
        let column = Column::from_letter(name.chars().next()?).filter(|&it| size.has(it))?;
        let mut cells = (0..size.rows()).map(|height| Cell::new(column, height));
        cells.find(|&cell| (2..=3).contains(&name.len()) && self.cell_name(size, cell) == name)
    }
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
    pub guide: bool,
    pub numbering: Numbering,
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    First(Player),
    AlternateStart(bool),
    Symbols(Symbols),
    Name(Player, Name),
    Players(Players),
    Level(Level),
    Size(Size),
    BoardStyle(BoardStyle),
    Theme(ThemeChoice),
    DiscColours(DiscColours),
    ReducedMotion(bool),
    Volume(Volume),
    Muted(bool),
    Analysis(bool),
    MarkThreats(bool),
    Guide(bool),
    Numbering(Numbering),
}

impl Setting {
    pub fn apply_to(self, settings: &mut Settings) {
        match self {
            Self::First(player) => settings.first = player,
            Self::AlternateStart(is_on) => settings.alternate_start = is_on,
            Self::Symbols(symbols) => settings.symbols = symbols,
            Self::Name(player, name) => settings.names[player] = name,
            Self::Players(players) => settings.players = players,
            Self::Level(level) => settings.level = level,
            Self::Size(size) => settings.size = size,
            Self::BoardStyle(style) => settings.board_style = style,
            Self::Theme(theme) => settings.theme = theme,
            Self::DiscColours(colours) => settings.disc_colours = colours,
            Self::ReducedMotion(is_on) => settings.reduced_motion = is_on,
            Self::Volume(volume) => settings.volume = volume,
            Self::Muted(is_muted) => settings.muted = is_muted,
            Self::Analysis(is_on) => settings.analysis = is_on,
            Self::MarkThreats(is_on) => settings.mark_threats = is_on,
            Self::Guide(is_on) => settings.guide = is_on,
            Self::Numbering(numbering) => settings.numbering = numbering,
        }
    }
}
