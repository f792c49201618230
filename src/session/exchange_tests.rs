use std::time::Duration;

use fastrand::Rng;

use super::{Exchange, Foul, GivingUp, LogEntry, Report, Wish};
use crate::rules::testing::{random_variant, size};
use crate::rules::{Column, Ending, Game, Move, Paces, Player, Rules};

fn classic() -> Game {
    Game::timed(Rules::CLASSIC, Player::One, Paces::default())
}

fn drops(letters: &str) -> Vec<LogEntry> {
    let drop = |letter| Move::Drop(Column::from_letter(letter).unwrap());
    letters.chars().map(|letter| LogEntry::Move(drop(letter), Duration::ZERO)).collect()
}

fn act(side: &mut Exchange, like: &Game, rng: &mut Rng) {
    let game = side.game(like).unwrap();
    match rng.u8(..100) {
        0 if game.outcome().is_none() => side.give_up(GivingUp::Quit),
        1..4 => side.wish(Wish::Draw, &game),
        4..12 => side.wish(Wish::TakeBack(side.side), &game),
        12..30 => side.asked(&game).into_iter().for_each(|wish| side.wish(wish, &game)),
        30..36 => side.decline(&game),
        _ if game.outcome().is_none() && game.board().mover() == side.side => {
            let moves: Vec<_> = game.board().legal_moves().collect();
            side.add(LogEntry::Move(moves[rng.usize(..moves.len())], Duration::ZERO));
        }
        _ => {}
    }
}

#[test]
fn both_sides_agree_however_reports_are_lost_late_or_repeated() {
    let (mut draws, mut take_backs) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let like =
            Game::timed(Rules::new(size(5, 6), random_variant(rng)), Player::Two, Paces::default());
        let mut sides = Player::BOTH.map(|side| Exchange::of(side, 0));
        let mut sent = sides.clone().map(|side| vec![side.report()]);
        for _ in 0..rng.usize(..200) {
            let here = rng.usize(..2);
            if rng.bool() {
                act(&mut sides[here], &like, rng);
            } else {
                let reports = &sent[1 - here];
                let age = if rng.u8(..4) == 0 { rng.usize(..reports.len()) } else { 0 };
                let heard = sides[here].hear(&reports[reports.len() - 1 - age], &like);
                assert_eq!(heard, Ok(()), "seed {seed}");
            }
            sent[here].push(sides[here].report());
        }
        for here in [0, 1, 0, 1, 0] {
            let report = sides[1 - here].report();
            assert_eq!(sides[here].hear(&report, &like), Ok(()), "seed {seed}");
        }
        let [one, other] = &sides;
        assert_eq!(one.game(&like).unwrap(), other.game(&like).unwrap(), "seed {seed}");
        assert!(one.log == other.log && one.is_delivered && other.is_delivered, "seed {seed}");
        draws += usize::from(one.game(&like).unwrap().ending() == Some(Ending::Agreed));
        take_backs +=
            usize::from(one.log.iter().any(|it| matches!(it, LogEntry::Agreed(Wish::TakeBack(_)))));
    }
    assert!(draws > 5 && take_backs > 20, "{draws} draws and {take_backs} take-backs");
}

#[test]
fn a_foul_is_named_and_changes_nothing() {
    let host = Exchange { log: drops("DDDDDDC"), ..Exchange::of(Player::One, 0) };
    let after = |entry| [drops("DDDDDDC"), vec![entry]].concat();
    let timed =
        LogEntry::Move(Move::Drop(Column::from_letter('A').unwrap()), Duration::from_secs(1));
    for (round, log, foul) in [
        (0, drops("DDDDDDCD"), Foul::IllegalMove),
        (0, drops("DDDDDDCH"), Foul::IllegalMove),
        (0, after(LogEntry::Move(Move::Swap, Duration::ZERO)), Foul::IllegalMove),
        (0, after(timed), Foul::IllegalMove),
        (0, drops("DDDDDDCAA"), Foul::OutOfTurn),
        (0, drops("DDDDDACA"), Foul::RewrittenHistory),
        (0, after(LogEntry::Agreed(Wish::Draw)), Foul::NotAgreed),
        (0, after(LogEntry::Agreed(Wish::TakeBack(Player::Two))), Foul::NotAgreed),
        (1, Vec::new(), Foul::NotAgreed),
    ] {
        let (mut heard, report) = (host.clone(), Report { round, log, ..host.report() });
        assert_eq!(heard.hear(&report, &classic()), Err(foul), "{report:?}");
        assert_eq!(heard, host);
    }
}

#[test]
fn giving_up_does_not_undo_a_game_that_is_over() {
    let mut host = Exchange { log: drops("ABABABA"), ..Exchange::of(Player::One, 0) };
    let mut guest = Exchange { side: Player::Two, ..host.clone() };
    guest.give_up(GivingUp::Quit);
    host.hear(&guest.report(), &classic()).unwrap();
    assert_eq!(
        host.game(&classic()).unwrap().ending(),
        Some(Ending::Connected { winner: Player::One })
    );
}
