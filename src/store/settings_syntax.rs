//! Cuts `settings.ron` into fields and values, as people type them. RON's own parser stops at the
//! first slip, which would cost every setting.

/// Longer than any field's name or any value.
const LONGEST_NAME: usize = 60;
const LONGEST_QUOTE: usize = 2000;

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];
const ASSIGNS: &[char] = &[':', '=', '：'];
const SEPARATORS: &[char] = &[',', ';', '，'];

#[derive(Debug, PartialEq, Eq)]
pub enum Clause {
    /// The field is in lower case with underscores. The value is unquoted, or `None` if unclear.
    Setting {
        field: String,
        value: Option<String>,
    },
    Stray,
}

/// Each clause with its line.
pub fn clauses(text: &str) -> Vec<(usize, Clause)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut rest, mut line, mut counted) = (text.as_str(), 1, 0);
    let mut clauses = Vec::new();
    loop {
        rest = after_blanks(rest, |c| {
            c.is_whitespace() || SEPARATORS.contains(&c) || "(){}\u{FEFF}".contains(c)
        });
        if rest.is_empty() {
            return clauses;
        }
        let at = text.len() - rest.len();
        (line, counted) = (line + text[counted..at].matches('\n').count(), at);

        let after_type_name = rest.trim_start_matches(char::is_alphanumeric).trim_start();
        if clauses.is_empty() && after_type_name.starts_with(['(', '{']) {
            rest = after_type_name;
        } else if let Some((field, after)) = field(rest) {
            let value;
            (value, rest) = self::value(after);
            clauses.push((line, Clause::Setting { field, value }));
        } else {
            clauses.push((line, Clause::Stray));
            rest = after_junk(rest);
        }
    }
}

/// Skips comments, and the characters that `is_blank` accepts.
fn after_blanks(mut text: &str, is_blank: impl Fn(char) -> bool) -> &str {
    loop {
        text = text.trim_start_matches(&is_blank);
        text = if text.starts_with("//") || text.starts_with('#') {
            text.trim_start_matches(|c| c != '\n')
        } else if let Some(comment) = text.strip_prefix("/*") {
            // One that is never closed ends with its line.
            comment
                .split_once("*/")
                .map_or_else(|| comment.trim_start_matches(|c| c != '\n'), |(_, after)| after)
        } else {
            return text;
        };
    }
}

/// Goes on at the next field, comma or line.
fn after_junk(text: &str) -> &str {
    let ends = |&(at, c): &(usize, char)| {
        c == '\n' || SEPARATORS.contains(&c) || c == ' ' && begins_a_field(&text[at + 1..])
    };
    text.char_indices().find(ends).map_or("", |(at, _)| &text[at..])
}

fn is_quote(c: char) -> bool {
    DOUBLE_QUOTES.contains(&c) || SINGLE_QUOTES.contains(&c)
}

/// The name of a field, and what follows its colon.
fn field(text: &str) -> Option<(String, &str)> {
    let is_part = |c: char| {
        c.is_alphanumeric() || is_quote(c) || c != '\n' && c.is_whitespace() || "_-".contains(c)
    };
    let (end, _) = text.char_indices().take(LONGEST_NAME).find(|&(_, c)| !is_part(c))?;
    let words: Vec<_> =
        text[..end].split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let after = text[end..].strip_prefix(ASSIGNS)?;
    let is_one_name = !text[..end].trim().trim_matches(is_quote).contains(is_quote);
    (is_one_name && !words.is_empty()).then(|| (words.join("_").to_lowercase(), after))
}

/// Whether `text` begins with one word and a colon.
fn begins_a_field(text: &str) -> bool {
    let after_word = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    after_word.len() + 1 < text.len()
        && after_word.trim_start_matches([' ', '\t']).starts_with(ASSIGNS)
}

/// Whether a value may end before `text`.
fn ends_a_value(text: &str) -> bool {
    let next = text.trim_start_matches(|c: char| c != '\n' && c.is_whitespace());
    next.is_empty()
        || next.starts_with(SEPARATORS)
        || ["\n", ")", "}", "#", "//", "/*"].iter().any(|end| next.starts_with(end))
        || begins_a_field(next)
}

fn value(text: &str) -> (Option<String>, &str) {
    let text = after_blanks(text, char::is_whitespace);
    // Neither its colon nor its slashes mean what they would elsewhere.
    if text.trim_start_matches(char::is_alphabetic).starts_with("://") {
        let ends = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || ")}".contains(c);
        let (url, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
        return (Some(url.to_owned()), after);
    }
    if ends_a_value(text) {
        return (None, text);
    }
    let Some(quotes) =
        [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|&quotes| text.starts_with(quotes))
    else {
        let (value, after) = text.split_at(bare_length(text));
        return (Some(as_ron_reads(value).unwrap_or_else(|| value.trim().to_owned())), after);
    };
    let line = text.char_indices().take(LONGEST_QUOTE).take_while(|&(_, c)| c != '\n');
    let closings = line.skip(1).filter(|(_, c)| quotes.contains(c));
    let mut readings = closings
        .map(|(at, c)| text.split_at(at + c.len_utf8()))
        .filter(|(_, after)| ends_a_value(after));
    // As RON if that can be done, and else as whatever stands between the quotes.
    let as_ron =
        readings.clone().take(4).find_map(|(quoted, after)| Some((as_ron_reads(quoted)?, after)));
    let swallows_a_field = |quoted: &str| {
        quoted.split(SEPARATORS).skip(1).any(|part| begins_a_field(part.trim_start()))
    };
    let as_typed = || {
        readings
            .next()
            .filter(|(quoted, _)| !swallows_a_field(quoted))
            .map(|(quoted, after)| (between_ends(quoted).to_owned(), after))
    };
    as_ron.or_else(as_typed).map_or((None, after_junk(text)), |(value, after)| (Some(value), after))
}

fn as_ron_reads(text: &str) -> Option<String> {
    ron::from_str::<String>(text).or_else(|_| ron::from_str::<char>(text).map(String::from)).ok()
}

fn between_ends(text: &str) -> &str {
    let mut inside = text.chars();
    inside.next();
    inside.next_back();
    inside.as_str()
}

fn bare_length(text: &str) -> usize {
    let (mut depth, mut is_after_space) = (0_usize, false);
    for (at, c) in text.char_indices() {
        let may_end =
            !c.is_whitespace() && (is_after_space || !c.is_alphanumeric() && c != '#' && c != '_');
        if c == '\n' || depth == 0 && may_end && ends_a_value(&text[at..]) {
            return at;
        }
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_after_space = c.is_whitespace();
    }
    text.len()
}
