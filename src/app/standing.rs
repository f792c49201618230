//! How a person is getting on, worked out on other threads.

use super::{App, Source};
use crate::coach::Weakness;
use crate::engine::Level;
use crate::profile::{Career, OwnPuzzle, Rating};
use crate::rules::Player;
use crate::session::{GameResult, Name};
use crate::task::Task;

/// A weakness is looked for in this many of the latest games.
const RECENT_GAMES: usize = 20;
const MOST_PRACTICE: usize = 10;

pub struct Standing {
    pub career: Task<Career>,
    pub weakness: Task<Option<Weakness>>,
    pub puzzle_rating: Task<Option<Rating>>,
}

/// What a game against an opponent has done for the person who played it.
#[derive(Clone, Debug, PartialEq)]
pub struct Achievement {
    pub name: Name,
    /// The opponent, if this was the first win over them.
    pub first_win: Option<Level>,
    pub next_opponent: Option<Level>,
    /// Before and after, if the game was rated.
    pub rating: Option<[Rating; 2]>,
}

impl Standing {
    pub(super) fn poll(&mut self) {
        self.career.poll();
        self.weakness.poll();
        self.puzzle_rating.poll();
    }

    pub(super) fn is_working(&self) -> bool {
        self.career.is_working() || self.weakness.is_working() || self.puzzle_rating.is_working()
    }
}

impl Source {
    /// The person's own errors of that kind, to try again.
    pub fn practice(weakness: &Weakness) -> Vec<Self> {
        let errors = weakness.errors.iter().take(MOST_PRACTICE).cloned();
        errors
            .map(|(position, played)| Self::OwnError(OwnPuzzle { position, played: Some(played) }))
            .collect()
    }
}

impl App {
    pub(super) fn read_career(&self, name: Name) -> Task<Career> {
        let people = self.people().clone();
        self.library.read(move |reader, _| Career::of(&name, &people, &reader.statistics()))
    }

    pub(super) fn read_standing(&self) -> Standing {
        let (name, people, reader) =
            (self.settings().learner(), self.people().clone(), self.store().reader());
        let (owner, career) = (people.owner(&name), self.read_career(name.clone()));
        let weakness = self.searches.start(move |solver, budget, _| {
            let played = Career::of(&name, &people, &reader.statistics()).games;
            let recent = played.iter().rev().take(RECENT_GAMES);
            let games: Vec<_> = recent
                .filter_map(|(id, side)| Some((reader.game(id)?.game.at_end(), *side)))
                .collect();
            Some(Weakness::in_games(&games, solver, budget))
        });
        let puzzle_rating =
            self.library.read(move |reader, _| reader.progress()?.get(&owner)?.puzzle_rating());
        Standing { career, weakness, puzzle_rating }
    }

    /// Follows the counting of `result`.
    pub(super) fn read_achievement(&self, result: GameResult) -> Task<Option<Achievement>> {
        let people = self.people().clone();
        self.library.read(move |reader, _| {
            let side = Player::BOTH.into_iter().find(|&it| result.seats[it].is_person())?;
            let (name, level) =
                (result.seats[side].name()?, result.seats[side.opponent()].level()?);
            let career = Career::of(name, &people, &reader.statistics());
            result.circumstances.filter(|it| it.is_usual())?;
            let has_won = result.outcome.winner() == Some(side);
            let rating = match &career.ratings[..] {
                [earlier @ .., (game, after)] if *game == result.game => {
                    Some([earlier.last().map(|&(_, it)| it).unwrap_or_default(), *after])
                }
                _ => None,
            };
            Some(Achievement {
                name: people.name_today(name).clone(),
                first_win: (has_won && career.against(level).wins == 1).then_some(level),
                next_opponent: career.next_opponent(),
                rating,
            })
        })
    }
}
