//! The app's parts, what the window may read of them, and the passing of time.

use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;

use super::feedback::Feedback;
use super::library::Library;
use super::navigation::Screens;
use super::playing::RunningGame;
use super::searches::Searches;
use super::sharing::Exporting;
use super::{
    Languages, Launch, Notice, Now, Overlay, Preview, Question, RunningSession, Screen, Source,
    WindowRequest, source,
};
use crate::coach::Puzzle;
use crate::net::{Network, Reach};
use crate::profile::{Numbering, Progress, ProgressChange, Settings};
use crate::rules::Game;
use crate::session::{Event, GameId, Record, Session};
use crate::store::{Store, Unsaved};
use crate::task::Wake;
use crate::text::{Message, msg};

/// An [`Action`](super::Action) goes in, and it changes at once.
pub struct App {
    pub(super) screens: Screens,
    pub(super) overlay: Option<Overlay>,
    pub(super) game: Option<RunningGame>,
    pub(super) library: Library,
    pub(super) searches: Searches,
    pub(super) preview: Preview,
    pub(super) exporting: Exporting,
    pub(super) feedback: Feedback,
    /// A file that was chosen while a question was open.
    pub(super) waiting_file: Option<PathBuf>,
    pub(super) network: Network,
    /// From the command line, in place of the setting.
    pub(super) launch_reach: Option<Reach>,
    pub(super) languages: Languages,
    pub(super) now: Now,
}

impl App {
    /// This is the only call that waits for the disk.
    pub fn new(store: Store, network: Network, launch: Launch, wake: &Wake, now: Now) -> Self {
        let mut app = Self {
            screens: Screens::new(),
            overlay: None,
            game: None,
            library: Library::open(store, wake),
            searches: Searches::new(wake),
            preview: Preview::default(),
            exporting: Exporting::default(),
            feedback: Feedback::default(),
            waiting_file: None,
            network,
            launch_reach: None,
            languages: Languages::default(),
            now,
        };
        app.adopt_names();
        app.launch(launch);
        app
    }

    /// Collects the work of other threads. The result is how soon to call again even if nothing
    /// wakes the window.
    pub fn tick(&mut self, now: Now) -> Option<Duration> {
        self.now = now;
        let now = now.elapsed;
        self.store().take_problems().into_iter().for_each(|problem| self.warn(problem.into()));
        self.tick_import();
        self.tick_export();
        self.tick_game();
        self.tick_lobby();
        match self.screens.top_mut() {
            Screen::Games(list) => list.tick(self.library.people()),
            Screen::Progress(standing) => standing.poll(),
            Screen::Seat(_, career) => _ = career.poll(),
            Screen::Review(reviewing) => {
                for (name, puzzles) in reviewing.tick() {
                    self.library.change_progress(&name, ProgressChange::OwnPuzzles(puzzles));
                }
            }
            _ => {}
        }
        if self.shown_session_mut().is_some_and(|running| running.tick(now)) {
            self.feedback.refuse(msg!("search-failed"));
        }
        self.follow_up();
        let sessions = [self.game.as_ref().map(|game| &game.running), self.shown_session()];
        let explanation =
            if let Screen::Exercise(it) = self.screen() { it.deadline() } else { None };
        let replies = sessions.into_iter().filter_map(|running| running?.session().deadline());
        let link = self
            .game
            .as_ref()
            .and_then(|game| game.link.as_ref()?.deadline(now, self.unsaved().is_some()));
        let lobby = if let Screen::Friend(it) = self.screen() { it.deadline(now) } else { None };
        let deadlines = replies.chain(explanation).chain(link).chain(lobby);
        let new_daily_puzzle = matches!(self.screen(), Screen::Puzzles | Screen::Menu)
            .then(|| self.now.until_tomorrow());
        deadlines.map(|deadline| deadline.saturating_sub(now)).chain(new_daily_puzzle).min()
    }

    /// Waits for the last changes to be written.
    pub fn close(&mut self, now: Now) {
        self.tick(now);
        self.leave_game();
        self.store().close();
    }

    pub fn warn(&mut self, warning: Message) {
        if !self.feedback.warnings.contains(&warning) {
            self.feedback.warnings.push(warning);
        }
    }

    pub fn take_requests(&mut self) -> Vec<WindowRequest> {
        std::mem::take(&mut self.feedback.requests)
    }

    pub fn screen(&self) -> &Screen {
        self.screens.top()
    }

    pub fn previous_screen(&self) -> Option<&Screen> {
        self.screens.previous()
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.feedback.notice.as_ref()
    }

    pub fn warnings(&self) -> &[Message] {
        &self.feedback.warnings
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.store().unsaved()
    }

    pub fn store(&self) -> &Store {
        self.library.store()
    }

    pub fn settings(&self) -> &Settings {
        self.library.settings()
    }

    /// The learner's.
    pub fn progress(&self) -> &Progress {
        self.library.progress(&self.settings().learner())
    }

    /// The session on the screen: the game, a study or an exercise.
    pub fn shown_session(&self) -> Option<&RunningSession> {
        match self.screen() {
            Screen::Game => self.game.as_ref().map(|game| &game.running),
            Screen::Study(studying) => Some(&studying.running),
            Screen::Exercise(exercise) => Some(&exercise.running),
            _ => None,
        }
    }

    pub(super) fn shown_session_mut(&mut self) -> Option<&mut RunningSession> {
        match self.screens.top_mut() {
            Screen::Game => self.game.as_mut().map(|game| &mut game.running),
            Screen::Study(studying) => Some(&mut studying.running),
            Screen::Exercise(exercise) => Some(&mut exercise.running),
            _ => None,
        }
    }

    /// The game on the board, on the screens that have one.
    pub fn shown_game(&self) -> Option<&Game> {
        match self.screen() {
            Screen::Review(reviewing) => Some(reviewing.shown()),
            Screen::Exercise(exercise) => Some(exercise.shown()),
            _ => Some(self.shown_session()?.session().game()),
        }
    }

    /// The game being played, the study, or the whole of the one being reviewed.
    pub fn current(&self) -> Option<Record> {
        match self.screen() {
            Screen::Review(reviewing) => Some(reviewing.record().at_end()),
            Screen::Study(studying) => Some(studying.record()),
            Screen::Exercise(_) => None,
            _ => self.shown_session().map(|it| Record {
                game: it.session().game_now(),
                ..it.session().record().clone()
            }),
        }
    }

    pub fn listed(&self, id: &GameId) -> Option<&Record> {
        if let Screen::Games(list) = self.screen() { list.get(id) } else { None }
    }

    pub fn daily_puzzle(&self) -> Option<&'static Puzzle> {
        source::daily_puzzle(self.progress(), self.today())
    }

    pub fn today(&self) -> NaiveDate {
        self.now.local.date_naive()
    }

    /// How the rows on the screen are numbered.
    pub fn numbering(&self) -> Numbering {
        match self.screen() {
            Screen::Exercise(it) if matches!(it.source(), Source::Lesson(step) if step.lesson.counts_rows()) => {
                Numbering::FromBottom
            }
            _ => self.settings().numbering,
        }
    }

    /// Whether each column's value is shown.
    pub fn shows_analysis(&self) -> bool {
        if let Screen::Study(studying) = self.screen() {
            studying.shows_values
        } else {
            self.settings().analysis && !self.is_help_barred()
        }
    }

    /// Since any fixed moment.
    pub fn elapsed(&self) -> Duration {
        self.now.elapsed
    }

    pub fn is_in_live_game(&self) -> bool {
        self.shown_session().map(RunningSession::session).is_some_and(Session::is_live)
    }

    /// Whether another thread is working on something that will be shown.
    pub fn is_busy(&self) -> bool {
        let is_screen_busy = match self.screen() {
            Screen::Review(reviewing) => reviewing.progress().is_some(),
            Screen::Exercise(exercise) if exercise.deadline().is_some() => true,
            Screen::Study(studying) => studying.is_busy(),
            Screen::SetUp(setting_up) => setting_up.is_busy(),
            Screen::Games(list) => list.is_reading(),
            Screen::Progress(standing) => standing.is_working(),
            Screen::Seat(_, career) => career.is_working(),
            _ => self.shown_session().is_some_and(RunningSession::is_busy),
        };
        is_screen_busy
            || self.game.as_ref().is_some_and(RunningGame::is_busy)
            || self.preview.is_busy()
            || self.exporting.is_working()
    }

    /// Follows every action and tick: carries out what the sessions ask for.
    pub(super) fn follow_up(&mut self) {
        self.listen_to_friend();
        let (is_game_shown, is_analysis_on, now) =
            (matches!(self.screen(), Screen::Game), self.shows_analysis(), self.now.elapsed);
        if let Screen::Exercise(exercise) = self.screens.top_mut() {
            exercise.follow_session(now);
        }
        self.follow_setting_up();
        self.follow_study();
        if let Some(game) = &mut self.game {
            let is_guided = self.library.settings().guide;
            if game.running.session().is_guided() != is_guided {
                game.running.handle(Event::Guide(is_guided), now);
            }
            let is_attended = game.is_attended(is_game_shown);
            if game.running.session().is_attended() != is_attended {
                game.running.handle(Event::Attend(is_attended), now);
            }
            game.running.show_analysis(is_analysis_on && is_game_shown, now);
            let effects = game.running.take_effects();
            game.has_unseen_move =
                !is_game_shown && (game.has_unseen_move || RunningGame::has_moved(&effects));
            self.carry_out(effects, is_game_shown);
        }
        let effects = self.shown_session_mut().map(RunningSession::take_effects);
        self.carry_out(effects.unwrap_or_default(), true);
        self.tell_friend();
        // The game goes on behind a question, and may have ended.
        if !self.is_in_live_game() {
            self.overlay.take_if(|overlay| {
                matches!(overlay, Overlay::Question { question: Question::QuitGame, .. })
            });
        }
        let is_asking = matches!(self.overlay, Some(Overlay::Question { .. }));
        self.waiting_file.take_if(|_| !is_asking).into_iter().for_each(|it| self.import_file(it));
    }

    /// From now on, every search panics or none does.
    #[cfg(test)]
    pub fn make_searches_panic(&self, must_panic: bool) {
        self.searches.must_panic.store(must_panic, std::sync::atomic::Ordering::Relaxed);
    }
}
