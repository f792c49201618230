//! The line that a host sends through a chat. It has only letters and digits of one case, says how
//! long it is, and ends in a check, so that wrapping and the words around it do no harm.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use data_encoding::BASE32_NOPAD;

use super::{Address, PublicKey, RelayUrl};

const PREFIX: &str = "c4game";
const FORMAT: u8 = 1;
/// Bytes come in fives, which base 32 writes as eight letters.
const GROUP: usize = 5;
const CHECK: usize = 3;
/// Nobody writes more around an invitation, and a longer text may be a game.
const LONGEST_TEXT: usize = 16 << 10;
/// The relays of iroh's makers differ only in what comes between these.
const USUAL_RELAY: [&str; 2] = ["https://", ".relay.n0.iroh.link."];

/// Admits one guest, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(pub [u8; 10]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub host: Address,
    pub token: Token,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    Damaged,
    Newer,
}

/// FNV-1a, against slips and not against forgers.
fn check(bytes: &[u8]) -> [u8; CHECK] {
    let hash = bytes
        .iter()
        .fold(0x811C_9DC5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let [top, rest @ ..] = hash.to_be_bytes();
    rest.map(|byte| byte ^ top)
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = self.host.relay.as_ref().map_or("", RelayUrl::as_str);
        let usual = url.strip_prefix(USUAL_RELAY[0]).and_then(|it| it.strip_suffix(USUAL_RELAY[1]));
        let relay = usual.filter(|it| !it.contains("://")).unwrap_or(url).as_bytes();
        let mut bytes =
            [&[0, FORMAT][..], &self.host.key.0, &self.token.0, &[relay.len() as u8], relay]
                .concat();
        for socket in &self.host.sockets {
            let ip = match socket.ip() {
                IpAddr::V4(ip) => ip.octets().to_vec(),
                IpAddr::V6(ip) => ip.octets().to_vec(),
            };
            bytes.extend([&[ip.len() as u8], &ip[..], &socket.port().to_be_bytes()].concat());
        }
        let groups = (bytes.len() + CHECK).div_ceil(GROUP);
        bytes.resize(groups * GROUP - CHECK, 0);
        bytes[0] = groups as u8;
        bytes.extend(check(&bytes));
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

impl Invitation {
    /// The first whole one in `text`. `None` if nothing there is meant as one.
    pub fn find(text: &str) -> Option<Result<Self, InvitationError>> {
        let signs =
            text.chars().filter(char::is_ascii_alphanumeric).filter(|_| text.len() <= LONGEST_TEXT);
        let signs: String = signs.map(|c| c.to_ascii_uppercase()).collect();
        let prefix = PREFIX.to_ascii_uppercase();
        // Without its spaces, "my C4 game" has the prefix too, but never a run of letters this long.
        let has_a_run = text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| {
            word.len() >= 2 * PREFIX.len() && word.to_ascii_uppercase().contains(&prefix)
        });
        let mut tries: Vec<_> = signs
            .match_indices(&prefix)
            .map(|(at, _)| Self::read(&signs[at + prefix.len()..]))
            .collect();
        tries.sort_by_key(Result::is_err);
        tries.into_iter().next().filter(|first| first.is_ok() || has_a_run)
    }

    fn read(signs: &str) -> Result<Self, InvitationError> {
        let decode = |groups: usize| BASE32_NOPAD.decode(signs.as_bytes().get(..8 * groups)?).ok();
        let bytes = decode(1).and_then(|first| decode(first[0].into())).unwrap_or_default();
        match bytes.split_last_chunk().filter(|(body, sum)| check(body) == **sum) {
            Some(([_, FORMAT, fields @ ..], _)) => {
                Self::of_fields(fields).ok_or(InvitationError::Damaged)
            }
            Some(_) => Err(InvitationError::Newer),
            None => Err(InvitationError::Damaged),
        }
    }

    fn of_fields(bytes: &[u8]) -> Option<Self> {
        let (&key, rest) = bytes.split_first_chunk()?;
        let (&token, rest) = rest.split_first_chunk()?;
        let (&length, rest) = rest.split_first()?;
        let (relay, mut rest) = rest.split_at_checked(length.into())?;
        let relay = match str::from_utf8(relay).ok()? {
            "" => None,
            url if url.contains("://") => Some(RelayUrl::new(url)?),
            name => Some(RelayUrl::new(&USUAL_RELAY.join(name))?),
        };
        let mut sockets = Vec::new();
        while let [length @ 1..=u8::MAX, after @ ..] = rest {
            let (ip, after) = after.split_at_checked((*length).into())?;
            let ip = <[u8; 4]>::try_from(ip)
                .map(IpAddr::from)
                .or(<[u8; 16]>::try_from(ip).map(IpAddr::from));
            let (&port, after) = after.split_first_chunk()?;
            sockets.push(SocketAddr::new(ip.ok()?, u16::from_be_bytes(port)));
            rest = after;
        }
        Some(Self { host: Address::new(PublicKey(key), relay, sockets), token: Token(token) })
    }
}
