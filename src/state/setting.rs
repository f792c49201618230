//! Changing a setting, and confirming the change in words.

use super::Services;
use crate::engine::Level;
use crate::rules::{PerPlayer, Player, Size};
use crate::store::{
    BoardStyle, Choice, DiscColours, Name, Players, Settings, Symbols, ThemeChoice, Volume,
};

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
}

impl Setting {
    fn confirmation(&self) -> String {
        let switch =
            |what: &str, is_on: bool| format!("{what} is {}.", if is_on { "on" } else { "off" });
        match self {
            Self::First(player) => format!("{player} starts first."),
            Self::AlternateStart(is_on) => switch("Taking turns to start", *is_on),
            Self::Symbols(symbols) => format!(
                "Player 1 is {} and player 2 is {}.",
                symbols.texts()[Player::One],
                symbols.texts()[Player::Two]
            ),
            Self::Name(player, name) => name.get().map_or_else(
                || format!("{player} has no name."),
                |name| format!("{player} is called {name}."),
            ),
            Self::Players(Players::One) => "You play against the computer.".into(),
            Self::Players(Players::Two) => "Two people play each other.".into(),
            Self::Level(level) => format!("The computer's level is {}.", level.name()),
            Self::Size(size) => format!("The board is {size}."),
            Self::BoardStyle(style) => format!("The board style is {}.", style.label()),
            Self::Theme(theme) => format!("The theme is {}.", theme.label()),
            Self::DiscColours(colours) => {
                format!("The discs are {}.", colours.label().to_lowercase())
            }
            Self::ReducedMotion(is_on) => switch("Reduced motion", *is_on),
            Self::Volume(volume) => format!("The volume is {}%.", volume.percent()),
            Self::Muted(is_muted) => switch("Sound", !is_muted),
            Self::Analysis(is_on) => switch("Analysis", *is_on),
            Self::MarkThreats(is_on) => switch("Marking threats", *is_on),
        }
    }

    fn write_to(self, settings: &mut Settings) {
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
        }
    }
}

impl Services {
    pub(super) fn change(&mut self, setting: Setting) {
        self.tell(setting.confirmation());
        if matches!(setting, Setting::Volume(_) | Setting::Muted(false)) {
            self.sound(super::Sound::Drop);
        }
        let before = self.settings.clone();
        setting.write_to(&mut self.settings);
        self.store.save_settings(&before, &self.settings);
    }

    pub(super) fn apply_symbols(&mut self, texts: &PerPlayer<String>) {
        let symbols = Symbols::new(PerPlayer::from_fn(|player| texts[player].as_str()));
        self.change(Setting::Symbols(symbols.clone().unwrap_or_default()));
        if let Err((player, error)) = symbols {
            self.refuse(format!(
                "{player}'s symbol was refused: {error}. The symbols are reset to O and X."
            ));
        }
    }
}
