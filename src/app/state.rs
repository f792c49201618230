//! The app's parts, what the window may read of them, and the passing of time.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::adding::Adding;
use super::exporting::Exporting;
use super::preview::Preview;
use super::stack::Stack;
use super::{Dialog, Launch, Now, Overlay, Page, Presence, Printer, Screen, Shared};
use crate::rules::{Game, PerPlayer};
use crate::session::{Record, Seat, Session};

/// An [`Action`](super::Action) goes in, and it changes at once. `S` is a [`Screen`] that the window can draw.
pub struct App<S: ?Sized> {
    pub shared: Shared,
    pub(super) screens: Stack<S>,
    pub(super) make_screen: fn(Page, &mut Shared) -> Box<S>,
    pub(super) overlay: Option<Overlay>,
    pub(super) preview: Preview,
    pub(super) adding: Adding,
    pub(super) exporting: Exporting,
    /// A file that was chosen while a question was open.
    pub(super) waiting_file: Option<PathBuf>,
    /// Those that came while the player was typing in a form.
    pub(super) waiting_launches: VecDeque<(Launch, Printer)>,
}

impl<S: Screen + ?Sized> App<S> {
    pub fn new(mut shared: Shared, make_screen: fn(Page, &mut Shared) -> Box<S>) -> Self {
        Self {
            screens: Stack::new(make_screen(Page::Menu, &mut shared)),
            shared,
            make_screen,
            overlay: None,
            preview: Preview::default(),
            adding: Adding::default(),
            exporting: Exporting::default(),
            waiting_file: None,
            waiting_launches: VecDeque::new(),
        }
    }

    /// Collects the work of other threads. The result is how soon to call again even if nothing
    /// wakes the window.
    pub fn tick(&mut self, now: Now) -> Option<Duration> {
        self.shared.tick(now);
        self.tick_import();
        self.tick_export();
        self.follow_up();
        let deadlines = [self.shared.game_deadline(), self.screen().deadline(&self.shared)];
        deadlines.into_iter().flatten().min().map(|it| it.saturating_sub(now.elapsed))
    }

    /// Waits for the last changes to be written.
    pub fn close(&mut self, now: Now) {
        self.tick(now);
        self.shared.leave_game();
        self.shared.store().close();
    }

    /// For when the screens must go and nobody can be asked. Says whether any had something to store.
    pub fn keep_work(&mut self) -> bool {
        let kept = self.screens.iter_mut().map(|screen| screen.keep_work(&mut self.shared));
        kept.filter(|&has_stored| has_stored).count() > 0
    }

    pub fn screen(&self) -> &S {
        self.screens.top()
    }

    pub fn goes_back_to_menu(&self) -> bool {
        self.screens.iter().count() <= 2
    }

    /// Tells this opening of the screen from every other.
    pub const fn screen_serial(&self) -> u64 {
        self.screens.top_serial()
    }

    pub const fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.overlay()?.dialog()
    }

    pub const fn adding(&self) -> &Adding {
        &self.adding
    }

    pub const fn preview(&self) -> &Preview {
        &self.preview
    }

    /// Whether an export has just found a file there.
    pub fn is_taken(&self, path: &Path) -> bool {
        self.exporting.looking.answer().is_some_and(|it| it.is_taken && it.path == path)
    }

    pub fn shown_session(&self) -> Option<&Session> {
        self.screen().session(&self.shared)
    }

    pub fn shown_game(&self) -> Option<&Game> {
        self.screen().game(&self.shared)
    }

    pub fn shown_seats(&self) -> PerPlayer<Seat> {
        self.screen().seats(&self.shared)
    }

    pub fn shown_record(&self) -> Option<Record> {
        self.screen().record(&self.shared)
    }

    /// Whether another thread is working on something that will be shown.
    #[cfg_attr(
        not(any(test, feature = "maintain")),
        expect(dead_code, reason = "only tests and the frame timer wait")
    )]
    pub fn is_busy(&self) -> bool {
        self.screen().is_busy()
            || self.shared.game.as_ref().is_some_and(|game| game.is_busy())
            || self.preview.is_busy()
            || self.adding.percent().is_some()
            || self.exporting.is_busy()
    }

    pub(super) fn presence(&self) -> Presence {
        match self.screens.iter().rev().position(S::shows_running_game) {
            Some(0) => Presence::Shown,
            Some(1) => Presence::Covered,
            _ => Presence::Away,
        }
    }
}
