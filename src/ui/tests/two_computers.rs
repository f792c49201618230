//! Two apps on loopback, and a third party with a bare wire.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tempfile::TempDir;

use super::driver::{bare_app, screen};
use crate::app::{self, Action, Approach, Launch, LinkState, Now, Overlay, Page, Trouble};
use crate::net::{
    Hello, Invitation, Letter, LineId, Network, News, Reach, Reaction, Rebuff, Terms, Wire,
    WireCommand, WireOptions,
};
use crate::notation;
use crate::profile::Setting;
use crate::rules::testing::{random_variant, size};
use crate::rules::{Column, Ending, Move, Pace, PerPlayer, Player, Rules};
use crate::session::{Exchange, Foul, Friend, Name, Record, Report, Turn, Wish};
use crate::store::testing::FlakyDisk;
use crate::task::Wake;
use crate::ui::panels::App;
use crate::ui::screens::friend::FriendScreen;
use crate::ui::screens::friend::actions::FriendAction;
use crate::ui::screens::game::state::GameAction;

const PATIENCE: Duration = Duration::from_secs(60);

fn no_wake() -> Wake {
    Arc::new(|| {})
}

struct Computer {
    app: App,
    disk: Arc<FlakyDisk>,
    since: Instant,
    home: TempDir,
}

impl Computer {
    fn new() -> Self {
        let (home, disk) = (tempfile::tempdir().unwrap(), Arc::new(FlakyDisk::default()));
        let app = bare_app(&disk, home.path(), Duration::ZERO);
        Self { app, disk, since: Instant::now(), home }
    }

    fn hosting(terms: Terms) -> (Self, Invitation) {
        let mut host = Self::new();
        host.act(Action::Open(Page::Friend(Approach::Invite(terms, Box::new(|_| {})))));
        until(&mut [&mut host], |it| it[0].app.shared.own_invitation.upgrade().is_some());
        let invitation = Invitation::clone(&host.app.shared.own_invitation.upgrade().unwrap());
        (host, invitation)
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.app.apply(action.into());
    }

    fn call(&mut self, action: FriendAction) {
        self.act(Action::Open(Page::Friend(Approach::Choose)));
        self.act(action);
    }

    fn drop_in(&mut self, letter: char) {
        self.act(app::Command::Move(Move::Drop(Column::from_letter(letter).unwrap())));
    }

    fn record(&self) -> Option<&Record> {
        self.app.shared.game.as_ref().map(|game| game.record())
    }

    fn exchange(&self) -> Option<&Exchange> {
        self.app.shared.game.as_ref()?.running.session().exchange()
    }

    fn moves(&self) -> Option<String> {
        self.record().map(|record| notation::letters(&record.game))
    }

    fn trouble(&self) -> Option<Trouble> {
        match (screen::<FriendScreen>(&self.app), self.app.shared.link_state()) {
            (Some(screen), _) => screen.trouble.clone(),
            (_, Some(LinkState::Trouble(trouble))) => Some(trouble),
            _ => None,
        }
    }

    fn cut(&self, is_killed: bool) {
        self.app
            .shared
            .game
            .iter()
            .flat_map(|game| &game.link)
            .for_each(|link| link.cut(is_killed));
    }

    /// What was not yet written is lost, and the friend is not told. It starts again on the menu.
    fn kill(&mut self) {
        self.disk.refuse(|_| true);
        self.cut(true);
        self.app.shared.store().flush();
        self.disk = Arc::default();
        self.app = bare_app(&self.disk, self.home.path(), self.since.elapsed());
    }
}

#[track_caller]
fn until(computers: &mut [&mut Computer], mut is_done: impl FnMut(&[&mut Computer]) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    loop {
        computers.iter_mut().for_each(|it| _ = it.app.tick(Now::after(it.since.elapsed())));
        if is_done(computers) {
            return;
        }
        let states = || {
            computers
                .iter()
                .map(|it| (it.app.shared.link_state(), it.trouble(), it.exchange()))
                .collect::<Vec<_>>()
        };
        assert!(Instant::now() < deadline, "still waiting: {:?}", states());
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn is_in_step(pair: &[&mut Computer]) -> bool {
    pair[0].exchange().zip(pair[1].exchange()).is_some_and(|(one, other)| {
        (one.round, &one.log) == (other.round, &other.log) && one.is_delivered && other.is_delivered
    })
}

fn friends(terms: Terms) -> (Computer, Computer, Invitation) {
    let ((mut host, invitation), mut guest) = (Computer::hosting(terms), Computer::new());
    guest.call(FriendAction::Join(invitation.to_string()));
    until(&mut [&mut host, &mut guest], is_in_step);
    (host, guest, invitation)
}

/// Speaks the protocol, and says whatever it likes.
struct Impostor(Wire, LineId);

impl Impostor {
    fn call(invitation: &Invitation) -> Self {
        let wire = Wire::open(
            WireOptions { key: None, port: 0, reach: Reach::LocalNetwork, is_inviting: false },
            &Network::loopback(),
            &no_wake(),
        );
        wire.send(WireCommand::Seek(invitation.host.clone()));
        let deadline = Instant::now() + PATIENCE;
        let line = loop {
            assert!(Instant::now() < deadline);
            match wire.poll() {
                Some(News::Opened(line, _)) => break line,
                _ => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        let from = Friend { name: Name::default(), symbol: String::new() };
        let hello = Hello {
            from,
            address: invitation.host.clone(),
            token: Some(invitation.token),
            terms: None,
        };
        wire.send(WireCommand::Send(line, Letter::Hello(hello)));
        Self(wire, line)
    }

    fn send(&self, letter: Letter) {
        self.0.send(WireCommand::Send(self.1, letter));
    }

    fn claim(&self, log: &str) {
        let log = crate::net::entries(log).unwrap();
        self.send(Letter::Report(Report { log, ..Exchange::default().report() }));
    }
}

#[test]
fn a_move_is_sent_only_once_it_is_stored() {
    let (mut host, mut guest, _) = friends(Terms::default());
    host.disk.refuse(|_| true);
    host.drop_in('D');
    // A reaction needs no storing, and would follow the move down the same line.
    host.act(GameAction::React(Reaction::Oops));
    until(&mut [&mut host, &mut guest], |it| it[1].app.shared.remark().is_some());
    assert_eq!(guest.moves().unwrap(), "");
    host.disk.mend();
    host.app.shared.store().flush();
    until(&mut [&mut host, &mut guest], |it| it[1].moves().unwrap() == "D");
}

#[test]
fn a_move_waits_for_a_friend_who_is_away() {
    let (mut host, mut guest, _) = friends(Terms::default());
    guest.kill();
    host.drop_in('C');
    host.app.shared.store().flush();
    host.kill();
    for computer in [&mut host, &mut guest] {
        computer.app.apply(Action::Continue);
    }
    until(&mut [&mut host, &mut guest], |it| it[1].moves().is_some_and(|moves| moves == "C"));
}

#[test]
fn a_used_invitation_admits_nobody_else() {
    let (mut host, mut guest, invitation) = friends(Terms::default());
    host.drop_in('D');
    let mut third = Computer::new();
    third.call(FriendAction::Join(invitation.to_string()));
    until(&mut [&mut host, &mut guest, &mut third], |it| it[2].trouble().is_some());
    assert_eq!(third.trouble(), Some(Trouble::Rebuffed(Rebuff::Taken)));

    let impostor = Impostor::call(&invitation);
    impostor.claim("D A");
    until(&mut [&mut host, &mut guest], |_| matches!(impostor.0.poll(), Some(News::Closed { .. })));
    until(&mut [&mut host, &mut guest], is_in_step);
    guest.drop_in('E');
    until(&mut [&mut host, &mut guest], is_in_step);
    assert_eq!((host.moves().unwrap().as_str(), host.trouble()), ("DE", None));
}

#[test]
fn a_guest_who_cheats_or_floods_changes_nothing() {
    let (mut host, invitation) = Computer::hosting(Terms::default());
    let impostor = Impostor::call(&invitation);
    until(&mut [&mut host], |it| it[0].record().is_some());
    host.drop_in('D');
    for (log, foul) in
        [("D H", Foul::IllegalMove), ("D A A", Foul::OutOfTurn), ("A A", Foul::RewrittenHistory)]
    {
        impostor.claim(log);
        until(&mut [&mut host], |it| it[0].trouble() == Some(Trouble::Foul(foul)));
    }
    (0..1_000).for_each(|_| impostor.send(Letter::Reaction(Reaction::Hello)));
    until(&mut [&mut host], |it| it[0].trouble() == Some(Trouble::Flood));
    assert_eq!(host.moves().unwrap(), "D");
}

#[test]
fn joining_without_an_invitation_needs_a_yes() {
    let (mut host, invitation) = Computer::hosting(Terms::default());
    let mut guest = Computer::new();
    for is_welcome in [false, true] {
        guest.call(FriendAction::Knock(invitation.host.clone()));
        until(&mut [&mut host, &mut guest], |it| {
            matches!(it[0].app.overlay(), Some(Overlay::Question { .. }))
        });
        assert!(host.record().is_none() && guest.record().is_none());
        host.app.apply(Action::Answer(is_welcome));
        until(&mut [&mut host, &mut guest], |it| is_in_step(it) || it[1].trouble().is_some());
        assert_eq!(guest.trouble(), (!is_welcome).then_some(Trouble::Rebuffed(Rebuff::Declined)));
    }
}

#[test]
fn this_network_only_holds_at_once_for_an_open_link_even_against_the_command_line() {
    let ((mut host, invitation), mut guest) =
        (Computer::hosting(Terms::default()), Computer::new());
    let relay = Reach::parse("http://127.0.0.1:9");
    guest.app.launch(Launch::Join(invitation.to_string(), relay.clone()), Box::new(|_| {}));
    until(&mut [&mut host, &mut guest], is_in_step);
    let reach =
        |it: &Computer| it.app.shared.game.as_ref().unwrap().link.as_ref().unwrap().reach.clone();
    assert_eq!(Some(reach(&guest)), relay);

    guest.app.apply(Action::Change(Setting::Reach(Reach::LocalNetwork)));
    assert_ne!(guest.app.shared.link_state(), Some(LinkState::Connected));
    host.drop_in('D');
    until(&mut [&mut host, &mut guest], |it| it[1].moves().unwrap() == "D");
    assert_eq!(reach(&guest), Reach::LocalNetwork);
}

#[test]
fn running_out_of_time_loses_on_both_computers() {
    let paces = PerPlayer([None, Some(Pace { seconds: 60, increment: 0 })]);
    let (mut host, mut guest, _) = friends(Terms { paces, ..Terms::default() });
    host.drop_in('D');
    until(&mut [&mut host, &mut guest], is_in_step);
    guest.app.tick(Now::after(guest.since.elapsed() + Duration::from_secs(61)));
    until(&mut [&mut host, &mut guest], |it| it[0].record().unwrap().is_finished());
    assert_eq!(
        host.record().unwrap().game.ending(),
        Some(Ending::OutOfTime { loser: Player::Two })
    );
    assert_eq!(host.record().unwrap().game, guest.record().unwrap().game);
}

/// Returns how many cuts and kills there were.
fn play_with_mishaps(seed: u64) -> [usize; 2] {
    let (rng, mut mishaps) = (&mut Rng::with_seed(seed), [0; 2]);
    let rules = Rules::new(size(6, 7), random_variant(rng));
    let (mut host, mut guest, _) =
        friends(Terms { rules, first: Player::BOTH[rng.usize(..2)], ..Terms::default() });
    let pair = &mut [&mut host, &mut guest];
    let is_over = |it: &&mut Computer| it.record().is_some_and(Record::is_finished);
    while !(pair.iter().all(is_over) && is_in_step(pair)) {
        let here = &mut pair[rng.usize(..2)];
        assert_eq!(here.trouble(), None, "seed {seed}");
        let session = here.app.shared.game.as_ref().unwrap().running.session();
        let (game, exchange) = (session.game(), session.exchange().unwrap());
        match rng.u8(..100) {
            _ if session.record().is_finished() => {}
            0..3 => {
                here.kill();
                here.app.apply(Action::Continue);
                mishaps[1] += 1;
                assert!(here.record().is_some(), "seed {seed}");
            }
            3..7 => {
                here.cut(false);
                mishaps[0] += 1;
            }
            7..12 => here.act(app::Command::Undo),
            12 => here.act(GameAction::Wish(Wish::Draw)),
            13..40 if let Some(wish) = exchange.asked(game) => {
                here.act(if rng.bool() { GameAction::Wish(wish) } else { GameAction::Decline });
            }
            _ if session.turn() == Turn::Keyboard => {
                let moves: Vec<_> = game.board().legal_moves().collect();
                here.act(app::Command::Move(moves[rng.usize(..moves.len())]));
            }
            _ => {}
        }
        // Mostly the next mishap comes while letters are still on their way.
        let (pause, is_patient) =
            (Instant::now() + Duration::from_millis(rng.u64(..12)), rng.u8(..4) == 0);
        until(pair, |it| Instant::now() >= pause && (!is_patient || is_in_step(it)));
    }
    let [one, other] = pair.each_ref().map(|it| {
        it.app.shared.store().flush();
        it.app.shared.store().reader().game(&it.record().unwrap().id).unwrap().game
    });
    assert!(one == other && one.final_ending().is_some(), "seed {seed}: {one:?} and {other:?}");
    mishaps
}

fn play_seeded(seeds: std::ops::Range<u64>) {
    let mishaps: Vec<_> = std::thread::scope(|scope| {
        let games = |worker| {
            seeds.clone().skip(worker).step_by(8).map(play_with_mishaps).collect::<Vec<_>>()
        };
        let workers: Vec<_> = (0..8).map(|worker| scope.spawn(move || games(worker))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let [cuts, kills] = [0, 1].map(|kind| mishaps.iter().map(|it| it[kind]).sum::<usize>());
    println!("{} games, {cuts} cuts, {kills} kills", mishaps.len());
    assert!(cuts > 0 && kills > 0);
}

#[test]
fn games_survive_cuts_and_kills() {
    play_seeded(0..8);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_games_survive_cuts_and_kills() {
    play_seeded(0..200);
}
