//! The signs for moves that are no drops, as in `DDvD`, `4 4 v4` or `DxC`.

use crate::notation::words::{Word, kind_of};
use crate::rules::{Move, Rules, Size};

/// Columns with no sign among them.
pub struct Piece<'a> {
    pub columns: &'a str,
    /// Its first column is popped.
    pub is_pop: bool,
    pub then: Option<Move>,
}

/// Cuts a word at the signs that `rules` have a use for. Only a leading swap or draw has no columns.
pub fn pieces(word: &str, rules: Rules) -> impl Iterator<Item = Piece<'_>> {
    let is_pop = move |c: char| rules.has_pops() && c.eq_ignore_ascii_case(&Move::POP_SIGN);
    let other = move |c: char| rules.move_of_sign(c);
    let is_sign = move |c: char| is_pop(c) || other(c).is_some();
    let mut rest = word;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let popped = rest.strip_prefix(is_pop).filter(|it| it.starts_with(|c| !is_sign(c)));
        // A `v` with no column after it stays, to be refused as one.
        let kept = usize::from(is_pop(first) && popped.is_none());
        let text = popped.unwrap_or(rest);
        let (columns, after) =
            text.split_at(text[kept..].find(is_sign).map_or(text.len(), |at| at + kept));
        let then = after.chars().next().and_then(other);
        rest = &after[usize::from(then.is_some())..];
        Some(Piece { columns, is_pop: popped.is_some(), then })
    })
}

/// The words of a line, with their signs taken off and noted.
pub fn taken_off(line: Vec<Word>, rules: Rules) -> Vec<Word> {
    if rules.has_only_drops() {
        return line;
    }
    let (mut words, size) = (Vec::<Word>::new(), rules.size());
    for word in line {
        let text = if word.is_any(&["swap"]) && rules.has_swap() { "x" } else { word.text };
        let pieces: Vec<_> = pieces(text, rules).take(Rules::MOST_MOVES + 1).collect();
        let joined: String = pieces.iter().map(|it| it.columns).collect();
        let bare = Word { text: &joined, kind: kind_of(&joined), ..word };
        // On a wide board, "have" and "move" would be columns with a pop.
        let is_word = size.columns() > Size::STANDARD.columns()
            && bare.is_run_of_letters()
            && !bare.is_upper_case();
        match (&pieces[..], words.last_mut()) {
            ([Piece { columns: "", then, .. }], Some(last)) if last.then.is_none() => {
                last.then = *then
            }
            _ if is_word || bare.is_prose(size) || joined == word.text => words.push(word),
            _ if word.gap.starts_with(": ") || pieces.iter().any(|it| it.columns.is_empty()) => {
                words.push(word)
            }
            _ => words.extend(pieces.iter().enumerate().map(|(index, piece)| Word {
                text: piece.columns,
                kind: kind_of(piece.columns),
                is_pop: piece.is_pop,
                then: piece.then,
                is_cut: pieces.len() > 1,
                starts_line: word.starts_line && index == 0,
                gap: if index + 1 == pieces.len() { word.gap } else { "" },
                ..word
            })),
        }
    }
    words
}
