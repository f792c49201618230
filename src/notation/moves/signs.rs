//! The signs for moves that are no drops, as in `DDvD`, `4 4 v4` or `DxC`.

use crate::notation::words::Word;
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
    let (mut words, is_wide) =
        (Vec::<Word>::new(), rules.size().columns() > Size::STANDARD.columns());
    for word in line {
        let text = if word.is("swap") && rules.has_swap() {
            Move::Swap.to_string()
        } else {
            word.text.clone()
        };
        let pieces: Vec<_> = pieces(&text, rules).take(Rules::MOST_MOVES + 1).collect();
        let bare = word.with_text(&pieces.iter().map(|it| it.columns).collect::<String>());
        match (&pieces[..], words.last_mut()) {
            ([Piece { columns: "", then, .. }], Some(last)) if last.then.is_none() => {
                last.then = *then
            }
            // "Dave" is a name. On a wide board, "have" and "move" would be columns with a pop.
            _ if is_wide && bare.is_run_of_letters() && !bare.is_upper_case() => words.push(word),
            _ if bare.is_prose(rules.size()) || bare.is_capitalised() || word.ends_label => {
                words.push(word)
            }
            _ if pieces.iter().any(|it| it.columns.is_empty()) => words.push(word),
            _ => words.extend(pieces.iter().enumerate().map(|(index, piece)| Word {
                is_pop: piece.is_pop,
                then: piece.then,
                is_cut: pieces.len() > 1,
                starts_line: word.starts_line && index == 0,
                mark: word.mark.filter(|_| index + 1 == pieces.len()),
                ..word.with_text(piece.columns)
            })),
        }
    }
    words
}
