//! A game as text.

use unicode_width::UnicodeWidthStr;

use super::Hue;
use crate::rules::{Game, Move, Outcome, PerPlayer, Player, Size};

/// The moves that led to the game's current position.
pub fn letters(game: &Game) -> String {
    spell(game.path())
}

pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(|&Move::Drop(column)| column.letter()).collect()
}

/// Part of the notation, which is read back, and so English whatever the window's language.
fn status(game: &Game) -> String {
    match game.outcome() {
        None => format!("{} to move", game.board().to_move()),
        Some(Outcome::Win(winner)) => format!("Game over, player {} wins", winner.number()),
        Some(Outcome::Draw) => "Game board is full. Game is a draw.".to_owned(),
    }
}

/// The moves alone, with only what a reader that assumes `assumed` would otherwise get wrong.
pub fn moves_text(game: &Game, assumed: Size) -> String {
    let is_usual_size = game.size() == assumed && assumed == Size::STANDARD;
    let size = if is_usual_size { String::new() } else { format!("Size: {}\n", game.size()) };
    let heading = size + starter(game) + &reconstruction(game);
    let moves = letters(game);
    if heading.is_empty() && !moves.is_empty() { moves } else { format!("{heading}Moves: {moves}") }
}

/// The text board, with what a reader could not tell from it.
pub fn shared_board_text(game: &Game, symbols: PerPlayer<&str>) -> String {
    text_board(game, symbols) + starter(game)
}

fn starter(game: &Game) -> &'static str {
    if game.first() == Player::Two { "Player 2 started\n" } else { "" }
}

fn reconstruction(game: &Game) -> String {
    match game.reconstructed().min(game.cursor()) {
        0 => String::new(),
        moves => format!("Reconstructed moves: {moves}\n"),
    }
}

/// The position for a chat, whose letters are not all of one width.
pub fn emoji_board(game: &Game, hues: PerPlayer<Hue>) -> String {
    const KEYCAPS: [&str; 10] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
    let (board, size) = (game.board(), game.size());
    let mut text = String::new();
    for height in (0..size.rows()).rev() {
        let hue = |column| board.disc(column, height).map_or(Hue::White, |player| hues[player]);
        text.extend(size.each_column().map(|column| hue(column).circle()).chain(['\n']));
    }
    text += &KEYCAPS.get(..size.columns()).map_or_else(|| format!("Size: {size}"), <[_]>::concat);
    match board.outcome() {
        None => format!("{text}\n{} to move\n", hues[board.to_move()].circle()),
        Some(Outcome::Win(winner)) => format!("{text}\n{} wins\n", hues[winner].circle()),
        Some(Outcome::Draw) => format!("{text}\n{} started. Draw\n", hues[game.first()].circle()),
    }
}

/// A picture of the board, then the moves and the status.
pub fn text_board(game: &Game, symbols: PerPlayer<&str>) -> String {
    let size = game.size();
    let margin = size.rows().to_string().len();
    let width = symbols.0.iter().map(|symbol| symbol.width()).max().unwrap_or(1).max(1);
    let cell = |text: &str| format!("{text}{}", " ".repeat(width + 1 - text.width().max(1)));
    let border = format!("{:margin$} +{}+\n", "", "-".repeat(size.columns() * (width + 1) + 1));

    let heading: String = size.each_column().map(|column| cell(&column.to_string())).collect();
    let mut text = format!("{:margin$}   {}\n{border}", "", heading.trim_end());
    for (row, height) in (1..).zip((0..size.rows()).rev()) {
        let discs: String = size
            .each_column()
            .map(|column| {
                cell(game.board().disc(column, height).map_or(" ", |player| symbols[player]))
            })
            .collect();
        text += &format!("{row:>margin$} | {discs}|\n");
    }
    let moves = format!("Moves: {}", letters(game));
    format!("{text}{border}{}\n{}{}\n", moves.trim_end(), reconstruction(game), status(game))
}
