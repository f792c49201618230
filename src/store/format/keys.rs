//! The words by which the files know each choice. None may change.

use crate::engine::Level;
use crate::net::{Reach, RelayUrl};
use crate::profile::{BoardStyle, DiscColours, Numbering, ThemeChoice};
use crate::rules::{Pace, Player};
use crate::session::{GivingUp, MatchLength, Wish};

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

pub const fn wish_key(wish: Wish) -> &'static str {
    match wish {
        Wish::Draw => "draw",
        Wish::TakeBack(Player::One) => "back1",
        Wish::TakeBack(Player::Two) => "back2",
        Wish::Rematch => "rematch",
    }
}

pub const fn giving_up_key(how: GivingUp) -> &'static str {
    match how {
        GivingUp::Quit => "quit",
        GivingUp::OutOfTime => "time",
    }
}

pub fn reach_key(reach: &Reach) -> &str {
    match reach {
        Reach::Anywhere => "default",
        Reach::Relay(url) => url.as_str(),
        Reach::LocalNetwork => "off",
    }
}

pub fn reach(key: &str) -> Option<Reach> {
    let is_named = |it: &Reach| reach_key(it).eq_ignore_ascii_case(key.trim());
    let named = [Reach::Anywhere, Reach::LocalNetwork].into_iter().find(is_named);
    named.or_else(|| RelayUrl::new(key).map(Reach::Relay))
}
