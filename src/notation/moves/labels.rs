//! Takes labels such as "Player 1:", "Red:" and "Move 3:" off a line, and keeps what they tell.

use crate::notation::words::{Kind, Mover, Word};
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

enum Label {
    Side(Mover),
    /// "Move 3", which stands for "3.".
    Number(Word),
    Moves,
    Note,
    Filler,
}

/// What is left of a line, as the forms of label see it.
#[derive(Clone, Copy)]
struct Rest<'a> {
    first: &'a Word,
    others: &'a [Word],
    starts_line: bool,
    follows_moves: bool,
    size: Size,
}

/// The label that the rest begins with, and how many words it takes.
type FoundLabel = Option<(Label, usize)>;

impl Rest<'_> {
    fn begins_with_any(self, list: &[&str]) -> bool {
        list.iter().any(|word| self.first.is(word))
    }

    fn number_after(self, label: &str) -> Option<Word> {
        self.others
            .first()
            .filter(|next| self.first.is(label) && next.kind == Kind::Digits)
            .cloned()
    }
}

/// `Player 1`
fn player(rest: Rest) -> FoundLabel {
    let player = Player::from_number(rest.number_after("player")?.text.parse().ok()?)?;
    Some((Label::Side(Mover::Player(player)), 2))
}

/// `P1`, on a board with no column P.
fn short_player(rest: Rest) -> FoundLabel {
    let player = Player::BOTH.into_iter().find(|it| rest.first.is(&format!("p{}", it.number())))?;
    (rest.first.letters_off_board(rest.size) > 0).then_some((Label::Side(Mover::Player(player)), 1))
}

/// `Move 3`
fn move_number(rest: Rest) -> FoundLabel {
    Some((Label::Number(Word { mark: Some('.'), ..rest.number_after("move")? }), 2))
}

/// `Moves: …`, or `Moves 4453`
fn moves(rest: Rest) -> FoundLabel {
    let introduces = rest.first.mark == Some(':') || rest.others.len() == 1;
    (rest.first.is("moves") && rest.starts_line && introduces).then_some((Label::Moves, 1))
}

/// `Winner: 2`
fn note(rest: Rest) -> FoundLabel {
    (rest.begins_with_any(&NOTES) && rest.first.mark == Some(':'))
        .then_some((Label::Note, 1 + rest.others.len()))
}

/// `then column …`
fn filler(rest: Rest) -> FoundLabel {
    (rest.begins_with_any(&FILLERS) && !rest.others.is_empty()).then_some((Label::Filler, 1))
}

/// `Ann Lee: …`, or a colour with no colon.
fn name(rest: Rest) -> FoundLabel {
    let (first, words) = (rest.first, || [rest.first].into_iter().chain(rest.others));
    let is_name = first.is_prose(rest.size)
        || first.is_capitalised()
        || first.letters_off_board(rest.size) > 0
        || first.kind == Kind::Letters && first.ends_label;
    let colon = words()
        .take(if rest.follows_moves { 2 } else { 8 })
        .position(|word| word.mark == Some(':'));
    let length = 1 + colon.filter(|_| is_name).or(rest.begins_with_any(&COLOURS).then_some(0))?;
    let name: Vec<_> = words().take(length).map(|word| word.text.to_lowercase()).collect();
    Some((Label::Side(Mover::Named(name.join(" ").into())), length))
}

impl TextLine {
    pub fn without_labels(number: usize, words: &[Word], size: Size) -> Self {
        let mut line = Self { number, words: Vec::new(), is_sure: false };
        let (mut at, mut owner) = (0, None);
        while let [first, others @ ..] = &words[at..] {
            let rest = Rest {
                first,
                others,
                starts_line: at == 0,
                follows_moves: !line.words.is_empty(),
                size,
            };
            let found = [player, short_player, move_number, moves, note, filler, name]
                .iter()
                .find_map(|form| form(rest));
            at += found.as_ref().map_or(1, |&(_, length)| length);
            match found.map(|(label, _)| label) {
                Some(Label::Side(side)) => owner = Some(side),
                Some(Label::Number(number)) => line.words.push(number),
                Some(Label::Moves) => line.is_sure = true,
                Some(Label::Note | Label::Filler) => {}
                None => line.words.push(Word {
                    owner: owner.clone(),
                    starts_line: !rest.follows_moves,
                    ..first.clone()
                }),
            }
        }
        line
    }

    pub fn is_blank(&self) -> bool {
        !self.is_sure && self.words.is_empty()
    }

    pub fn is_named(&self) -> bool {
        matches!(self.words.first(), Some(Word { owner: Some(Mover::Named(_)), .. }))
    }
}
