//! A spreadsheet's file, with a column of moves.

use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::several::{self, FoundGames, MOST_GAMES};
use super::{Contents, NotationError, ReadOptions, Reading, Row, Tag, moves};
use crate::rules::Size;

const MOVES: [&str; 5] = ["moves", "sequence", "position", "pgn", "line"];
const ROWS: [&str; 2] = ["rows", "height"];
const COLUMNS: [&str; 3] = ["columns", "cols", "width"];
/// Each tag with the headings that give it, less their spaces and underscores.
const TAGS: [(&str, &[&str]); 3] = [
    ("White", &["white", "first", "player1"]),
    ("Black", &["black", "second", "player2"]),
    ("Date", &["date"]),
];
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
/// So many rows show which column has the moves.
const SAMPLE: usize = 20;
const MOST_COLUMNS: usize = 200;

pub fn read(text: &str, options: ReadOptions) -> FoundGames {
    let found = [b'\t', b';', b','].into_iter().find_map(|between| rows(text, between, options));
    match found.as_deref() {
        None => Ok(None),
        Some([only]) => Ok(Some(Contents::One(only.game.clone()?.into()))),
        Some(_) => several::listed(found.unwrap_or_default()),
    }
}

fn rows(text: &str, delimiter: u8, options: ReadOptions) -> Option<Vec<Row>> {
    let has_fields =
        |line: &str| (1..MOST_COLUMNS).contains(&line.matches(char::from(delimiter)).count());
    text.trim_start().lines().take(SAMPLE).any(has_fields).then_some(())?;
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let is_filled = |record: &StringRecord| record.as_slice().contains(char::is_alphanumeric);
    let mut records = reader.into_records().flatten().filter(is_filled).peekable();
    let is_title = |field: &str| {
        field.parse::<f64>().is_err() && !moves::could_be_in(field, options.rules.size())
    };
    // Titles may stand over the heading, which is the first of the widest.
    let above = std::iter::from_fn(|| records.next_if(|it| it.iter().all(is_title)));
    let heading = above.min_by_key(|it| Reverse(it.len())).unwrap_or_default();
    let sample: Vec<_> = records.by_ref().take(SAMPLE).collect();
    let width = if heading.is_empty() { sample.get(1)?.len() } else { heading.len() };
    let is_table =
        width > 1 && 2 * sample.iter().filter(|it| it.len() == width).count() > sample.len();
    is_table.then_some(())?;

    let is_named = |column: usize, names: &[&str]| {
        let mut words = heading.get(column).unwrap_or_default().split(|c: char| !c.is_alphabetic());
        words.any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
    };
    let size_of = |record: &StringRecord| {
        let side = |names| record.get((0..width).find(|&it| is_named(it, names))?)?.parse().ok();
        side(&ROWS).zip(side(&COLUMNS)).map_or(Ok(options.rules.size()), |(r, c)| Size::new(r, c))
    };
    let game_in = |record: &StringRecord, column: usize| -> Result<Reading, NotationError> {
        let options = ReadOptions { rules: options.rules.resized(size_of(record)?), ..options };
        let result = record.iter().find(|field| RESULTS.contains(field)).unwrap_or_default();
        let whole = || NotationError::not_understood(&record.iter().collect::<Vec<_>>().join(" "));
        // A list of moves that is not in quotation marks spills into the next columns.
        let field = record.get(column).filter(|_| record.len() <= width);
        let tag = |(name, headings): (&str, &[&str])| {
            let is_it = |it: &str| headings.contains(&&*it.to_lowercase().replace([' ', '_'], ""));
            Some(Tag {
                name: name.into(),
                value: record.get(heading.iter().position(is_it)?)?.into(),
            })
        };
        let reading = moves::read(&format!("{}\n{result}", field.ok_or_else(whole)?), options)?;
        Ok(Reading { tags: TAGS.into_iter().filter_map(tag).collect(), ..reading })
    };
    let holds_games = |&column: &usize| {
        let games = sample.iter().flat_map(|it| game_in(it, column)).filter(several::is_a_game);
        2 * games.count() >= sample.len()
    };
    let columns: Vec<_> = (0..width.min(MOST_COLUMNS)).filter(holds_games).collect();
    let named = columns.iter().find(|&&it| is_named(it, &MOVES));
    let column = *named.or(columns.first().filter(|_| columns.len() == 1))?;
    let row = |record: StringRecord| Row {
        line: record.position().map_or(0, |it| it.line() as usize),
        game: game_in(&record, column),
    };
    let rows: Vec<_> =
        sample.iter().cloned().chain(records).take(MOST_GAMES + 1).map(row).collect();
    (named.is_some() || !several::are_rows_of_one(text, &rows)).then_some(rows)
}
