use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::Level;
use crate::notation::letters;
use crate::rules::testing::{column, game_on};
use crate::rules::{Ending, Game, Move, Outcome, Pace, PerPlayer, Player, Rules, Size};

const LATER: Duration = Duration::from_secs(1);

fn begun(seats: [Seat; 2]) -> Session {
    begun_on(game_on(Size::STANDARD, ""), seats)
}

/// Ten seconds for each side, and one more for a move. Player 1 has dropped the first disc.
fn timed() -> Session {
    let paces = PerPlayer([Some(Pace { seconds: 10, increment: 1 }); 2]);
    let mut session = begun_on(Game::timed(Rules::CLASSIC, Player::One, paces), Default::default());
    session.handle(Event::Attend(true), Duration::ZERO);
    session.handle(Event::Move(drop_in('D')), 100 * LATER);
    session
}

fn begun_on(game: Game, seats: [Seat; 2]) -> Session {
    let record =
        Record::new(game, PerPlayer(seats), chrono::DateTime::UNIX_EPOCH, &mut Rng::with_seed(1));
    let mut session = Session::new_game(Record { counting: Counting::WhenOver, ..record }, 2);
    session.handle(Event::Begin, Duration::ZERO);
    session
}

fn drop_in(key: char) -> Move {
    Move::Drop(column(key))
}

/// Letters are moves, `<` is undo and `q` quits.
fn play(session: &mut Session, script: &str) -> Vec<Effect> {
    let event = |key| match key {
        '<' => Event::Undo,
        'q' => Event::Quit,
        _ => Event::Move(drop_in(key)),
    };
    script.chars().flat_map(|key| session.handle(event(key), Duration::ZERO)).collect()
}

fn saves(effects: Vec<Effect>) -> Vec<Record> {
    let saved = |effect| if let Effect::Save(record) = effect { Some(*record) } else { None };
    effects.into_iter().filter_map(saved).collect()
}

fn counts(effects: &[Effect]) -> Vec<&GameResult> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Count(it) = it { Some(&**it) } else { None })
        .collect()
}

#[test]
fn the_computer_can_sit_on_either_side_and_its_move_waits_to_be_watched() {
    let mut session = begun([Seat::Computer(Level::Easy), Seat::default()]);
    assert_eq!((session.turn(), session.would_quit()), (Turn::Thinking, Player::Two));
    assert_eq!(session.handle(Event::Reply(Reply::Move(drop_in('D'))), Duration::ZERO), []);
    let effects = session.handle(Event::Tick, session.deadline().unwrap());
    assert!(effects.contains(&Effect::Moved));
    assert_eq!(
        (session.turn(), letters(session.game()), session.can_undo()),
        (Turn::Keyboard, "D".into(), false)
    );
}

#[test]
fn a_seat_that_fails_or_answers_against_the_rules_can_be_asked_again() {
    for failure in [Event::SeatFailed, Event::Reply(Reply::Move(drop_in('T')))] {
        let mut session = begun([Seat::default(), Seat::Computer(Level::Easy)]);
        play(&mut session, "DA");
        session.handle(failure, LATER);
        assert_eq!((session.turn(), session.queued()), (Turn::Failed, Vec::new()));
        let effects = session.handle(Event::PromptSeat, LATER);
        assert!(matches!(effects[..], [Effect::PositionChanged, Effect::Prompt(_)]));
        assert!(!session.record().is_helped);
    }
}

#[test]
fn an_ending_has_its_reason_and_is_counted_with_who_played() {
    let seats = ["Left", "Right"].map(|name| Seat::Person(Name::new(name).unwrap()));
    let endings = [
        ("ABACADA", Ending::Connected { winner: Player::One }),
        ("Dq", Ending::Quit { loser: Player::Two }),
    ];
    for (script, ending) in endings {
        let effects = play(&mut begun(seats.clone()), script);
        let [result] = counts(&effects)[..] else { panic!("{effects:?}") };
        assert_eq!((result.outcome, &result.seats.0), (Outcome::Win(Player::One), &seats));
        assert_eq!(result.circumstances.unwrap().ending, ending);
    }
}

#[test]
fn playing_on_inside_a_game_that_was_given_up_is_a_new_game_that_does_not_count() {
    let mut session = begun(Default::default());
    play(&mut session, "ABq<");
    let given_up = session.record().id.clone();
    let effects = play(&mut session, "BACADA");
    assert!(counts(&effects).is_empty());
    assert!(saves(effects).iter().all(|record| record.id != given_up));
    assert_eq!(session.record().wins().0, [1, 1]);
}

#[test]
fn the_first_ending_decides_and_help_after_it_changes_nothing() {
    let mut session = begun(Default::default());
    let effects = play(&mut session, "GABABAB");
    assert!(counts(&effects).is_empty());
    let effects = play(&mut session, "A<GB");
    let [first] = counts(&effects)[..] else { panic!("{effects:?}") };
    assert_eq!((first.outcome, first.is_helped), (Outcome::Win(Player::Two), false));
    assert_eq!(session.game().outcome(), Some(Outcome::Win(Player::One)));
    assert_eq!(session.record().counted_result().as_ref(), Some(first));
    assert!(session.record().has_another_result());
}

#[test]
fn help_is_saved_at_once_and_exploring_saves_nothing() {
    let mut session = begun(Default::default());
    play(&mut session, "D");
    let saved = saves(session.handle(Event::Amend(Amendment::Help), LATER));
    assert!(saved[0].is_helped);

    let mut exploring = Session::exploring(session.record(), session.game().clone());
    assert_eq!(saves(play(&mut exploring, "ADADA<AD")), []);
    assert_eq!(exploring.turn(), Turn::Over);
}

#[test]
fn a_running_clock_ticks_and_is_saved_once_a_second() {
    let mut session = timed();
    assert_eq!(session.handle(Event::Tick, 100 * LATER + LATER / 4), []);
    let ticks = std::iter::from_fn(|| {
        let due = session.deadline()?;
        let saved = saves(session.handle(Event::Tick, due));
        let [record] = &saved[..] else { panic!("{saved:?}") };
        Some((due, record.game.time_left()[Player::Two]?))
    });
    let expected = (101..=110).map(|second| (second * LATER, (110 - second) * LATER));
    assert_eq!(ticks.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(session.game().ending(), Some(Ending::OutOfTime { loser: Player::Two }));
}

#[test]
fn a_move_after_the_time_is_up_is_no_move_however_long_nothing_ticked() {
    let mut session = timed();
    let effects = session.handle(Event::Move(drop_in('A')), 5_000 * LATER);
    assert_eq!((letters(session.game()), counts(&effects).len()), ("D".into(), 1));
    assert_eq!(
        Player::BOTH.map(|it| session.time_left(it)),
        [Some(11 * LATER), Some(Duration::ZERO)]
    );
}

#[test]
fn a_clock_stops_when_the_game_is_left_and_looking_back_counts_as_help() {
    let mut session = timed();
    let saved = saves(session.handle(Event::Attend(false), 103 * LATER));
    assert_eq!(
        (saved[0].game.time_left()[Player::Two], session.deadline()),
        (Some(7 * LATER), None)
    );
    session.handle(Event::Attend(true), 900 * LATER);
    session.handle(Event::GoTo(0), 902 * LATER);
    session.handle(Event::GoTo(1), 950 * LATER);
    assert_eq!(
        (session.time_left(Player::Two), session.record().is_helped),
        (Some(5 * LATER), true)
    );
}

#[test]
fn the_computer_hurries_as_its_time_runs_short() {
    let seats = [Seat::default(), Seat::Computer(Level::Master)];
    let usual_time = |seconds| {
        let paces = PerPlayer([None, Some(Pace { seconds, increment: 0 })]);
        let mut session = begun_on(Game::timed(Rules::CLASSIC, Player::One, paces), seats.clone());
        let effects = play(&mut session, "D");
        session.handle(Event::Reply(Reply::Move(drop_in('D'))), Duration::ZERO);
        let allowance = effects.into_iter().find_map(|effect| match effect {
            Effect::Prompt(prompt) if let Prompt::Choose { allowance, .. } = *prompt => allowance,
            _ => None,
        });
        (allowance.unwrap().usual.as_millis(), session.deadline().unwrap().as_millis())
    };
    assert_eq!([600, 2].map(usual_time), [(30_000, 500), (100, 100)]);
}

#[test]
fn the_computer_does_not_lose_on_time_however_late_its_moves_come() {
    let paces = PerPlayer([None, Some(Pace { seconds: 10, increment: 0 })]);
    let game = Game::timed(Size::new(20, 20).unwrap().into(), Player::One, paces);
    let mut session = begun_on(game, [Seat::default(), Seat::Computer(Level::Master)]);
    session.handle(Event::Attend(true), Duration::ZERO);
    let (rng, mut now) = (&mut Rng::with_seed(0), Duration::ZERO);
    while session.game().cursor() < 300 {
        let board = session.game().board();
        let goes_on = |it: &Move| board.after(*it).is_ok_and(|it| it.outcome().is_none());
        let chosen = rng.choice(Vec::from_iter(board.legal_moves().filter(goes_on)));
        let Some(chosen) = chosen else { break };
        if session.turn() == Turn::Thinking {
            now += 60 * LATER;
            session.handle(Event::Tick, now);
            session.handle(Event::Reply(Reply::Move(chosen)), now);
        } else {
            session.handle(Event::Move(chosen), now);
        }
        assert_eq!(session.game().ending(), None);
    }
    assert!(session.game().cursor() > 200, "{}", session.game().cursor());
}

#[test]
fn a_click_while_the_computer_places_three_discs_does_not_decline_the_swap() {
    let game = game_on(Rules::CLASSIC.with_swap_after_three(), "");
    let mut session = begun_on(game, [Seat::Computer(Level::Easy), Seat::default()]);
    for (second, key) in (1..).zip("DDE".chars()) {
        play(&mut session, "A");
        session.handle(Event::Reply(Reply::Move(drop_in(key))), second * LATER);
    }
    assert_eq!((session.turn(), letters(session.game())), (Turn::Keyboard, "DDE".into()));
}
