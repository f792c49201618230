//! People and their progress, between the model and the current format.

use chrono::NaiveDate;

use super::convert::{date, name, replay, stored_date};
use super::convert_rules::stored_rules;
use super::moves::{self, stored_moves};
use super::v2::{self, VERSION};
use crate::profile::{
    AllProgress, Colour, Look, OwnPuzzle, Owner, People, Person, Progress, PuzzleKey, Repeat,
    Repertoire, RoundedRating, Streak, Symbol,
};
use crate::session::{Name, NameError};
use crate::store::problem::Damage;

fn colour(stored: v2::Colour) -> Colour {
    match stored {
        v2::Colour::Red => Colour::Red,
        v2::Colour::Yellow => Colour::Yellow,
        v2::Colour::Orange => Colour::Orange,
        v2::Colour::Blue => Colour::Blue,
        v2::Colour::Pink => Colour::Pink,
        v2::Colour::Mint => Colour::Mint,
    }
}

fn stored_colour(colour: Colour) -> v2::Colour {
    match colour {
        Colour::Red => v2::Colour::Red,
        Colour::Yellow => v2::Colour::Yellow,
        Colour::Orange => v2::Colour::Orange,
        Colour::Blue => v2::Colour::Blue,
        Colour::Pink => v2::Colour::Pink,
        Colour::Mint => v2::Colour::Mint,
    }
}

pub fn people(stored: &v2::People) -> Result<People, Damage> {
    // No name would make a person of every guest.
    let proper = |text: &String| -> Result<Name, Damage> {
        Some(name(text)?).filter(|it| it.get().is_some()).ok_or(Damage::Name(NameError::Invisible))
    };
    let mut people = People::default();
    for it in &stored.people {
        people.put(Person {
            name: proper(&it.name)?,
            former_names: it.former_names.iter().map(proper).collect::<Result<_, _>>()?,
            look: Look {
                symbol: Symbol::new(&it.symbol).map_err(Damage::Symbol)?,
                colour: colour(it.colour),
            },
            inherits_until: it.inherits_until.as_deref().map(date).transpose()?,
            is_removed: it.removed,
        });
    }
    Ok(people)
}

pub fn stored_people(people: &People) -> v2::People {
    let person = |it: &Person| v2::Person {
        name: it.name.as_str().to_owned(),
        symbol: it.look.symbol.as_str().to_owned(),
        colour: stored_colour(it.look.colour),
        former_names: it.former_names.iter().map(|name| name.as_str().to_owned()).collect(),
        inherits_until: it.inherits_until.map(stored_date),
        removed: it.is_removed,
    };
    v2::People { version: VERSION, people: people.all().iter().map(person).collect() }
}

pub fn all_progress(stored: v2::Progress) -> Result<AllProgress, Damage> {
    let first = v2::PersonalProgress {
        name: String::new(),
        solved: stored.solved,
        own: stored.own,
        repeats: stored.repeats,
        relearned: stored.relearned,
        daily: stored.daily,
        streak: stored.streak,
        rating: stored.rating,
        best_run: stored.best_run,
        openings: stored.openings,
        wins_over_master: stored.wins_over_master,
    };
    let later = stored.others.iter().map(|it| Ok((Owner::Later(name(&it.name)?), progress(it))));
    let first = Some(progress(&first)).filter(|it| *it != Progress::default());
    first.map(|it| Ok((Owner::First, it))).into_iter().chain(later).collect()
}

pub fn stored_all_progress(all: &AllProgress) -> v2::Progress {
    let first = all.get(&Owner::First).map(|it| stored_progress("", it)).unwrap_or_default();
    let others = all.iter().filter_map(|(owner, progress)| match owner {
        Owner::First => None,
        Owner::Later(name) => Some(stored_progress(name.as_str(), progress)),
    });
    v2::Progress {
        version: VERSION,
        solved: first.solved,
        own: first.own,
        repeats: first.repeats,
        relearned: first.relearned,
        daily: first.daily,
        streak: first.streak,
        rating: first.rating,
        best_run: first.best_run,
        openings: first.openings,
        wins_over_master: first.wins_over_master,
        others: others.collect(),
    }
}

/// A position that the rules do not allow, or a date that is none, costs only itself.
fn progress(stored: &v2::PersonalProgress) -> Progress {
    let key =
        |it: &v2::Puzzle| replay(it.rules, 1, &it.moves).ok().map(|game| PuzzleKey::of(&game));
    let own = |it: &v2::OwnPuzzle| {
        let position = replay(it.rules, it.first_player, &it.moves).ok()?;
        let played = it.played.and_then(moves::column);
        let played = played.filter(|&column| position.board().landing(column).is_ok());
        position.outcome().is_none().then_some(OwnPuzzle { position, played })
    };
    let repeat = |it: &v2::Repeat| {
        Some((key(&it.puzzle)?, Repeat { due: it.due.parse().ok()?, round: it.round }))
    };
    let streak = |it: &v2::Streak| {
        Some(Streak { last_day: it.last_day.parse().ok()?, days: it.days, best: it.best })
    };
    Progress {
        solved: stored.solved.iter().filter_map(key).collect(),
        own_puzzles: stored.own.iter().filter_map(own).collect(),
        repeats: stored.repeats.iter().filter_map(repeat).collect(),
        relearned: stored.relearned.iter().filter_map(key).collect(),
        daily: stored.daily.as_ref().and_then(|it| Some((it.day.parse().ok()?, key(&it.puzzle)?))),
        streak: stored.streak.as_ref().and_then(streak),
        rating: stored
            .rating
            .map(|v2::Rating { points, deviation }| RoundedRating { points, deviation }),
        best_run: stored.best_run.unwrap_or(0),
        repertoire: Repertoire {
            moves: stored.openings.iter().filter_map(repeat).collect(),
            wins: stored.wins_over_master.iter().filter_map(key).collect(),
        },
    }
}

fn stored_progress(name: &str, progress: &Progress) -> v2::PersonalProgress {
    let puzzle = |key: &PuzzleKey| v2::Puzzle {
        rules: stored_rules(key.rules),
        moves: stored_moves(&key.moves),
    };
    let own = |OwnPuzzle { position, played }: &OwnPuzzle| v2::OwnPuzzle {
        rules: stored_rules(position.rules()),
        first_player: position.first().number(),
        moves: stored_moves(position.moves()),
        played: played.map(moves::letter),
    };
    let repeat = |(key, &Repeat { due, round })| v2::Repeat {
        puzzle: puzzle(key),
        due: due.to_string(),
        round,
    };
    let daily =
        |(day, key): &(NaiveDate, _)| v2::Daily { puzzle: puzzle(key), day: day.to_string() };
    let streak =
        |Streak { last_day, days, best }| v2::Streak { last_day: last_day.to_string(), days, best };
    let mut stored = v2::PersonalProgress {
        name: name.to_owned(),
        solved: progress.solved.iter().map(puzzle).collect(),
        own: progress.own_puzzles.iter().map(own).collect(),
        repeats: progress.repeats.iter().map(repeat).collect(),
        relearned: progress.relearned.iter().map(puzzle).collect(),
        daily: progress.daily.as_ref().map(daily),
        streak: progress.streak.map(streak),
        rating: progress
            .rating
            .map(|RoundedRating { points, deviation }| v2::Rating { points, deviation }),
        best_run: Some(progress.best_run).filter(|&it| it > 0),
        openings: progress.repertoire.moves.iter().map(repeat).collect(),
        wins_over_master: progress.repertoire.wins.iter().map(puzzle).collect(),
    };
    stored.openings.sort();
    stored.solved.sort();
    stored.repeats.sort();
    stored.relearned.sort();
    stored
}
