use super::driver::Driver;

/// Whoever starts wins.
const QUICK_WIN: &str = "ABACADA";

#[test]
fn a_match_takes_turns_to_start_survives_a_restart_and_has_a_winner() {
    let mut app = Driver::menu();
    app.click("Board and match").click("First to 2").click("Close").type_keys("1");
    app.type_keys(QUICK_WIN).see("Player 1 wins!").click("Next game").see("Player 2 (X) to move");

    let mut app = app.restart();
    app.see("match score 1 to 0").click("Continue").click("Next game").type_keys(QUICK_WIN);
    app.see("Player 2 wins!").click("Next game").see("Player 1 (O) to move").type_keys(QUICK_WIN);
    app.see("Player 1 wins the match!").see("Game over, player 1 wins").see("Player 1 has won 2");
    assert!(!app.second_window().can_continue());
    app.click("New match").see("Player 1 has won 0").see("Player 2 has won 0");
}

#[test]
fn a_last_move_that_is_taken_back_reopens_the_match() {
    let mut app = Driver::menu();
    app.click("Board and match").click("First to 2").click("Close").type_keys("1qy");
    app.click("Next game").type_keys(QUICK_WIN).see("Player 2 wins the match!").click("Undo");
    app.type_keys("GE").see("Player 1 wins!").see("Player 2 has won 1").see("Next game");
}
