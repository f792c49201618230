//! A study, between the model and the current format.

use super::moves::{self, stored_moves};
use super::v2;
use crate::rules::{Game, Move};
use crate::session::{Study, StudyError};
use crate::store::problem::Damage;

/// `main_line` is the game that it is stored in.
pub fn study(stored: &v2::Study, main_line: &Game) -> Result<Study, Damage> {
    let path = |text: &str| -> Result<Vec<Move>, Damage> {
        Ok(moves::game(text, main_line.rules(), main_line.first())?.history().to_vec())
    };
    if stored.lines.len().max(stored.comments.len()) > Study::MOST_MOVES + 1 {
        return Err(Damage::Study(StudyError::TooManyMoves));
    }
    let mut study = Study::default();
    study.played = path(&stored.played)?;
    study.add(main_line.history()).map_err(Damage::Study)?;
    for line in stored.lines.iter().chain([&stored.played]) {
        study.add(&path(line)?).map_err(Damage::Study)?;
    }
    for (place, text) in &stored.comments {
        let place = path(place)?;
        study.add(&place).and_then(|()| study.set_comment(&place, text)).map_err(Damage::Study)?;
    }
    Ok(study)
}

pub fn stored_study(study: &Study) -> v2::Study {
    let commented = study.passages(&[]).into_iter().filter(|passage| !passage.comment.is_empty());
    v2::Study {
        played: stored_moves(&study.played),
        lines: study.lines().iter().skip(1).map(|line| stored_moves(line)).collect(),
        comments: commented.map(|it| (stored_moves(&it.path), it.comment.to_owned())).collect(),
    }
}
