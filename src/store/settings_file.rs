//! `settings.ron`, read field by field so that one bad value costs only itself.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::format::VERSION;
use super::format::keys::{
    self, colours_key, level_key, match_key, numbering_key, pace_key, reach_key, style_key,
    theme_key,
};
use super::input;
use super::problem::{Damage, FileError, Problem, SettingFault};
use super::settings_syntax::{Clause, clauses};
use crate::engine::Level;
use crate::net::Reach;
use crate::profile::{
    BoardStyle, DiscColours, Language, Numbering, Settings, Symbol, SymbolError, Symbols,
    ThemeChoice, Volume,
};
use crate::rules::{LineLength, Pace, PerPlayer, Player, Size, Swap};
use crate::session::{MatchLength, Name, Seat};

const RELAY: &str = "relay";
const SYMBOL_FIELDS: PerPlayer<&str> = PerPlayer(["player_1_symbol", "player_2_symbol"]);
const CLOCK_FIELDS: PerPlayer<&str> = PerPlayer(["player_1_clock", "player_2_clock"]);
const NAME_FIELDS: PerPlayer<&str> = PerPlayer(["player_1_name", "player_2_name"]);

/// Each field's name, and its value as RON.
fn fields(settings: &Settings) -> Vec<(&'static str, String)> {
    let quoted = |text: &str| ron::to_string(text).expect("a string is plain data");
    let (seating, names) = (&settings.seating, settings.seating.names());
    let people = seating.seats().0.iter().filter(|seat| seat.is_person()).count();
    let learner = settings.learner.as_ref().map(|name| ("learner", quoted(name.as_str())));
    let language = settings.language.map(|language| ("language", quoted(language.tag())));
    let has_swap = |swap| settings.variant.swap == Some(swap);
    let after_three = has_swap(Swap::AfterThree).then(|| ("swap_after_three", true.to_string()));
    let always = [
        ("version", VERSION.to_string()),
        ("first_player", settings.first.number().to_string()),
        ("alternate_start", settings.alternate_start.to_string()),
        (SYMBOL_FIELDS[Player::One], quoted(settings.symbols.texts()[Player::One])),
        (SYMBOL_FIELDS[Player::Two], quoted(settings.symbols.texts()[Player::Two])),
        (NAME_FIELDS[Player::One], quoted(names[Player::One].as_str())),
        (NAME_FIELDS[Player::Two], quoted(names[Player::Two].as_str())),
        ("players", people.to_string()),
        ("computer_player", seating.computers_side().number().to_string()),
        ("level", quoted(level_key(seating.level(Player::Two)))),
        ("player_1_level", quoted(level_key(seating.level(Player::One)))),
        ("match", quoted(match_key(settings.match_length))),
        ("rows", settings.size.rows().to_string()),
        ("columns", settings.size.columns().to_string()),
        ("line", settings.variant.line.get().to_string()),
        ("popout", settings.variant.has_pops.to_string()),
        ("swap", has_swap(Swap::AfterOne).to_string()),
        (CLOCK_FIELDS[Player::One], quoted(&pace_key(settings.paces[Player::One]))),
        (CLOCK_FIELDS[Player::Two], quoted(&pace_key(settings.paces[Player::Two]))),
        ("second_tap", settings.second_tap.to_string()),
        ("board_style", quoted(style_key(settings.board_style))),
        ("theme", quoted(theme_key(settings.theme))),
        ("disc_colours", quoted(colours_key(settings.disc_colours))),
        ("swapped_colours", settings.swapped_colours.to_string()),
        ("plain_discs", settings.plain_discs.to_string()),
        ("reduced_motion", settings.reduced_motion.to_string()),
        ("volume", settings.volume.percent().to_string()),
        ("muted", settings.muted.to_string()),
        ("show_moves", settings.shows_moves.to_string()),
        ("analysis", settings.analysis.to_string()),
        ("mark_threats", settings.mark_threats.to_string()),
        ("guide", settings.guide.to_string()),
        (RELAY, quoted(reach_key(&settings.reach))),
        ("mute_reactions", settings.mutes_reactions.to_string()),
        ("row_numbers", quoted(numbering_key(settings.numbering))),
    ];
    always.into_iter().chain(learner).chain(language).chain(after_three).collect()
}

pub fn text(settings: &Settings) -> String {
    let mut text = "(\n".to_owned();
    for (field, value) in fields(settings) {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "    {field}: {value},");
    }
    text + ")\n"
}

/// The settings, and what had to be passed over.
pub fn parse(text: &str) -> Result<(Settings, Vec<Problem>), FileError> {
    let clauses = clauses(text);
    let mut draft = Draft::default();
    let values = clauses.iter().filter_map(|(line, clause)| match clause {
        Clause::Setting { field, value } => Some((field.as_str(), (*line, value.as_deref()?))),
        Clause::Stray => None,
    });
    let last_values: HashMap<&str, (usize, &str)> = values.collect();
    if last_values.get("version").is_some_and(|(_, version)| {
        version.parse().is_ok_and(|version: f64| version > VERSION.into())
    }) {
        return Err(FileError::Newer);
    }
    let has_a_setting =
        fields(&draft.settings).iter().any(|(field, _)| last_values.contains_key(field));
    let is_broken = clauses.iter().any(|(_, clause)| *clause == Clause::Stray)
        || text.matches('(').count() != text.matches(')').count();
    if is_broken && !has_a_setting {
        return Err(Damage::NoSettings.into());
    }

    let mut problems = Vec::new();
    for &(line, ref clause) in &clauses {
        let Clause::Setting { field, value } = clause else {
            problems.push(Problem::StraySettingsLine(line));
            continue;
        };
        let outcome = match (value, last_values.get(field.as_str())) {
            (Some(value), Some(&(later, last))) if last != value => {
                Err(SettingFault::Repeated(later))
            }
            (Some(value), _) if input::is_garbled(value) => Err(SettingFault::NotUtf8),
            (Some(value), _) => draft.set(field, value),
            (None, _) => Err(SettingFault::Unclear),
        };
        problems.extend(outcome.err().map(|fault| Problem::Setting {
            line,
            field: field.clone(),
            fault,
        }));
    }
    // The program has written the relay in every file of this version, near its end.
    let is_cut_short = text.trim().is_empty()
        || last_values.get("version").is_some_and(|(_, it)| *it == VERSION.to_string())
            && text.matches('(').count() > text.matches(')').count();
    if is_relay_unclear(text, &problems, last_values.contains_key(RELAY), is_cut_short) {
        draft.settings.reach = Reach::LocalNetwork;
        problems.push(Problem::UnclearRelay);
    }
    Ok((draft.finish(), problems))
}

/// Whether what was passed over may have been meant to rule out the public relays.
fn is_relay_unclear(text: &str, problems: &[Problem], is_set: bool, is_cut_short: bool) -> bool {
    let text = text.replace("\r\n", "\n").to_lowercase();
    let lines: Vec<_> = text.split(['\n', '\r']).collect();
    let speaks_of_it = |line: usize| {
        let mut words =
            lines.get(line - 1).into_iter().flat_map(|it| it.split(|c: char| !c.is_alphabetic()));
        words.any(|word| word.contains(RELAY) || ["off", "http", "https"].contains(&word))
    };
    let may_be_it = |problem: &Problem| match problem {
        Problem::Setting { field, .. } if field == RELAY => true,
        Problem::StraySettingsLine(line)
        | Problem::Setting {
            line,
            fault: SettingFault::NoSuchSetting | SettingFault::Unclear,
            ..
        } => !is_set || speaks_of_it(*line),
        _ => false,
    };
    problems.iter().any(may_be_it) || !is_set && is_cut_short
}

#[derive(Default)]
struct Draft {
    settings: Settings,
    symbols: PerPlayer<Option<String>>,
    people: Option<usize>,
    /// Which side the computer has against one person.
    computer: Option<Player>,
}

impl Draft {
    fn set(&mut self, field: &str, value: &str) -> Result<(), SettingFault> {
        let settings = &mut self.settings;
        let switch = || value.trim().to_lowercase().parse().map_err(|_| SettingFault::NotASwitch);
        let player = || number(value, 1..=2, |number| Player::from_number(number.try_into().ok()?));
        let opponent = || one_of(value, &Level::ALL, level_key).map(Seat::Computer);
        let (rows, columns) = (settings.size.rows(), settings.size.columns());
        let of_player = |fields: PerPlayer<&str>| {
            Player::BOTH.into_iter().find(|&player| fields[player] == field)
        };
        match field {
            "version" => {}
            "first_player" => settings.first = player()?,
            "alternate_start" => settings.alternate_start = switch()?,
            "players" => self.people = Some(number(value, 0..=2, |it| (it <= 2).then_some(it))?),
            "computer_player" => self.computer = Some(player()?),
            "level" => settings.seating.replace(Player::Two, opponent()?),
            "player_1_level" => settings.seating.replace(Player::One, opponent()?),
            "match" => settings.match_length = one_of(value, &MatchLength::ALL, match_key)?,
            "learner" => settings.learner = Some(Name::new(value).map_err(SettingFault::Name)?),
            "swapped_colours" => settings.swapped_colours = switch()?,
            "plain_discs" => settings.plain_discs = switch()?,
            "show_moves" => settings.shows_moves = switch()?,
            "rows" => {
                settings.size = number(value, 1..=Size::MAX, |rows| Size::new(rows, columns).ok())?
            }
            "columns" => {
                settings.size =
                    number(value, 1..=Size::MAX, |columns| Size::new(rows, columns).ok())?
            }
            "line" => settings.variant.line = number(value, 3..=6, LineLength::new)?,
            "popout" => settings.variant.has_pops = switch()?,
            "swap" | "swap_after_three" => {
                let swap = if field == "swap" { Swap::AfterOne } else { Swap::AfterThree };
                settings.variant.swap = settings.variant.swap.max(switch()?.then_some(swap));
            }
            "second_tap" => settings.second_tap = switch()?,
            "board_style" => settings.board_style = one_of(value, &BoardStyle::ALL, style_key)?,
            "theme" => settings.theme = one_of(value, &ThemeChoice::ALL, theme_key)?,
            "disc_colours" => {
                settings.disc_colours = one_of(value, &DiscColours::ALL, colours_key)?
            }
            "reduced_motion" => settings.reduced_motion = switch()?,
            "volume" => settings.volume = number(value, 0..=100, Volume::new)?,
            "muted" => settings.muted = switch()?,
            "analysis" => settings.analysis = switch()?,
            "mark_threats" => settings.mark_threats = switch()?,
            "guide" => settings.guide = switch()?,
            RELAY => settings.reach = keys::reach(value).ok_or(SettingFault::NotARelay)?,
            "mute_reactions" => settings.mutes_reactions = switch()?,
            "language" => settings.language = language(value)?,
            "row_numbers" => settings.numbering = one_of(value, &Numbering::ALL, numbering_key)?,
            _ if let Some(player) = of_player(CLOCK_FIELDS) => {
                settings.paces[player] = pace(value)?
            }
            _ if let Some(player) = of_player(NAME_FIELDS) => {
                let name = Name::salvaged(value).map_err(SettingFault::Name)?;
                settings.seating.replace(player, Seat::Person(name));
                Name::new(value).map_err(SettingFault::Name)?;
            }
            _ if let Some(player) = of_player(SYMBOL_FIELDS) => {
                self.set_symbol(player, value).map_err(SettingFault::Symbol)?
            }
            _ => return Err(SettingFault::NoSuchSetting),
        }
        Ok(())
    }

    fn set_symbol(&mut self, player: Player, value: &str) -> Result<(), SymbolError> {
        Symbol::new(value)?;
        if let Some(other) = &self.symbols[player.opponent()] {
            Symbols::new(PerPlayer([value, other])).map_err(|(_, error)| error)?;
        }
        self.symbols[player] = Some(value.to_owned());
        Ok(())
    }

    /// A player with no symbol gets a default that does not clash with the other's.
    fn finish(self) -> Settings {
        let with_defaults_of = |whose: fn(Player) -> Player| {
            Symbols::new(PerPlayer::from_fn(|player| {
                self.symbols[player].as_deref().unwrap_or(Symbols::DEFAULT[whose(player)])
            }))
        };
        let symbols =
            with_defaults_of(|player| player).or_else(|_| with_defaults_of(Player::opponent));
        let mut settings = Settings { symbols: symbols.unwrap_or_default(), ..self.settings };
        let computers_sides: &[_] = match self.people {
            Some(0) => &Player::BOTH,
            Some(1) => &[self.computer.unwrap_or(Player::Two)],
            _ => &[],
        };
        for &side in computers_sides {
            settings.seating.sit(side, Seat::Computer(settings.seating.level(side)));
        }
        settings
    }
}

/// `check` accepts the numbers of `range`.
fn number<T>(
    value: &str,
    range: RangeInclusive<usize>,
    check: impl FnOnce(usize) -> Option<T>,
) -> Result<T, SettingFault> {
    let digits: String = value.trim().nfkc().collect();
    digits
        .parse()
        .ok()
        .and_then(check)
        .ok_or(SettingFault::OutOfRange(*range.start(), *range.end()))
}

/// `none`, or the seconds at the start and after each move, such as `180+2`.
fn pace(value: &str) -> Result<Option<Pace>, SettingFault> {
    let text: String = value.nfkc().filter(|c| !c.is_whitespace()).collect();
    let (seconds, increment) = text.split_once('+').unwrap_or((&text, "0"));
    match (seconds.parse(), increment.parse()) {
        (Ok(seconds @ 1..), Ok(increment)) => Ok(Some(Pace { seconds, increment })),
        _ if text.eq_ignore_ascii_case(&pace_key(None)) => Ok(None),
        _ => Err(SettingFault::NotAClock),
    }
}

/// A tag, a language's own name, or `system`.
fn language(value: &str) -> Result<Option<Language>, SettingFault> {
    const SYSTEM: &str = "system";
    let named = || one_of(value, &Language::ALL, Language::own_name).ok();
    match Language::serving(value).or_else(named) {
        None if !value.trim().eq_ignore_ascii_case(SYSTEM) => Err(SettingFault::NotOneOf(
            [SYSTEM].into_iter().chain(Language::ALL.map(Language::tag)).collect(),
        )),
        language => Ok(language),
    }
}

/// Case and spacing do not matter, so version 1's `High contrast` is `high-contrast` too.
fn one_of<T: Copy>(
    value: &str,
    options: &[T],
    key: fn(T) -> &'static str,
) -> Result<T, SettingFault> {
    let squeezed = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let found = options.iter().copied().find(|&option| squeezed(key(option)) == squeezed(value));
    found.ok_or_else(|| SettingFault::NotOneOf(options.iter().copied().map(key).collect()))
}
