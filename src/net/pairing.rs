//! What one side keeps in order to find its friend again.

use std::fmt;

use super::{Address, PublicKey, Reach};
use crate::rules::Player;
use crate::session::{GameId, PairingId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretKey(pub [u8; 32]);

/// It stays out of every log.
impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretKey")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub id: PairingId,
    pub key: SecretKey,
    /// It is asked for again, so that the address that the friend knows stays true.
    pub port: u16,
    pub friend: Address,
    /// From the command line, in place of the setting.
    pub reach: Option<Reach>,
    /// The latest game, once there is one.
    pub game: Option<GameId>,
}

impl Pairing {
    /// "This network only" holds for every game, however it began.
    pub fn reach_under<'a>(&'a self, setting: &'a Reach) -> &'a Reach {
        self.reach.as_ref().filter(|_| *setting != Reach::LocalNetwork).unwrap_or(setting)
    }

    /// The host is always player 1. Stored keys are named by this, so it may not change.
    pub fn id_for(side: Player, host: PublicKey) -> PairingId {
        PairingId(
            host.0[..7].iter().fold(side.number().into(), |id, &byte| id << 8 | u64::from(byte)),
        )
    }
}
