//! What the log of results says about one person.

use std::collections::BTreeMap;

use super::{Matchup, Owner, People, Rating, Statistics, Totals};
use crate::engine::Level;
use crate::rules::{PerPlayer, Player, Rules, Variant};
use crate::session::{Friend, GameId, GameResult, Name, Seat};

/// One person's results against one other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those with help too.
    pub wins: usize,
    pub helped_wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub streak: usize,
    pub best_streak: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    /// After each rated game.
    pub ratings: Vec<(GameId, Rating)>,
    /// By rung, from the lowest.
    opponents: [Tally; Level::ALL.len()],
    /// The most played first. A guest has no name.
    pub rivals: Vec<(Name, Tally)>,
    /// For guests: player 1's results against player 2.
    pub among_guests: Tally,
    /// Under other rules, with a clock or against a friend. They are in none of the above.
    pub other_games: Vec<(OtherGames, Tally)>,
    /// Against the opponents and other people, in the games that they began and in the rest.
    pub by_turn: [Tally; 2],
    /// Each game with the side that they played, oldest first.
    pub games: Vec<(GameId, Player)>,
    /// At this computer.
    pub last_played_a_person: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OtherGames {
    pub variant: Variant,
    pub is_timed: bool,
    pub opponent: Seat,
}

impl Tally {
    fn of(totals: Totals) -> Self {
        let [own, other] = totals.wins.0;
        let sum = |one: u32, two: u32| one.saturating_add(two) as usize;
        Self {
            wins: sum(own.unaided, own.helped),
            helped_wins: own.helped as usize,
            draws: totals.draws as usize,
            losses: sum(other.unaided, other.helped),
            streak: own.streak as usize,
            best_streak: own.best_streak as usize,
        }
    }

    pub const fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

impl Career {
    /// A guest's `name` is empty.
    pub fn of(name: &Name, people: &People, statistics: &Statistics) -> Self {
        let name = people.name_today(name);
        let (mut career, mut rivals) = (Self::default(), BTreeMap::<&Name, Totals>::new());
        let inherited = |matchup| {
            if people.owner(name) == Owner::First {
                statistics.carried_over(matchup)
            } else {
                Totals::default()
            }
        };
        let mut opponents = Level::ALL.map(|level| inherited(Matchup::Computer(level)));
        let mut guests = if name.get().is_none() {
            statistics.carried_over(Matchup::TwoPeople)
        } else {
            Totals::default()
        };
        let mut others = BTreeMap::<OtherGames, Totals>::new();
        let mut by_turn = [Totals::default(); 2];
        for result in &statistics.results {
            let credited = PerPlayer::from_fn(|player| people.credited(result, player));
            let Some(side) = Player::BOTH.into_iter().find(|&it| credited[it] == Some(name)) else {
                continue;
            };
            let totals = match (&result.seats[side.opponent()], credited[side.opponent()]) {
                (seat, rival)
                    if let Some(it) = result
                        .circumstances
                        .filter(|it| !it.is_usual() || seat.friend().is_some()) =>
                {
                    let opponent = match seat {
                        Seat::Friend(friend) => {
                            Seat::Friend(Friend { symbol: String::new(), ..friend.clone() })
                        }
                        _ => rival.cloned().map_or(seat.clone(), Seat::Person),
                    };
                    let (variant, is_timed) = (it.rules.variant(), it.is_timed);
                    others.entry(OtherGames { variant, is_timed, opponent }).or_default()
                }
                (&Seat::Computer(level), _) => {
                    career.rate(result, side, level);
                    &mut opponents[level.rung() - 1]
                }
                (_, Some(rival)) if rival != name || name.get().is_some() => {
                    rivals.entry(rival).or_default()
                }
                _ => &mut guests,
            };
            totals.add(result, side);
            let plays_both = credited[side.opponent()] == Some(name);
            if let Some(it) = result.circumstances.filter(|it| it.is_usual() && !plays_both) {
                by_turn[usize::from(it.first != side)].add(result, side);
            }
            career.last_played_a_person = result.seats[side.opponent()].is_person();
            career.games.push((result.game.clone(), side));
        }
        career.rivals =
            rivals.into_iter().map(|(name, totals)| (name.clone(), Tally::of(totals))).collect();
        career.other_games =
            others.into_iter().map(|(it, totals)| (it, Tally::of(totals))).collect();
        career.by_turn = by_turn.map(Tally::of);
        career.rivals.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games()));
        Self { opponents: opponents.map(Tally::of), among_guests: Tally::of(guests), ..career }
    }

    /// The ladder was measured on the classic board. Help leaves any result unrated.
    fn rate(&mut self, result: &GameResult, side: Player, level: Level) {
        let has_won = result.outcome.winner().map(|winner| winner == side);
        let is_classic = result.circumstances.is_some_and(|it| it.rules == Rules::CLASSIC);
        if is_classic && !result.is_helped {
            let rating = self.rating().unwrap_or_default().after(Rating::of_level(level), has_won);
            self.ratings.push((result.game.clone(), rating));
        }
    }

    pub fn rating(&self) -> Option<Rating> {
        self.ratings.last().map(|&(_, rating)| rating)
    }

    pub fn against(&self, level: Level) -> Tally {
        self.opponents[level.rung() - 1]
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.against(level).wins > 0
    }

    /// The rung above the highest that was beaten.
    pub fn next_opponent(&self) -> Option<Level> {
        let highest = Level::ALL.into_iter().rfind(|&level| self.has_beaten(level));
        Level::on_rung(highest.map_or(0, Level::rung) + 1)
    }

    pub fn has_played(&self) -> bool {
        !self.games.is_empty()
            || self.opponents.iter().chain([&self.among_guests]).any(|it| it.games() > 0)
    }
}
