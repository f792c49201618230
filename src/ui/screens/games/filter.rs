//! Which of the saved games are listed.

use std::collections::HashMap;

use chrono::{Local, Timelike};

use crate::engine::Level;
use crate::notation;
use crate::profile::{Language, People};
use crate::rules::{Ending, Outcome, Player};
use crate::session::{Name, Record, Seat};
use crate::text::{self, say_in};

/// For the person that is filtered by, or else for any person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultFilter {
    #[default]
    Any,
    Won,
    Lost,
    Drawn,
    Unfinished,
    Studies,
}

impl ResultFilter {
    pub const ALL: [Self; 6] =
        [Self::Any, Self::Won, Self::Lost, Self::Drawn, Self::Unfinished, Self::Studies];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GamesFilter {
    /// Each word must be in the title, a name, the date or a comment, or begin the moves.
    pub search: String,
    pub person: Option<Name>,
    pub result: ResultFilter,
}

/// In lower case, with Turkish's two kinds of i as one.
fn folded(text: &str) -> String {
    text.replace(['İ', 'ı'], "i").to_lowercase()
}

impl GamesFilter {
    /// The places in `games` of those that pass.
    pub(super) fn select(
        &self,
        games: &[Record],
        people: &People,
        language: Language,
    ) -> Vec<usize> {
        let search = folded(&self.search);
        let opponents = Level::ALL.map(|level| say_in(language, text::name_with_level(level)));
        let guests = Player::BOTH.map(|player| say_in(language, player));
        let mut days = HashMap::new();
        let mut is_found = |record: &Record| {
            let local = record.started.with_timezone(&Local);
            let time = format!("{:02}:{:02}", local.hour(), local.minute());
            // Wording a date costs more than all the rest.
            let day: &String = days
                .entry(local.date_naive())
                .or_insert_with(|| say_in(language, text::date(record.started)).replace(&time, ""));
            let names = Player::BOTH.map(|player| match &record.seats[player] {
                Seat::Person(name) if name.get().is_some() => {
                    [name.as_str(), people.name_today(name).as_str()]
                }
                Seat::Friend(friend) => [friend.name.as_str(), ""],
                Seat::Computer(level) => [&opponents[level.rung() - 1], ""],
                _ => [&guests[usize::from(player.number() - 1)], ""],
            });
            let comments = record.study.iter().flat_map(|study| study.comments());
            let texts = [record.title.as_str(), day, &time].into_iter().chain(comments);
            let words =
                folded(&texts.chain(names.into_iter().flatten()).collect::<Vec<_>>().join("\n"));
            let begins_the_moves = |word: &str| {
                let moves = record.game.history();
                let first = &moves[..moves.len().min(word.len())];
                word.len() > 2 && notation::spell(first).to_lowercase().starts_with(word)
            };
            search.split_whitespace().all(|word| words.contains(word) || begins_the_moves(word))
        };
        let passes = |&index: &usize| {
            self.fits(&games[index], people)
                && (search.trim().is_empty() || is_found(&games[index]))
        };
        (0..games.len()).filter(passes).collect()
    }

    fn fits(&self, record: &Record, people: &People) -> bool {
        let is_meant = |player: Player| {
            let name = record.seats[player].name().map(|name| people.name_today(name));
            name.is_some() && self.person.as_ref().is_none_or(|person| name == Some(person))
        };
        let has_played = self.person.is_none() || Player::BOTH.into_iter().any(is_meant);
        has_played
            && match (self.result, record.game.final_ending().map(Ending::outcome)) {
                (filter, _) if record.study.is_some() => {
                    matches!(filter, ResultFilter::Any | ResultFilter::Studies)
                }
                (ResultFilter::Won, Some(Outcome::Win(winner))) => is_meant(winner),
                (ResultFilter::Lost, Some(Outcome::Win(winner))) => {
                    // Between two people, somebody has always lost.
                    is_meant(winner.opponent()) && !is_meant(winner)
                }
                (ResultFilter::Any, _)
                | (ResultFilter::Drawn, Some(Outcome::Draw))
                | (ResultFilter::Unfinished, None) => true,
                _ => false,
            }
    }
}
