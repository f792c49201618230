//! `show` and `review`: one game in, in any notation.

use std::io::{self, Write};

use super::{Accepted, GameSource, complain};
use crate::coach::Review;
use crate::engine::{Budget, Solver};
use crate::notation;
use crate::profile::Symbols;
use crate::rules::{Game, PerPlayer, Size};
use crate::store::{self, input};
use crate::text::{self, english};

/// The game, or `None` after saying why not.
fn read(source: &GameSource) -> Option<Game> {
    let assumed = source.size.or(Size::STANDARD);
    let (name, imported) = match source.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => (
            path.display().to_string().replace(char::is_control, "?"),
            store::import_file(path, assumed),
        ),
        None => (
            "standard input".to_owned(),
            input::read(io::stdin().lock(), input::LIMIT)
                .and_then(|text| store::import_game(&text, assumed)),
        ),
    };
    let reason = match imported.map(|record| record.game) {
        Ok(game) if source.size.or(game.size()) == game.size() => return Some(game),
        Ok(game) => format!(
            "the game is on {}, but the options say {}",
            game.size(),
            source.size.or(game.size())
        ),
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

pub fn review(source: &GameSource) -> Accepted {
    let Some(game) = read(source) else { return Ok(false) };
    let review = Review::of(&game.at_end(), &Solver::new(), &Budget::default(), &mut |_| {})
        .unwrap_or_default();
    let names = text::names(&PerPlayer::default());
    let mut output = io::stdout().lock();
    for (number, reviewed) in (1..).zip(&review.moves) {
        let assessment = &reviewed.assessment;
        let why = reviewed
            .explanation
            .as_ref()
            .map(|explanation| english(text::explanation(explanation, &names)))
            .unwrap_or_default();
        let certainty = if assessment.is_proven { "proven" } else { "estimate" };
        writeln!(
            output,
            "{number}\t{}\t{}\t{why}\t{certainty}",
            assessment.column,
            text::verdict_key(assessment.verdict())
        )?;
    }
    Ok(true)
}
