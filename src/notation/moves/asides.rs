//! What stands among the moves and is none: `{comments}`, `(variations)`, `[Tags "…"]` and `# remarks`.

use crate::notation::Tag;
use crate::notation::words::{self, LINE_ENDS};

/// Far more than a study may have.
const MOST_ASIDES: usize = 5_000;
const DEEPEST: usize = 200;

#[derive(Default)]
pub struct Annotated {
    /// With a space for each aside.
    pub text: String,
    /// Each with its place in `text`.
    pub asides: Vec<(usize, Aside)>,
    pub tags: Vec<Tag>,
}

pub enum Aside {
    Comment(String),
    /// In place of the move before it.
    Variation(Annotated),
}

impl Annotated {
    /// Without `has_asides`, braces and parentheses stay in the text.
    pub fn of(mut text: &str, has_asides: bool) -> Self {
        Self::up_to_its_end(&mut text, 0, &mut if has_asides { MOST_ASIDES } else { 0 })
    }

    fn up_to_its_end(rest: &mut &str, depth: usize, allowed: &mut usize) -> Self {
        let mut own = Self::default();
        while let Some(c) = rest.chars().next() {
            let line = || &rest[..rest.find(LINE_ENDS).unwrap_or(rest.len())];
            let last = own.text.chars().next_back();
            if c == '['
                && last.is_none_or(|it| LINE_ENDS.contains(&it))
                && let Some(tag) = tag(line())
            {
                own.tags.extend((own.tags.len() < MOST_ASIDES).then_some(tag));
                *rest = &rest[line().len()..];
                continue;
            } else if (c == '#' || rest.starts_with("//")) && last.is_none_or(char::is_whitespace) {
                // `#12` is only a number.
                let number = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                *rest = &rest[if (1..4).contains(&number) { 1 + number } else { line().len() }..];
                continue;
            }
            *rest = &rest[c.len_utf8()..];
            let aside = match c {
                ')' if depth > 0 => break,
                '{' | '(' if *allowed > 0 => {
                    *allowed -= 1;
                    match c {
                        '{' => up_to('}', rest).map(Aside::Comment),
                        _ => (depth < DEEPEST && own.may_branch(rest)).then(|| {
                            Aside::Variation(Self::up_to_its_end(rest, depth + 1, allowed))
                        }),
                    }
                }
                _ => None,
            };
            own.text.extend(if aside.is_some() { Some(' ') } else { words::plain(c) });
            own.asides.extend(aside.map(|aside| (own.text.len(), aside)));
        }
        own
    }

    /// Whether a parenthesis stands between a move and other moves.
    fn may_branch(&self, inside: &str) -> bool {
        let has_no_prose = |text: &str| {
            let is_prose = |it: &str| it.len() > 2 && it.contains(char::is_lowercase);
            text.contains(char::is_alphanumeric)
                && !text.split(|c: char| !c.is_alphabetic()).any(is_prose)
        };
        let before = self.text.trim_end().trim_end_matches(['!', '?']);
        let last_word = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        self.text.ends_with(char::is_whitespace)
            && !["1-0)", "0-1)", "1/2-", "½"].iter().any(|result| inside.starts_with(result))
            && has_no_prose(last_word)
            && inside.find(['(', ')', '{']).is_some_and(|end| has_no_prose(&inside[..end]))
    }
}

/// Takes the text before `end`, and `end` itself. A backslash makes a bracket or a backslash text.
fn up_to(end: char, rest: &mut &str) -> Option<String> {
    rest.find(end)?;
    let (mut chars, mut text) = (rest.chars(), String::new());
    loop {
        match chars.next()? {
            '\\' if chars.as_str().starts_with(crate::notation::write::ESCAPED) => {
                text.extend(chars.next())
            }
            c if c == end => break,
            c => text.push(c),
        }
    }
    *rest = chars.as_str();
    Some(text)
}

fn tag(line: &str) -> Option<Tag> {
    let (name, mut rest) = line.strip_prefix('[')?.split_once(" \"")?;
    let value = up_to('"', &mut rest).filter(|_| rest.trim() == "]")?;
    let is_name = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
    // Such a tag would give another start to the moves, or the moves themselves.
    (is_name && !["FEN", "Moves"].contains(&name)).then(|| Tag { name: name.to_owned(), value })
}
