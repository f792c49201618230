//! What the text around a board says of whose turn it is.

use super::symbols::{Hue, normalised};
use crate::rules::{PerPlayer, Player};

/// With equal counts, the side that started is to move.
const CUES: [&str; 9] =
    ["choose", "enter", "turn", "next", "current", "currentplayer", "mark", "started", "starts"];
const OF_THE_PAST: [&str; 7] = ["last", "previous", "played", "won", "wins", "winner", "not"];

/// The side of the first remark that names one, and says that it is to move.
pub fn stated(lines: &[&str], symbols: &PerPlayer<String>) -> Option<Player> {
    let remarks =
        lines.iter().flat_map(|it| it.split([',', ';', '!', '\t'])).flat_map(|it| it.split(". "));
    // "Player O, choose a column" is one remark after all.
    remarks.chain(lines.iter().copied()).filter(|remark| remark.len() < 200).find_map(|remark| {
        let words = remark.split(|c: char| c.is_whitespace() || ",.:!?_'’\"=(){}".contains(c));
        let words: Vec<_> = words.map(|it| normalised(it).to_lowercase()).collect();
        let words: Vec<&str> =
            words.iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
        let has_any = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let pairs = || words.array_windows();
        let mut named = Player::BOTH.into_iter().filter(|&player| names(&words, player, symbols));
        let side = named.next().filter(|_| named.next().is_none())?;
        if pairs().any(|pair| matches!(pair, ["just", "played" | "moved"])) {
            return Some(side.opponent());
        }
        let is_to_move =
            pairs().any(|it| matches!(it, ["to" | "s" | "your", "move" | "play" | "go"]));
        ((is_to_move || has_any(&CUES)) && !has_any(&OF_THE_PAST)).then_some(side)
    })
}

fn names(words: &[&str], player: Player, symbols: &PerPlayer<String>) -> bool {
    let symbol = symbols[player].to_lowercase();
    let is_numeric = symbols.0.iter().all(|it| it.parse::<i8>().is_ok());
    let has_hue = |word: &str| {
        Hue::of(word).is_some_and(|hue| hue.fits(&symbol) && (word.len() > 1 || !symbol.is_ascii()))
    };
    let is_its_number = |it: &[&str; 2]| it[0] == "player" && it[1].parse() == Ok(player.number());
    words.iter().any(|&word| word == symbol || has_hue(word))
        || !is_numeric && words.array_windows().any(is_its_number)
}
