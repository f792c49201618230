//! What an ending has done for its player, worked out on another thread.

use super::state::Achievement;
use crate::app::shared::Shared;
use crate::profile::Career;
use crate::rules::Player;
use crate::session::GameResult;
use crate::task::Task;

impl Shared {
    /// While the running game shows the ending that counted.
    pub fn achievement(&self) -> Option<&Achievement> {
        let (game, record) = self.game.as_ref().map(|game| (game, game.record()))?;
        let is_showing = record.game.ending().is_some() && !record.has_another_result();
        game.achievement.answer()?.as_ref().filter(|_| is_showing)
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
