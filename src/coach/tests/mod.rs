mod claims;
mod exercises;
mod hints;
mod openings;
mod reviews;
mod variants;

use crate::coach::{Audience, Hint, Review};
use crate::engine::{Budget, Level, Solver};
use crate::profile::Numbering;
use crate::rules::{Cell, Game, PerPlayer, Rules};
use crate::text::{self, Cast};

fn review(game: &Game, level: Level, solver: &Solver) -> Review {
    Review::of(game, Audience::two_people(level), solver, &Budget::default(), &mut |_| {}).unwrap()
}

fn cast() -> Cast {
    Cast::of_game(text::names(&PerPlayer::default()), Rules::CLASSIC, Numbering::FromTop)
}

fn hinted(hint: &Hint) -> Cell {
    hint.merit.cell().unwrap()
}
