mod claims;
mod exercises;
mod hints;
mod reviews;

use super::Review;
use crate::engine::{Budget, Level, Solver};
use crate::profile::Numbering;
use crate::rules::{Game, PerPlayer, Size};
use crate::text::{self, Cast};

fn review(game: &Game, level: Level, solver: &Solver) -> Review {
    Review::of(game, level, solver, &Budget::default(), &mut |_| {}).unwrap()
}

fn cast() -> Cast {
    Cast::of_game(text::names(&PerPlayer::default()), Size::STANDARD, Numbering::FromTop)
}
