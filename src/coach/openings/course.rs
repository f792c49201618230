//! The opening course that comes with the game.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::notation;
use crate::rules::{Board, Column, Game, Move, Player, Rules, Stacks};

/// The learner's, who is always player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn to_move_on(board: &Board) -> Self {
        Self::BOTH[board.discs() % 2]
    }

    pub fn is_to_move(self, board: &Board) -> bool {
        Self::to_move_on(board) == self
    }

    pub fn start(self) -> Game {
        Game::new(Rules::CLASSIC, Player::BOTH[self as usize])
    }
}

/// One move to know by heart.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub position: Game,
    pub column: Column,
}

impl Entry {
    pub fn side(&self) -> Side {
        Side::to_move_on(self.position.board())
    }

    /// Its move, on its position or the mirror image of that.
    pub fn column_on(&self, board: &Board) -> Column {
        suited(self.column, self.position.board(), board)
    }
}

/// What is taught at one go: a few new entries, and one way from the last of them to a plan.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// It ends with the plan's first move.
    pub game: Game,
    /// Its place in the course.
    pub index: usize,
    /// The entries that it passes through. At least the last is new.
    path: Vec<usize>,
}

impl Line {
    /// From the first move on.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &'static Entry> {
        self.path.iter().map(|&place| &course().entries[place])
    }

    /// The one that no earlier line has.
    pub fn last_entry(&self) -> &'static Entry {
        &course().entries[self.path[self.path.len() - 1]]
    }

    pub fn side(&self) -> Side {
        self.last_entry().side()
    }

    /// How many of its moves are to be learnt, the opponent's among them.
    pub fn head(&self) -> usize {
        self.last_entry().position.cursor() + 1
    }
}

/// Lines and entries are in the order in which they are taught.
#[derive(Default)]
pub struct Course {
    pub lines: Vec<Line>,
    pub entries: Vec<Entry>,
    places: HashMap<Stacks, usize>,
}

impl Course {
    /// Each line of `text` has the moves to learn, a tab, and the moves from there to a plan.
    pub fn parse(text: &str) -> Option<Self> {
        let mut course = Self::default();
        for line in text.lines() {
            let (head, tail) = line.split_once('\t')?;
            let first = Player::BOTH[1 - head.len() % 2];
            let game = notation::read_word(&[head, tail].concat(), Rules::CLASSIC, first).ok()?;
            let mut path = Vec::new();
            for moves in (0..head.len()).rev().step_by(2).rev() {
                let (position, column) = (game.up_to(moves), game.moves()[moves].dropped()?);
                let place = course.places.entry(position.board().likeness()).or_insert_with(|| {
                    course.entries.push(Entry { position, column });
                    course.entries.len() - 1
                });
                path.push(*place);
            }
            course.lines.push(Line { game, index: course.lines.len(), path });
        }
        Some(course)
    }

    /// By whatever order of moves, and mirrored or not.
    pub fn entry_at(&self, board: &Board) -> Option<&Entry> {
        let place =
            (board.rules() == Rules::CLASSIC).then(|| self.places.get(&board.likeness()))??;
        Some(&self.entries[*place])
    }

    /// The first that passes through `entry`.
    pub fn line_teaching(&self, entry: &Entry) -> Option<&Line> {
        self.lines.iter().find(|line| line.entries().any(|it| it == entry))
    }

    pub fn move_at(&self, board: &Board) -> Option<Column> {
        self.entry_at(board).map(|entry| entry.column_on(board))
    }

    /// Whether `played` is the course's move, or on a symmetric board its twin.
    pub fn agrees(&self, board: &Board, played: Move) -> bool {
        let after = |chosen| board.after(chosen).ok().map(|next| next.likeness());
        self.move_at(board).is_some_and(|column| after(column.into()) == after(played))
    }
}

pub fn course() -> &'static Course {
    static COURSE: LazyLock<Course> = LazyLock::new(|| {
        Course::parse(include_str!("../../../assets/openings.tsv"))
            .expect("a test reads the course")
    });
    &COURSE
}

/// What `column` on `known` is on `board`, which is the same position or its mirror image.
pub(super) fn suited(column: Column, known: &Board, board: &Board) -> Column {
    if known.stacks() == board.stacks() { column } else { board.size().mirrored(column) }
}
