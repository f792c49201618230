use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::testing::{random_variant, size};
use crate::rules::{Column, Game, Move, Pace, PerPlayer, Player, Rules};
use crate::session::{Exchange, Friend, LogEntry, MatchLength, Name, Wish};

fn address(rng: &mut Rng) -> Address {
    let relays = ["", "https://euc1-1.relay.n0.iroh.link./", "http://10.0.0.1:3340"];
    let sockets = ["192.168.1.20:50123", "203.0.113.7:1", "[2001:db8::1]:65535"];
    let sockets =
        sockets.into_iter().filter(|_| rng.bool()).map(|it| it.parse().unwrap()).collect();
    let key = PublicKey(std::array::from_fn(|_| rng.u8(..)));
    Address::new(key, RelayUrl::new(relays[rng.usize(..relays.len())]), sockets)
}

fn invitation(rng: &mut Rng) -> Invitation {
    Invitation { host: address(rng), token: Token(std::array::from_fn(|_| rng.u8(..))) }
}

fn letters(rng: &mut Rng, address: &Address) -> [Letter; 4] {
    let terms = Terms {
        rules: Rules::new(size(rng.usize(6..=20), rng.usize(6..=20)), random_variant(rng)),
        paces: PerPlayer([Some(Pace { seconds: rng.u16(1..), increment: rng.u8(..) }), None]),
        first: Player::Two,
        match_length: MatchLength::default(),
    };
    let from = Friend { name: Name::salvaged("Zoë \"{x}\"").unwrap(), symbol: "★".into() };
    let hello = Hello {
        from,
        address: address.clone(),
        token: Some(invitation(rng).token),
        terms: Some(terms),
    };
    let mut exchange = Exchange::of(Player::Two, 0);
    exchange.log = entries("D D:1500 vA x back2 z draw").unwrap();
    exchange.own.wishes = vec![Wish::Draw, Wish::Rematch];
    let reaction = Reaction::ALL[rng.usize(..Reaction::ALL.len())];
    [
        Letter::Hello(hello),
        Letter::Report(exchange.report()),
        Letter::Reaction(reaction),
        Letter::Rebuff(Rebuff::Taken),
    ]
}

#[test]
fn an_invitation_survives_a_chat() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let invitation = invitation(rng);
        let line = invitation.to_string();
        assert!(line.len() <= 182, "{line}");
        let gap = ["\n", "\r\n> ", " ", "\u{200B}", "-\n"][rng.usize(..5)];
        let pieces: Vec<_> = line
            .as_bytes()
            .chunks(rng.usize(3..70))
            .map(|it| str::from_utf8(it).unwrap())
            .collect();
        let text = format!("[12:01] Mum: a C4 game? Use “{}”then call me", pieces.join(gap));
        let text = if rng.bool() { text.to_uppercase() } else { text };
        assert_eq!(Invitation::find(&text), Some(Ok(invitation)), "{text}");
    }
}

#[test]
fn a_damaged_invitation_is_told_from_other_text() {
    let line = invitation(&mut Rng::with_seed(1)).to_string();
    for at in 12..line.len() {
        let other = if &line[at..=at] == "a" { "b" } else { "a" };
        for damaged in [line[..at].to_owned(), [&line[..at], other, &line[at + 1..]].concat()] {
            assert_eq!(
                Invitation::find(&damaged),
                Some(Err(InvitationError::Damaged)),
                "{damaged}"
            );
        }
    }
    for text in ["", "DDCE", "my C4 game: 4453", "c4game"] {
        assert_eq!(Invitation::find(text), None);
    }
}

#[test]
fn a_letter_arrives_as_it_was_sent() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let address = address(rng);
        for letter in letters(rng, &address) {
            assert_eq!(Letter::decode(&letter.encode(), address.key), Ok(letter));
        }
    }
}

#[test]
fn version_1_of_the_protocol_stays_readable() {
    let read = |text: &str| Letter::decode(text.as_bytes(), PublicKey([0; 32]));
    let hello = r#"{"version":1,"body":{"hello":{"name":"A\u001b[2J\nB","symbol":"\u0007X","sockets":[],
        "terms":{"rows":6,"columns":7,"line":4,"popout":false,"swap":false,"clocks":[null,null],"first":1}}}}"#;
    let Ok(Letter::Hello(Hello { from, terms, .. })) = read(hello) else {
        panic!("{:?}", read(hello))
    };
    assert_eq!((terms, from.symbol.as_str()), (Some(Terms::default()), "X"));
    assert!(!from.name.as_str().contains(char::is_control), "{from:?}");
    let report = r#"{"version":1,"body":{"report":{"round":0,"log":"D:20","stance":{},"heard_giving_up":false}}}"#;
    let Ok(Letter::Report(report)) = read(report) else { panic!() };
    assert_eq!(
        report.log,
        [LogEntry::Move(Move::Drop(Column::from_letter('D').unwrap()), Duration::from_millis(20))]
    );

    assert_eq!(read(r#"{"version":2,"body":"anything"}"#), Err(Unreadable::Version));
    for unknown in [r#""line":9"#, r#""line":4,"gravity":false"#] {
        assert_eq!(read(&hello.replace(r#""line":4"#, unknown)), Err(Unreadable::Rules));
    }
}

#[test]
fn a_mangled_letter_is_refused_or_leaves_a_legal_game() {
    let (mut read, rng) = (0, &mut Rng::with_seed(7));
    let like = Game::timed(
        Rules::CLASSIC,
        Player::One,
        PerPlayer([Some(Pace { seconds: 60, increment: 1 }); 2]),
    );
    let scraps = [
        "0",
        "9",
        "99999999999999999999",
        "-1",
        "null",
        "[",
        "\"",
        " ",
        "T",
        "v",
        " back1",
        "é",
        "\\u0000",
    ];
    for _ in 0..5_000 {
        let address = address(rng);
        for mut bytes in letters(rng, &address).map(|letter| letter.encode()) {
            for _ in 0..rng.usize(1..4) {
                let (at, noise) = (rng.usize(..=bytes.len()), [rng.u8(..)]);
                let scrap = if rng.bool() {
                    scraps[rng.usize(..scraps.len())].as_bytes()
                } else {
                    &noise[..rng.usize(..2)]
                };
                let end = bytes.len().min(at + rng.usize(..24) * usize::from(rng.bool()));
                bytes.splice(at..end, scrap.iter().copied());
            }
            let Ok(letter) = Letter::decode(&bytes, address.key) else { continue };
            read += 1;
            assert_eq!(Letter::decode(&letter.encode(), address.key).as_ref(), Ok(&letter));
            if let Letter::Report(report) = letter {
                let before = Exchange::of(Player::Two, 0);
                let mut exchange = before.clone();
                let is_foul = exchange.hear(&report, &like).is_err();
                assert!(if is_foul {
                    exchange == before
                } else {
                    exchange.game(&like).unwrap().cursor() <= 1
                });
            }
        }
    }
    assert!(read > 200, "only {read} were readable");
}
