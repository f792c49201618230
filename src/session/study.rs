//! Lines of play as a tree, with comments. A place in it is the moves that lead there from the empty board.

use crate::rules::{Game, Move, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    root: Node,
    /// The moves of the game that it began from, if it did.
    pub played: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    comment: String,
    /// The main one first.
    branches: Vec<(Move, Node)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyError {
    TooManyMoves,
    CommentTooLong,
    TooManyComments,
}

/// Moves that are written in one run: up to a comment, or to where other moves were tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage<'a> {
    /// From the empty board to its last move.
    pub path: Vec<Move>,
    /// How many of those come before it.
    pub start: usize,
    /// How often its line has left a main one.
    pub nesting: usize,
    pub comment: &'a str,
}

impl Node {
    /// The branches of a node after which there are just these moves.
    fn line(moves: &[Move]) -> Vec<(Move, Self)> {
        moves.iter().rfold(Vec::new(), |branches, &chosen| {
            vec![(chosen, Self { branches, ..Self::default() })]
        })
    }

    fn branch(&self, chosen: Move) -> Option<usize> {
        self.branches.iter().position(|&(other, _)| other == chosen)
    }

    fn sum(&self, value: fn(&Self) -> usize) -> usize {
        value(self) + self.branches.iter().map(|(_, node)| node.sum(value)).sum::<usize>()
    }

    fn moves(&self) -> usize {
        self.sum(|node| node.branches.len())
    }

    fn characters(&self) -> usize {
        self.sum(|node| node.comment.chars().count())
    }

    /// Writes this node's line on, with each other move straight after the main one.
    fn write<'a>(&'a self, mut open: Passage<'a>, passages: &mut Vec<Passage<'a>>) {
        let (mut node, mut others) = (self, &[][..]);
        loop {
            if !node.comment.is_empty() || !others.is_empty() || node.branches.is_empty() {
                let (path, nesting) = (open.path.clone(), open.nesting);
                let next = Passage { start: path.len(), path, nesting, comment: "" };
                passages
                    .push(Passage { comment: &node.comment, ..std::mem::replace(&mut open, next) });
            }
            for (chosen, other) in others {
                let start = open.path.len() - 1;
                let path = [&open.path[..start], &[*chosen]].concat();
                Self::write(
                    other,
                    Passage { path, start, nesting: open.nesting + 1, comment: "" },
                    passages,
                );
            }
            let Some(((chosen, next), rest)) = node.branches.split_first() else { return };
            open.path.push(*chosen);
            (node, others) = (next, rest);
        }
    }
}

impl Study {
    /// With these, its file stays under the limit for a game.
    pub const MOST_MOVES: usize = Rules::MOST_MOVES;
    pub const LONGEST_COMMENT: usize = 500;
    pub const MOST_CHARACTERS: usize = 25_000;

    pub fn of_game(game: &Game) -> Self {
        let played = if game.has_played_moves() { game.history().to_vec() } else { Vec::new() };
        Self { root: Node { branches: Node::line(game.history()), ..Node::default() }, played }
    }

    fn node(&self, path: &[Move]) -> Option<&Node> {
        path.iter()
            .try_fold(&self.root, |node, &chosen| Some(&node.branches[node.branch(chosen)?].1))
    }

    fn node_mut(&mut self, path: &[Move]) -> Option<&mut Node> {
        path.iter().try_fold(&mut self.root, |node, &chosen| {
            node.branch(chosen).map(|at| &mut node.branches[at].1)
        })
    }

    pub fn has(&self, path: &[Move]) -> bool {
        self.node(path).is_some()
    }

    /// Whether the game that it began from went this way.
    pub fn was_played(&self, path: &[Move]) -> bool {
        self.played.starts_with(path)
    }

    /// A move that is new goes after those that were tried before it.
    pub fn add(&mut self, path: &[Move]) -> Result<(), StudyError> {
        let known = (0..=path.len()).rfind(|&length| self.has(&path[..length])).unwrap_or(0);
        if self.root.moves() + path.len() - known > Self::MOST_MOVES {
            return Err(StudyError::TooManyMoves);
        }
        if let Some(node) = self.node_mut(&path[..known]) {
            node.branches.extend(Node::line(&path[known..]));
        }
        Ok(())
    }

    /// `path`, and from there the main moves to the end.
    pub fn line_through(&self, path: &[Move]) -> Vec<Move> {
        let main = |node: &'_ Node| node.branches.first().map(|(chosen, _)| *chosen);
        let nodes = std::iter::successors(self.node(path), |node| Some(&node.branches.first()?.1));
        path.iter().copied().chain(nodes.filter_map(main)).collect()
    }

    /// The moves that have been tried after `path`, the main one first.
    pub fn moves_after(&self, path: &[Move]) -> Vec<Move> {
        self.node(path)
            .into_iter()
            .flat_map(|node| &node.branches)
            .map(|&(chosen, _)| chosen)
            .collect()
    }

    /// How many moves come before the last one of `path` that is not a main one.
    pub fn last_turning(&self, path: &[Move]) -> Option<usize> {
        (0..path.len())
            .rfind(|&at| self.node(&path[..at]).and_then(|node| node.branch(path[at])) > Some(0))
    }

    /// Makes the line of `path` the main one where it last turned off.
    pub fn promote(&mut self, path: &[Move]) {
        let Some(at) = self.last_turning(path) else { return };
        if let Some(node) = self.node_mut(&path[..at]) {
            let place = node.branch(path[at]).unwrap_or(0);
            node.branches[..=place].rotate_right(1);
        }
    }

    /// Removes the last move of `path` and all that follows it, unless the game was played so.
    pub fn delete(&mut self, path: &[Move]) {
        if let Some((last, before)) = path.split_last().filter(|_| !self.was_played(path))
            && let Some(node) = self.node_mut(before)
        {
            node.branches.retain(|(chosen, _)| chosen != last);
        }
    }

    /// Whether deleting `path` would take nothing but its last move.
    pub fn is_bare_end(&self, path: &[Move]) -> bool {
        self.node(path).is_none_or(|node| *node == Node::default())
    }

    pub fn comment(&self, path: &[Move]) -> &str {
        self.node(path).map_or("", |node| &node.comment)
    }

    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.passages(&[]).into_iter().map(|it| it.comment).filter(|it| !it.is_empty())
    }

    /// Line breaks and other controls become spaces.
    pub fn set_comment(&mut self, path: &[Move], text: &str) -> Result<(), StudyError> {
        let text = text.trim().replace(char::is_control, " ");
        let length = text.chars().count();
        if length > Self::LONGEST_COMMENT {
            return Err(StudyError::CommentTooLong);
        } else if self.root.characters() + length
            > Self::MOST_CHARACTERS + self.comment(path).chars().count()
        {
            return Err(StudyError::TooManyComments);
        }
        if let Some(node) = self.node_mut(path) {
            node.comment = text;
        }
        Ok(())
    }

    /// All that follows `path`, as a book would print it. The first has no move if `path` has a comment.
    pub fn passages(&self, path: &[Move]) -> Vec<Passage<'_>> {
        let mut passages = Vec::new();
        if let Some(node) = self.node(path) {
            node.write(
                Passage { path: path.to_vec(), start: path.len(), nesting: 0, comment: "" },
                &mut passages,
            );
        }
        passages.retain(|it| it.start < it.path.len() || !it.comment.is_empty());
        passages
    }

    /// Every line to its end, each before those that branch off it.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        let (mut lines, mut open) = (Vec::new(), vec![(Vec::new(), &self.root)]);
        while let Some((path, node)) = open.pop() {
            open.extend(
                node.branches
                    .iter()
                    .rev()
                    .map(|(chosen, next)| ([&path[..], &[*chosen]].concat(), next)),
            );
            lines.extend(node.branches.is_empty().then_some(path));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::spell;
    use crate::rules::testing::column;

    fn path(moves: &str) -> Vec<Move> {
        moves.chars().map(column).map(Move::Drop).collect()
    }

    fn printed(study: &Study) -> String {
        let passage = |it: Passage| {
            format!("{}{}{}", ">".repeat(it.nesting), spell(&it.path[it.start..]), it.comment)
        };
        study.passages(&[]).into_iter().map(passage).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn trying_a_move_erases_none_and_a_line_can_be_promoted_and_deleted() {
        let mut study = Study { played: path("DDE"), ..Study::default() };
        for moves in ["DDE", "DCC", "DCB", "DA", "DDEF"] {
            study.add(&path(moves)).unwrap();
        }
        study.set_comment(&path("DDE"), " !\n").unwrap();
        assert_eq!(printed(&study), "DD >CC >>B >A E! F");
        study.promote(&path("DCB"));
        assert_eq!(printed(&study), "DD >CB >>C >A E! F");
        study.promote(&path("DCB"));
        assert_eq!(study.line_through(&[]), path("DCB"));
        ["DD", "DC", "DDEF"].into_iter().for_each(|moves| study.delete(&path(moves)));
        assert_eq!(printed(&study), "DD >A E!");
    }

    #[test]
    fn what_is_past_a_limit_is_refused_and_changes_nothing() {
        let (mut study, rng) = (Study::default(), &mut fastrand::Rng::with_seed(1));
        let mut line =
            || (0..30).map(|_| Move::Drop(column(rng.char('A'..='G')))).collect::<Vec<_>>();
        while study.add(&line()).is_ok() {}
        assert!((Study::MOST_MOVES - 30..=Study::MOST_MOVES).contains(&study.root.moves()));
        assert_eq!(study.set_comment(&[], &"é".repeat(501)), Err(StudyError::CommentTooLong));
        let places = study.lines().into_iter().flat_map(|line| [line[..29].to_vec(), line]);
        let refusal =
            places.map(|path| study.set_comment(&path, &"é".repeat(500))).find(Result::is_err);
        assert_eq!(
            (refusal, study.root.characters()),
            (Some(Err(StudyError::TooManyComments)), Study::MOST_CHARACTERS)
        );
    }
}
