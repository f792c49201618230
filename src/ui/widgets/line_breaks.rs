//! Where a row may end. egui knows only some of Unicode's rules, and few for Japanese and Chinese.

use eframe::egui::Galley;
use unicode_linebreak::linebreaks;

/// The place in the text for a line break that puts right the first row that ends badly.
pub fn correction(galley: &Galley) -> Option<usize> {
    let (text, mut start) = (galley.text(), 0);
    for row in &galley.rows[..galley.rows.len().saturating_sub(1)] {
        let rest = &text[start..];
        let length = rest.char_indices().nth(row.char_count_including_newline().0)?.0;
        // A word that is wider than the row has no allowed place, and is cut where egui cut it.
        let allowed = linebreaks(rest).map(|(at, _)| at).take_while(|&at| at <= length).last();
        if let Some(better) = allowed.filter(|&at| at < length && !row.ends_with_newline) {
            return Some(start + better);
        }
        start += length;
    }
    None
}
