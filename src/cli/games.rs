//! `show` and `review`: one game in, in any notation.

use std::io::{self, Write};

use super::complaints::{Accepted, complain};
use super::options::GameSource;
use super::review_json;
use crate::coach::{Audience, Review};
use crate::engine::{Budget, Level, Solver};
use crate::notation::{self, ReadOptions};
use crate::profile::{Numbering, Symbols};
use crate::rules::{Game, PerPlayer, Rules};
use crate::store::{self, input};
use crate::text::{self, Cast, english};

/// The game, or `None` after saying why not.
fn read(source: &GameSource) -> Option<Game> {
    let (rules, from_zero) = (source.rules.or(Rules::CLASSIC), source.from_zero.then_some(true));
    let options = ReadOptions { rules, from_zero, other_side_moves: false };
    let (name, imported) = match source.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => (
            path.display().to_string().replace(char::is_control, "?"),
            store::import_file(path, options),
        ),
        None => (
            "standard input".to_owned(),
            input::read(io::stdin().lock(), input::LIMIT)
                .and_then(|text| store::import_game(&text, options)),
        ),
    };
    let reason = match imported.map(|it| (it.record.game, it.form)) {
        Ok((game, form)) if source.rules.or(game.rules()) == game.rules() => {
            if let Some(note) = form
                .and_then(|form| text::assumptions(&form, &game))
                .filter(|_| !source.from_zero || game.reconstructed() > 0)
            {
                complain(format_args!("{name}: {}", english(note).replace(char::is_control, "?")));
            }
            return Some(game);
        }
        Ok((game, _)) => match [game.rules(), source.rules.or(game.rules())] {
            [own, asked] if own.size() != asked.size() => {
                format!("the game is on {}, but the options say {}", own.size(), asked.size())
            }
            both => {
                let [own, asked] = both.map(|it| notation::variant_text(it.variant()));
                format!("the game's rules are {own}, but the options say {asked}")
            }
        },
        Err(error) => english(error).replace(char::is_control, "?"),
    };
    complain(format_args!("{name}: {reason}"));
    None
}

pub fn show(source: &GameSource) -> Accepted {
    let Some(game) = read(source) else { return Ok(false) };
    write!(io::stdout(), "{}", notation::text_board(&game, Symbols::DEFAULT))?;
    Ok(true)
}

pub fn review(source: &GameSource, level: Level, is_json: bool) -> Accepted {
    let Some(game) = read(source).map(|game| game.at_end()) else { return Ok(false) };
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
