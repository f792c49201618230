use super::driver::{Driver, screen};
use crate::ui::screens::games::GamesScreen;
use crate::ui::screens::games::actions::GamesAction;

/// Whoever starts wins.
const QUICK_WIN: &str = "ABACADA";

#[test]
fn a_match_takes_turns_to_start_survives_a_restart_and_has_a_winner() {
    let mut app = Driver::menu();
    app.set_up(&["First to 2"]).type_keys("1");
    app.type_keys(QUICK_WIN).see("Player 1 wins!").click("Next game").see("Player 2 (X) to move");

    let mut app = app.restart();
    app.see("match score 1 to 0")
        .click("Continue")
        .see("Player 2 (X) to move")
        .type_keys(QUICK_WIN);
    app.see("Player 2 wins!").click("Next game").see("Player 1 (O) to move").type_keys(QUICK_WIN);
    app.see("Player 1 wins the match!").see("Game over, player 1 wins").see("Player 1 has won 2");
    assert!(app.shared().game_to_continue().is_none());
    app.click("New match").see("Player 1 has won 0").see("Player 2 has won 0");
}

#[test]
fn a_last_move_that_is_taken_back_reopens_the_match() {
    let mut app = Driver::menu();
    app.set_up(&["First to 2"]).type_keys("1qy");
    app.click("Next game").type_keys(QUICK_WIN).see("Player 2 wins the match!").click("Undo");
    app.type_keys("GE").see("Player 1 wins!").see("Player 2 has won 1").see("Next game");
}

/// First to 3, with the first game won by player 1 and the second on the board.
fn in_the_second_game() -> Driver {
    let mut app = Driver::menu();
    app.set_up(&["First to 3"]).type_keys("1");
    app.type_keys(QUICK_WIN).click("Next game");
    app
}

#[test]
fn a_game_that_is_given_up_before_a_move_stays_in_the_score() {
    for takes_back in [false, true] {
        let mut app = in_the_second_game();
        if takes_back {
            app.type_keys("D").click("Undo");
        }
        app.type_keys("qy");
        app.restart().see("match score 2 to 0").click("Continue").see("Player 1 has won 2");
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_a_match_which_can_be_taken_up_again() {
    let mut app = in_the_second_game();
    app.click("Game Menu").click("Start Game").see("Leave the match?").see("The score is 1 to 0");
    app.type_keys("n").see("match score 1 to 0").type_keys("1y").see("Player 1 has won 0");
    app.type_keys("D").see("Your match is kept in Games");
    let mut app = app.restart();
    app.click("Games").see("Unfinished, 0 moves");
    let is_the_match = |it: &&crate::session::Record| it.earlier_wins.0 == [1, 0];
    let list: &GamesScreen = screen(app.state()).unwrap();
    let id = list.shown().find(is_the_match).unwrap().id.clone();
    app.apply(GamesAction::Open(id));
    app.shortcut(eframe::egui::Key::G).see("match score 1 to 0");
}

#[test]
fn a_pasted_game_says_where_the_match_is() {
    in_the_second_game().paste("DD").see("Your match is kept in Games");
}
