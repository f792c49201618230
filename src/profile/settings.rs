//! What a player can set.

use super::{DiscColours, Language, Preset, Seating, Symbols};
use crate::net::{Reach, Terms};
use crate::rules::{Cell, Paces, PerPlayer, Player, Rules, Size, Variant};
use crate::session::{MatchLength, Name, Seat};

/// How many people the command line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    One,
    Two,
}

impl Players {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub fn from_count(count: usize) -> Option<Self> {
        Self::ALL.get(count.checked_sub(1)?).copied()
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
    pub seating: Seating,
    /// Whose lessons, puzzles and progress are shown, if that was chosen.
    pub learner: Option<Name>,
    pub match_length: MatchLength,
    pub size: Size,
    pub variant: Variant,
    pub paces: Paces,
    /// A move by pointer takes a second tap on the same place.
    pub second_tap: bool,
    pub board_style: BoardStyle,
    pub theme: ThemeChoice,
    pub disc_colours: DiscColours,
    pub swapped_colours: bool,
    pub plain_discs: bool,
    pub reduced_motion: bool,
    pub volume: Volume,
    pub muted: bool,
    pub shows_moves: bool,
    pub analysis: bool,
    pub mark_threats: bool,
    pub guide: bool,
    pub numbering: Numbering,
    pub reach: Reach,
    pub mutes_reactions: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Settings {
    pub fn rules(&self) -> Rules {
        Rules::new(self.size, self.variant)
    }

    /// Of a game with a friend that `first` starts.
    pub fn terms(&self, first: Player) -> Terms {
        Terms { rules: self.rules(), paces: self.paces, first, match_length: self.match_length }
    }

    pub fn is_timed(&self) -> bool {
        self.paces != Paces::default()
    }

    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|it| (it.variant(), it.paces()) == (self.variant, self.paces))
    }

    /// A size that the player chose stays, but a tournament has its own.
    fn adopt(&mut self, preset: Preset) {
        if self.size == Preset::size_for(self.variant) || preset == Preset::Tournament {
            self.size = Preset::size_for(preset.variant());
        }
        (self.variant, self.paces) = (preset.variant(), preset.paces());
    }

    pub const fn seats(&self) -> &PerPlayer<Seat> {
        self.seating.seats()
    }

    /// On the command line, one player is always player 1.
    pub fn seats_for(&self, players: Players) -> PerPlayer<Seat> {
        let people = PerPlayer(self.seating.names().0.map(Seat::Person));
        let side = self.seating.computers_side();
        match players {
            Players::One => PerPlayer([
                people[side.opponent()].clone(),
                Seat::Computer(self.seating.level(side)),
            ]),
            Players::Two => people,
        }
    }

    /// The one who was chosen, or else the first named person at the board, or else a guest.
    pub fn learner(&self) -> Name {
        let named = |seat: &Seat| seat.name().filter(|name| name.get().is_some()).cloned();
        self.learner.clone().or_else(|| self.seats().0.iter().find_map(named)).unwrap_or_default()
    }

    fn seat(&mut self, seats: &PerPlayer<Seat>) {
        // Whoever was given more time keeps it on the other side.
        if seats.0.iter().rev().eq(&self.seats().0) {
            self.paces.0.reverse();
        }
        self.swapped_colours &= self.seats().0.iter().all(|seat| seats.0.contains(seat))
            && seats.0.iter().all(|seat| self.seats().0.contains(seat));
        self.seating.sit_both(seats);
    }

    fn set_names(&mut self, names: PerPlayer<Name>) {
        for (side, name) in Player::BOTH.into_iter().zip(names.0) {
            self.seating.replace(side, Seat::Person(name));
        }
    }
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    First(Player),
    AlternateStart(bool),
    Symbols(Symbols),
    Seats(PerPlayer<Seat>),
    Learner(Option<Name>),
    /// Who last sat on each side, whether or not an opponent sits there now.
    Names(PerPlayer<Name>),
    /// A person has a new name, or none.
    Renamed {
        old: Name,
        new: Name,
    },
    MatchLength(MatchLength),
    SwappedColours(bool),
    PlainDiscs(bool),
    ShowsMoves(bool),
    Size(Size),
    Preset(Preset),
    Variant(Variant),
    Paces(Paces),
    SecondTap(bool),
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
    Reach(Reach),
    MutesReactions(bool),
    Language(Option<Language>),
}

impl Setting {
    pub fn apply_to(self, settings: &mut Settings) {
        match self {
            Self::First(player) => settings.first = player,
            Self::AlternateStart(is_on) => settings.alternate_start = is_on,
            Self::Symbols(symbols) => settings.symbols = symbols,
            Self::Seats(seats) => settings.seat(&seats),
            Self::Learner(name) => settings.learner = name,
            Self::Names(names) => settings.set_names(names),
            Self::Renamed { old, new } => {
                let mut names = settings.seating.names();
                let all = names.0.iter_mut().chain(&mut settings.learner);
                all.filter(|name| **name == old).for_each(|name| name.clone_from(&new));
                settings.set_names(names);
            }
            Self::MatchLength(length) => settings.match_length = length,
            Self::SwappedColours(is_on) => settings.swapped_colours = is_on,
            Self::PlainDiscs(is_on) => settings.plain_discs = is_on,
            Self::ShowsMoves(is_on) => settings.shows_moves = is_on,
            Self::Size(size) => settings.size = size,
            Self::Preset(preset) => settings.adopt(preset),
            Self::Variant(variant) => settings.variant = variant,
            Self::Paces(paces) => settings.paces = paces,
            Self::SecondTap(is_on) => settings.second_tap = is_on,
            Self::BoardStyle(style) => settings.board_style = style,
            Self::Theme(theme) => settings.theme = theme,
            Self::DiscColours(colours) => settings.disc_colours = colours,
            Self::ReducedMotion(is_on) => settings.reduced_motion = is_on,
            Self::Volume(volume) => settings.volume = volume,
            Self::Muted(is_muted) => settings.muted = is_muted,
            Self::Analysis(is_on) => settings.analysis = is_on,
            Self::MarkThreats(is_on) => settings.mark_threats = is_on,
            Self::Guide(is_on) => settings.guide = is_on,
            Self::Reach(reach) => settings.reach = reach,
            Self::MutesReactions(is_on) => settings.mutes_reactions = is_on,
            Self::Language(language) => settings.language = language,
            Self::Numbering(numbering) => settings.numbering = numbering,
        }
    }
}
