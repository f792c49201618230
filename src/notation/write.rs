//! A game as text.

use unicode_width::UnicodeWidthStr;

use super::{Hue, Tag};
use crate::rules::{
    Ending, Game, LineLength, Move, Outcome, Pace, PerPlayer, Player, Size, Swap, Variant,
};

/// After a backslash, these are text.
pub(super) const ESCAPED: [char; 4] = ['\\', '{', '}', '"'];

/// For a comment or a tag.
pub fn escaped(text: &str) -> String {
    let each = |c: char| ESCAPED.contains(&c).then_some('\\').into_iter().chain([c]);
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).flat_map(each).collect()
}

/// All that a reader needs to get the game back, with `moves` as its moves. It may stand among others.
pub fn paragraph(game: &Game, tags: &[Tag], moves: &str) -> String {
    let tags: String =
        tags.iter().map(|it| format!("[{} \"{}\"]\n", it.name, escaped(&it.value))).collect();
    let heading = rules(game) + &clocks(game) + starter(game) + &reconstruction(game);
    let result = game.outcome().map(|_| status(game) + "\n").unwrap_or_default();
    format!("{tags}Size: {}\n{heading}Moves: {moves}\n{result}", game.size())
}

/// The moves that led to the game's current position.
pub fn letters(game: &Game) -> String {
    spell(game.moves())
}

pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

/// Part of the notation, which is read back, and so English whatever the window's language.
fn status(game: &Game) -> String {
    match game.outcome() {
        None => format!("{} to move", game.board().mover()),
        Some(Outcome::Win(winner)) => format!("Game over, player {} wins", winner.number()),
        _ if game.ending() == Some(Ending::Repetition) => {
            "Game is a draw by repetition.".to_owned()
        }
        _ if game.ending() == Some(Ending::TooLong) => "Game is a draw by length.".to_owned(),
        _ if game.ending() == Some(Ending::Agreed) => "Game is a draw by agreement.".to_owned(),
        Some(Outcome::Draw) => "Game board is full. Game is a draw.".to_owned(),
    }
}

/// The moves alone, with only what a reader that assumes `assumed` would otherwise get wrong.
pub fn moves_text(game: &Game, assumed: Size) -> String {
    let is_usual_size = game.size() == assumed && assumed == Size::STANDARD;
    let size = if is_usual_size { String::new() } else { format!("Size: {}\n", game.size()) };
    let heading = size + &rules(game) + &clocks(game) + starter(game) + &reconstruction(game);
    let moves = letters(game);
    if heading.is_empty() && !moves.is_empty() { moves } else { format!("{heading}Moves: {moves}") }
}

/// The text board, with what a reader could not tell from it.
pub fn shared_board_text(game: &Game, symbols: PerPlayer<&str>) -> String {
    text_board(game, symbols) + starter(game)
}

/// As it follows "Rules:".
pub fn variant_text(variant: Variant) -> String {
    let Variant { line, has_pops, swap } = variant;
    let names = [
        (line != LineLength::FOUR || variant == Variant::USUAL)
            .then(|| format!("{} in a row", line.get())),
        has_pops.then(|| "PopOut".to_owned()),
        swap.map(|it| if it == Swap::AfterOne { "swap" } else { "swap after three" }.to_owned()),
    ];
    names.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn rules(game: &Game) -> String {
    match game.rules().variant() {
        Variant::USUAL => String::new(),
        variant => format!("Rules: {}\n", variant_text(variant)),
    }
}

fn clocks(game: &Game) -> String {
    let clock = |player: Player| {
        let (Pace { seconds, increment }, left) =
            (game.clocks().paces[player]?, game.time_left()[player]?);
        let left = left.as_millis().div_ceil(1000);
        Some(format!("{player} has {left} seconds, from {seconds} plus {increment} a move\n"))
    };
    let flag = match game.ending() {
        Some(Ending::OutOfTime { loser }) => Some(format!("{loser} ran out of time\n")),
        _ => None,
    };
    Player::BOTH.into_iter().filter_map(clock).chain(flag).collect()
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
    // With pops, the discs alone need not be a position that the reader can find moves for.
    let moves = if game.rules().has_only_drops() {
        String::new()
    } else {
        format!("Moves: {}\n{}", letters(game), starter(game))
    };
    let status = match board.outcome() {
        None => format!("{} to move", hues[board.to_move()].circle()),
        Some(Outcome::Win(winner)) => format!("{} wins", hues[winner].circle()),
        Some(Outcome::Draw) => format!("{} started. Draw", hues[game.first()].circle()),
    };
    format!("{text}\n{status}\n{}{moves}", rules(game))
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
    format!(
        "{text}{border}{}{}{}\n{}{}\n",
        rules(game),
        clocks(game),
        moves.trim_end(),
        reconstruction(game),
        status(game)
    )
}
