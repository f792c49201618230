//! Whatever is unclear about the relay rules out the public ones.

use super::*;
use crate::net::Reach;

const CLOSED: &str = "so \"Connect\" is set to \"This network only\"";

#[test]
fn a_relay_that_is_clear_is_read_without_a_word() {
    for (text, expected) in [
        ("(rows: 8)", "default"),
        ("(relay: off)", "off"),
        ("(relay: https://my.relay)", "https://my.relay"),
        ("relay = http://10.0.0.1:3340, // mine\nrows: 8", "http://10.0.0.1:3340"),
    ] {
        let (settings, told) = read(text);
        assert_eq!((settings.reach.to_string().as_str(), told.as_str()), (expected, ""), "{text}");
    }
    let (settings, told) = read("(\nmuted: off,\nrwos: 8,\nrelay: \"default\",\n)");
    assert!(settings.reach == Reach::Anywhere && !told.contains(CLOSED), "{told}");
}

#[test]
fn whatever_is_unclear_fails_closed_and_stays_closed() {
    let written = settings_file::text(&Settings::default());
    for text in [
        "(\n relay: \"off,\n rows: 8,\n)",
        "(relay: )",
        "(relay \"off\")",
        "(relay: my.relay)",
        "(relays: \"off\")",
        "(realy: \"none\")",
        "(relay: \"off\", relay: \"default\")",
        &written.replace("(\n", "(\n    relays: \"none\",\n"),
        &written.replace("(\n", "(\n    rely: \"off\",\n"),
        &written[..written.find("    guide").unwrap()],
        "(version: 3, relay: Off)",
        "(((",
        "\0\0\0\0",
        "",
    ] {
        let home = home_with("settings.ron", text);
        let store = open(home.path());
        assert_eq!(store.reader().settings().reach, Reach::LocalNetwork, "{text}");
        assert!(told(&store).contains(CLOSED), "{text}");
        // Both before a change is written and after it.
        for _ in 0..2 {
            assert_eq!(open(home.path()).reader().settings().reach, Reach::LocalNetwork, "{text}");
            change_level(&store);
        }
    }
}

#[test]
fn no_slip_of_one_character_and_no_cut_opens_what_was_closed() {
    for relay in ["off", "https://my.relay"] {
        let reach = Reach::parse(relay).unwrap();
        let text = settings_file::text(&Settings { reach, ..Settings::default() });
        // Cut earlier than this, it is a file with no settings.
        let start = text.find(',').unwrap();
        for at in start..text.len() {
            let (before, after) = text.split_at(at);
            let slips =
                ["", "s", "\"", ":", ",", "(", ")", " ", "\n"].into_iter().flat_map(|typed| {
                    [after, &after[1..]].map(|after| [before, typed, after].concat())
                });
            for slipped in slips.chain([before.to_owned()]) {
                let read = settings_file::parse(&slipped).map(|(settings, _)| settings.reach);
                assert_ne!(read, Ok(Reach::Anywhere), "{slipped}");
            }
        }
    }
}
