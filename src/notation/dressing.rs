//! What a terminal, a forum or JSON puts on a text, and no reader should see.

pub fn undressed(text: &str) -> String {
    without_bold_numbers(&with_rows_unescaped(&without_colours(text).replace("\r\n", "\n")))
}

/// `"...\n...\n"`, as JSON and Python print a picture. Its rows get lines of their own.
fn with_rows_unescaped(text: &str) -> String {
    const QUOTES: [char; 2] = ['"', '\''];
    let unescaped = |piece: &str| match piece.strip_suffix(QUOTES) {
        // Fewer may be part of a path on Windows.
        Some(rows) if rows.matches("\\n").count() >= 3 => {
            ["\n", &rows.replace("\\n", "\n"), "\n"].concat()
        }
        _ => piece.to_owned(),
    };
    text.split_inclusive(QUOTES).map(unescaped).collect()
}

/// `ESC[31m`
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1B}[");
    let after_code =
        |part| str::trim_start_matches(part, |c: char| c.is_ascii_digit() || c == ';').get(1..);
    parts.next().into_iter().chain(parts.filter_map(after_code)).collect()
}

/// `|**6**|`, in a table of Markdown.
fn without_bold_numbers(text: &str) -> String {
    let bare = |cell| {
        let inside = str::trim(cell).strip_prefix("**").and_then(|it| it.strip_suffix("**"));
        inside.filter(|it| it.starts_with(char::is_alphanumeric)).unwrap_or(cell)
    };
    text.split('|')
        .map(bare)
        .enumerate()
        .flat_map(|(index, cell)| [if index == 0 { "" } else { "|" }, cell])
        .collect()
}
