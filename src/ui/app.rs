//! One frame: input becomes actions, the state changes, and the screen is drawn.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    CentralPanel, Color32, Context, Event, Frame, Key, RawInput, Ui, ViewportCommand, Visuals,
};

use super::board::{self, BoardMemory, Discs};
use super::file_dialog::FileDialog;
use super::keys::{Meaning, Press};
use super::sound::Speaker;
use super::theme::Palette;
use super::view::{Drafts, View};
use super::viewport::Viewport;
use super::{fonts, message_bars, overlays, screens};
use crate::state::{Action, Dialog, Effect, Launch, Overlay, Screen, Sound, State};

/// More than any field holds. The game reader takes it instead, and refuses it if it is too long.
const LONGEST_FIELD_PASTE: usize = 16 * 4096;

/// Which screen and overlay are up. Focus and drafts belong to one of these.
type Place = (Discriminant<Screen>, Option<Option<Dialog>>);

pub struct App {
    pub state: State,
    drafts: Drafts,
    board: BoardMemory,
    viewport: Viewport,
    palette: Palette,
    place: Place,
    held_back: Vec<Event>,
    speaker: Option<Speaker>,
    file_dialog: Option<FileDialog>,
    /// A real window, sound and file dialogs, which tests and benchmarks go without.
    has_devices: bool,
    is_closing: bool,
}

fn place_of(state: &State) -> Place {
    let overlay = state.overlay.as_ref().map(|overlay| {
        if let Overlay::Dialog(dialog) = overlay { Some(dialog.clone()) } else { None }
    });
    (discriminant(&state.screen), overlay)
}

impl App {
    pub fn new(ctx: &Context, home: Option<PathBuf>, launch: Launch) -> Self {
        fonts::install(ctx);
        let waker = ctx.clone();
        let state = State::new(home, launch, Arc::new(move || waker.request_repaint()));
        let palette = Palette::chosen(state.services.settings.theme, ctx.system_theme());
        palette.install(ctx);
        Self {
            place: place_of(&state),
            state,
            drafts: Drafts::default(),
            board: BoardMemory::default(),
            viewport: Viewport::new(ctx),
            palette,
            held_back: Vec::new(),
            speaker: None,
            file_dialog: None,
            has_devices: false,
            is_closing: false,
        }
    }

    pub fn with_devices(self) -> Self {
        Self { has_devices: true, ..self }
    }

    pub fn apply(&mut self, ctx: &Context, action: Action) {
        self.state.apply(action);
        let place = place_of(&self.state);
        if place != self.place {
            if place.0 != self.place.0 {
                self.board = BoardMemory::default();
            }
            (self.place, self.drafts) = (place, Drafts::default());
            ctx.memory_mut(|memory| {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
            });
        }
        ctx.request_repaint();
    }

    /// What must go on while the window is hidden too.
    pub fn think(&mut self, ctx: &Context) {
        if let Some(delay) = self.state.tick(Duration::from_secs_f64(ctx.input(|input| input.time)))
        {
            ctx.request_repaint_after(delay);
        }
        if let Some(answer) = self.file_dialog.as_mut().and_then(FileDialog::answer) {
            self.file_dialog = None;
            answer.into_iter().for_each(|action| self.apply(ctx, action));
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            self.apply(ctx, Action::CloseWindow);
            if self.state.overlay.is_some() {
                // The question must be seen, even if the window was minimised.
                [ViewportCommand::CancelClose, ViewportCommand::Minimized(false)]
                    .into_iter()
                    .for_each(|command| ctx.send_viewport_cmd(command));
            }
        }
        self.carry_out_effects(ctx);
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in std::mem::take(&mut self.state.services.effects) {
            match effect {
                Effect::Sound(sound) => self.play(sound),
                Effect::Copy(text) => ctx.copy_text(text),
                Effect::ChooseFile(file_use) if self.has_devices => {
                    let wake = &self.state.services.wake;
                    self.file_dialog.get_or_insert_with(|| FileDialog::open(file_use, wake));
                }
                Effect::ChooseFile(file_use) => {
                    self.apply(ctx, Action::Show(Dialog::Path(file_use)))
                }
                Effect::Exit => {
                    self.is_closing = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn play(&mut self, sound: Sound) {
        let settings = &self.state.services.settings;
        if self.has_devices && !settings.muted && settings.volume.percent() > 0 {
            let falling = self
                .state
                .shown_game()
                .filter(|_| sound != Sound::Refusal && !settings.reduced_motion);
            let until_landing =
                falling.and_then(|game| Some(board::fall_time(game.size(), game.last_move()?)));
            self.speaker.get_or_insert_with(Speaker::start).play(
                sound,
                settings.volume,
                until_landing.unwrap_or(0.0),
            );
        }
    }

    /// Takes the events that mean something to the game, and leaves the rest to the widgets.
    fn read_input(&mut self, ctx: &Context) {
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let (mut rest, mut left_over) = (&events[..], Vec::new());
        while let [event, ..] = rest {
            let is_open = self.state.overlay.is_none();
            let takes_games = !matches!(
                self.state.overlay,
                Some(Overlay::Dialog(Dialog::Path(_) | Dialog::Rename(_) | Dialog::Symbols))
            );
            let (meaning, length) = match (Press::at_start_of(rest), event) {
                (Some((press, length)), _) => {
                    (press.meaning(ctx, &self.state, &mut self.board), length)
                }
                (None, Event::Paste(text))
                    if takes_games
                        && (!ctx.text_edit_focused() || text.len() > LONGEST_FIELD_PASTE) =>
                {
                    (Meaning::Action(Action::Import(text.clone())), 1)
                }
                (None, event) => {
                    if let Some(column) = self.board.clicked_column(ctx, event).filter(|_| is_open)
                    {
                        self.apply(ctx, Action::Drop(column));
                    }
                    (Meaning::Widget, 1)
                }
            };
            match meaning {
                Meaning::Action(action) => self.apply(ctx, action),
                Meaning::Command(command) => match command.action(&self.state) {
                    Some(action) => self.apply(ctx, action),
                    None => self.viewport.obey(ctx, command),
                },
                Meaning::Nothing => {}
                Meaning::Widget => left_over.extend_from_slice(&rest[..length]),
            }
            rest = &rest[length..];
        }
        ctx.input_mut(|input| input.events = left_over);
        if let Some(path) = ctx
            .input_mut(|input| std::mem::take(&mut input.raw.dropped_files))
            .first()
            .map(|file| file.path().to_owned())
        {
            self.apply(ctx, Action::ImportFile(path));
        }
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.read_input(ctx);
        self.viewport.update(ctx, &self.state.services.store);
        let palette = Palette::chosen(self.state.services.settings.theme, ctx.system_theme());
        let is_new_palette = std::mem::replace(&mut self.palette, palette) != palette;
        if is_new_palette {
            palette.install(ctx);
            ui.set_style(ctx.global_style());
        }

        let discs = Discs::new(ctx, &self.state.services.settings);
        let mut view = View {
            state: &self.state,
            discs: &discs,
            drafts: &mut self.drafts,
            board: &mut self.board,
            actions: Vec::new(),
        };
        ui.scope(|ui| {
            if view.state.overlay.is_some() {
                // Out of reach of screen readers too, though only the backdrop dims it.
                ui.disable();
                ui.set_opacity(1.0);
            }
            message_bars::show(ui, &mut view);
            // Without a graphics card, clearing a window is far cheaper than filling it. OpenGL
            // clears before the frame is built, and so to the last frame's background.
            let fill = if self.has_devices && !is_new_palette {
                Color32::TRANSPARENT
            } else {
                palette.background
            };
            CentralPanel::default()
                .frame(Frame::new().fill(fill))
                .show(ui, |ui| screens::show(ui, &mut view));
        });
        overlays::show(ctx, &mut view);

        for action in view.actions {
            self.apply(ctx, action);
        }
        self.carry_out_effects(ctx);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.think(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.draw(ui);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.palette.background.to_normalized_gamma_f32()
    }

    /// Tab and Enter can move the focus, so what follows one waits for the next frame.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.held_back.append(&mut input.events);
        let moves_focus = |event: &Event| {
            matches!(
                event,
                Event::Key { key: Key::Tab | Key::Enter, pressed: true, repeat: false, .. }
            )
        };
        let now = self
            .held_back
            .iter()
            .position(moves_focus)
            .map_or(self.held_back.len(), |index| index + 1);
        input.events = self.held_back.drain(..now).collect();
        if !self.held_back.is_empty() {
            ctx.request_repaint();
        }
    }

    /// On macOS, Cmd+Q ends the process with no other warning.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.state.services.store.flush();
    }
}
