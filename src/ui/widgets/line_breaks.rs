//! Where a row of Japanese or Chinese may end. egui knows only some of the rules.

use eframe::egui::Galley;

const NEVER_FIRST: &str =
    "、。，．：；！？）」』】》〉・ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
const NEVER_LAST: &str = "（「『【《〈";

/// The place in the text for a line break that puts right the first row that ends badly.
pub fn correction(galley: &Galley) -> Option<usize> {
    let (text, mut start) = (galley.text(), 0);
    for row in &galley.rows[..galley.rows.len().saturating_sub(1)] {
        let rest = &text[start..];
        let length = rest.char_indices().nth(row.char_count_including_newline().0)?.0;
        let splits_a_word =
            rest[..length].ends_with(is_latin) && rest[length..].starts_with(is_latin);
        if !row.ends_with_newline && (splits_a_word || is_barred(rest, length)) {
            let mut places = (1..length).filter(|&at| rest.is_char_boundary(at));
            let better = places.rfind(|&at| is_between_words(rest, at) && !is_barred(rest, at));
            return better.map(|at| start + at);
        }
        start += length;
    }
    None
}

fn is_barred(text: &str, at: usize) -> bool {
    text[..at].ends_with(|c| NEVER_LAST.contains(c))
        || text[at..].starts_with(|c| NEVER_FIRST.contains(c))
}

fn is_latin(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

fn is_between_words(text: &str, at: usize) -> bool {
    let is_unspaced_script = |c| matches!(c, '\u{3000}'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}');
    text[..at].ends_with(|c| c == ' ' || is_unspaced_script(c))
        || text[at..].starts_with(is_unspaced_script)
}
