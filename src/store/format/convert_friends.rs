//! What is kept of playing a friend, between the model and the current format.

use data_encoding::HEXLOWER;

use super::v2::{self, VERSION};
use crate::net::{
    Address, Pairing, PublicKey, Reach, RelayUrl, SecretKey, SpeltStance, entries, spelt_entries,
};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Exchange, GameId, PairingId, Remote, Seat};
use crate::store::problem::Damage;

pub fn remote(stored: &v2::Remote, game: &Game, seats: &PerPlayer<Seat>) -> Result<Remote, Damage> {
    let exchange = || {
        let exchange = Exchange {
            side: Player::BOTH.into_iter().find(|&it| seats[it.opponent()].friend().is_some())?,
            round: stored.round,
            log: entries(&stored.log)?,
            own: stored.own.read()?,
            theirs: stored.theirs.read()?,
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
        log: spelt_entries(&exchange.log),
        own: SpeltStance::of(&exchange.own),
        theirs: SpeltStance::of(&exchange.theirs),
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
        reach: stored.relay.as_deref().map(Reach::parse_or_close),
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
        relay: reach.as_ref().map(ToString::to_string),
        game: game.as_ref().map(ToString::to_string),
    }
}
