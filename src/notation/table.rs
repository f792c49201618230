//! A spreadsheet's file, with a column of moves.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::several::{self, FoundGames, MOST_GAMES};
use super::{Contents, NotationError, ReadOptions, Reading, Row, moves};
use crate::rules::Size;

const MOVES: [&str; 5] = ["moves", "sequence", "position", "pgn", "line"];
const ROWS: [&str; 2] = ["rows", "height"];
const COLUMNS: [&str; 3] = ["columns", "cols", "width"];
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
    let first_line = text.trim_start().lines().next()?;
    (1..MOST_COLUMNS).contains(&first_line.matches(char::from(delimiter)).count()).then_some(())?;
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let is_filled = |record: &StringRecord| record.iter().any(|field| !field.is_empty());
    let mut records = reader.into_records().flatten().filter(is_filled).peekable();
    let has_game =
        |field: &str| moves::read(field, options).is_ok_and(|it| several::is_a_game(&it));
    let is_title = |field: &str| field.parse::<f64>().is_err();
    let heading = records
        .next_if(|it| it.iter().all(is_title) && !it.iter().any(has_game))
        .unwrap_or_default();
    let sample: Vec<_> = records.by_ref().take(SAMPLE).collect();
    let width = if heading.is_empty() { sample.get(1)?.len() } else { heading.len() };
    let is_table =
        width > 1 && 2 * sample.iter().filter(|it| it.len() == width).count() > sample.len();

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
        moves::read(&format!("{}\n{result}", field.ok_or_else(whole)?), options)
    };
    let holds_games = |&column: &usize| {
        let games = sample.iter().flat_map(|it| game_in(it, column)).filter(several::is_a_game);
        2 * games.count() >= sample.len()
    };
    let columns: Vec<_> =
        (0..width.min(MOST_COLUMNS)).filter(|_| is_table).filter(holds_games).collect();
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
