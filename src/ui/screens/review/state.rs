//! Looking through a game's review.

use std::time::Duration;

use crate::app::{
    Action, Command, Exercise, Page, Permission, Screen, Shared, StudyStart, Walkthrough,
};
use crate::coach::{FollowUp, Illustration, Review, ReviewedMove, Scene, Yardstick};
use crate::engine::Level;
use crate::profile::{OwnPuzzle, ProgressChange};
use crate::rules::{Board, Game, PerPlayer, Player};
use crate::session::{Amendment, Record, Seat};
use crate::task::{Polled, Task};
use crate::text::msg;

/// With fewer cells left, there is nothing to try.
const FEWEST_CELLS_TO_ESCAPE: usize = 6;

/// A line that branches off at an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Better,
    Punishment,
}

enum Work {
    Reviewed(usize),
    Done {
        review: Review,
        /// After these numbers of moves, one side wins by answering every move.
        follow_ups: Vec<usize>,
    },
}

pub struct ReviewScreen {
    /// The game, with its cursor after the selected move.
    record: Record,
    work: Task<Work>,
    /// Only one error is shown, to be tried again.
    pub is_brief: bool,
    pub has_tried_again: bool,
    yardstick: Yardstick,
    selection: Selection,
    variation: Option<(Variation, Walkthrough)>,
}

/// What there is to show of the selected move.
#[derive(Default)]
struct Selection {
    scene: Option<Scene>,
    better: Vec<Scene>,
    punishment: Vec<Scene>,
    escape: Option<Game>,
}

/// A person who plays the computer is taken to be about as strong, short of perfect.
fn level_of(record: &Record) -> Level {
    record
        .seats
        .0
        .iter()
        .find_map(Seat::level)
        .map_or(Level::Medium, |level| level.named().min(Level::Hard))
}

fn is_worth_escaping(board: &Board) -> bool {
    board.empty_cells() >= FEWEST_CELLS_TO_ESCAPE && FollowUp::of(board).is_some()
}

impl ReviewScreen {
    pub fn new(record: &Record, shared: &mut Shared) -> Self {
        if record.study.is_none() {
            shared.amend(record, Amendment::Help);
        }
        let (game, level) = (record.game.at_end(), level_of(record));
        let work = shared.searches.start(move |solver, budget, report| {
            let review =
                Review::of(&game, level, solver, budget, &mut |done| report(Work::Reviewed(done)))?;
            let follow_ups = (game.reconstructed()..game.cursor())
                .filter(|&moves| is_worth_escaping(&game.board_after(moves)));
            Some(Work::Done { review, follow_ups: follow_ups.collect() })
        });
        let (yardstick, selection) = (Yardstick::Practical, Selection::default());
        Self {
            record: record.at_end(),
            work,
            is_brief: false,
            has_tried_again: false,
            yardstick,
            selection,
            variation: None,
        }
    }

    #[must_use]
    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// The main moment. A brief review prefers one that can be tried again.
    fn opening(&self, review: &Review) -> Option<usize> {
        let retries: Vec<_> = self.own_errors().map(|it| it.position.cursor() + 1).collect();
        let retry =
            review.moment_numbers().find(|it| retries.contains(it)).or(retries.last().copied());
        retry.filter(|_| self.is_brief).or(review.moment_numbers().next())
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The one person at this computer, who can be spoken to.
    pub fn reader(&self) -> Option<Player> {
        let is_person = |player: Player| self.record.seats[player].is_person();
        Player::BOTH.into_iter().find(|&it| is_person(it) && !is_person(it.opponent()))
    }

    pub fn level(&self) -> Level {
        level_of(&self.record)
    }

    pub fn yardstick(&self) -> Yardstick {
        self.yardstick
    }

    pub fn review(&self) -> Option<&Review> {
        if let Some(Work::Done { review, .. }) = self.work.answer() { Some(review) } else { None }
    }

    /// How many moves are reviewed, while that goes on.
    pub fn progress(&self) -> Option<usize> {
        let done = if let Some(Work::Reviewed(done)) = self.work.answer() { *done } else { 0 };
        self.work.is_working().then_some(done)
    }

    pub fn has_failed(&self) -> bool {
        self.work.has_failed()
    }

    pub fn selected(&self) -> Option<&ReviewedMove> {
        self.review()?.of_move(self.record.game.cursor())
    }

    pub fn variation(&self) -> Option<&(Variation, Walkthrough)> {
        self.variation.as_ref()
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.variation.as_ref().map(|(_, line)| line.scene()).or(self.selection.scene.as_ref())
    }

    pub fn shown(&self) -> &Game {
        self.scene().map_or(&self.record.game, |scene| &scene.game)
    }

    /// Whether there is a step back, and one forward.
    fn can_step(&self) -> [bool; 2] {
        match &self.variation {
            Some((_, line)) => line.can_step(),
            None => [self.record.game.cursor() > 0, self.record.game.has_later_moves()],
        }
    }

    pub fn scenes_of(&self, variation: Variation) -> &[Scene] {
        match variation {
            Variation::Better => &self.selection.better,
            Variation::Punishment => &self.selection.punishment,
        }
    }

    /// A position from which one side wins by answering every move.
    pub fn escape(&self) -> Option<Exercise> {
        self.selection.escape.clone().map(Exercise::Escape)
    }

    /// Whether there is one here or anywhere in the game, which is rare.
    pub fn has_an_escape(&self) -> bool {
        self.selection.escape.is_some()
            || matches!(self.work.answer(), Some(Work::Done { follow_ups, .. }) if !follow_ups.is_empty())
    }

    /// The errors of a person that have a visible reason.
    fn own_errors(&self) -> impl Iterator<Item = OwnPuzzle> {
        let moves = self.review().into_iter().flat_map(Review::numbered);
        let by_people = moves.filter(|(_, it)| self.record.seats[it.player].is_person());
        by_people.filter_map(|(number, reviewed)| {
            let fault = reviewed.fault.as_ref().filter(|fault| fault.makes_a_puzzle())?;
            Some(OwnPuzzle {
                position: self.record.game.up_to(number - 1),
                played: fault.played.dropped(),
            })
        })
    }

    pub fn has_errors_to_retry(&self) -> bool {
        self.own_errors().next().is_some()
    }

    /// The selected error of a person, or else their first, and then those after it.
    pub fn errors_to_retry(&self) -> Vec<Exercise> {
        let is_selected = |own: OwnPuzzle| own.position.cursor() + 1 == self.record.game.cursor();
        let skipped = self.own_errors().position(is_selected).unwrap_or(0);
        let most = if self.is_brief { 1 } else { usize::MAX };
        self.own_errors().skip(skipped).take(most).map(Exercise::OwnError).collect()
    }

    fn go_to(&mut self, cursor: usize) {
        self.variation = None;
        self.record.game.go_to(cursor);
        self.selection = self.selected().map(|it| self.select(it)).unwrap_or_default();
    }

    fn select(&self, reviewed: &ReviewedMove) -> Selection {
        let mut before = self.record.game.clone();
        before.undo();
        let Illustration { scene, better, sequel } =
            Illustration::of(&before, &reviewed.comment(self.yardstick));
        let in_lines = sequel.first().into_iter().chain(better.first());
        let in_line = in_lines.map(|scene| &scene.game).find(|it| is_worth_escaping(it.board()));
        let escape = in_line.cloned().or_else(|| self.nearest_follow_up());
        Selection { scene: Some(scene), better, punishment: sequel, escape }
    }

    /// In the game: here or later, or failing that earlier.
    fn nearest_follow_up(&self) -> Option<Game> {
        let Work::Done { follow_ups, .. } = self.work.answer()? else { return None };
        let later = follow_ups.iter().find(|&&moves| moves >= self.record.game.cursor());
        Some(self.record.game.at_end().up_to(*later.or(follow_ups.first())?))
    }

    pub(super) fn measure_by(&mut self, yardstick: Yardstick) {
        self.yardstick = yardstick;
        self.go_to(self.record.game.cursor());
    }

    fn step(&mut self, by: isize) {
        match &mut self.variation {
            Some((_, line)) => line.step(by),
            None => self.go_to(self.record.game.cursor().saturating_add_signed(by)),
        }
    }

    /// Shows a variation, or hides it if it is showing.
    pub(super) fn toggle(&mut self, variation: Variation) {
        let is_showing = self.variation.as_ref().is_some_and(|(shown, _)| *shown == variation);
        let line = Walkthrough::new(self.scenes_of(variation).to_vec(), 0).filter(|_| !is_showing);
        self.variation = line.map(|line| (variation, line));
    }
}

impl Screen for ReviewScreen {
    /// When the review arrives, it opens on its main moment and gives each person their puzzles.
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        let has_arrived = self.work.poll() == Polled::Answered;
        let opening = self.opening(self.review().filter(|_| has_arrived)?);
        self.go_to(opening.unwrap_or(usize::MAX));
        for player in Player::BOTH {
            let own = self.own_errors().filter(|it| it.position.board().to_move() == player);
            let own: Vec<_> = own.collect();
            if let Some(name) = self.record.seats[player].name().filter(|_| !own.is_empty()) {
                shared.library.change_progress(name, ProgressChange::OwnPuzzles(own));
            }
        }
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.work.is_working()
    }

    fn permits(&self, command: Command, _: &Shared) -> Permission {
        match command {
            _ if self.is_brief => Permission::only_if(command == Command::Review),
            Command::Undo => Permission::only_if(self.can_step()[0]),
            Command::Redo => Permission::only_if(self.can_step()[1]),
            Command::GoTo(_) | Command::Explore => Permission::Granted,
            Command::Analysis => Permission::DeniedBecause(msg!("no-analysis-here")),
            _ => Permission::Denied,
        }
    }

    fn obey(&mut self, command: Command, _: &mut Shared) -> Option<Action> {
        match command {
            Command::Review => self.is_brief = false,
            Command::Undo => self.step(-1),
            Command::Redo => self.step(1),
            Command::GoTo(cursor) => self.go_to(cursor),
            Command::Explore => {
                let (record, shown) = (self.record.at_end(), self.shown().clone().into());
                let start =
                    StudyStart::Exploring { record, shown, way_back: msg!("back-to-the-review") };
                return Some(Action::OpenOver(Page::from(start)));
            }
            _ => {}
        }
        None
    }

    fn step_out(&mut self) -> bool {
        self.variation.take().is_some()
    }

    fn game<'a>(&'a self, _: &'a Shared) -> Option<&'a Game> {
        Some(self.shown())
    }

    fn seats(&self, _: &Shared) -> PerPlayer<Seat> {
        self.record.seats.clone()
    }

    fn record(&self, _: &Shared) -> Option<Record> {
        Some(self.record.at_end())
    }
}
