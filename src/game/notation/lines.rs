//! Sorts a text's lines into moves, facts about the game, a picture of the board, and titles.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::words::{self, Kind, Word};
use super::{MoveFault, NotationError, numbering, replay};
use crate::game::{Player, Size};

#[derive(Clone, Copy)]
pub enum Status {
    ToMove(Player),
    Won(Player),
}

#[derive(Default)]
pub struct Page {
    pub size: Size,
    pub first: Option<Player>,
    pub status: Option<Status>,
    /// How many discs each row of a picture shows, from the top.
    pub drawn_rows: Vec<usize>,
    pub words: Vec<Word>,
}

/// A line that is neither picture nor fact, with its labels taken off.
struct Line {
    number: usize,
    words: Vec<Word>,
    label: Label,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    None,
    /// "Moves:" or a solver's link: surely the moves.
    Moves,
    /// Such as "Red:" or "Round:".
    Other,
}

pub fn read_page(text: &str, assumed: Size) -> Result<Page, NotationError> {
    let text = text.replace("\r\n", "\n");
    let raw: Vec<&str> = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(str::trim).collect();
    let mut page = Page { size: assumed, ..Page::default() };
    let picture = page.take_picture(&raw)?;

    let mut unlabelled = Vec::new();
    for (index, line) in raw.iter().enumerate().filter(|(index, _)| !picture.contains(index)) {
        let line: String =
            line.nfkc().filter(|c| !matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}')).collect();
        if let Some(moves) = link_position(&line) {
            page.size = Size::STANDARD;
            unlabelled.push(Line {
                number: index + 1,
                words: words::split(moves),
                label: Label::Moves,
            });
        } else if !line.starts_with("# ") && !line.starts_with("//") {
            let words = words::split(&line);
            if !words.is_empty() && !is_date(&words) && !page.take_fact(&words)? {
                unlabelled.push(Line { number: index + 1, words, label: Label::None });
            }
        }
    }
    let lines: Vec<_> = unlabelled.into_iter().map(|line| line.without_labels(page.size)).collect();
    if lines.is_empty() && !picture.is_empty() {
        return Err(NotationError::PictureDiffers);
    }
    page.words = moves_among(lines, page.size)?;
    Ok(page)
}

impl Page {
    /// Takes the size and the rows from a text board, and returns the lines that it covers.
    fn take_picture(&mut self, lines: &[&str]) -> Result<std::ops::Range<usize>, NotationError> {
        let is_border = |line: &&str| {
            line.len() > 3
                && line.starts_with("+-")
                && line.ends_with("-+")
                && line.matches('+').count() == 2
        };
        let (Some(top), Some(bottom)) =
            (lines.iter().position(is_border), lines.iter().rposition(is_border))
        else {
            return Ok(0..0);
        };
        for row in lines.iter().take(bottom).skip(top + 1).filter(|row| !row.is_empty()) {
            let inside = row.split('|').nth(1).ok_or(NotationError::PictureDiffers)?;
            self.drawn_rows
                .push(inside.split_whitespace().map(|discs| discs.graphemes(true).count()).sum());
        }
        let heading = lines[..top]
            .iter()
            .rposition(|line| !line.is_empty())
            .filter(|&at| lines[at] == "A" || lines[at].starts_with("A "));
        let columns =
            heading.map_or((lines[top].len() - 3) / 2, |at| lines[at].split_whitespace().count());
        self.size = Size::new(self.drawn_rows.len(), columns)?;
        Ok(heading.unwrap_or(top)..bottom + 1)
    }

    fn take_fact(&mut self, words: &[Word]) -> Result<bool, NotationError> {
        let lower: Vec<String> =
            words.iter().take(9).map(|word| word.text.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        let player = |number: &str| number.parse().ok().and_then(Player::from_number);
        let mut set_size = |rows: &str, columns: &str| match (rows.parse(), columns.parse()) {
            (Ok(rows), Ok(columns)) => {
                Size::new(rows, columns).map(|size| self.size = size).map(|()| true)
            }
            _ => Ok(false),
        };
        match lower[..] {
            ["size" | "board", rows, "by", columns]
            | [rows, "by", columns]
            | [rows, "rows", "by", columns, "columns"] => return Ok(set_size(rows, columns)?),
            ["player", number, "started" | "starts"] => self.first = player(number),
            ["player", number, "to", "move"] => self.status = player(number).map(Status::ToMove),
            ["game", "over", "player", number, "wins"] => {
                self.status = player(number).map(Status::Won)
            }
            ["game", "board", "is", "full", "game", "is", "a", "draw"] => {}
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn link_position(line: &str) -> Option<&str> {
    let (_, value) = line.split_once("?pos=").or_else(|| line.split_once("&pos="))?;
    value.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// A line that begins with a date such as 2026-12-25 or 25/12/2026.
fn is_date(words: &[Word]) -> bool {
    let [a, b, c, ..] = words else { return false };
    let is_year = |word: &Word| word.number().is_some_and(|year| (1970..2100).contains(&year));
    let is_small = |word: &Word| word.number().is_some_and(|number| number <= 31);
    a.mark == b.mark
        && matches!(a.mark, Some('-' | '/' | '.'))
        && is_small(b)
        && (is_year(a) && is_small(c) || is_small(a) && is_year(c))
}

impl Line {
    fn without_labels(self, size: Size) -> Self {
        let Self { number, words, mut label } = self;
        let mut kept: Vec<Word> = Vec::new();
        let (mut rest, mut player) = (&words[..], None);
        while let [word, after @ ..] = rest {
            let numbered_player =
                after.first().and_then(|next| Player::from_number(next.text.parse().ok()?));
            let is_name =
                word.is_prose(size) || word.is_capitalised() || word.letters_off_board(size) > 0;
            let label_length = rest
                .iter()
                .take(if kept.is_empty() { 8 } else { 2 })
                .position(|word| word.mark == Some(':'));
            if word.is("player") && numbered_player.is_some() {
                player = numbered_player;
                rest = &after[1..];
            } else if word.is("moves")
                && rest.len() == words.len()
                && (word.mark == Some(':') || after.len() == 1)
            {
                (label, rest) = (Label::Moves, after);
            } else if ["column", "col", "then", "and", "plays"].iter().any(|filler| word.is(filler))
                && !after.is_empty()
            {
                rest = after;
            } else if let Some(length) = label_length.filter(|_| is_name) {
                label = if label == Label::Moves { label } else { Label::Other };
                (player, rest) = (None, &rest[length + 1..]);
            } else {
                kept.push(Word { player, starts_line: kept.is_empty(), ..word.clone() });
                rest = after;
            }
        }
        Self { number, words: kept, label }
    }

    /// Whether it is meant as moves, though one of them may be wrong.
    fn looks_like_moves(&self, size: Size) -> bool {
        let is_plainly_move = |word: &&Word| {
            !word.is_prose(size) && (!word.is_run_of_letters() || word.is_upper_case())
        };
        match &self.words[..] {
            _ if self.label == Label::Moves => true,
            [] => false,
            // One slip in a run of columns does not make it prose.
            [word] if word.is_prose(size) => {
                let slips = if word.text.starts_with(|c: char| c.is_ascii_digit()) {
                    word.text.chars().filter(|c| !c.is_ascii_digit()).count()
                } else {
                    word.letters_off_board(size)
                };
                !word.is_capitalised() && 3 * slips < word.text.chars().count()
            }
            [first, ..]
                if first.is_prose(size) || first.is_capitalised() && self.words.len() > 1 =>
            {
                false
            }
            words => {
                !words.iter().any(|word| word.is_prose(size))
                    || 2 * words.iter().filter(is_plainly_move).count() > words.len()
            }
        }
    }
}

/// The words of the lines that hold moves. Titles and notes may stand before and after them.
fn moves_among(mut lines: Vec<Line>, size: Size) -> Result<Vec<Word>, NotationError> {
    if let Some(start) = lines.iter().position(|line| line.label == Label::Moves) {
        lines.drain(..start);
    }
    let start =
        lines.iter().position(|line| line.looks_like_moves(size)).ok_or(NotationError::NotAGame)?;
    lines.drain(..start);
    while let [title, next, ..] = &lines[..] {
        if !is_title(title, next, size)? {
            break;
        }
        lines.remove(0);
        // A game has a few titles at most, and a long text must not take long to refuse.
        lines.truncate(4 * Size::MAX * Size::MAX);
    }
    let end = lines
        .iter()
        .rposition(|line| line.looks_like_moves(size))
        .ok_or(NotationError::NotAGame)?;

    let mut words = Vec::new();
    for line in lines.drain(..=end) {
        let is_lone_run = line.words.len() == 1 && line.looks_like_moves(size);
        for word in line.words {
            if word.kind == Kind::Other || word.is_prose(size) && !is_lone_run {
                let before = numbering::in_order(words.clone()).unwrap_or(words);
                return Err(MoveFault::NotAMove(word.text.chars().take(20).collect())
                    .at(replay::spell_out(&before, size)?.len() + 1));
            }
            words.push(word);
        }
    }
    Ok(words)
}

/// Whether `line`, which could be moves, is rather a title for the moves in `next`.
fn is_title(line: &Line, next: &Line, size: Size) -> Result<bool, NotationError> {
    if line.label == Label::Moves
        || !next.looks_like_moves(size)
            && line.label == Label::None
            && !line.words.iter().any(Word::is_capitalised)
    {
        return Ok(false);
    }
    if !line.looks_like_moves(size) {
        return Ok(true);
    }
    let Some(run) = line.words.first().filter(|word| word.is_run_of_letters()) else {
        let is_unlike_next =
            line.label == Label::Other && next.label == Label::None && next.looks_like_moves(size);
        return if is_unlike_next {
            Err(NotationError::TitleOrMoves(line.number))
        } else {
            Ok(false)
        };
    };
    let is_written_alike = next
        .words
        .iter()
        .any(|word| word.kind == Kind::Letters && word.is_upper_case() == run.is_upper_case());
    if run.is_capitalised() || run.is_prose(size) && !is_written_alike {
        Ok(true)
    } else if is_written_alike {
        Ok(false)
    } else {
        Err(NotationError::TitleOrMoves(line.number))
    }
}
