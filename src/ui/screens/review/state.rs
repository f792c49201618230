//! Looking through a game's review.

use std::time::Duration;

use crate::app::{
    Action, Command, Exercise, Page, Permission, Screen, Shared, StudyStart, Walkthrough,
};
use crate::coach::openings::{Departure, course};
use crate::coach::{
    Audience, Fault, Finish, FollowUp, Idea, Illustration, Plan, Review, ReviewedMove, Scene,
    Stakes,
};
use crate::engine::Level;
use crate::profile::{OwnPuzzle, ProgressChange, PuzzleKey};
use crate::rules::{Board, Game, Outcome, PerPlayer, Player};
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
    /// The graph and the moves, in place of the pictures.
    pub shows_details: bool,
    selection: Selection,
    variation: Option<(Variation, Walkthrough)>,
}

/// What there is to show of the selected move.
#[derive(Default)]
struct Selection {
    scene: Option<Scene>,
    better: Vec<Scene>,
    punishment: Vec<Scene>,
    escape: Option<Exercise>,
}

/// A person who plays the computer is taken to be about as strong, short of perfect.
fn audience(Record { seats, .. }: &Record) -> Audience {
    let level = seats.0.iter().find_map(Seat::level);
    let is_alone = |&side: &Player| seats[side].is_person() && !seats[side.opponent()].is_person();
    Audience {
        level: level.map_or(Level::Medium, |level| level.named().min(Level::Hard)),
        is_person: PerPlayer::from_fn(|side| seats[side].level().is_none()),
        reader: Player::BOTH.into_iter().find(is_alone),
    }
}

fn is_worth_escaping(board: &Board) -> bool {
    board.empty_cells() >= FEWEST_CELLS_TO_ESCAPE && FollowUp::of(board).is_some()
}

impl ReviewScreen {
    pub fn new(record: &Record, shared: &mut Shared) -> Self {
        if record.study.is_none() {
            shared.amend(record, Amendment::Help);
        }
        let (game, audience) = (record.game.at_end(), audience(record));
        let work = shared.searches.start(move |solver, budget, report| {
            let review = Review::of(&game, audience, solver, budget, &mut |done| {
                report(Work::Reviewed(done))
            })?;
            let follow_ups = (game.reconstructed()..game.cursor())
                .filter(|&moves| is_worth_escaping(&game.board_after(moves)));
            Some(Work::Done { review, follow_ups: follow_ups.collect() })
        });
        Self {
            record: record.at_end(),
            work,
            is_brief: false,
            has_tried_again: false,
            shows_details: false,
            selection: Selection::default(),
            variation: None,
        }
    }

    #[must_use]
    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// The main moment. A brief review wants one that can be tried again.
    fn opening(&self, review: &Review) -> Option<usize> {
        let mut moments = review.moments.iter().map(|it| it.number);
        if !self.is_brief {
            return moments.next();
        }
        let own: Vec<_> = self.own_faults().map(|(number, _)| number).collect();
        moments.find(|it| own.contains(it))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn audience(&self) -> Audience {
        audience(&self.record)
    }

    /// For the reader, or between two people for the loser.
    pub fn departure(&self) -> Option<Departure> {
        let game = self.record.game.at_end();
        let loser = game.outcome().and_then(Outcome::winner).map(Player::opponent);
        Departure::of(&game, self.audience().reader.or(loser).unwrap_or(game.first()))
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
        self.selection.escape.clone()
    }

    /// The position after the selected move or the better one, as the side that can win it.
    pub fn play_out(&self) -> Option<Exercise> {
        let reviewed = self.selected().filter(|it| it.assessment.is_proven)?;
        let (game, side, value) = match &self.variation {
            Some((Variation::Better, _)) => {
                let before = self.record.game.up_to(self.record.game.cursor() - 1);
                (
                    before.followed_by([reviewed.fault.as_ref()?.better]),
                    reviewed.player,
                    reviewed.assessment.best,
                )
            }
            _ => {
                let side = reviewed.winner()?.unwrap_or(reviewed.player);
                let value = reviewed.assessment.played;
                let value = if side == reviewed.player { value } else { -value };
                (self.record.game.up_to(self.record.game.cursor()), side, value)
            }
        };
        let is_open = game.outcome().is_none() && game.board().rules().has_only_drops();
        is_open.then_some(Exercise::PlayOut(game, side, value.prospect()))
    }

    /// The faults of people, each with its move's number.
    fn own_faults(&self) -> impl Iterator<Item = (usize, &Fault)> {
        let moves = self.review().into_iter().flat_map(Review::numbered);
        let by_people = moves.filter(|(_, it)| self.record.seats[it.player].is_person());
        by_people.filter_map(|(number, reviewed)| Some((number, reviewed.fault.as_ref()?)))
    }

    /// Where the reason lay deep, a try has to keep the result, and not just do better.
    fn retry(&self, (number, fault): (usize, &Fault)) -> Option<OwnPuzzle> {
        let can_be_judged = fault.makes_a_puzzle()
            || fault.board.rules().has_only_drops()
                && matches!(fault.stakes, Stakes::Win | Stakes::Draw);
        let played = fault.played.dropped().filter(|_| fault.is_visible());
        can_be_judged.then(|| OwnPuzzle { position: self.record.game.up_to(number - 1), played })
    }

    fn selected_retry(&self) -> Option<OwnPuzzle> {
        self.retry(self.own_faults().find(|it| it.0 == self.record.game.cursor())?)
    }

    /// The errors of people that have a visible reason.
    fn own_errors(&self) -> impl Iterator<Item = OwnPuzzle> {
        self.own_faults().filter(|(_, it)| it.makes_a_puzzle()).filter_map(|it| self.retry(it))
    }

    pub fn has_errors_to_retry(&self) -> bool {
        self.selected_retry().is_some() || !self.is_brief && self.own_errors().next().is_some()
    }

    /// The selected error of a person and the visible ones after it, or else all of those.
    pub fn errors_to_retry(&self) -> Vec<Exercise> {
        let selected = self.selected_retry();
        let from = selected.as_ref().map_or(0, |it| it.position.cursor() + 1);
        let later = self.own_errors().filter(|it| !self.is_brief && it.position.cursor() >= from);
        selected.into_iter().chain(later).map(Exercise::OwnError).collect()
    }

    /// A move that left the course and changed the result comes back in its drill, or is taught next.
    fn pass_on_opening_error(&self, player: Player, shared: &mut Shared) -> Option<()> {
        let (game, name) = (self.record.game.at_end(), self.record.seats[player].name()?);
        let number = Departure::of(&game, player).filter(|it| it.instead.is_some())?.number;
        self.review()?.of_move(number).filter(|it| it.assessment.changes_the_result())?;
        let (position, progress) = (game.up_to(number - 1), shared.library.progress(name));
        let entry = course().entry_at(position.board()).filter(|_| !progress.has_own(&position))?;
        if progress.repertoire.has_met(entry) {
            let forgot = ProgressChange::Forgot(PuzzleKey::of(&entry.position), shared.today());
            shared.library.change_progress(name, forgot);
        }
        let puzzle = OwnPuzzle { position, played: None };
        shared.library.change_progress(name, ProgressChange::OwnPuzzles(vec![puzzle]));
        Some(())
    }

    fn go_to(&mut self, cursor: usize) {
        self.variation = None;
        self.record.game.go_to(cursor);
        self.selection = self.selected().map(|it| self.select(it)).unwrap_or_default();
    }

    fn select(&self, reviewed: &ReviewedMove) -> Selection {
        let mut before = self.record.game.clone();
        before.undo();
        let Illustration { scene, better, sequel } = Illustration::of(&before, &reviewed.comment());
        let escape_from = |plan: &Plan| {
            let Finish::FollowUp(map) = &plan.finish else { return None };
            let start = if plan.winner() == reviewed.player { &before } else { &self.record.game };
            let game = start.followed_by([plan.first().column()]);
            let is_worth_it =
                !plan.only_draws() && game.board().empty_cells() >= FEWEST_CELLS_TO_ESCAPE;
            is_worth_it.then(|| Exercise::Escape(game, map.clone().into()))
        };
        let of_merit =
            if let Idea::Begins(plan) = &reviewed.merit.idea { Some(&**plan) } else { None };
        let plan = reviewed.fault.as_ref().map_or(of_merit, Fault::plan);
        let escape = plan.and_then(escape_from).or_else(|| self.nearest_follow_up());
        Selection { scene: Some(scene), better, punishment: sequel, escape }
    }

    /// In the game: here or later, or failing that earlier.
    fn nearest_follow_up(&self) -> Option<Exercise> {
        let Work::Done { follow_ups, .. } = self.work.answer()? else { return None };
        let later = follow_ups.iter().find(|&&moves| moves >= self.record.game.cursor());
        let game = self.record.game.at_end().up_to(*later.or(follow_ups.first())?);
        FollowUp::of(game.board()).map(|plan| Exercise::Escape(game, plan.into()))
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
            let own = self.own_errors().filter(|it| it.position.board().mover() == player);
            let own: Vec<_> = own.collect();
            if let Some(name) = self.record.seats[player].name().filter(|_| !own.is_empty()) {
                shared.library.change_progress(name, ProgressChange::OwnPuzzles(own));
            }
        }
        // Between beginners, the opening decides nothing.
        if let Audience { reader: Some(player), level: Level::Medium | Level::Hard, .. } =
            self.audience()
        {
            self.pass_on_opening_error(player, shared);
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
