//! What the text around a board says of whose turn it is.

use super::cells;
use super::symbols::{Hue, normalised};
use crate::rules::{PerPlayer, Player};

/// With equal counts, the side that started is to move.
const CUES: [&str; 15] = [
    "choose",
    "select",
    "selection",
    "pick",
    "turn",
    "next",
    "current",
    "currentplayer",
    "tomove",
    "nextplayer",
    "mark",
    "side",
    "started",
    "starts",
    "first",
];
const OF_THE_PAST: [&str; 7] = ["last", "previous", "played", "won", "wins", "winner", "not"];

/// The side of the first remark that names one, and says that it is to move.
pub fn stated(lines: &[&str], symbols: &PerPlayer<String>) -> Option<Player> {
    let remarks = lines
        .iter()
        .flat_map(|line| line.split([',', ';', '!', '\t']))
        .flat_map(|it| it.split(". "));
    // "Player O, choose a column" is one remark after all.
    remarks.chain(lines.iter().copied()).filter(|remark| remark.len() < 200).find_map(|remark| {
        let words = words(remark);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let has_any = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let is_cued = has_any(&CUES)
            || words
                .array_windows()
                .any(|pair| matches!(pair, ["to" | "s" | "your", "move" | "play" | "go"]))
            || matches!(words[..], ["player", _]) && remark.contains([':', '=']);
        let mut named = Player::BOTH.into_iter().filter(|&player| names(&words, player, symbols));
        let side = named.next().filter(|_| named.next().is_none())?;
        if words.array_windows().any(|pair| matches!(pair, ["just", "played" | "moved"])) {
            return Some(side.opponent());
        }
        (is_cued && !has_any(&OF_THE_PAST)).then_some(side)
    })
}

fn names(words: &[&str], player: Player, symbols: &PerPlayer<String>) -> bool {
    let symbol = symbols[player].to_lowercase();
    let is_numeric = symbols.0.iter().all(|it| it.parse::<i8>().is_ok());
    let has_hue = |word: &str| {
        Hue::of(word).is_some_and(|hue| hue.fits(&symbol) && (word.len() > 1 || !symbol.is_ascii()))
    };
    words.iter().any(|&word| word == symbol || has_hue(word))
        || !is_numeric
            && words
                .array_windows()
                .any(|&[label, number]| label == "player" && number.parse() == Ok(player.number()))
}

/// In lower case. An emoji or a shortcode is a word too.
fn words(remark: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for part in remark.split_whitespace() {
        let mut is_in_word = false;
        for glyph in cells::glyphs(part) {
            let is_letter = glyph.chars().all(char::is_alphanumeric);
            match words.last_mut() {
                Some(word) if is_in_word && is_letter => word.push_str(glyph),
                _ if is_letter
                    || glyph == "-" && !is_in_word
                    || glyph.len() > 1 && glyph != "’" =>
                {
                    words.push(normalised(glyph))
                }
                _ => {}
            }
            is_in_word = is_letter || glyph == "-" && !is_in_word;
        }
    }
    words.iter().map(|word| word.to_lowercase()).collect()
}
