//! What a person knows of the opening course, and how they have beaten Master.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use fastrand::Rng;

use super::repeat::{INTERVALS, PuzzleKey, Repeat};
use crate::coach::openings::{Chapter, Entry, Line, course};
use crate::rules::Game;

/// Master varies for no longer than this.
const KEPT_MOVES: usize = 12;
/// A move that has been right on this many later days is known.
const ROUNDS_TO_KNOW: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    New,
    Due,
    Learning,
    Known,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire {
    /// By the position of each entry that has been played from memory.
    pub moves: HashMap<PuzzleKey, Repeat>,
    /// The beginnings of unaided wins over Master, each once.
    pub wins: Vec<PuzzleKey>,
}

impl Repertoire {
    pub fn knowledge(&self, entry: &Entry, today: NaiveDate) -> Knowledge {
        match self.moves.get(&PuzzleKey::of(&entry.position)) {
            None => Knowledge::New,
            Some(repeat) if repeat.due <= today => Knowledge::Due,
            Some(repeat) if repeat.round < ROUNDS_TO_KNOW => Knowledge::Learning,
            Some(_) => Knowledge::Known,
        }
    }

    pub fn has_met(&self, entry: &Entry) -> bool {
        self.moves.contains_key(&PuzzleKey::of(&entry.position))
    }

    pub fn has_learnt(&self, line: &Line) -> bool {
        self.has_met(line.last_entry())
    }

    pub fn moves_met(&self) -> usize {
        course().entries.iter().filter(|entry| self.has_met(entry)).count()
    }

    /// Learnt lines that together pass through every move that is due, and not always the same ones.
    pub fn due_lines(&self, today: NaiveDate, rng: &mut Rng) -> Vec<&'static Line> {
        let mut lines: Vec<_> = course().lines.iter().filter(|it| self.has_learnt(it)).collect();
        let is_due = |entry: &&Entry| self.knowledge(entry, today) == Knowledge::Due;
        rng.shuffle(&mut lines);
        lines.sort_by_cached_key(|line| usize::MAX - line.entries().filter(is_due).count());
        let mut covered = HashSet::new();
        lines.retain(|line| {
            let before = covered.len();
            covered.extend(line.entries().filter(is_due).map(|it| PuzzleKey::of(&it.position)));
            covered.len() > before
        });
        lines
    }

    /// Unlike a puzzle, a move never stops coming back.
    pub(super) fn recall(&mut self, key: &PuzzleKey, day: NaiveDate) {
        match self.moves.get(key) {
            Some(repeat) if repeat.due > day => {}
            Some(repeat) => {
                self.schedule(key, day, repeat.round.saturating_add(1).min(INTERVALS.len() - 1))
            }
            None => self.schedule(key, day, 0),
        }
    }

    pub(super) fn schedule(&mut self, key: &PuzzleKey, day: NaiveDate, round: usize) {
        self.moves.extend(Repeat::after(day, round).map(|repeat| (key.clone(), repeat)));
    }

    pub(super) fn add_win(&mut self, game: &PuzzleKey) {
        let mut beginning = game.clone();
        beginning.moves.truncate(KEPT_MOVES);
        if !self.wins.contains(&beginning) {
            self.wins.push(beginning);
        }
    }

    pub fn won_games(&self) -> impl Iterator<Item = Game> {
        self.wins.iter().map(PuzzleKey::position)
    }

    pub fn has_beaten(&self, defence: &Game) -> bool {
        let likeness = defence.board().likeness();
        let mut long = self.won_games().filter(|it| it.cursor() >= defence.cursor());
        long.any(|game| game.board_after(defence.cursor()).likeness() == likeness)
    }

    pub fn defences_beaten(&self) -> usize {
        Chapter::main_defences().iter().filter(|it| self.has_beaten(it)).count()
    }

    pub fn has_passed_the_exam(&self) -> bool {
        self.defences_beaten() == Chapter::MAIN_DEFENCES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_returns_at_growing_intervals_for_ever_and_an_error_starts_them_again() {
        let (entry, mut repertoire) = (&course().entries[0], Repertoire::default());
        let (key, mut returns) = (PuzzleKey::of(&entry.position), Vec::new());
        for (number, day) in NaiveDate::default().iter_days().take(150).enumerate() {
            if repertoire.knowledge(entry, day) == Knowledge::Due {
                returns.push(number);
            }
            if number == 11 {
                repertoire.schedule(&key, day, 0);
            }
            repertoire.recall(&key, day);
        }
        assert_eq!(returns, [1, 4, 11, 12, 15, 22, 38, 73, 108, 143]);
    }

    #[test]
    fn the_due_lines_pass_through_every_due_move_and_through_none_that_is_new() {
        let (rng, mut repertoire) = (&mut Rng::with_seed(1), Repertoire::default());
        let days: Vec<_> = NaiveDate::default().iter_days().take(3).collect();
        for entry in course().lines[..30].iter().flat_map(Line::entries) {
            repertoire.recall(&PuzzleKey::of(&entry.position), days[rng.usize(..2)]);
        }
        let lines = repertoire.due_lines(days[1], rng);
        for entry in &course().entries {
            let is_drilled = lines.iter().any(|line| line.entries().any(|it| it == entry));
            match repertoire.knowledge(entry, days[1]) {
                Knowledge::New => assert!(!is_drilled),
                Knowledge::Due => assert!(is_drilled),
                Knowledge::Learning | Knowledge::Known => {}
            }
        }
        assert!((1..30).contains(&lines.len()) && repertoire.due_lines(days[0], rng).is_empty());
    }
}
