//! The settings and their values.

use super::message::{Message, msg};
use super::opponents::name_with_level;
use crate::profile::{BoardStyle, DiscColours, Numbering, Players, Setting, ThemeChoice};
use crate::rules::Player;

impl From<Players> for Message {
    fn from(players: Players) -> Self {
        match players {
            Players::One => msg!("one-player"),
            Players::Two => msg!("two-players"),
        }
    }
}

impl From<BoardStyle> for Message {
    fn from(style: BoardStyle) -> Self {
        match style {
            BoardStyle::Classic => msg!("style-classic"),
            BoardStyle::Chequered => msg!("style-chequered"),
        }
    }
}

impl From<ThemeChoice> for Message {
    fn from(theme: ThemeChoice) -> Self {
        match theme {
            ThemeChoice::System => msg!("theme-system"),
            ThemeChoice::Light => msg!("theme-light"),
            ThemeChoice::Dark => msg!("theme-dark"),
            ThemeChoice::HighContrast => msg!("theme-high-contrast"),
        }
    }
}

impl From<DiscColours> for Message {
    fn from(colours: DiscColours) -> Self {
        match colours {
            DiscColours::RedAndYellow => msg!("colours-red-and-yellow"),
            DiscColours::OrangeAndBlue => msg!("colours-orange-and-blue"),
            DiscColours::PinkAndMint => msg!("colours-pink-and-mint"),
        }
    }
}

impl From<Numbering> for Message {
    fn from(numbering: Numbering) -> Self {
        match numbering {
            Numbering::FromTop => msg!("rows-from-top"),
            Numbering::FromBottom => msg!("rows-from-bottom"),
        }
    }
}

/// Says that a setting has changed.
pub fn confirmation(setting: &Setting) -> Message {
    let state = |is_on: bool| if is_on { "on" } else { "off" };
    match *setting {
        Setting::First(player) => msg!("set-first", player = player.number()),
        Setting::AlternateStart(is_on) => msg!("set-alternate-start", state = state(is_on)),
        Setting::Symbols(ref symbols) => msg!(
            "set-symbols",
            one = symbols.texts()[Player::One],
            two = symbols.texts()[Player::Two]
        ),
        Setting::Name(player, ref name) => match name.get() {
            Some(name) => msg!("set-name", player = player.number(), name),
            None => msg!("set-no-name", player = player.number()),
        },
        Setting::Players(players) => msg!("set-players", count = players.count()),
        Setting::Level(level) => msg!("set-level", opponent = name_with_level(level)),
        Setting::Size(size) => msg!("set-size", size),
        Setting::BoardStyle(style) => msg!("set-style", style),
        Setting::Theme(theme) => msg!("set-theme", theme),
        Setting::DiscColours(DiscColours::RedAndYellow) => msg!("set-red-and-yellow"),
        Setting::DiscColours(DiscColours::OrangeAndBlue) => msg!("set-orange-and-blue"),
        Setting::DiscColours(DiscColours::PinkAndMint) => msg!("set-pink-and-mint"),
        Setting::ReducedMotion(is_on) => msg!("set-reduced-motion", state = state(is_on)),
        Setting::Volume(volume) => msg!("set-volume", percent = volume.percent()),
        Setting::Muted(is_muted) => msg!("set-sound", state = state(!is_muted)),
        Setting::Analysis(is_on) => msg!("set-analysis", state = state(is_on)),
        Setting::Guide(is_on) => msg!("set-guide", state = state(is_on)),
        Setting::Numbering(Numbering::FromTop) => msg!("set-rows-from-top"),
        Setting::Numbering(Numbering::FromBottom) => msg!("set-rows-from-bottom"),
        Setting::MarkThreats(is_on) => msg!("set-mark-threats", state = state(is_on)),
    }
}
