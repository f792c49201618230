//! Glicko-2 ratings, against opponents and puzzles whose strength is fixed.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::Level;

/// Each step is the Elo difference of its score in `docs/performance.md`.
const LADDER: [u16; Level::ALL.len()] =
    [400, 490, 630, 840, 940, 1050, 1170, 1220, 1380, 1490, 1680, 1870];
/// At the foot of the ladder, so that a child's first games lead up.
const START: f64 = 400.0;
const POINTS_PER_HARDNESS: f64 = 19.0;
/// How far a fixed strength may be off.
const FIXED_DEVIATION: f64 = 60.0;
/// Lichess' limit.
const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

/// As it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundedRating {
    pub points: i16,
    pub deviation: u16,
}

impl From<Rating> for RoundedRating {
    fn from(Rating(exact): Rating) -> Self {
        Self { points: exact.rating.round() as i16, deviation: exact.deviation.round() as u16 }
    }
}

impl From<RoundedRating> for Rating {
    fn from(RoundedRating { points, deviation }: RoundedRating) -> Self {
        let deviation = f64::from(deviation).max(FIXED_DEVIATION);
        Self(Glicko2Rating { rating: points.into(), deviation, ..Glicko2Rating::new() })
    }
}

impl Rating {
    pub fn of_level(level: Level) -> Self {
        Self::fixed(LADDER[level.rung() - 1].into())
    }

    /// From 0 to 100. The easiest stand at the foot of the ladder.
    pub fn of_hardness(hardness: usize) -> Self {
        Self::fixed(START + POINTS_PER_HARDNESS * hardness as f64)
    }

    /// Of the puzzles that its owner solves about two times in three.
    pub fn suitable_hardness(self) -> usize {
        ((self.0.rating - 120.0 - START) / POINTS_PER_HARDNESS) as usize
    }

    const fn fixed(rating: f64) -> Self {
        Self(Glicko2Rating { rating, deviation: FIXED_DEVIATION, ..Glicko2Rating::new() })
    }

    /// Each game is a rating period. `has_won` is `None` for a draw.
    #[must_use]
    pub fn after(self, opponent: Self, has_won: Option<bool>) -> Self {
        let outcome = match has_won {
            Some(true) => Outcomes::WIN,
            Some(false) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        Self(glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new()).0)
    }

    /// As shown: never under 100.
    pub fn points(self) -> usize {
        self.0.rating.round().max(100.0) as usize
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > PROVISIONAL_DEVIATION
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: START, ..Glicko2Rating::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_where_the_results_put_it() {
        let medium = Rating::of_level(Level::Medium);
        // Three wins in four are 191 points.
        for (wins_in_four, lead) in [(1, -191.0), (2, 0.0), (3, 191.0)] {
            let rating = (0..200).fold(Rating::default(), |it, game| {
                it.after(medium, Some(game % 4 < wins_in_four))
            });
            assert!((rating.0.rating - medium.0.rating - lead).abs() < 30.0, "{rating:?}");
            assert!(!rating.is_provisional());
        }
        assert!(Rating::default().after(medium, None).is_provisional());
    }
}
