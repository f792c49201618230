//! What the app tells the network's thread, and what it hears back.

#![cfg_attr(
    not(feature = "online"),
    expect(dead_code, reason = "nothing sends news or takes commands")
)]

use super::{Address, Letter, PublicKey, Reach, SecretKey, Token, Unreadable};
use crate::session::Name;

/// One connection. A friend may have several for a while, as both sides dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub(super) u64);

/// Who is at the other end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub key: PublicKey,
    /// They called from an address on one of this computer's own subnets.
    pub is_nearby: bool,
}

pub struct WireOptions {
    /// `None` makes a new one.
    pub key: Option<SecretKey>,
    /// 0 for any.
    pub port: u16,
    pub reach: Reach,
    /// An invitation cannot be put right later, so it waits to know the relay.
    pub is_inviting: bool,
}

pub enum WireCommand {
    /// Dials this address whenever there is no line to it, and makes room for its lines.
    Seek(Address),
    Send(LineId, Letter),
    /// After what was sent on it.
    Close(LineId),
    /// Shows a waiting game on the local network, or stops showing it.
    List(Option<Name>),
    /// Ends at once and tells nobody, as a kill does.
    #[cfg(test)]
    Vanish,
}

#[derive(Debug)]
pub enum News {
    /// With a token that nobody can guess.
    Ready {
        key: SecretKey,
        port: u16,
        token: Token,
        address: Address,
    },
    /// This side's own address has changed.
    Moved(Address),
    /// A relay has been reached, or lost. There is none at first.
    Relay {
        is_connected: bool,
    },
    Opened(LineId, Peer),
    Letter(LineId, Result<Letter, Unreadable>),
    /// Whether that was for sending too much.
    Closed {
        line: LineId,
        has_flooded: bool,
    },
    /// The games that wait on the local network.
    Nearby(Vec<(Name, Address)>),
    /// With what the system said.
    Failed(String),
}
