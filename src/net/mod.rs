//! Reaching a friend on another computer. `docs/friends.md` describes the protocol.

mod address;
mod invitation;
mod letter;
#[cfg(not(feature = "online"))]
mod offline;
#[cfg(feature = "online")]
mod online;
mod pairing;
mod spelling;
#[cfg(test)]
mod tests;
mod traffic;

pub use address::{Address, PublicKey, Reach, RelayUrl};
pub use invitation::{Invitation, InvitationError, Token};
pub use letter::{Hello, Letter, Reaction, Rebuff, Terms, Unreadable};
#[cfg(not(feature = "online"))]
pub use offline::{Network, Wire};
#[cfg(feature = "online")]
pub use online::{Network, Wire};
pub use pairing::{Pairing, SecretKey};
#[cfg(test)]
pub use spelling::entries;
pub use traffic::{LineId, News, WireCommand, WireOptions};

pub const IS_BUILT: bool = cfg!(feature = "online");

impl Wire {
    pub fn rebuff(&self, line: LineId, rebuff: Rebuff) {
        self.send(WireCommand::Send(line, Letter::Rebuff(rebuff)));
        self.send(WireCommand::Close(line));
    }
}
