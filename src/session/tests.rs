use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::Level;
use crate::notation::letters;
use crate::rules::testing::{column, game_on};
use crate::rules::{Ending, Move, Outcome, PerPlayer, Player, Size};

const LATER: Duration = Duration::from_secs(1);

fn begun(seats: [Seat; 2]) -> Session {
    let game = game_on(Size::STANDARD, "");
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

fn revisions(effects: Vec<Effect>) -> Vec<Revision> {
    let saved = |effect| if let Effect::Save(revision) = effect { Some(*revision) } else { None };
    effects.into_iter().filter_map(saved).collect()
}

#[test]
fn the_computer_can_sit_on_either_side_and_its_move_waits_to_be_watched() {
    let mut session = begun([Seat::Computer(Level::Easy), Seat::default()]);
    assert_eq!((session.turn(), session.would_quit()), (Turn::Thinking, Player::Two));
    assert_eq!(session.handle(Event::Reply(Reply::Move(drop_in('D'))), Duration::ZERO), []);
    let effects = session.handle(Event::Tick, session.deadline().unwrap());
    assert!(effects.contains(&Effect::Sound(Sound::Drop)));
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
        let saved = revisions(play(&mut begun(seats.clone()), script));
        let counts: Vec<_> = saved.into_iter().flat_map(|revision| revision.counts).collect();
        let [Count::First(result)] = &counts[..] else { panic!("{counts:?}") };
        assert_eq!((result.outcome, &result.seats.0), (Outcome::Win(Player::One), &seats));
        assert_eq!(result.circumstances.unwrap().ending, ending);
    }
}

#[test]
fn playing_on_inside_a_game_that_was_given_up_is_a_new_game_that_does_not_count() {
    let mut session = begun(Default::default());
    play(&mut session, "ABq<");
    let given_up = session.record().id.clone();
    let saved = revisions(play(&mut session, "BACADA"));
    assert!(
        saved.iter().all(|revision| revision.after.id != given_up && revision.counts.is_empty())
    );
    assert_eq!((&saved[0].before, session.record().wins().0), (&None, [1, 1]));
}

#[test]
fn help_is_saved_at_once_and_exploring_saves_nothing() {
    let mut session = begun(Default::default());
    play(&mut session, "D");
    let saved = revisions(session.handle(Event::Amend(Amendment::Help), LATER));
    assert!(saved[0].after.is_helped);

    let mut exploring = Session::exploring(session.record(), session.game().clone());
    assert_eq!(revisions(play(&mut exploring, "ADADA<AD")), []);
    assert_eq!(exploring.turn(), Turn::Over);
}
