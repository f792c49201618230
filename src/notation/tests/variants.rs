use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::testing::{
    POP_OUT, WITH_SWAP, WITH_SWAP_AFTER_THREE, game_on, random_game, random_size, random_variant,
    size,
};
use crate::rules::{Ending, Pace, PerPlayer, Player, Rules};

fn read_under(rules: Rules, text: &str) -> Result<Game, String> {
    only_reading(text, ReadOptions { rules, ..ReadOptions::default() })
        .map(|it| it.game)
        .map_err(english)
}

#[test]
fn every_rule_set_is_copied_whole_in_every_form() {
    let rng = &mut Rng::with_seed(16);
    for round in 0..400 {
        let sides =
            if round % 2 == 0 { random_size(rng) } else { size(rng.usize(1..5), rng.usize(1..5)) };
        let game = random_game(Rules::new(sides, random_variant(rng)), rng.usize(..120), rng);
        let mut texts = vec![
            moves_text(&game, Size::STANDARD),
            shared_board_text(&game, PerPlayer(["O", "X"])),
        ];
        if !game.rules().has_only_drops() {
            texts.push(emoji_board(&game, PerPlayer([Hue::Red, Hue::Yellow])));
        }
        for text in texts {
            assert_eq!(read_under(Rules::CLASSIC, &text).as_ref(), Ok(&game), "{text}");
        }
        assert_eq!(read_word(&letters(&game), game.rules(), game.first()), Ok(game));
    }
}

#[test]
fn clocks_and_a_loss_on_time_are_copied_too() {
    let paces = PerPlayer([
        Some(Pace { seconds: 180, increment: 2 }),
        Some(Pace { seconds: 30, increment: 0 }),
    ]);
    let mut game = Game::timed(POP_OUT, Player::Two, paces);
    for chosen in game_on(POP_OUT, "DDvDA").history() {
        game.spend(Duration::from_secs(5));
        game.play(*chosen).unwrap();
    }
    game.spend(Duration::from_secs(20));
    game.declare(Ending::OutOfTime { loser: Player::Two });
    for text in [moves_text(&game, Size::STANDARD), shared_board_text(&game, PerPlayer(["O", "X"]))]
    {
        let read = read_under(Rules::CLASSIC, &text).unwrap();
        let facts =
            |it: &Game| (it.board().clone(), it.ending(), it.time_left(), it.clocks().paces);
        assert_eq!(facts(&read), facts(&game), "{text}");
    }
}

#[test]
fn pops_and_swaps_are_read_as_people_write_them() {
    let texts = [
        "DDvDA",
        "ddvda",
        "4 4 v4 1",
        "44v41",
        "D, D, vD, A",
        "1. D D 2. vD A",
        "1. 4 4 2. v4 1",
        "DDVDA",
        "Dave: D\nEve: D\nDave: vD\nEve: A",
        "[4, 4, v4, 1]",
    ];
    for text in texts {
        assert_eq!(read_under(POP_OUT, text), Ok(game_on(POP_OUT, "DDvDA")), "{text}");
    }
    for text in ["DxC", "4x3", "4 x 3", "D swap C", "1. D swap 2. C"] {
        assert_eq!(read_under(WITH_SWAP, text), Ok(game_on(WITH_SWAP, "DxC")), "{text}");
    }
    let after_three = read_under(Rules::CLASSIC, "Rules: swap after three\n4 4 5 swap 3");
    assert_eq!(after_three, Ok(game_on(WITH_SWAP_AFTER_THREE, "DDExC")));
    let wide = Rules::on(size(6, 12)).with_pops();
    assert_eq!(read_under(wide, "12 10 v12 v10"), Ok(game_on(wide, "LJvLvJ")));
}

#[test]
fn what_the_rules_do_not_allow_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        (Rules::CLASSIC, "DDvD", "it has pops"),
        (Rules::CLASSIC, "4 4 v4", "it has pops"),
        (Rules::CLASSIC, "DxC", "it has a swap"),
        (POP_OUT, "DvD", "move 2, the player has no disc of their own to pop in column D"),
        (POP_OUT, "DDz", "move 3, a draw can be taken only on a full board"),
        (POP_OUT, "Moves: DDv", "move 3"),
        (WITH_SWAP, "DDx", "move 3, only the second player's first move can be a swap"),
        (Rules::CLASSIC, "DDExC", "the option --swap-after-three"),
        (WITH_SWAP_AFTER_THREE, "DDECx", "move 5, only the second player's first move"),
        (WITH_SWAP_AFTER_THREE.with_pops(), "DEvD", "move 3, none of the first three"),
        (Rules::CLASSIC, "Rules: 7 in a row\nDD", "3 to 6 discs, not 7"),
    ] {
        let refusal = read_under(rules, text).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_board_may_say_how_long_its_lines_are() {
    let json = format!("{{\"inarow\": 5, \"board\": [{}1,2]}}", "0,".repeat(40));
    let picture = "Rules: five in a row\n".to_owned() + &".......\n".repeat(4) + "ooo....\nxxxx..o";
    for text in [json, picture] {
        let game = read_under(Rules::CLASSIC, &text).unwrap();
        assert_eq!((game.rules().line_length(), game.outcome()), (5, None));
    }
}
