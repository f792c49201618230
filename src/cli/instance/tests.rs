use std::sync::Arc;

use super::*;
use crate::app::Launch;
use crate::cli::request::Errand;

const LONG: Duration = Duration::from_secs(60);
const BRIEF: Duration = Duration::from_millis(100);

fn asking(errand: Errand) -> LaunchRequest {
    LaunchRequest { errand, language: None }
}

fn first(home: &Path) -> (Locks, Inbox) {
    let inbox = Inbox::default();
    let Claim::Folder(locks) = claim(home, &asking(Errand::Show), &inbox, LONG) else {
        panic!("the folder is not free")
    };
    (locks, inbox)
}

/// As the window does, but without acknowledging it.
fn next_handover(inbox: &Inbox) -> Box<Handover> {
    let (waker, woken) = channel();
    inbox.wake_with(Arc::new(move || _ = waker.send(())));
    loop {
        match inbox.take() {
            Some(Summons::Handover(handover)) => return handover,
            _ => woken.recv_timeout(LONG).unwrap(),
        }
    }
}

fn launch(home: &Path, errand: Errand) -> std::thread::JoinHandle<Claim> {
    let home = home.to_owned();
    std::thread::spawn(move || claim(&home, &asking(errand), &Inbox::default(), LONG))
}

#[test]
fn a_second_launch_hands_over_its_file_and_prints_the_answer() {
    let home = tempfile::tempdir().unwrap();
    let (_locks, inbox) = first(home.path());
    fs::write(home.path().join("game.txt"), "DD\nE").unwrap();
    let errand = Errand::open(&home.path().join("game.txt"), false);
    fs::create_dir(home.path().join("games")).unwrap();
    let second = launch(&home.path().join("games").join(".."), errand);

    let Handover { launch, mut caller, .. } = *next_handover(&inbox);
    assert!(matches!(launch, Launch::File { text: Ok(text), .. } if text == "DD\nE"));
    caller.acknowledge().and_then(|()| caller.print("c4game")).unwrap();
    drop(caller);
    let Claim::HandedOver(lines) = second.join().unwrap() else { panic!("not handed over") };
    assert_eq!(lines.iter().collect::<Vec<_>>(), ["c4game"]);
}

#[test]
fn of_many_launches_at_once_one_gets_the_folder() {
    let (parent, inbox) = (tempfile::tempdir().unwrap(), Inbox::default());
    let (home, request) = (&parent.path().join("not yet made"), &asking(Errand::Show));
    let claims: Vec<_> = std::thread::scope(|scope| {
        let launches = [(); 8].map(|()| scope.spawn(|| claim(home, request, &inbox, LONG)));
        (1..8).for_each(|_| next_handover(&inbox).caller.acknowledge().unwrap());
        launches.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let count = |is: fn(&Claim) -> bool| claims.iter().filter(|it| is(it)).count();
    assert_eq!(count(|it| matches!(it, Claim::Folder(_))), 1);
    assert_eq!(count(|it| matches!(it, Claim::HandedOver(_))), 7);
}

#[test]
fn a_launch_opens_its_own_window_if_the_other_closes_without_answering() {
    let home = tempfile::tempdir().unwrap();
    let (locks, inbox) = first(home.path());
    let second = launch(home.path(), Errand::Show);
    // Its socket stays behind, as after a crash.
    let unanswered = next_handover(&inbox);
    drop((locks, unanswered));
    assert!(matches!(second.join().unwrap(), Claim::Folder(_)));
}

#[test]
fn a_window_that_does_not_answer_keeps_its_folder_even_if_nothing_can_be_written_there() {
    let parent = tempfile::tempdir().unwrap();
    fs::write(parent.path().join("file"), "").unwrap();
    let homes = ["folder", "file/cannot be a folder"].map(|name| parent.path().join(name));
    let _windows = homes.each_ref().map(|home| first(home));
    for home in &homes {
        let second = claim(home, &asking(Errand::Show), &Inbox::default(), BRIEF);
        assert!(matches!(second, Claim::NoAnswer), "{home:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_meeting_place_that_others_can_enter_is_not_used() {
    use std::os::unix::fs::PermissionsExt;

    use super::meeting_place::system::private_folder_in;

    let parent = tempfile::tempdir().unwrap();
    let folder = private_folder_in(parent.path()).unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
    assert_eq!(private_folder_in(parent.path()), None);
}
