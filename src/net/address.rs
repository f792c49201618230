//! Where a friend is, and by which ways they may be reached.

use std::fmt;
use std::net::SocketAddr;

/// Says who is at the other end, whatever their address. Each pairing has new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicKey(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub key: PublicKey,
    pub relay: Option<RelayUrl>,
    pub sockets: Vec<SocketAddr>,
}

/// `http://` or `https://`, a host, and perhaps a port and a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl(String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// Through the relays and the directory of iroh's makers, where there is no direct way.
    #[default]
    Anywhere,
    Relay(RelayUrl),
    /// No packet leaves the subnets that this computer is on.
    LocalNetwork,
}

impl Address {
    const MOST_SOCKETS: usize = 3;

    /// Keeps the few sockets that are likeliest to work, and IPv4 is shorter to write.
    pub fn new(key: PublicKey, relay: Option<RelayUrl>, mut sockets: Vec<SocketAddr>) -> Self {
        sockets.retain(|it| !it.ip().is_unspecified() && !it.ip().is_multicast());
        sockets.sort_by_key(SocketAddr::is_ipv6);
        sockets.truncate(Self::MOST_SOCKETS);
        Self { key, relay, sockets }
    }
}

impl RelayUrl {
    pub const LONGEST: usize = 120;

    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches('/');
        let (scheme, place) = text.split_once("://")?;
        let scheme = ["http", "https"].into_iter().find(|it| it.eq_ignore_ascii_case(scheme))?;
        let is_plain = place.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && place.chars().all(|c| c.is_ascii_alphanumeric() || "-._:/[]".contains(c));
        (is_plain && text.len() <= Self::LONGEST).then(|| Self(format!("{scheme}://{place}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Reach {
    /// `default`, `off` or a relay's URL.
    pub fn parse(text: &str) -> Option<Self> {
        let is_named = |it: &Self| it.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Anywhere, Self::LocalNetwork]
            .into_iter()
            .find(is_named)
            .or_else(|| RelayUrl::new(text).map(Self::Relay))
    }

    /// A slip must not send anything further than was meant.
    pub fn parse_or_close(text: &str) -> Self {
        Self::parse(text).unwrap_or(Self::LocalNetwork)
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Anywhere => "default",
            Self::Relay(url) => url.as_str(),
            Self::LocalNetwork => "off",
        })
    }
}
