//! What players, games and their parts are called.

use chrono::{DateTime, Datelike, Local, Utc};

use super::message::{Message, msg};
use super::opponents::{name_with_level, opponent};
use crate::rules::{PerPlayer, Player, Size};
use crate::session::{Friend, Name, Record, Seat};

impl From<Player> for Message {
    fn from(player: Player) -> Self {
        msg!("player", number = player.number())
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        msg!("size", rows = size.rows(), columns = size.columns())
    }
}

/// What to call each player.
pub fn names(seats: &PerPlayer<Seat>) -> PerPlayer<Message> {
    PerPlayer::from_fn(|player| short_name(seats, player, Name::LIMIT))
}

/// A name that the player chose is cut to `most` characters.
pub fn short_name(seats: &PerPlayer<Seat>, player: Player, most: usize) -> Message {
    match &seats[player] {
        Seat::Person(name) => {
            name.shortened(most).get().map_or_else(|| player.into(), Message::verbatim)
        }
        &Seat::Computer(level) => opponent(level).name,
        Seat::Judge(_) => msg!("computer"),
        Seat::Friend(Friend { name, .. }) => match seats[player.opponent()].name() {
            Some(own)
                if own.get().is_some()
                    && own.as_str().to_lowercase() == name.as_str().to_lowercase() =>
            {
                msg!("friend-named", name = name.shortened(most).as_str())
            }
            _ => friend(&name.shortened(most)),
        },
    }
}

pub fn friend(name: &Name) -> Message {
    name.get().map_or(msg!("friend"), Message::verbatim)
}

pub fn person(name: &Name) -> Message {
    name.get().map_or(msg!("no-name"), Message::verbatim)
}

/// Who played whom.
pub fn players(seats: &PerPlayer<Seat>) -> Message {
    let with_level = |player| {
        seats[player]
            .level()
            .map_or_else(|| short_name(seats, player, Name::LIMIT), name_with_level)
    };
    msg!("versus", one = with_level(Player::One), two = with_level(Player::Two))
}

pub fn game_title(record: &Record) -> Message {
    match (record.title.get(), &record.study) {
        (Some(title), _) => Message::verbatim(title),
        (None, Some(_)) if record.game.reconstructed() > 0 => msg!("study"),
        (None, Some(study)) if study.played.is_empty() => {
            let moves: String =
                record.game.history().iter().take(8).map(ToString::to_string).collect();
            msg!("study-from", moves)
        }
        (None, Some(_)) => msg!("study-of", players = players(&record.seats)),
        (None, None) => players(&record.seats),
    }
}

/// In local time.
pub fn date(moment: DateTime<Utc>) -> Message {
    let local = moment.with_timezone(&Local);
    let (year, time) = (local.year().to_string(), local.format("%H:%M").to_string());
    msg!("date", day = local.day() as usize, month = local.month() as usize, year, time)
}
