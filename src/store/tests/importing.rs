//! Many games at once: as a text, and into the folder.

use super::*;
use crate::rules::testing::{random_game, random_size, random_variant};
use crate::rules::{Ending, Rules};
use crate::session::Study;
use crate::store::testing::FlakyDisk;

fn games_in(text: &str) -> Vec<Imported> {
    let [contents] = &import_games(text, Size::STANDARD.into()).unwrap()[..] else {
        panic!("{text}")
    };
    assert_eq!(contents.bad_rows().next(), None, "{text}");
    contents.games().cloned().collect()
}

const AWKWARD: [&str; 8] =
    ["4453", "a {b} \\", "\"] (", "Moves: DD", "# ?pos=44 1-0", "李 👨‍👩‍👧", "{ DD", "Size: 8 by 9"];

fn any_record(rng: &mut Rng) -> Record {
    let rules =
        if rng.bool() { Rules::CLASSIC } else { Rules::new(random_size(rng), random_variant(rng)) };
    let mut game = random_game(rules, rng.usize(1..40), rng);
    let mut study = Study::of_game(&game);
    for _ in 0..rng.usize(..8) {
        let line = rng.choice(study.lines()).unwrap();
        let mut tried = game.with_history(&line, rng.usize(..=line.len()));
        if let Some(chosen) = rng.choice(tried.board().legal_moves().collect::<Vec<_>>()) {
            tried.play(chosen).unwrap();
        }
        study.add(tried.moves()).unwrap();
        let path = &tried.moves()[..rng.usize(..=tried.cursor())];
        study.set_comment(path, rng.choice(AWKWARD).unwrap()).unwrap();
    }
    let study = rng.bool().then(|| Box::new(study));
    match &study {
        Some(study) => game = game.with_history(&study.line_through(&[]), usize::MAX),
        None if rng.bool() => game.declare(Ending::Quit { loser: Player::One }),
        None => {}
    }
    let [title, one, two] = [(); 3].map(|()| Name::new(rng.choice(AWKWARD).unwrap()).unwrap());
    Record { game, study, title, seats: PerPlayer([one, two].map(Seat::Person)), ..record("") }
}

#[test]
fn any_games_and_studies_read_back_from_their_text() {
    let rng = &mut Rng::with_seed(29);
    for _ in 0..60 {
        let records: Vec<_> = (0..rng.usize(1..6)).map(|_| any_record(rng)).collect();
        let text = games_text(&records);
        let kept = |it: &Record| {
            let study = it.study.as_ref().map(|it| (it.lines(), format!("{:?}", it.passages(&[]))));
            (it.game.clone(), it.seats.clone(), it.title.clone(), it.started, study)
        };
        let read: Vec<_> = games_in(&text).iter().map(|it| kept(&it.record)).collect();
        assert_eq!(read, records.iter().map(kept).collect::<Vec<_>>(), "{text}");
    }
}

fn add(store: &Store, games: Vec<Imported>) -> (usize, usize, bool) {
    let added = store.reader().add_games(games, &Budget::default(), &mut |_| {});
    (added.games, added.doubles, added.error.is_some())
}

#[test]
fn a_game_is_added_once_unless_it_was_played_again_at_another_time() {
    let home = tempdir().unwrap();
    let store = open(home.path());
    assert_eq!(add(&store, games_in("1212121\n4453\nABABABA")), (2, 1, false));
    assert_eq!(add(&store, games_in("4453\n\n4454")), (1, 1, false));
    let exported = games_text(&all_games(&store));
    assert_eq!(add(&store, games_in(&exported)), (0, 3, false));
    assert_eq!(add(&store, games_in("[Started \"2020-01-01T10:00:00Z\"]\n4453")), (1, 0, false));
    assert_eq!(all_games(&open(home.path())).len(), 4);
}

#[test]
fn adding_stops_at_a_full_disk_and_a_second_try_adds_the_rest() {
    let (home, disk) = (tempdir().unwrap(), Arc::new(FlakyDisk::default()));
    let store = disk.store(home.path(), &(Arc::new(|| {}) as _));
    let text = "1212121\n4453\n3344\n5566";
    disk.die_after(3);
    assert_eq!(add(&store, games_in(text)), (3, 0, true));
    disk.mend();
    assert_eq!(add(&store, games_in(text)), (1, 3, false));
}

#[test]
fn a_spreadsheet_gives_its_games_their_names_and_days() {
    let games =
        games_in("Date,White,Black,Moves\n2026-03-04,Ann,Ben,4453\n2026-03-05,Ben,Ann,4453");
    let (first, second) = (&games[0].record, &games[1].record);
    assert_eq!(first.seats.0, ["Ann", "Ben"].map(|it| Seat::Person(Name::new(it).unwrap())));
    assert_eq!((second.started - first.started).num_hours(), 24);
    assert_eq!(add(&open(tempdir().unwrap().path()), games), (2, 0, false));
}

#[test]
fn a_new_game_never_takes_the_file_of_another() {
    let (home, mut games) = (tempdir().unwrap(), games_in("1212121\n4453\n3344"));
    let (store, id) = (open(home.path()), games[0].record.id.clone());
    games.iter_mut().for_each(|it| it.record.id = id.clone());
    add(&store, games.split_off(1));
    add(&store, games);
    assert_eq!(all_games(&store).len(), 3);
}
