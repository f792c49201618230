//! The words by which `settings.ron` knows each choice. They are stored, so none may change.

use crate::engine::Level;
use crate::profile::{BoardStyle, DiscColours, Numbering, ThemeChoice};
use crate::rules::Pace;
use crate::session::MatchLength;

pub const fn level_key(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Master => "master",
        Level::RowBuilder => "row-builder",
        Level::Climber => "climber",
        Level::Attacker => "attacker",
        Level::Defender => "defender",
        Level::Trapper => "trapper",
        Level::Waiter => "waiter",
        Level::Finisher => "finisher",
    }
}

pub const fn match_key(length: MatchLength) -> &'static str {
    match length {
        MatchLength::SingleGame => "single-game",
        MatchLength::FirstToTwo => "first-to-2",
        MatchLength::FirstToThree => "first-to-3",
        MatchLength::FirstToFive => "first-to-5",
    }
}

pub const fn style_key(style: BoardStyle) -> &'static str {
    match style {
        BoardStyle::Classic => "classic",
        BoardStyle::Chequered => "chequered",
    }
}

pub const fn numbering_key(numbering: Numbering) -> &'static str {
    match numbering {
        Numbering::FromTop => "from-top",
        Numbering::FromBottom => "from-bottom",
    }
}

pub const fn theme_key(theme: ThemeChoice) -> &'static str {
    match theme {
        ThemeChoice::System => "system",
        ThemeChoice::Light => "light",
        ThemeChoice::Dark => "dark",
        ThemeChoice::HighContrast => "high-contrast",
    }
}

pub const fn colours_key(colours: DiscColours) -> &'static str {
    match colours {
        DiscColours::RedAndYellow => "red-and-yellow",
        DiscColours::OrangeAndBlue => "orange-and-blue",
        DiscColours::PinkAndMint => "pink-and-mint",
    }
}

pub fn pace_key(pace: Option<Pace>) -> String {
    pace.map_or("none".into(), |Pace { seconds, increment }| format!("{seconds}+{increment}"))
}
