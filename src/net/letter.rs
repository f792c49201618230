//! What friends send each other. Each letter is one JSON object, and nothing in it is believed
//! until it has become one of the types here.

#![cfg_attr(not(feature = "online"), allow(dead_code, reason = "only tests encode or decode"))]

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::spelling::{SpeltStance, entries, spelt_entries};
use super::{Address, PublicKey, RelayUrl, Token};
use crate::rules::{LineLength, Pace, Paces, PerPlayer, Player, Rules, Size, Swap, Variant};
use crate::session::{Friend, MOST_CODE_POINTS, MatchLength, Name, Report};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Letter {
    /// The first on every line.
    Hello(Hello),
    Report(Report),
    Reaction(Reaction),
    /// The last on its line.
    Rebuff(Rebuff),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hello {
    pub from: Friend,
    pub address: Address,
    /// From a guest who has an invitation.
    pub token: Option<Token>,
    /// From the host, to the guest who is admitted.
    pub terms: Option<Terms>,
}

/// The host is player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub paces: Paces,
    pub first: Player,
    pub match_length: MatchLength,
}

/// All that can be said. There is no free text, since children play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    GoodMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rebuff {
    /// The invitation is used, or is not this host's.
    Taken,
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Version,
    Rules,
    Garbled,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodMove, Self::Oops, Self::OneMoment, Self::GoodGame, Self::Thanks];
}

#[derive(Serialize, Deserialize)]
struct Envelope<B> {
    version: u64,
    body: B,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Body {
    Hello {
        name: String,
        symbol: String,
        relay: Option<String>,
        sockets: Vec<SocketAddr>,
        token: Option<[u8; 10]>,
        /// Read apart, so that unknown rules are told from a garbled letter.
        terms: Option<serde_json::Value>,
    },
    Report {
        round: u32,
        log: String,
        stance: SpeltStance,
        heard_giving_up: bool,
    },
    Reaction(Reaction),
    Rebuff(Rebuff),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeltTerms {
    rows: usize,
    columns: usize,
    line: usize,
    popout: bool,
    swap: bool,
    /// Left out where it is off, so that a release that does not know it refuses only such games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swap_after_three: bool,
    clocks: [Option<(u16, u8)>; 2],
    first: u8,
    first_to: Option<u16>,
}

impl Letter {
    pub fn encode(&self) -> Vec<u8> {
        let body = match self {
            Self::Hello(Hello { from, address, token, terms }) => Body::Hello {
                name: from.name.as_str().to_owned(),
                symbol: from.symbol.clone(),
                relay: address.relay.as_ref().map(|url| url.as_str().to_owned()),
                sockets: address.sockets.clone(),
                token: token.map(|it| it.0),
                terms: terms.and_then(|it| serde_json::to_value(SpeltTerms::of(it)).ok()),
            },
            Self::Report(report) => Body::Report {
                round: report.round,
                log: spelt_entries(&report.log),
                stance: SpeltStance::of(&report.stance),
                heard_giving_up: report.heard_giving_up,
            },
            &Self::Reaction(reaction) => Body::Reaction(reaction),
            &Self::Rebuff(rebuff) => Body::Rebuff(rebuff),
        };
        serde_json::to_vec(&Envelope { version: VERSION, body }).expect("a letter is plain data")
    }

    /// Only the connection says who the `sender` is.
    pub fn decode(bytes: &[u8], sender: PublicKey) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Postmark {
            version: u64,
        }
        let garbled = |_| Unreadable::Garbled;
        if serde_json::from_slice::<Postmark>(bytes).map_err(garbled)?.version != VERSION {
            return Err(Unreadable::Version);
        }
        Ok(match serde_json::from_slice::<Envelope<Body>>(bytes).map_err(garbled)?.body {
            Body::Hello { name, symbol, relay, sockets, token, terms } => {
                let read = |terms| serde_json::from_value(terms).ok().and_then(SpeltTerms::read);
                let symbol =
                    symbol.chars().filter(|c| !c.is_control()).take(MOST_CODE_POINTS).collect();
                Self::Hello(Hello {
                    from: Friend { name: Name::salvaged(&name).unwrap_or_default(), symbol },
                    address: Address::new(
                        sender,
                        relay.as_deref().and_then(RelayUrl::new),
                        sockets,
                    ),
                    token: token.map(Token),
                    terms: terms.map(|it| read(it).ok_or(Unreadable::Rules)).transpose()?,
                })
            }
            Body::Report { round, log, stance, heard_giving_up } => {
                let (log, stance) = entries(&log).zip(stance.read()).ok_or(Unreadable::Garbled)?;
                Self::Report(Report { round, log, stance, heard_giving_up })
            }
            Body::Reaction(reaction) => Self::Reaction(reaction),
            Body::Rebuff(rebuff) => Self::Rebuff(rebuff),
        })
    }
}

impl SpeltTerms {
    fn of(Terms { rules, paces, first, match_length }: Terms) -> Self {
        Self {
            rows: rules.size().rows(),
            columns: rules.size().columns(),
            line: rules.line_length(),
            popout: rules.has_pops(),
            swap: rules.variant().swap == Some(Swap::AfterOne),
            swap_after_three: rules.variant().swap == Some(Swap::AfterThree),
            clocks: paces.0.map(|pace| pace.map(|it| (it.seconds, it.increment))),
            first: first.number(),
            first_to: match_length.wins(),
        }
    }

    fn read(self) -> Option<Terms> {
        let variant = Variant {
            line: LineLength::new(self.line)?,
            has_pops: self.popout,
            swap: Swap::chosen(self.swap, self.swap_after_three),
        };
        let pace = |(seconds, increment): (u16, u8)| Pace { seconds: seconds.max(1), increment };
        Some(Terms {
            rules: Rules::new(Size::new(self.rows, self.columns).ok()?, variant),
            paces: PerPlayer(self.clocks.map(|clock| clock.map(pace))),
            first: Player::from_number(self.first)?,
            match_length: MatchLength::first_to(self.first_to)?,
        })
    }
}
