//! Takes labels such as "Player 1:", "Red:" and "Move 3:" off a line, and keeps what they tell.

use super::words::{Kind, Owner, Word};
use crate::rules::{Player, Size};

const FILLERS: [&str; 5] = ["column", "col", "then", "and", "plays"];
const COLOURS: [&str; 5] = ["red", "yellow", "blue", "white", "black"];
/// What follows one of these is about the game, and never its moves.
const NOTES: [&str; 9] =
    ["date", "time", "winner", "result", "score", "round", "players", "level", "event"];

/// A line that is neither picture nor fact.
pub struct TextLine {
    pub number: usize,
    pub words: Vec<Word>,
    /// It says "Moves:" or is a solver's link, so these are surely the moves.
    pub is_sure: bool,
}

impl TextLine {
    pub fn without_labels(number: usize, words: &[Word], size: Size) -> Self {
        let mut line = Self { number, words: Vec::new(), is_sure: false };
        let (mut rest, mut owner) = (words, None);
        while let [word, after @ ..] = rest {
            let is_any = |list: &[&str]| list.iter().any(|other| word.is(other));
            let next_number = after.first().filter(|next| next.kind == Kind::Digits);
            let numbered_player =
                next_number.and_then(|next| Player::from_number(next.text.parse().ok()?));
            let is_name = word.is_prose(size)
                || word.is_capitalised()
                || word.letters_off_board(size) > 0
                || word.kind == Kind::Letters && word.ends_label;
            let label_length = rest
                .iter()
                .take(if line.words.is_empty() { 8 } else { 2 })
                .position(|word| word.mark == Some(':'));

            if let Some(player) = numbered_player.filter(|_| word.is("player")) {
                (owner, rest) = (Some(Owner::Player(player)), &after[1..]);
            } else if let Some(number) = next_number.filter(|_| word.is("move")) {
                line.words.push(Word { mark: Some('.'), ..number.clone() });
                rest = &after[1..];
            } else if word.is("moves")
                && rest.len() == words.len()
                && (word.mark == Some(':') || after.len() == 1)
            {
                (line.is_sure, rest) = (true, after);
            } else if is_any(&NOTES) && word.mark == Some(':') {
                break;
            } else if is_any(&FILLERS) && !after.is_empty() {
                rest = after;
            } else if let Some(length) =
                label_length.filter(|_| is_name).or(is_any(&COLOURS).then_some(0))
            {
                let name: Vec<_> =
                    rest[..=length].iter().map(|word| word.text.to_lowercase()).collect();
                (owner, rest) = (Some(Owner::Named(name.join(" ").into())), &rest[length + 1..]);
            } else {
                line.words.push(Word {
                    owner: owner.clone(),
                    starts_line: line.words.is_empty(),
                    ..word.clone()
                });
                rest = after;
            }
        }
        line
    }

    pub fn is_blank(&self) -> bool {
        !self.is_sure && self.words.is_empty()
    }

    pub fn is_named(&self) -> bool {
        matches!(self.words.first(), Some(Word { owner: Some(Owner::Named(_)), .. }))
    }
}
