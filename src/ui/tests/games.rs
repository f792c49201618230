use std::fs;

use eframe::egui::Key;

use super::driver::Driver;
use crate::engine::Budget;

/// Mia beats Tom, loses to a guest, and leaves a game with Pip unfinished.
fn three_games() -> Driver {
    let mut app = Driver::menu();
    app.add_person(1, "Mia").add_person(2, "Tom").type_keys("1ABACADA").click("Game Menu");
    app.seat(2, "Player 2").type_keys("1GABACADA").click("Game Menu");
    app.seat(2, "Pip (Beginner)").type_keys("1D").click("Game Menu").click("Games");
    app
}

#[test]
fn games_are_searched_and_filtered_by_person_and_result() {
    let mut app = three_games();
    app.see("3 games").click("Won").see("2 games").click("Mia").see("1 game").see("Mia won");
    app.click("Lost").see("Player 2 won").click("Drawn").see("No game fits");
    app.click("Tom")
        .click("Lost")
        .see("Mia won")
        .click("Everyone")
        .click("Unfinished")
        .see("Mia v Pip");
    app.click("All");
    for (words, found) in
        [("beginner", "Mia v Pip"), ("tom MIA", "Mia v Tom"), ("gaba", "Player 2 won")]
    {
        app.fill("Search", words).see("1 game").see(found);
    }
    app.fill("Search", "dec 2026").see("3 games").fill("Search", "zebra").see("No game fits");
}

#[test]
fn several_games_are_deleted_at_once_and_never_one_that_a_filter_hides() {
    let mut app = three_games();
    app.click("Select all").see("3 of 3").click("Won").click("All").see("2 of 3 selected");
    app.click("Delete selected").see("Delete 2 games?").type_keys("n").click("Select Mia v Tom");
    app.click("Select Mia v Pip (Beginner)")
        .click("Delete selected")
        .type_keys("y")
        .see("Deleted 2 games");
    app.restart().click("Games").see("1 game").see("Mia v Tom");
}

#[test]
fn the_newest_games_are_read_first_and_keys_reach_both_ends_of_a_long_list() {
    let mut app = Driver::menu();
    fs::create_dir(app.home().join("games")).unwrap();
    for year in 1900..2000 {
        let game = format!(
            "(version: 2, title: \"In {year}\", started: \"{year}-01-01T00:00:00Z\", rules: (rows: 6, columns: 7), first_player: 1, moves: \"D\")"
        );
        fs::write(app.home().join(format!("games/{year}0101-000000-0.ron")), game).unwrap();
    }
    let (reader, budget) = (app.shared().store().reader(), &Budget::default());
    assert_eq!(reader.newest_games(5, budget), reader.games(budget)[..5]);

    assert!(!app.click("Games").see("100 games").see("In 1999").shows("In 1992"));
    app.press(Key::PageDown).see("In 1992").press(Key::End).see("In 1900");
    app.press(Key::PageUp).see("In 1907").press(Key::Home).see("In 1999");
}

#[test]
fn games_leads_to_other_boards_and_counts_studies_apart() {
    let mut app = Driver::menu();
    app.type_keys("1D").click("Game Menu").type_keys("8");
    app.click("Open a game").see("Moves").click("Cancel");
    app.click("Analysis board").type_keys("ABACADA").click("Back").see("1 game · 1 study");
    app.click("Select all")
        .click("Delete selected")
        .see("Delete all that you selected?")
        .click("No");
    assert!(!app.click("Select none").click("Studies").see("1 study").shows("1 game"));
    app.click("Select all").click("Delete selected").see("Delete this study?").click("Yes");
    app.see("Deleted.").click("All").see("1 game");
}
