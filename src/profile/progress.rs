//! Which puzzles and lessons are done, which are to come back, and the puzzles made from the player's own errors.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use chrono::NaiveDate;

use super::rating::RoundedRating;
use super::repeat::{PuzzleKey, Repeat};
use super::{Owner, Rating, Repertoire};
use crate::coach::openings::{Line, course};
use crate::coach::{self, LESSONS, Lesson};
use crate::notation;
use crate::rules::{Column, Game};

/// Beyond this, the oldest own puzzle makes room.
const MOST_OWN: usize = 500;
/// Of a former puzzle, for someone who has tried no other. The first ones offered are easy.
const UNKNOWN_HARDNESS: usize = 25;

/// Whether `key` is of a puzzle or a lesson that comes with the game.
fn is_built_in(key: &PuzzleKey) -> bool {
    hardness(key).is_some() || LESSONS.iter().any(|it| PuzzleKey::of(&it.key()) == *key)
}

fn hardness(key: &PuzzleKey) -> Option<usize> {
    static ALL: LazyLock<HashMap<PuzzleKey, usize>> = LazyLock::new(|| {
        coach::collection().iter().map(|it| (PuzzleKey::of(&it.position), it.hardness)).collect()
    });
    ALL.get(key).copied()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    /// Before the error.
    pub position: Game,
    /// The error, which version 1 did not store.
    pub played: Option<Column>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub solved: HashSet<PuzzleKey>,
    /// Oldest first.
    pub own_puzzles: Vec<OwnPuzzle>,
    /// Those that were missed at the first try, and are still to come back.
    pub repeats: HashMap<PuzzleKey, Repeat>,
    /// Those that were missed at the first try, and have come back often enough.
    pub relearned: HashSet<PuzzleKey>,
    /// A day's puzzle depends on what is solved, so it is fixed before that changes.
    pub daily: Option<(NaiveDate, PuzzleKey)>,
    pub streak: Option<Streak>,
    /// After the last first try at a puzzle.
    pub rating: Option<RoundedRating>,
    /// The most puzzles in a row without a miss, each harder than the last.
    pub best_run: usize,
    pub repertoire: Repertoire,
}

pub type AllProgress = BTreeMap<Owner, Progress>;

/// Days in a row on which something was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub last_day: NaiveDate,
    pub days: usize,
    pub best: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Solved(PuzzleKey, NaiveDate),
    Missed(PuzzleKey, NaiveDate),
    Daily(PuzzleKey, NaiveDate),
    OwnPuzzles(Vec<OwnPuzzle>),
    Run(usize),
    /// The opening course's moves in these positions were played from memory.
    Recalled(Vec<PuzzleKey>, NaiveDate),
    Forgot(PuzzleKey, NaiveDate),
    BeatMaster(PuzzleKey),
}

impl Progress {
    pub fn is_solved(&self, position: &Game) -> bool {
        self.solved.contains(&PuzzleKey::of(position))
    }

    pub fn lessons_done(&self) -> usize {
        LESSONS.iter().filter(|it| self.is_solved(&it.key())).count()
    }

    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        LESSONS.iter().find(|it| !self.is_solved(&it.key()))
    }

    /// One that would have spared an error in a game comes first.
    pub fn next_line(&self) -> Option<&'static Line> {
        let missed =
            self.own_puzzles.iter().rev().filter_map(|it| course().entry_at(it.position.board()));
        let mut unknown = missed.filter(|it| !self.repertoire.has_met(it));
        unknown
            .find_map(|entry| course().line_teaching(entry))
            .or_else(|| course().lines.iter().find(|it| !self.repertoire.has_learnt(it)))
    }

    pub fn has_tried(&self, position: &Game) -> bool {
        let key = PuzzleKey::of(position);
        self.solved.contains(&key) || self.repeats.contains_key(&key)
    }

    pub fn has_own(&self, position: &Game) -> bool {
        self.own_puzzles.iter().any(|known| known.position == *position)
    }

    fn was_missed(&self, key: &PuzzleKey) -> bool {
        self.repeats.contains_key(key) || self.relearned.contains(key)
    }

    pub fn is_due(&self, position: &Game, today: NaiveDate) -> bool {
        !self.repeats.is_empty()
            && self.repeats.get(&PuzzleKey::of(position)).is_some_and(|repeat| repeat.due <= today)
    }

    /// The streak lasts until a whole day has passed without a solution.
    pub fn days_in_a_row(&self, today: NaiveDate) -> usize {
        self.streak.filter(|it| (today - it.last_day).num_days() <= 1).map_or(0, |it| it.days)
    }

    /// The tried puzzles that the collection no longer has.
    pub fn former_puzzles(&self) -> Vec<Game> {
        let own: HashSet<_> =
            self.own_puzzles.iter().map(|it| PuzzleKey::of(&it.position)).collect();
        let tried: HashSet<_> = self.solved.iter().chain(self.repeats.keys()).collect();
        let former = tried.into_iter().filter(|key| !is_built_in(key) && !own.contains(key));
        let mut positions: Vec<_> = former
            .map(PuzzleKey::position)
            .filter(|it| coach::is_puzzle_like(it.board()))
            .collect();
        positions.sort_by_cached_key(notation::letters);
        positions
    }

    /// Apart from lessons and the player's own errors.
    pub fn puzzles_solved(&self) -> usize {
        let former = self.former_puzzles();
        let positions = coach::collection().iter().map(|it| &it.position).chain(&former);
        positions.filter(|it| self.is_solved(it)).count()
    }

    /// Only the first try of each puzzle counts.
    pub fn puzzle_rating(&self) -> Option<Rating> {
        self.rating.map(Rating::from).or_else(|| self.rating_of_the_tries())
    }

    /// For a file with tries but no rating. Their order is not known, so the easiest come first.
    fn rating_of_the_tries(&self) -> Option<Rating> {
        if self.solved.is_empty() && self.repeats.is_empty() {
            return None;
        }
        let at_first_try = |position: &Game| !self.was_missed(&PuzzleKey::of(position));
        let puzzles = coach::collection().iter().filter(|it| self.has_tried(&it.position));
        let mut tries: Vec<_> =
            puzzles.map(|it| (it.hardness, at_first_try(&it.position))).collect();
        tries.sort_by_key(|&(hardness, _)| hardness);
        let former = self.former_puzzles();
        let former: Vec<_> =
            former.iter().map(at_first_try).map(|it| (usual_hardness(&tries, it), it)).collect();
        tries.extend(former);
        tries.sort_by_key(|&(hardness, _)| hardness);
        tries.into_iter().fold(None, |rating: Option<Rating>, (hardness, is_solved)| {
            Some(rating.unwrap_or_default().after(Rating::of_hardness(hardness), Some(is_solved)))
        })
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match *change {
            ProgressChange::Solved(ref key, _) => self.rate(key, true),
            ProgressChange::Missed(ref key, _) => self.rate(key, false),
            _ => {}
        }
        match *change {
            ProgressChange::Solved(ref key, day) => {
                self.solved.insert(key.clone());
                self.extend_streak(day);
                if let Some(repeat) = self.repeats.get(key).filter(|repeat| repeat.due <= day) {
                    self.schedule(key, Repeat::after(day, repeat.round.saturating_add(1)));
                }
            }
            // Trying out other moves in a puzzle that was solved at once costs nothing.
            ProgressChange::Missed(ref key, _)
                if self.solved.contains(key) && !self.was_missed(key) => {}
            ProgressChange::Missed(ref key, day) => self.schedule(key, Repeat::after(day, 0)),
            ProgressChange::Daily(ref key, day) => self.daily = Some((day, key.clone())),
            ProgressChange::OwnPuzzles(ref puzzles) => self.add_own(puzzles),
            ProgressChange::Run(length) => self.best_run = self.best_run.max(length),
            ProgressChange::Recalled(ref keys, day) => {
                keys.iter().for_each(|key| self.repertoire.recall(key, day));
                self.extend_streak(day);
            }
            ProgressChange::Forgot(ref key, day) => self.repertoire.schedule(key, day, 0),
            ProgressChange::BeatMaster(ref game) => self.repertoire.add_win(game),
        }
    }

    fn rate(&mut self, key: &PuzzleKey, is_solved: bool) {
        let is_new = !self.solved.contains(key) && !self.was_missed(key);
        if let Some(hardness) = hardness(key).filter(|_| is_new) {
            let before = self.puzzle_rating().unwrap_or_default();
            self.rating = Some(before.after(Rating::of_hardness(hardness), Some(is_solved)).into());
        }
    }

    fn extend_streak(&mut self, day: NaiveDate) {
        if self.streak.is_none_or(|streak| streak.last_day != day) {
            let days = self.days_in_a_row(day).saturating_add(1);
            let best = self.streak.map_or(0, |streak| streak.best).max(days);
            self.streak = Some(Streak { last_day: day, days, best });
        }
    }

    fn schedule(&mut self, key: &PuzzleKey, repeat: Option<Repeat>) {
        self.repeats.remove(key);
        self.relearned.remove(key);
        match repeat {
            Some(repeat) => drop(self.repeats.insert(key.clone(), repeat)),
            None => drop(self.relearned.insert(key.clone())),
        }
    }

    fn add_own(&mut self, puzzles: &[OwnPuzzle]) {
        for puzzle in puzzles {
            if !self.has_own(&puzzle.position) {
                self.own_puzzles.push(puzzle.clone());
            }
        }
        let excess = self.own_puzzles.len().saturating_sub(MOST_OWN);
        for oldest in self.own_puzzles.drain(..excess) {
            let key = PuzzleKey::of(&oldest.position);
            self.solved.remove(&key);
            self.repeats.remove(&key);
            self.relearned.remove(&key);
        }
    }
}

/// A former puzzle's hardness is not stored, so it gets the median of the sorted `tries` that ended
/// alike, or else of all.
fn usual_hardness(tries: &[(usize, bool)], is_solved: bool) -> usize {
    let alike: Vec<_> = tries.iter().filter(|it| it.1 == is_solved).collect();
    let median = alike.get(alike.len() / 2).copied().or(tries.get(tries.len() / 2));
    median.map_or(UNKNOWN_HARDNESS, |&(hardness, _)| hardness)
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;
    use crate::rules::Size;
    use crate::rules::testing::game_on;

    #[test]
    fn a_streak_counts_days_and_ends_with_a_day_missed() {
        let (key, mut progress) =
            (PuzzleKey::of(&game_on(Size::STANDARD, "DD")), Progress::default());
        let day = |day| NaiveDate::from_ymd_opt(2026, 1, day).unwrap();
        for number in [1, 2, 2, 3, 5, 6] {
            progress.apply(&ProgressChange::Solved(key.clone(), day(number)));
        }
        assert_eq!([6, 7, 8].map(|it| progress.days_in_a_row(day(it))), [2, 2, 0]);
        assert_eq!(progress.streak.unwrap().best, 3);
    }

    #[test]
    fn only_the_first_try_at_a_puzzle_is_rated() {
        let key = PuzzleKey::of(&coach::collection()[0].position);
        let (rng, tries) =
            (&mut fastrand::Rng::with_seed(1), [ProgressChange::Missed, ProgressChange::Solved]);
        let ratings = tries.map(|first| {
            let (mut progress, mut day) = (Progress::default(), NaiveDate::default());
            progress.apply(&first(key.clone(), day));
            let rating = progress.puzzle_rating().unwrap();
            for _ in 0..200 {
                day = day + Days::new(rng.u64(..60));
                progress.apply(&tries[usize::from(rng.u8(..10) > 0)](key.clone(), day));
                assert_eq!(progress.puzzle_rating(), Some(rating));
            }
            rating.points()
        });
        assert!(ratings[0] < ratings[1]);
    }

    #[test]
    fn a_former_puzzle_is_rated_like_the_others_that_were_tried() {
        let rating = |positions: [&Game; 2]| {
            let mut progress = Progress::default();
            for position in positions {
                progress
                    .apply(&ProgressChange::Solved(PuzzleKey::of(position), NaiveDate::default()));
            }
            progress.rating_of_the_tries().unwrap()
        };
        let mut equals =
            coach::collection().iter().filter(|it| it.hardness == 40).map(|it| &it.position);
        let (one, two) = (equals.next().unwrap(), equals.next().unwrap());
        let former = &game_on(Size::STANDARD, "CECEEDGDCCDGBE");
        assert_eq!(rating([one, former]), rating([one, two]));
    }

    #[test]
    fn a_missed_puzzle_returns_after_growing_intervals_and_a_new_miss_starts_again() {
        let (position, mut progress) = (game_on(Size::STANDARD, "DDEE"), Progress::default());
        let key = PuzzleKey::of(&position);
        let days = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days().take(200);
        let mut returns = Vec::new();
        for (number, day) in days.enumerate() {
            if progress.is_due(&position, day) {
                returns.push(number);
            }
            if [0, 4].contains(&number) {
                progress.apply(&ProgressChange::Missed(key.clone(), day));
            }
            progress.apply(&ProgressChange::Solved(key.clone(), day));
        }
        assert_eq!(returns, [1, 4, 5, 8, 15, 31, 66]);
    }
}
