//! Reaching a friend on another computer. Only `endpoint`, `line` and `nearby` know iroh, and only
//! they are left out without the feature `online`. `docs/friends.md` describes the protocol.

mod address;
#[cfg(feature = "online")]
mod endpoint;
mod invitation;
mod letter;
#[cfg(feature = "online")]
mod line;
#[cfg(feature = "online")]
mod nearby;
mod pairing;
mod spelling;
#[cfg(test)]
mod tests;
mod wire;

pub use address::{Address, PublicKey, Reach, RelayUrl};
pub use invitation::{Invitation, InvitationError, Token};
pub use letter::{Hello, Letter, Reaction, Rebuff, Terms, Unreadable};
pub use pairing::{Pairing, SecretKey};
pub use spelling::{SpeltStance, entries, spelt_entries};
pub use wire::{Command, LineId, News, Opening, Wire};

pub const IS_BUILT: bool = cfg!(feature = "online");
