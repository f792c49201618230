//! The settings and their values.

use super::message::{Message, msg};
use super::terms::{names, players};
use super::variants::rules;
use crate::profile::{
    BoardStyle, Colour, DiscColours, Numbering, Preset, Setting, Symbols, ThemeChoice,
};
use crate::rules::{PerPlayer, Player};
use crate::session::{MatchLength, Seat};

impl From<MatchLength> for Message {
    fn from(length: MatchLength) -> Self {
        length.wins().map_or(msg!("single-game"), |wins| msg!("first-to", wins = usize::from(wins)))
    }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => msg!("red"),
            Colour::Yellow => msg!("yellow"),
            Colour::Orange => msg!("orange"),
            Colour::Blue => msg!("blue"),
            Colour::Pink => msg!("pink"),
            Colour::Mint => msg!("mint"),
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

pub fn symbols_set(symbols: &Symbols) -> Message {
    msg!("set-symbols", one = symbols.texts()[Player::One], two = symbols.texts()[Player::Two])
}

/// Says that a setting has changed, unless its control says so itself.
pub fn confirmation(setting: &Setting, seats: &PerPlayer<Seat>) -> Option<Message> {
    let state = |is_on: bool| if is_on { "on" } else { "off" };
    Some(match *setting {
        Setting::First(player) => msg!("set-first", name = &names(seats)[player]),
        Setting::AlternateStart(is_on) => msg!("set-alternate-start", state = state(is_on)),
        Setting::Symbols(ref symbols) => symbols_set(symbols),
        Setting::Seats(ref seats) => msg!("set-seats", players = players(seats)),
        Setting::MatchLength(length) => length
            .wins()
            .map_or(msg!("set-single-game"), |wins| msg!("set-match", wins = usize::from(wins))),
        Setting::SwappedColours(_) => msg!("set-swapped-colours"),
        Setting::PlainDiscs(is_on) => msg!("set-plain-discs", state = state(is_on)),
        Setting::Learner(_)
        | Setting::Names(_)
        | Setting::Renamed { .. }
        | Setting::ShowsMoves(_) => return None,
        Setting::Size(size) => msg!("set-size", size),
        Setting::Preset(preset) => msg!("set-rules", rules = preset),
        Setting::Variant(variant) => {
            msg!("set-rules", rules = rules(variant, false).unwrap_or(Preset::Classic.into()))
        }
        Setting::Paces(PerPlayer([one, two])) if one == two => msg!("set-clock", pace = one),
        Setting::Paces(PerPlayer([one, two])) => msg!("set-clocks", one, two),
        Setting::Language(_) => msg!("set-language"),
        Setting::Reach(ref reach) => super::privacy(reach),
        Setting::MutesReactions(is_on) => msg!("set-reactions", state = state(!is_on)),
        Setting::SecondTap(is_on) => msg!("set-second-tap", state = state(is_on)),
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
    })
}
