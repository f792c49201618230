//! `show` and `review`: games in, in any notation.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use super::complaints::{Accepted, complain};
use super::options::GameSource;
use super::review_json;
use crate::coach::{Audience, Review};
use crate::engine::{Budget, Level, Solver};
use crate::notation::{self, Contents, NotationError, ReadOptions};
use crate::profile::{Numbering, Symbols};
use crate::rules::{PerPlayer, Rules};
use crate::store::{self, Imported, Readings, input};
use crate::text::{self, Cast, english};

/// What was read, and the name by which to complain of it.
struct Input {
    name: String,
    contents: Contents<Imported>,
}

fn complain_of(name: &str, reason: &str) {
    complain(format_args!("{}", format!("{name}: {reason}").replace(char::is_control, "?")));
}

/// `None` after saying why not.
fn read(source: &GameSource) -> Option<Input> {
    let (rules, from_zero) = (source.rules.or(Rules::CLASSIC), source.from_zero.then_some(true));
    let options = ReadOptions { rules, from_zero, other_side_moves: false };
    let (name, text) = match source.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => (path.display().to_string(), input::read_file(path, input::GAMES_LIMIT)),
        None => ("standard input".to_owned(), input::read(io::stdin().lock(), input::GAMES_LIMIT)),
    };
    let contents = text.and_then(|text| store::import_games(&text, options)).map_err(english);
    let contents = contents.and_then(only_reading).and_then(|contents| {
        let conflict = contents.games().find_map(|it| conflict(it.record.game.rules(), source));
        conflict.map_or(Ok(contents), Err)
    });
    let contents = contents.inspect_err(|reason| complain_of(&name, reason)).ok()?;
    let assumed = |it: &Imported| {
        let is_news = !source.from_zero || it.record.game.reconstructed() > 0;
        text::assumptions(it.form.as_ref(), &it.record.game).filter(|_| is_news).map(english)
    };
    let notes: BTreeSet<_> = contents.games().filter_map(assumed).collect();
    notes.iter().for_each(|note| complain_of(&name, note));
    Some(Input { name, contents })
}

fn only_reading(mut readings: Readings) -> Result<Contents<Imported>, String> {
    if readings.len() == 1 {
        return Ok(readings.remove(0));
    }
    let ways: Vec<_> =
        readings.iter().map(|it| english(text::reading(it)).to_lowercase()).collect();
    Err(format!(
        "it could be {}; write each game's moves alone on one line, with an empty line between two games",
        ways.join(", or ")
    ))
}

fn conflict(own: Rules, source: &GameSource) -> Option<String> {
    let asked = Some(source.rules.or(own)).filter(|&asked| asked != own)?;
    Some(if own.size() == asked.size() {
        let [own, asked] = [own, asked].map(|it| notation::variant_text(it.variant()));
        format!("the game's rules are {own}, but the options say {asked}")
    } else {
        format!("the game is on {}, but the options say {}", own.size(), asked.size())
    })
}

pub fn show(source: &GameSource) -> Accepted {
    let Some(Input { name, contents }) = read(source) else { return Ok(false) };
    let mut output = BufWriter::new(io::stdout().lock());
    for (index, Imported { record, .. }) in contents.games().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        write!(output, "{gap}{}", notation::text_board(&record.game, Symbols::DEFAULT))?;
    }
    output.flush()?;
    let name_it = |(line, cause): (usize, &NotationError)| {
        complain_of(&name, &format!("line {line}: {}", english(cause.clone())))
    };
    Ok(contents.bad_rows().map(name_it).count() == 0)
}

pub fn review(source: &GameSource, level: Level, is_json: bool) -> Accepted {
    let Some(Input { name, contents }) = read(source) else { return Ok(false) };
    let Contents::One(only) = contents else {
        complain_of(&name, "there is more than one game here, and a review is of one");
        return Ok(false);
    };
    let game = only.record.game.at_end();
    let review = Review::of(
        &game,
        Audience::two_people(level),
        &Solver::new(),
        &Budget::default(),
        &mut |_| {},
    )
    .unwrap_or_default();
    let cast = Cast::of_game(text::names(&PerPlayer::default()), game.rules(), Numbering::FromTop);
    let mut output = io::stdout().lock();
    if is_json {
        writeln!(output, "{}", review_json::text(&review, &cast)?)?;
        return Ok(true);
    }
    for (number, reviewed) in review.numbered() {
        let (assessment, verdict) = (&reviewed.assessment, reviewed.assessment.verdict());
        let fault = reviewed.fault.as_ref().filter(|_| verdict.is_error());
        let why = fault.map(|fault| english(text::explanation(fault, &cast))).unwrap_or_default();
        let certainty = if assessment.is_proven { "proven" } else { "estimate" };
        let (column, verdict) = (assessment.chosen, text::verdict_key(verdict));
        writeln!(output, "{number}\t{column}\t{verdict}\t{why}\t{certainty}")?;
    }
    Ok(true)
}
