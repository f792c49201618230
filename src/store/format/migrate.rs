//! From version 1 to version 2.

use super::v1::{self, ResultForPlayer1};
use super::v2::{self, Level, Seat, VERSION};
use crate::store::problem::Damage;

fn level(label: &str) -> Option<Level> {
    Some(match label.trim().to_ascii_lowercase().as_str() {
        "beginner" => Level::Beginner,
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "hard" => Level::Hard,
        "master" => Level::Master,
        _ => return None,
    })
}

/// The computer was always player 2.
fn seats((one, two): (String, String), computer: Option<Level>) -> (Seat, Seat) {
    (
        Seat::Person { name: one },
        computer.map_or(Seat::Person { name: two }, |level| Seat::Computer { level }),
    )
}

pub fn game(old: v1::Game) -> Result<v2::Game, Damage> {
    let computer = old.computer.map(|label| level(&label).ok_or(Damage::Level)).transpose()?;
    Ok(v2::Game {
        version: VERSION,
        title: old.title,
        started: old.started,
        rules: v2::Rules::usual(old.rows, old.columns),
        seats: seats(old.names, computer),
        first_player: old.first_player,
        moves: old.moves,
        undone: old.undone,
        ending: old.quit_by.map(|loser| v2::Ending::Quit { loser }),
        earlier_wins: old.earlier_wins,
        first_to: None,
        first_ending: None,
        reconstructed: None,
        study: None,
        clocks: None,
        remote: None,
        helped: old.helped,
        counting: match (old.ranked, old.counted) {
            (false, _) => v2::Counting::Never,
            (true, false) => v2::Counting::WhenOver,
            (true, true) => v2::Counting::Done,
        },
    })
}

/// Version 1 did not log who played. `stored_game` gives the game of an id, if it is still there.
pub fn statistics(
    old: v1::Statistics,
    stored_game: impl Fn(&str) -> Option<v2::Game>,
) -> v2::Statistics {
    let wins = |v1::Wins { unaided, helped, streak, best_streak }| v2::Wins {
        unaided,
        helped,
        streak,
        best_streak,
    };
    let totals = |(against, old): (String, v1::Totals)| v2::Totals {
        computer: level(&against),
        wins: (wins(old.player_1), wins(old.player_2)),
        draws: old.draws,
    };
    let with_game = |entry: v1::Entry| result(stored_game(&entry.game), entry);
    v2::Statistics {
        version: VERSION,
        carried_over: old.earlier.into_iter().map(totals).collect(),
        results: old.recent.into_iter().map(with_game).collect(),
        forgotten: Vec::new(),
    }
}

fn result(game: Option<v2::Game>, entry: v1::Entry) -> v2::GameResult {
    let (winner, helped) = match entry.finish {
        ResultForPlayer1::Win => (Some(1), false),
        ResultForPlayer1::HelpedWin => (Some(1), true),
        ResultForPlayer1::Draw => (None, false),
        ResultForPlayer1::Loss => (Some(2), false),
        ResultForPlayer1::HelpedLoss => (Some(2), true),
    };
    // The game may have been taken back and played on since.
    let is_this_ending = |ending: &v2::Ending| match *ending {
        v2::Ending::Connected { winner: other } => winner == Some(other),
        v2::Ending::FullBoard => winner.is_none(),
        v2::Ending::Quit { loser } => winner.is_some_and(|winner| winner != loser),
        _ => false,
    };
    let circumstances = game.as_ref().and_then(|game| {
        let (started, ending) = (game.started.clone(), game.ending.filter(is_this_ending)?);
        Some(v2::Circumstances {
            started,
            rules: game.rules,
            timed: false,
            first_player: game.first_player,
            ending,
        })
    });
    let name = |seat| if let Seat::Person { name } = seat { name } else { String::new() };
    let names = game.map(|game| (name(game.seats.0), name(game.seats.1))).unwrap_or_default();
    v2::GameResult {
        game: entry.game,
        seats: seats(names, level(&entry.against)),
        winner,
        helped,
        circumstances,
    }
}

pub fn progress(old: v1::Progress) -> v2::Progress {
    let solved = |key: &String| {
        let (size, moves) = key.split_once(' ')?;
        let (rows, columns) = size.split_once('x')?;
        let rules = v2::Rules::usual(rows.parse().ok()?, columns.parse().ok()?);
        Some(v2::Puzzle { rules, moves: moves.to_owned() })
    };
    let own = |v1::OwnPuzzle { rows, columns, first_player, moves }| v2::OwnPuzzle {
        played: None,
        rules: v2::Rules::usual(rows, columns),
        first_player,
        moves,
    };
    v2::Progress {
        version: VERSION,
        solved: old.solved.iter().filter_map(solved).collect(),
        own: old.own.into_iter().map(own).collect(),
        ..v2::Progress::default()
    }
}
