//! Games and results, between the model and the current format.

use chrono::{DateTime, SecondsFormat, Utc};

use super::convert_friends::{remote, stored_remote};
use super::convert_rules::{clocks, rules, stored_clocks, stored_rules};
use super::convert_study;
use super::moves::{self, stored_moves};
use super::v2::{self, VERSION};
use crate::engine::Level;
use crate::profile::{Matchup, Statistics, Totals, Wins};
use crate::rules::{Ending, Game, Outcome, PerPlayer, Player};
use crate::session::{
    Circumstances, Counting, FirstEnding, Friend, GameId, GameResult, MatchLength, Name, Record,
    Seat,
};
use crate::store::problem::Damage;

fn player(number: u8) -> Result<Player, Damage> {
    Player::from_number(number).ok_or(Damage::NoSuchPlayer(number))
}

pub(super) fn name(text: &str) -> Result<Name, Damage> {
    Name::salvaged(text).map_err(Damage::Name)
}

pub(super) fn date(text: &str) -> Result<DateTime<Utc>, Damage> {
    text.parse().map_err(|_| Damage::Date)
}

pub(super) fn stored_date(date: DateTime<Utc>) -> String {
    date.to_rfc3339_opts(SecondsFormat::Millis, true)
}

pub(super) fn replay(stored: v2::Rules, first_player: u8, text: &str) -> Result<Game, Damage> {
    moves::game(text, rules(stored)?, player(first_player)?)
}

fn level(stored: v2::Level) -> Level {
    match stored {
        v2::Level::Beginner => Level::Beginner,
        v2::Level::Easy => Level::Easy,
        v2::Level::Medium => Level::Medium,
        v2::Level::Hard => Level::Hard,
        v2::Level::Master => Level::Master,
        v2::Level::RowBuilder => Level::RowBuilder,
        v2::Level::Climber => Level::Climber,
        v2::Level::Attacker => Level::Attacker,
        v2::Level::Defender => Level::Defender,
        v2::Level::Trapper => Level::Trapper,
        v2::Level::Waiter => Level::Waiter,
        v2::Level::Finisher => Level::Finisher,
    }
}

fn stored_level(level: Level) -> v2::Level {
    match level {
        Level::Beginner => v2::Level::Beginner,
        Level::Easy => v2::Level::Easy,
        Level::Medium => v2::Level::Medium,
        Level::Hard => v2::Level::Hard,
        Level::Master => v2::Level::Master,
        Level::RowBuilder => v2::Level::RowBuilder,
        Level::Climber => v2::Level::Climber,
        Level::Attacker => v2::Level::Attacker,
        Level::Defender => v2::Level::Defender,
        Level::Trapper => v2::Level::Trapper,
        Level::Waiter => v2::Level::Waiter,
        Level::Finisher => v2::Level::Finisher,
    }
}

fn seats((one, two): &(v2::Seat, v2::Seat)) -> Result<PerPlayer<Seat>, Damage> {
    let seat = |stored: &v2::Seat| match stored {
        v2::Seat::Person { name: text } => name(text).map(Seat::Person),
        v2::Seat::Friend { name: text, symbol } => {
            Ok(Seat::Friend(Friend { name: name(text)?, symbol: symbol.clone() }))
        }
        v2::Seat::Computer { level: stored } => Ok(Seat::Computer(level(*stored))),
    };
    Ok(PerPlayer([seat(one)?, seat(two)?]))
}

fn stored_seats(seats: &PerPlayer<Seat>) -> (v2::Seat, v2::Seat) {
    let stored = |seat: &Seat| match seat {
        Seat::Person(name) => v2::Seat::Person { name: name.as_str().to_owned() },
        Seat::Computer(level) => v2::Seat::Computer { level: stored_level(*level) },
        Seat::Friend(Friend { name, symbol }) => {
            v2::Seat::Friend { name: name.as_str().to_owned(), symbol: symbol.clone() }
        }
        // Outside its exercise, a judge is a perfect opponent.
        Seat::Judge(_) => v2::Seat::Computer { level: v2::Level::Master },
    };
    seats.0.each_ref().map(stored).into()
}

fn ending(stored: v2::Ending) -> Result<Ending, Damage> {
    Ok(match stored {
        v2::Ending::Connected { winner } => Ending::Connected { winner: player(winner)? },
        v2::Ending::FullBoard => Ending::FullBoard,
        v2::Ending::Quit { loser } => Ending::Quit { loser: player(loser)? },
        v2::Ending::Repetition => Ending::Repetition,
        v2::Ending::Agreed => Ending::Agreed,
        v2::Ending::TooLong => Ending::TooLong,
        v2::Ending::OutOfTime { loser } => Ending::OutOfTime { loser: player(loser)? },
    })
}

fn stored_ending(ending: Ending) -> v2::Ending {
    match ending {
        Ending::Connected { winner } => v2::Ending::Connected { winner: winner.number() },
        Ending::FullBoard => v2::Ending::FullBoard,
        Ending::Quit { loser } => v2::Ending::Quit { loser: loser.number() },
        Ending::Repetition => v2::Ending::Repetition,
        Ending::Agreed => v2::Ending::Agreed,
        Ending::TooLong => v2::Ending::TooLong,
        Ending::OutOfTime { loser } => v2::Ending::OutOfTime { loser: loser.number() },
    }
}

fn first_ending(stored: v2::FirstEnding) -> Result<FirstEnding, Damage> {
    Ok(FirstEnding { ending: ending(stored.ending)?, is_helped: stored.helped })
}

pub fn record(stored: &v2::Game, id: GameId) -> Result<Record, Damage> {
    let mut game = replay(stored.rules, stored.first_player, &stored.moves)?;
    if let Some(stored) = &stored.clocks {
        game = game.with_clocks(clocks(stored)).ok_or(Damage::Clocks)?;
    }
    if let Some(ending) = stored.ending.map(ending).transpose()? {
        game.declare(ending);
    }
    if stored.undone > 0 {
        game.go_to(game.cursor().checked_sub(stored.undone).ok_or(Damage::TooManyUndone)?);
    }
    let seats = seats(&stored.seats)?;
    Ok(Record {
        id,
        remote: stored
            .remote
            .as_ref()
            .map(|it| remote(it, &game, &seats))
            .transpose()?
            .map(Box::new),
        study: stored
            .study
            .as_ref()
            .map(|it| convert_study::study(it, &game))
            .transpose()?
            .map(Box::new),
        game: game.with_reconstructed(stored.reconstructed.unwrap_or(0)),
        seats,
        title: name(&stored.title)?,
        started: if stored.started.is_empty() { Utc::now() } else { date(&stored.started)? },
        earlier_wins: PerPlayer(stored.earlier_wins.into()),
        match_length: MatchLength::first_to(stored.first_to).ok_or(Damage::MatchLength)?,
        is_helped: stored.helped,
        counting: match stored.counting {
            v2::Counting::Never => Counting::Never,
            v2::Counting::WhenOver => Counting::WhenOver,
            v2::Counting::Done => {
                Counting::Done(stored.first_ending.map(first_ending).transpose()?)
            }
        },
    })
}

pub fn stored_game(record: &Record) -> v2::Game {
    let game = &record.game;
    v2::Game {
        version: VERSION,
        title: record.title.as_str().to_owned(),
        started: stored_date(record.started),
        rules: stored_rules(game.rules()),
        seats: stored_seats(&record.seats),
        first_player: game.first().number(),
        moves: stored_moves(game.history()),
        undone: game.history().len() - game.cursor(),
        ending: game.final_ending().map(stored_ending),
        earlier_wins: record.earlier_wins.0.into(),
        first_to: record.match_length.wins(),
        reconstructed: Some(game.reconstructed()).filter(|&moves| moves > 0),
        study: record.study.as_deref().map(convert_study::stored_study),
        clocks: stored_clocks(game.clocks()),
        remote: record.remote.as_deref().map(stored_remote),
        helped: record.is_helped,
        counting: match record.counting {
            Counting::Never => v2::Counting::Never,
            Counting::WhenOver => v2::Counting::WhenOver,
            Counting::Done(_) => v2::Counting::Done,
        },
        first_ending: match record.counting {
            Counting::Done(Some(FirstEnding { ending, is_helped })) => {
                Some(v2::FirstEnding { ending: stored_ending(ending), helped: is_helped })
            }
            _ => None,
        },
    }
}

pub fn statistics(stored: &v2::Statistics) -> Result<Statistics, Damage> {
    let wins = |v2::Wins { unaided, helped, streak, best_streak }| Wins {
        unaided,
        helped,
        streak,
        best_streak,
    };
    let totals = |stored: &v2::Totals| {
        let matchup = stored.computer.map(level).map_or(Matchup::TwoPeople, Matchup::Computer);
        (
            matchup,
            Totals {
                wins: PerPlayer([stored.wins.0, stored.wins.1].map(wins)),
                draws: stored.draws,
            },
        )
    };
    let circumstances = |stored: &v2::Circumstances| {
        Ok(Circumstances {
            started: date(&stored.started)?,
            rules: rules(stored.rules)?,
            is_timed: stored.timed,
            first: player(stored.first_player)?,
            ending: ending(stored.ending)?,
        })
    };
    let result = |stored: &v2::GameResult| {
        Ok(GameResult {
            game: GameId::parse(&stored.game).ok_or(Damage::Missing("game"))?,
            seats: seats(&stored.seats)?,
            outcome: stored.winner.map(player).transpose()?.map_or(Outcome::Draw, Outcome::Win),
            is_helped: stored.helped,
            circumstances: stored.circumstances.as_ref().map(circumstances).transpose()?,
        })
    };
    Ok(Statistics {
        carried_over: stored.carried_over.iter().map(totals).collect(),
        results: stored.results.iter().map(result).collect::<Result<_, _>>()?,
        forgotten: stored.forgotten.iter().filter_map(|id| GameId::parse(id)).collect(),
    })
}

pub fn stored_statistics(statistics: &Statistics) -> v2::Statistics {
    let wins = |Wins { unaided, helped, streak, best_streak }| v2::Wins {
        unaided,
        helped,
        streak,
        best_streak,
    };
    let totals = |&(matchup, totals): &(Matchup, Totals)| v2::Totals {
        computer: if let Matchup::Computer(level) = matchup {
            Some(stored_level(level))
        } else {
            None
        },
        wins: totals.wins.0.map(wins).into(),
        draws: totals.draws,
    };
    let circumstances = |it: Circumstances| v2::Circumstances {
        started: stored_date(it.started),
        rules: stored_rules(it.rules),
        timed: it.is_timed,
        first_player: it.first.number(),
        ending: stored_ending(it.ending),
    };
    let result = |result: &GameResult| v2::GameResult {
        game: result.game.as_str().to_owned(),
        seats: stored_seats(&result.seats),
        winner: result.outcome.winner().map(Player::number),
        helped: result.is_helped,
        circumstances: result.circumstances.map(circumstances),
    };
    v2::Statistics {
        version: VERSION,
        carried_over: statistics.carried_over.iter().map(totals).collect(),
        results: statistics.results.iter().map(result).collect(),
        forgotten: statistics.forgotten.iter().map(|id| id.as_str().to_owned()).collect(),
    }
}
