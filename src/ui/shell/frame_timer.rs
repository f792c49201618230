//! Runs the app with no window, to time building and tessellating its frames.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, TouchPhase,
    vec2,
};

use super::frame::Shell;
use crate::app::{Action, Languages, Launch, Now};
use crate::net::Network;
use crate::store::Store;
use crate::ui::panels::App;
use crate::ui::screens::games::GamesScreen;
use crate::ui::screens::games::actions::GamesAction;
use crate::ui::screens::games::filter::GamesFilter;

pub struct FrameTimer {
    ctx: Context,
    shell: Shell,
}

impl FrameTimer {
    pub fn new(home: PathBuf) -> Self {
        let ctx = Context::default();
        Self {
            shell: Shell::new(
                &ctx,
                Network::loopback(),
                Launch::Menu,
                Languages::default(),
                Now::clock(),
                |wake| Store::new(Some(home), wake),
            ),
            ctx,
        }
    }

    pub fn apply(&mut self, action: Action) {
        self.shell.apply(&self.ctx, action);
    }

    pub fn discs(&self) -> usize {
        self.shell.app.shown_game().map_or(0, crate::rules::Game::cursor)
    }

    /// Draws frames until other threads have delivered what the screen waits for.
    pub fn settle(&mut self) {
        self.draw_until(|app| !app.is_busy());
    }

    pub fn await_first_games(&mut self) {
        self.draw_until(|app| {
            app.screen().as_any().downcast_ref().is_some_and(|it: &GamesScreen| !it.is_empty())
        });
    }

    pub fn search_games(&mut self, words: &str) {
        let filter = GamesFilter { search: words.into(), ..GamesFilter::default() };
        self.apply(GamesAction::Filter(filter).into());
        self.settle();
    }

    fn draw_until(&mut self, is_done: impl Fn(&App) -> bool) {
        self.frame(0.0);
        while !is_done(&self.shell.app) {
            std::thread::sleep(Duration::from_millis(2));
            self.frame(0.0);
        }
    }

    /// The median of so many frames at 1920 by 1080, each scrolled `scroll` points further.
    pub fn median_frame(&mut self, frames: NonZero<usize>, scroll: f32) -> Duration {
        let mut times: Vec<_> = (0..frames.get()).map(|_| self.frame(scroll)).collect();
        times.sort();
        times[times.len() / 2]
    }

    fn frame(&mut self, scroll: f32) -> Duration {
        // The app zooms to fit a large window, which then has fewer points.
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / self.ctx.zoom_factor());
        let wheel = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -scroll),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        };
        let input = RawInput {
            screen_rect: Some(screen),
            events: vec![Event::PointerMoved(screen.center()), wheel],
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.shell.think(&ui.ctx().clone());
            self.shell.draw(ui);
        });
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let time = start.elapsed();
        output.drop_without_applying_deltas();
        assert!(self.ctx.zoom_factor() < 2.0, "the window must keep its size in pixels");
        time
    }
}
