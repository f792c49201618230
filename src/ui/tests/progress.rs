use eframe::egui::Key;

use super::driver::Driver;

#[test]
fn a_first_win_is_celebrated_rated_and_leads_up_the_ladder() {
    let mut app = Driver::menu();
    app.seat_page(2).see("forgets to block. Try next").shortcut(Key::G);
    app.click("Progress").see("Twelve opponents are waiting").click("Play Pip").win();
    app.see("First win over Pip!").see(", up ").see("Play Nibbles");
    assert!(!app.click("Play again").win().see(", up ").shows("First win"));

    let mut app = app.restart();
    app.seat_page(2).see("forgets to block. Beaten").see("half of your threats. Try next");
    app.shortcut(Key::G)
        .see("1 trophy")
        .click("Progress")
        .see("1 of 12 opponents beaten")
        .see("from 2 games");
    app.see("Graph of the rating, between 400 and").click("Play Nibbles").see("Nibbles (Beginner)");
}

#[test]
fn a_win_with_help_or_on_another_board_earns_a_trophy_but_no_rating() {
    let mut app = Driver::menu();
    app.seat(2, "Pip (Beginner)").type_keys("1").click("Hint").win();
    assert!(!app.see("First win over Pip!").shows("Rating"));
    app.click("Game Menu").set_up(&["Increase rows"]).type_keys("1Dqy");
    app.click("Game Menu")
        .click("Progress")
        .see("your rating will show here")
        .see("Won 1, drew 0, lost 1");
}

#[test]
fn the_commonest_error_is_practised_on_the_persons_own_positions() {
    let mut app = Driver::menu();
    app.add_person(2, "Tom").type_keys("1ABACADA").click("Play again").type_keys("BGBFBDB");
    app.click("Game Menu").click("Progress").see("To work on: blocking three").see("2 times");
    assert_eq!(app.click("Practise it").moves(), "BGBFB");
    assert_eq!(app.type_keys("B").see("Solved!").click("Next").moves(), "ABACA");
    assert!(!app.click("Back").click("No name").shows("To work on"));
}

#[test]
fn a_solved_puzzle_raises_the_puzzle_rating_and_a_missed_one_lowers_it() {
    let rating = |misses: bool| {
        let mut app = Driver::menu();
        app.click("Train").click("Open three, Easy");
        if misses {
            app.click("Hint").click("Hint");
        }
        app.win().shortcut(Key::G).click("Progress").see("Puzzles solved: 1");
        let texts = app.texts();
        texts.iter().find_map(|it| it.strip_prefix("Puzzle rating: ")?.parse::<u32>().ok()).unwrap()
    };
    assert!(rating(true) < 400 && rating(false) > 400);
}

/// The file has a solved and a missed one, beside a lesson and a position that was only practised.
#[test]
fn puzzles_that_left_the_collection_still_count_and_come_back() {
    let app = Driver::menu();
    let stored = include_str!("../../../tests/data/v2/puzzles-of-an-earlier-collection.ron");
    std::fs::write(app.home().join("puzzles.ron"), stored).unwrap();
    let mut app = app.restart();
    assert!(!app.click("Progress").see("Puzzles solved: 1").shows("Puzzle rating: New"));
    app.click("Game Menu").click("Train").see("1 due").click("Missed puzzles");
    assert_eq!(app.moves(), "CECEEDGDCCDGBE");
    assert!(!app.type_keys("B").see("Solved!").click("Finish").shows("Missed puzzles"));
    app.restart().click("Progress").see("Puzzles solved: 2");
}

#[test]
fn a_loss_stays_though_it_is_undone_and_a_loss_with_help_is_unrated() {
    let mut app = Driver::menu();
    app.seat(2, "Mitzi (Medium)").type_keys("1");
    // Only the last move is wrong: it misses a win in one, and the block.
    let record = app.state().shown_record().unwrap();
    let game = crate::rules::testing::game_on(record.game.size(), "ABABAB");
    app.shared().store().save_game(crate::session::Record { game, ..record.clone() });
    app.shared().store().set_latest(record.id);
    let mut app = app.restart();
    app.click("Continue").type_keys("G").see("Game over, player 2 wins").click("Undo");
    app.type_keys("A").see("You win!").see("Only this game's first result counts");
    app.click("Play again").click("Hint").type_keys("qy");
    app.click("Game Menu").click("Progress").see("Won 0, drew 0, lost 2").see("from 1 game.");
    app.see("Help before that result leaves the game unrated");
}
