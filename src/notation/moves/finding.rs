//! The moves of a text. Titles may come before them and notes after, if neither could hold moves.

use super::asides::Annotated;
use super::line::Line;
use super::numbering::has_stop;
use super::spacing::has_cells_at_an_end;
use crate::notation::NotationError;
use crate::notation::facts::Facts;
use crate::notation::words::{self, MOST_WORDS, Word};
use crate::rules::Rules;

pub fn moves_in(text: &str, assumed: Rules) -> Result<(Vec<Word<'_>>, Facts), NotationError> {
    let (moves, facts) = scan(text, assumed)?;
    Ok((moves.ok_or(NotationError::NotAGame)?, facts))
}

/// What a text says, if it has nothing that could be moves.
pub fn facts_alone(text: &str, assumed: Rules) -> Option<Facts> {
    let annotated = Annotated::of(text, false);
    let (moves, facts) = scan(&annotated.text, assumed).ok()?;
    moves.is_none().then_some(facts)
}

fn scan(text: &str, assumed: Rules) -> Result<(Option<Vec<Word<'_>>>, Facts), NotationError> {
    // The size decides which words are moves, wherever it is stated.
    let (mut facts, mut others) = (Facts::assuming(assumed), Vec::new());
    for (number, (at, line)) in (1..).zip(words::lines(text)) {
        let words = words::split(line);
        if words.len() > MOST_WORDS {
            return Err(NotationError::LineTooLong(number));
        } else if words.is_empty() && line.matches(['.', '·', '|']).count() > 3 {
            return Err(NotationError::not_understood(line));
        } else if !words.is_empty() && !facts.take(line, &words)? {
            others.push((at, line));
        }
    }
    // `note` may not have moves after it: it stood after some, or it may be a title itself.
    let (mut moves, mut note) = (None::<Vec<Word>>, None);
    for (at, content) in others {
        let line = Line::of(at, content, &mut facts);
        let has_begun = moves.as_ref().is_some_and(|it| !it.is_empty());
        let is_out_of_place = !line.words.is_empty()
            && if line.title.is_empty() { has_cells_at_an_end(content) } else { has_begun };
        if line.may_hide_moves(facts.rules.size()) || is_out_of_place {
            return Err(NotationError::not_understood(content));
        } else if line.words.is_empty() && !line.is_announced {
            note = note.or(Some(content).filter(|_| has_begun));
        } else if let Some(between) = note {
            return Err(NotationError::not_understood(between));
        } else if moves.as_ref().is_some_and(|it| it.len() > MOST_WORDS) {
            // That is more than any game has, and the replay finds what is wrong with them.
            break;
        } else {
            let is_numbered = line.words.first().is_some_and(has_stop);
            if !line.title.is_empty() && !line.is_announced && !is_numbered {
                (note, facts.title) = (Some(content), line.title.to_owned());
            }
            moves.get_or_insert_default().extend(line.words);
        }
    }
    Ok((moves, facts))
}
