//! What an ending has done for its player, worked out on another thread.

use super::state::Achievement;
use crate::app::shared::Shared;
use crate::engine::Level;
use crate::profile::{Career, ProgressChange, PuzzleKey};
use crate::rules::{Outcome, Player, Rules};
use crate::session::GameResult;
use crate::task::Task;

impl Shared {
    /// While the running game shows the ending that counted.
    pub fn achievement(&self) -> Option<&Achievement> {
        let (game, record) = self.game.as_ref().map(|game| (game, game.record()))?;
        let is_showing = record.game.ending().is_some() && !record.has_another_result();
        game.achievement.answer()?.as_ref().filter(|_| is_showing)
    }

    /// Keeps an unaided win over Master, and says how many main defences are beaten if it adds one.
    pub(super) fn count_for_the_exam(&mut self, result: &GameResult) -> Option<usize> {
        let game = &self.game.as_ref()?.record().game;
        let (first, name) = (game.first(), result.seats[game.first()].name()?);
        let counts = game.board().outcome() == Some(Outcome::Win(first))
            && game.rules() == Rules::CLASSIC
            && result.seats[first.opponent()].level() == Some(Level::Master)
            && !result.is_helped;
        let change = counts.then(|| ProgressChange::BeatMaster(PuzzleKey::of(game)))?;
        let before = self.library.progress(name).repertoire.defences_beaten();
        self.library.change_progress(name, change);
        Some(self.library.progress(name).repertoire.defences_beaten()).filter(|&it| it > before)
    }

    /// Follows the counting of `result`.
    pub(super) fn read_achievement(
        &self,
        result: GameResult,
        defences_beaten: Option<usize>,
    ) -> Task<Option<Achievement>> {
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
                defences_beaten,
            })
        })
    }
}
