//! A text with a game in each paragraph, or on each line.

use std::ops::Range;

use super::{Contents, MoveFault, NotationError, ReadOptions, Reading, Row, moves, single, words};
use crate::rules::{Column, Game, Size};

pub const MOST_GAMES: usize = 20_000;
/// Fewer are more likely a number, or a part of a longer list.
const FEWEST_MOVES: usize = 3;

pub type FoundGames = Result<Option<Contents>, NotationError>;

/// How to take a paragraph that reads both as one game and as a game on each line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    Joined,
    Apart,
}

#[derive(Clone)]
struct Piece {
    line: usize,
    span: Range<usize>,
}

pub fn read(text: &str, lines: Lines, options: ReadOptions) -> FoundGames {
    let paragraphs = pieces(text, &Piece { line: 1, span: 0..text.len() }, Lines::Joined);
    let (paragraphs, mut rows) = (games_among(text, paragraphs, options), Vec::new());
    if lines == Lines::Joined && paragraphs.len() == 1 {
        return Ok(None);
    }
    for (paragraph, options) in paragraphs {
        let joined = row(text, &paragraph, options);
        let may_part = lines == Lines::Apart || joined.game.is_err();
        let apart = may_part.then(|| each_line(text, &paragraph, &joined, options)).flatten();
        rows.extend(apart.unwrap_or_else(|| vec![joined]));
        if rows.len() > MOST_GAMES {
            break;
        }
    }
    refuse_odd_titles(&mut rows);
    if are_games(&rows) { listed(rows) } else { Ok(None) }
}

/// Among bare games, `Rating: 1523` is more likely a remark.
fn refuse_odd_titles(rows: &mut [Row]) {
    let titled = rows.iter().flat_map(|row| &row.game).filter(|it| !it.title.is_empty()).count();
    if 2 * titled <= rows.len() {
        for row in rows {
            if let Some(odd) = row.game.as_ref().ok().filter(|it| !it.title.is_empty()) {
                row.game = Err(NotationError::not_understood(&odd.title));
            }
        }
    }
}

/// `joined` is the paragraph as one game.
fn each_line(
    text: &str,
    paragraph: &Piece,
    joined: &Row,
    options: ReadOptions,
) -> Option<Vec<Row>> {
    let lines = pieces(text, paragraph, Lines::Apart);
    let lines = (lines.len() > 1).then(|| games_among(text, lines, options))?;
    let rows: Vec<_> = lines.iter().map(|(line, options)| row(text, line, *options)).collect();
    let boards = rows.iter().flat_map(|it| &it.game).filter(|it| it.is_board() && is_a_game(it));
    let has_boards = boards.count() > 1;
    let whole = &text[paragraph.span.clone()];
    let is_one = || are_rows_of_one(whole, &rows) || single::is_surely_a_board(whole, options);
    let is_word = |line: &str| line.len() < 6 && line.bytes().all(|it| it.is_ascii_lowercase());
    let holds = match joined.game {
        Ok(_) => rows.iter().all(|it| it.game.is_ok()),
        // Among games in digits, "cafe" may be a title.
        Err(NotationError::Move { fault: MoveFault::MixedStyles, .. }) => {
            !lines.iter().any(|(line, _)| is_word(&text[line.span.clone()]))
        }
        Err(_) => true,
    };
    (holds && are_games(&rows) && (has_boards || !is_one())).then_some(rows)
}

pub fn listed(rows: Vec<Row>) -> FoundGames {
    if rows.len() > MOST_GAMES {
        Err(NotationError::TooManyGames)
    } else {
        Ok(Some(Contents::Several(rows)))
    }
}

/// Whether it is too much to be a scrap of one game, or of one board.
pub fn is_a_game(reading @ Reading { game, .. }: &Reading) -> bool {
    if reading.is_board() {
        game.size().rows() > FEWEST_MOVES
    } else {
        game.cursor() >= FEWEST_MOVES
    }
}

fn are_games(rows: &[Row]) -> bool {
    let read: Vec<_> = rows.iter().flat_map(|row| &row.game).collect();
    let games = read.iter().filter(|it| is_a_game(it) || !it.tags.is_empty()).count();
    match read[..] {
        [only] => rows.len() == 2 && !only.is_board() && only.game.outcome().is_some(),
        _ => 2 * games > read.len(),
    }
}

/// Rows of a board in `0 1 2` or `A B` may read as short games, and so may those of a numbered list,
/// and each player's own moves.
pub fn are_rows_of_one(text: &str, rows: &[Row]) -> bool {
    let games = || rows.iter().flat_map(|row| &row.game).map(|it| &it.game);
    let is_of_cells = |(_, line): &(usize, &str)| {
        let signs = || line.chars().filter(|&c| !c.is_whitespace() && !",;".contains(c));
        // The first may be its number.
        signs().count() > 3
            && signs().skip(1).all(|c| !c.is_alphanumeric() || "012abAB".contains(c))
    };
    let is_numbered = |(index, game): (usize, &Game)| {
        game.cursor() <= 3
            && game.moves().first().and_then(|it| it.dropped()) == Column::from_index(index)
    };
    // A heading or a remark may be among them.
    let fewest = if text.contains('0') { 3 } else { 4 };
    let is_board = rows.len() < Size::MAX
        && words::lines(text).filter(is_of_cells).count()
            >= rows.len().saturating_sub(2).max(fewest)
        && games().filter(|it| it.outcome().is_some()).count() < rows.len();
    let is_a_player = |it: &Reading| {
        !it.title.is_empty() && !it.title.contains(char::is_numeric) && it.game.outcome().is_none()
    };
    let is_score_sheet = matches!(rows, [Row { game: Ok(one), .. }, Row { game: Ok(two), .. }]
        if is_a_player(one) && is_a_player(two) && one.game.cursor().abs_diff(two.game.cursor()) <= 1);
    is_board || is_score_sheet || games().enumerate().all(is_numbered)
}

fn row(text: &str, piece: &Piece, options: ReadOptions) -> Row {
    let text = &text[piece.span.clone()];
    let game = single::read(text, options).and_then(|mut readings| {
        readings.pop().filter(|_| readings.is_empty()).ok_or(NotationError::not_understood(text))
    });
    Row { line: piece.line, game }
}

/// The paragraphs or the lines of `whole`. None ends after a comma, or inside brackets or a comment.
fn pieces(text: &str, whole: &Piece, lines: Lines) -> Vec<Piece> {
    let (mut pieces, mut goes_on) = (Vec::<Piece>::new(), false);
    let (mut brackets, mut is_in_comment) = (0_usize, false);
    for (line, (at, content)) in (whole.line..).zip(words::lines(&text[whole.span.clone()])) {
        let start = whole.span.start + at;
        if content.trim().is_empty() {
            (goes_on, brackets) = (is_in_comment, 0);
            continue;
        }
        if let Some(piece) = pieces.last_mut().filter(|_| goes_on) {
            piece.span.end = start + content.len();
        } else {
            pieces.push(Piece { line, span: start..start + content.len() });
        }
        // A tag ends with its line, whatever it holds.
        let is_tag =
            !is_in_comment && content.starts_with('[') && content.trim_end().ends_with("\"]");
        let mut chars = if is_tag { "" } else { content }.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => _ = chars.next(),
                '{' | '}' => is_in_comment = c == '{',
                '(' | '[' if !is_in_comment => brackets += 1,
                ')' | ']' if !is_in_comment => brackets = brackets.saturating_sub(1),
                _ => {}
            }
        }
        goes_on = lines == Lines::Joined
            || is_in_comment
            || brackets > 0
            || content.trim_end().ends_with(',');
    }
    pieces
}

/// Joins each result to the game before it, and each heading to the game after it. The rules that the
/// first heading states hold for all.
fn games_among(
    text: &str,
    pieces: Vec<Piece>,
    mut options: ReadOptions,
) -> Vec<(Piece, ReadOptions)> {
    let (mut games, mut heading) = (Vec::<(Piece, ReadOptions)>::new(), None);
    for mut piece in pieces {
        let content = &text[piece.span.clone()];
        let facts = moves::facts_alone(content, options.rules)
            .filter(|_| single::read(content, options).is_err());
        match (facts, games.last_mut()) {
            (None, _) => {
                piece.span.start = heading.take().unwrap_or(piece.span.start);
                games.push((piece, options));
            }
            (Some(facts), Some((game, _))) if facts.are_closing() && heading.is_none() => {
                game.span.end = piece.span.end
            }
            (Some(facts), last) => {
                if last.is_none() {
                    options.rules = facts.rules;
                    options.from_zero = options.from_zero.or(facts.origin.is_zero());
                }
                heading.get_or_insert(piece.span.start);
            }
        }
        if games.len() > MOST_GAMES {
            break;
        }
    }
    games
}
