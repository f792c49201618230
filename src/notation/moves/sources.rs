//! Lines that say where they come from, and so where their moves are or how their columns count.

use crate::rules::Size;

/// The number of the first column. A later variant overrides an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Unstated,
    /// As is usual where the text comes from.
    LikelyZero,
    One,
    Zero,
}

impl Origin {
    pub const fn stated(from_zero: bool) -> Self {
        if from_zero { Self::Zero } else { Self::One }
    }
}

pub struct Excerpt {
    /// What is to be read in the line's place.
    pub line: String,
    pub origin: Origin,
    pub size: Option<Size>,
}

pub fn recognise(line: &str) -> Option<Excerpt> {
    [solver_link, offer, open_spiel_history, action, stated_origin]
        .iter()
        .find_map(|form| form(line))
}

/// `https://…/?pos=4453`
fn solver_link(line: &str) -> Option<Excerpt> {
    let (_, value) = line.split_once("?pos=").or_else(|| line.split_once("&pos="))?;
    let moves = value.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    Some(Excerpt {
        line: format!("Moves: {moves}"),
        origin: Origin::Unstated,
        size: Some(Size::STANDARD),
    })
}

/// `Legal moves: 0, 1, 2` are none that were played.
fn offer(line: &str) -> Option<Excerpt> {
    let (label, _) = line.split_once([':', '='])?;
    let label = label.trim_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase();
    let is_offer =
        ["legal", "valid", "available", "possible"].iter().any(|it| label.starts_with(it));
    is_offer.then(|| Excerpt { line: String::new(), origin: Origin::Unstated, size: None })
}

/// `History() = [3, 3, 4]`
fn open_spiel_history(line: &str) -> Option<Excerpt> {
    let moves =
        line.strip_prefix("History() =").or_else(|| line.strip_prefix("HistoryString() ="))?;
    Some(Excerpt { line: format!("Moves: {moves}"), origin: Origin::LikelyZero, size: None })
}

/// `action: 3` or `actions = [3, 3, 4]`: to a program that learns, a move is an index.
fn action(line: &str) -> Option<Excerpt> {
    let (label, moves) = line.split_once([':', '='])?;
    let label = label.trim_matches(|c: char| !c.is_alphanumeric());
    ["action", "actions"].iter().any(|known| label.eq_ignore_ascii_case(known)).then(|| Excerpt {
        line: format!("column {moves}"),
        origin: Origin::LikelyZero,
        size: None,
    })
}

/// `Columns count from 0` or `Moves (0-indexed): 3 3 4`
fn stated_origin(line: &str) -> Option<Excerpt> {
    const ZERO: [&str; 14] = [
        "0-indexed",
        "0 indexed",
        "zero-indexed",
        "zero indexed",
        "0-based",
        "0 based",
        "zero-based",
        "zero based",
        "from 0",
        "from zero",
        "starting at 0",
        "start at 0",
        "columns 0-6",
        "columns 0 to 6",
    ];
    const ONE: [&str; 4] = ["1-indexed", "one-indexed", "1-based", "one-based"];
    let lower = line.to_ascii_lowercase();
    let phrases =
        ZERO.map(|it| (it, Origin::Zero)).into_iter().chain(ONE.map(|it| (it, Origin::One)));
    phrases.into_iter().find_map(|(phrase, origin)| {
        let start = lower.find(phrase)?;
        let (before, after) = (&line[..start], &line[start + phrase.len()..]);
        // "Back from 0-2" is a score.
        let goes_on =
            after.trim_start_matches(['-', ':', '.', '/']).starts_with(char::is_alphanumeric);
        let (before, after) = match (before.rsplit_once('('), after.split_once(')')) {
            (Some((before, _)), Some((_, after))) => (before, after),
            _ => (before, after),
        };
        (!goes_on && !line[..start].ends_with(char::is_alphanumeric)).then(|| Excerpt {
            line: [before.trim_end(), after].concat(),
            origin,
            size: None,
        })
    })
}
