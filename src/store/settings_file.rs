//! `settings.ron`, read field by field so that one bad value costs only itself.

use std::collections::BTreeMap;
use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::folder::{self, Folder, Found, ParseError};
use super::{Choice, Name, Players, Problem, Settings, Symbol, SymbolError, Symbols, Volume};
use crate::rules::{PerPlayer, Player, Size};

const FILE: &str = "settings.ron";
const VERSION: u32 = 1;
const SYMBOL_FIELDS: PerPlayer<&str> = PerPlayer(["player_1_symbol", "player_2_symbol"]);

/// Each field's name, and its value as RON.
fn fields(settings: &Settings) -> [(&'static str, String); 18] {
    let quoted = |text: &str| ron::to_string(text).expect("a string is plain data");
    [
        ("first_player", settings.first.number().to_string()),
        ("alternate_start", settings.alternate_start.to_string()),
        (SYMBOL_FIELDS[Player::One], quoted(settings.symbols.texts()[Player::One])),
        (SYMBOL_FIELDS[Player::Two], quoted(settings.symbols.texts()[Player::Two])),
        ("player_1_name", quoted(&settings.names[Player::One].to_string())),
        ("player_2_name", quoted(&settings.names[Player::Two].to_string())),
        ("players", settings.players.count().to_string()),
        ("level", quoted(settings.level.label())),
        ("rows", settings.size.rows().to_string()),
        ("columns", settings.size.columns().to_string()),
        ("board_style", quoted(settings.board_style.label())),
        ("theme", quoted(settings.theme.label())),
        ("disc_colours", quoted(settings.disc_colours.label())),
        ("reduced_motion", settings.reduced_motion.to_string()),
        ("volume", settings.volume.percent().to_string()),
        ("muted", settings.muted.to_string()),
        ("analysis", settings.analysis.to_string()),
        ("mark_threats", settings.mark_threats.to_string()),
    ]
}

/// The error says what the value should be. Symbols are set as a pair, elsewhere.
fn set(settings: &mut Settings, field: &str, value: &str) -> Result<(), String> {
    let number = value.trim().parse::<usize>().ok();
    let switch =
        || value.trim().to_lowercase().parse::<bool>().map_err(|_| "it must be true or false");
    let name = || Name::new(value).map_err(|error| error.to_string());
    let size = |rows: Option<usize>, columns: Option<usize>| {
        Size::new(rows.unwrap_or(0), columns.unwrap_or(0)).map_err(|_| "it must be from 1 to 20")
    };
    match field {
        "version" => {}
        "first_player" => {
            settings.first = value
                .trim()
                .parse()
                .ok()
                .and_then(Player::from_number)
                .ok_or("it must be 1 or 2")?
        }
        "alternate_start" => settings.alternate_start = switch()?,
        "player_1_name" => settings.names[Player::One] = name()?,
        "player_2_name" => settings.names[Player::Two] = name()?,
        "players" => {
            settings.players = number.and_then(Players::from_count).ok_or("it must be 1 or 2")?
        }
        "level" => settings.level = choose(value)?,
        "rows" => settings.size = size(number, Some(settings.size.columns()))?,
        "columns" => settings.size = size(Some(settings.size.rows()), number)?,
        "board_style" => settings.board_style = choose(value)?,
        "theme" => settings.theme = choose(value)?,
        "disc_colours" => settings.disc_colours = choose(value)?,
        "reduced_motion" => settings.reduced_motion = switch()?,
        "volume" => {
            settings.volume = number.and_then(Volume::new).ok_or("it must be from 0 to 100")?
        }
        "muted" => settings.muted = switch()?,
        "analysis" => settings.analysis = switch()?,
        "mark_threats" => settings.mark_threats = switch()?,
        _ => return Err("there is no such setting".into()),
    }
    Ok(())
}

/// Matches a label whatever its case and spacing, so that `HighContrast` does too.
fn choose<T: Choice>(value: &str) -> Result<T, String> {
    let squeeze = |text: &str| text.to_lowercase().replace([' ', '_', '-'], "");
    let found = T::OPTIONS.iter().find(|(_, label)| squeeze(label) == squeeze(value));
    found.map(|&(option, _)| option).ok_or_else(|| {
        format!(
            "it must be one of {}",
            T::OPTIONS.iter().map(|(_, label)| *label).collect::<Vec<_>>().join(", ")
        )
    })
}

/// A file's fields, each value still as RON.
#[derive(Default)]
struct RawFields(BTreeMap<String, String>);

impl<'de> Deserialize<'de> for RawFields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for RawFields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("settings between ( and )")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((field, value)) = map.next_entry::<String, Box<RawValue>>()? {
            self.0.insert(field, value.trim().get_ron().to_owned());
        }
        Ok(self)
    }
}

impl RawFields {
    fn parse(text: &str) -> Result<Self, ParseError> {
        if !text.contains('(') {
            return Err(ParseError::Damaged("it has no settings between ( and )".into()));
        }
        let fields: Self = folder::parse(text, VERSION)?;
        let is_newer = fields.0.get("version").is_some_and(|version| {
            unquoted(version).parse().is_ok_and(|version: f64| version > VERSION.into())
        });
        if is_newer { Err(ParseError::Newer) } else { Ok(fields) }
    }

    fn settings(&self, mut complain: impl FnMut(&str, String)) -> Settings {
        let mut settings = Settings::default();
        for (field, value) in
            self.0.iter().filter(|(field, _)| !SYMBOL_FIELDS.0.contains(&field.as_str()))
        {
            if let Err(reason) = set(&mut settings, field, &unquoted(value)) {
                complain(field, reason);
            }
        }

        let mut chosen = PerPlayer::from_fn(|player| {
            let text = unquoted(self.0.get(SYMBOL_FIELDS[player])?);
            Symbol::new(&text)
                .map_err(|error| complain(SYMBOL_FIELDS[player], error.to_string()))
                .ok()
                .map(|_| text)
        });
        if chosen.0.iter().all(Option::is_some) && symbols(&chosen).is_none() {
            complain(SYMBOL_FIELDS[Player::Two], SymbolError::Same.to_string());
            chosen[Player::Two] = None;
        }
        settings.symbols = symbols(&chosen).unwrap_or_default();
        settings
    }
}

/// The chosen symbols, with a default that does not clash for a player who has none.
fn symbols(chosen: &PerPlayer<Option<String>>) -> Option<Symbols> {
    let with_defaults_of = |whose: fn(Player) -> Player| {
        Symbols::new(PerPlayer::from_fn(|player| {
            chosen[player].as_deref().unwrap_or(Symbols::DEFAULT[whose(player)])
        }))
        .ok()
    };
    with_defaults_of(|player| player).or_else(|| with_defaults_of(Player::opponent))
}

/// `"X"`, `'X'` and `X` all mean X.
fn unquoted(ron: &str) -> String {
    ron::from_str::<String>(ron)
        .or_else(|_| ron::from_str::<char>(ron).map(String::from))
        .unwrap_or_else(|_| ron.to_owned())
}

pub fn load(folder: &Folder) -> Settings {
    let Found::Contents(raw) = folder.read(FILE, RawFields::parse) else {
        return Settings::default();
    };
    raw.settings(|field, reason| {
        folder.report(Problem::BadSetting { field: field.chars().take(40).collect(), reason })
    })
}

pub fn save_change(folder: &Folder, before: &Settings, after: &Settings) {
    let _lock = folder.lock();
    let stored = match folder.read(FILE, RawFields::parse) {
        Found::Contents(raw) if !folder.is_failing() => raw.settings(|_, _| {}),
        Found::Contents(_) | Found::Nothing => before.clone(),
        Found::OffLimits => return,
    };
    let mut text = format!("(\n    version: {VERSION},\n");
    for (((field, new), (_, old)), (_, kept)) in
        fields(after).into_iter().zip(fields(before)).zip(fields(&stored))
    {
        let has_changed =
            new != old || SYMBOL_FIELDS.0.contains(&field) && before.symbols != after.symbols;
        text += &format!("    {field}: {},\n", if has_changed { new } else { kept });
    }
    folder.write(FILE, &(text + ")\n"));
}
