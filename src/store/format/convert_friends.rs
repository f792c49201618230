//! What is kept of playing a friend, between the model and the current format.

use std::time::Duration;

use data_encoding::HEXLOWER;

use super::keys::{self, giving_up_key, reach_key, wish_key};
use super::moves::{first_move, stored_moves};
use super::v2::{self, VERSION};
use crate::net::{Address, Pairing, PublicKey, Reach, RelayUrl, SecretKey};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Exchange, GameId, GivingUp, LogEntry, PairingId, Remote, Seat, Stance, Wish};
use crate::store::problem::Damage;

fn wish(key: &str) -> Option<Wish> {
    Wish::ALL.into_iter().find(|&wish| wish_key(wish) == key)
}

fn stance(stored: &v2::Stance) -> Option<Stance> {
    let wishes = |keys: &[String]| keys.iter().map(|key| wish(key)).collect::<Option<_>>();
    let gave_up = match &stored.gave_up {
        Some(key) => Some(GivingUp::ALL.into_iter().find(|&how| giving_up_key(how) == key)?),
        None => None,
    };
    Some(Stance { wishes: wishes(&stored.wishes)?, declined: wishes(&stored.declined)?, gave_up })
}

fn stored_stance(stance: &Stance) -> v2::Stance {
    let keys = |wishes: &[Wish]| wishes.iter().map(|&it| wish_key(it).to_owned()).collect();
    let gave_up = stance.gave_up.map(|how| giving_up_key(how).to_owned());
    v2::Stance { wishes: keys(&stance.wishes), declined: keys(&stance.declined), gave_up }
}

fn entry(word: &str) -> Option<LogEntry> {
    let (name, time) = word.split_once(':').unwrap_or((word, "0"));
    let time = Duration::from_millis(time.parse::<u32>().ok()?.into());
    match first_move(name) {
        Some((chosen, "")) => Some(LogEntry::Move(chosen, time)),
        _ => wish(word).map(LogEntry::Agreed),
    }
}

fn stored_entry(entry: &LogEntry) -> String {
    match *entry {
        LogEntry::Move(chosen, Duration::ZERO) => stored_moves(&[chosen]),
        LogEntry::Move(chosen, time) => format!("{}:{}", stored_moves(&[chosen]), time.as_millis()),
        LogEntry::Agreed(wish) => wish_key(wish).to_owned(),
    }
}

pub fn remote(stored: &v2::Remote, game: &Game, seats: &PerPlayer<Seat>) -> Result<Remote, Damage> {
    let exchange = || {
        let log: Vec<_> = stored.log.split_whitespace().map(entry).collect::<Option<_>>()?;
        let exchange = Exchange {
            side: Player::BOTH.into_iter().find(|&it| seats[it.opponent()].friend().is_some())?,
            round: stored.round,
            log: (log.len() <= Exchange::MOST_ENTRIES).then_some(log)?,
            own: stance(&stored.own)?,
            theirs: stance(&stored.theirs)?,
            is_delivered: stored.delivered,
            is_overtaken: stored.overtaken,
        };
        (exchange.game(game)?.history() == game.history()).then_some(exchange)
    };
    Ok(Remote { pairing: PairingId(stored.pairing), exchange: exchange().ok_or(Damage::Remote)? })
}

pub fn stored_remote(Remote { pairing, exchange }: &Remote) -> v2::Remote {
    v2::Remote {
        pairing: pairing.0,
        round: exchange.round,
        log: exchange.log.iter().map(stored_entry).collect::<Vec<_>>().join(" "),
        own: stored_stance(&exchange.own),
        theirs: stored_stance(&exchange.theirs),
        delivered: exchange.is_delivered,
        overtaken: exchange.is_overtaken,
    }
}

pub fn pairing(stored: &v2::Pairing, id: PairingId) -> Result<Pairing, Damage> {
    let key = |text: &str| {
        HEXLOWER.decode(text.as_bytes()).ok().and_then(|it| it.try_into().ok()).ok_or(Damage::Key)
    };
    let relay = stored.friends_relay.as_deref().and_then(RelayUrl::new);
    let sockets = stored.friends_sockets.iter().filter_map(|it| it.parse().ok()).collect();
    Ok(Pairing {
        id,
        key: SecretKey(key(&stored.secret_key)?),
        port: stored.port,
        friend: Address::new(PublicKey(key(&stored.friends_key)?), relay, sockets),
        // A slip must not send anything further than was meant.
        reach: stored.relay.as_deref().map(|key| keys::reach(key).unwrap_or(Reach::LocalNetwork)),
        game: stored.game.as_deref().and_then(GameId::parse),
    })
}

pub fn stored_pairing(Pairing { key, port, friend, reach, game, .. }: &Pairing) -> v2::Pairing {
    v2::Pairing {
        version: VERSION,
        secret_key: HEXLOWER.encode(&key.0),
        port: *port,
        friends_key: HEXLOWER.encode(&friend.key.0),
        friends_relay: friend.relay.as_ref().map(|url| url.as_str().to_owned()),
        friends_sockets: friend.sockets.iter().map(ToString::to_string).collect(),
        relay: reach.as_ref().map(|it| reach_key(it).to_owned()),
        game: game.as_ref().map(|id| id.as_str().to_owned()),
    }
}
