//! One frame: input becomes actions, the app changes, and the screen is drawn.

use std::any::TypeId;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    CentralPanel, Color32, Context, Frame, RawInput, Ui, UserAttentionType, ViewportCommand,
    Visuals, accesskit_root_id,
};

use super::desktop_theme::DesktopTheme;
use super::double_click::DoubleClick;
use super::file_dialog::FileDialog;
use super::inbox::{Handover, Inbox, Summons};
use super::keyboard::HeldKeys;
use super::message_bars;
use super::overlays;
use super::pacing::Pacing;
use super::pictures::Pictures;
use super::viewport::Viewport;
use crate::app::{
    Action, Dialog, ImportAction, Languages, Launch, Now, ShareAction, Shared, WindowRequest,
};
use crate::net::Network;
use crate::profile::Language;
use crate::session::Sound;
use crate::store::Store;
use crate::task::Wake;
use crate::text::{msg, say_in};
use crate::ui::board::{self, BoardMemory, Discs};
use crate::ui::panels::{App, Drafts, View};
use crate::ui::screens;
use crate::ui::sound::Speaker;
use crate::ui::theme::{Palette, fonts, say, speak};
use crate::ui::widgets;
use crate::ui::widgets::speech::Announcer;

/// Which screen and overlay are up. Focus and drafts belong to one of these.
type Place = (TypeId, Option<Option<Dialog>>);

pub struct Shell {
    pub app: App,
    wake: Wake,
    clock: Box<dyn Fn() -> Now>,
    drafts: Drafts,
    pub(super) board: BoardMemory,
    pub(super) viewport: Viewport,
    palette: Palette,
    /// The one whose fonts are loaded.
    language: Language,
    place: Place,
    desktop_theme: DesktopTheme,
    held_keys: HeldKeys,
    pub(super) double_click: DoubleClick,
    pub pacing: Pacing,
    pub inbox: Inbox,
    pub announcer: Announcer,
    speaker: Option<Speaker>,
    pictures: Pictures,
    /// The player may give up on a slow one and ask for another.
    pub file_dialogs: Vec<FileDialog>,
    /// A real window, sound and file dialogs, which tests and benchmarks go without.
    has_devices: bool,
    pub(super) has_had_a_key: bool,
    is_closing: bool,
}

fn place_of(app: &App) -> Place {
    (app.screen().as_any().type_id(), app.overlay().map(|overlay| overlay.dialog().cloned()))
}

fn install_language(ctx: &Context, language: Language) {
    fonts::install(ctx, language);
    ctx.send_viewport_cmd(ViewportCommand::Title(say_in(language, msg!("app-name"))));
}

impl Shell {
    pub fn new(
        ctx: &Context,
        network: Network,
        launch: Launch,
        languages: Languages,
        clock: impl Fn() -> Now + 'static,
        open_store: impl FnOnce(&Wake) -> Store,
    ) -> Self {
        let waker = ctx.clone();
        let wake: Wake = Arc::new(move || waker.request_repaint());
        let shared = Shared::new(open_store(&wake), network, languages, &wake, clock());
        let mut app = App::new(shared, screens::make_screen);
        // Nobody may be reading any more.
        app.launch(launch, Box::new(|line| drop(writeln!(std::io::stdout(), "{line}"))));
        install_language(ctx, app.shared.language());
        let palette = Palette::chosen(app.shared.settings().theme, ctx.system_theme());
        palette.install(ctx);
        Self {
            place: place_of(&app),
            language: app.shared.language(),
            app,
            wake,
            clock: Box::new(clock),
            drafts: Drafts::default(),
            board: BoardMemory::default(),
            viewport: Viewport::new(ctx),
            palette,
            desktop_theme: DesktopTheme::default(),
            held_keys: HeldKeys::default(),
            double_click: DoubleClick::default(),
            pacing: Pacing::default(),
            inbox: Inbox::default(),
            announcer: Announcer::new(),
            speaker: None,
            pictures: Pictures::default(),
            file_dialogs: Vec::new(),
            has_devices: false,
            has_had_a_key: false,
            is_closing: false,
        }
    }

    pub fn with_devices(self, desktop_theme: DesktopTheme, inbox: Inbox) -> Self {
        inbox.wake_with(Wake::clone(&self.wake));
        Self { has_devices: true, desktop_theme, inbox, ..self }
    }

    pub fn apply(&mut self, ctx: &Context, action: Action) {
        if !matches!(action, Action::ClearNotice) {
            self.board.first_digit = None;
        }
        self.app.apply(action);
        // The answer to an action is spoken even if the last one got the same.
        self.announcer.repeat(
            self.app
                .shared
                .feedback
                .notice
                .as_ref()
                .map_or(&msg!("ask-again"), |notice| &notice.message),
        );
        self.follow_place(ctx);
        ctx.request_repaint();
    }

    #[cfg(test)]
    pub fn is_showing_a_last_move(&self) -> bool {
        self.app.shown_game().is_some() && self.board.ending_age.is_none()
    }

    fn follow_place(&mut self, ctx: &Context) {
        let place = place_of(&self.app);
        if place != self.place {
            if place.0 != self.place.0 {
                self.board = BoardMemory::default();
            }
            if self.place.1.is_some() && place.1.is_none() {
                self.announcer.follow_closed_dialog();
            }
            if let Some(Some(_)) = place.1 {
                self.pacing.follow_new_dialog();
            }
            self.double_click.follow_new_screen(ctx);
            (self.place, self.drafts) = (place, Drafts::default());
            ctx.memory_mut(|memory| {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
            });
        }
    }

    /// What must go on while the window is hidden too.
    pub fn think(&mut self, ctx: &Context) {
        if let Some(delay) = self.app.tick((self.clock)()) {
            // egui wakes a frame early, when nothing would have changed yet.
            ctx.request_repaint_after(
                delay + Duration::from_secs_f32(ctx.input(|it| it.predicted_dt)),
            );
        }
        self.follow_place(ctx);
        self.follow_file_dialogs(ctx);
        self.pictures.deliver(ctx, &mut self.app);
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            self.apply(ctx, Action::CloseWindow);
            if self.app.overlay().is_some() {
                // The question must be seen, even if the window was minimised.
                [ViewportCommand::CancelClose, ViewportCommand::Minimized(false)]
                    .into_iter()
                    .for_each(|command| ctx.send_viewport_cmd(command));
            }
        }
    }

    fn obey(&mut self, ctx: &Context, summons: Summons) {
        match summons {
            Summons::Handover(handover) => self.take_over(ctx, *handover),
            Summons::Close => {
                self.app.keep_work();
                // The display may go before the window has closed.
                self.app.close((self.clock)());
                self.close(ctx);
            }
        }
    }

    fn take_over(&mut self, ctx: &Context, Handover { launch, language, mut caller }: Handover) {
        // A launch that has given up has told its user so.
        if caller.acknowledge().is_err() {
            return;
        }
        if !matches!(launch, Launch::Menu) {
            self.board = BoardMemory::default();
        }
        language.into_iter().for_each(|language| self.app.shared.speak(language));
        self.app.launch(launch, Box::new(move |line| drop(caller.print(line))));
        // Wayland lets no window take the focus, and shows a call for attention instead.
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
        [ViewportCommand::Minimized(false), ViewportCommand::Focus, attention]
            .into_iter()
            .for_each(|command| ctx.send_viewport_cmd(command));
    }

    fn close(&mut self, ctx: &Context) {
        self.is_closing = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    fn follow_file_dialogs(&mut self, ctx: &Context) {
        let is_focused = ctx.input(|input| input.viewport().focused) != Some(false);
        let mut dialogs = std::mem::take(&mut self.file_dialogs).into_iter().peekable();
        while let Some(mut dialog) = dialogs.next() {
            let is_awaited = dialogs.peek().is_none()
                && matches!(self.app.dialog(), Some(Dialog::SystemChooser(_)));
            match dialog.answer(is_focused) {
                None => self.file_dialogs.push(dialog),
                // If the player has stopped waiting for it, only a chosen file still matters.
                Some(
                    answer @ (Action::Import(ImportAction::File(_))
                    | Action::Share(ShareAction::Write(..))),
                ) => self.apply(ctx, answer),
                Some(answer) if is_awaited => self.apply(ctx, answer),
                Some(_) => {}
            }
        }
    }

    fn carry_out_requests(&mut self, ctx: &Context, window: &eframe::Frame) {
        for request in std::mem::take(&mut self.app.shared.feedback.requests) {
            match request {
                WindowRequest::Sound(sound) => self.play(sound),
                WindowRequest::Copy(text) => ctx.copy_text(text),
                WindowRequest::CopyPicture(shot) => {
                    self.pictures.copy(*shot, self.app.shared.settings(), &self.wake)
                }
                WindowRequest::SavePicture(shot, format, path) => {
                    self.pictures.save(*shot, format, path, self.app.shared.settings(), &self.wake)
                }
                WindowRequest::CancelAnimations => self.pictures.cancel_animations(),
                WindowRequest::ChooseFile(choice) if self.has_devices => {
                    self.file_dialogs.push(FileDialog::open(choice, window, &self.wake));
                }
                WindowRequest::ChooseFile(_) if !self.file_dialogs.is_empty() => {}
                WindowRequest::ChooseFile(choice) => {
                    self.apply(ctx, Action::Show(Dialog::Path(choice)))
                }
                WindowRequest::Exit => self.close(ctx),
            }
        }
    }

    fn play(&mut self, sound: Sound) {
        let settings = self.app.shared.settings();
        if self.has_devices && !settings.muted && settings.volume.percent() > 0 {
            let falling = self
                .app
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

    pub fn draw(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        speak(self.language);
        self.read_input(ctx);
        self.viewport.update(ctx, self.app.shared.store());
        let palette =
            Palette::chosen(self.app.shared.settings().theme, self.desktop_theme.or_winits(ctx));
        let is_new_palette = std::mem::replace(&mut self.palette, palette) != palette;
        if is_new_palette {
            palette.install(ctx);
            ui.set_style(ctx.global_style());
        }

        let looks = self.app.shared.looks(&self.app.shown_seats());
        let discs = Discs {
            shows_keys: self.has_had_a_key,
            ..Discs::new(ctx, self.app.shared.settings(), &looks)
        };
        let mut view = View {
            app: &self.app,
            shared: &self.app.shared,
            discs: &discs,
            drafts: &mut self.drafts,
            board: &mut self.board,
            actions: Vec::new(),
        };
        ui.scope(|ui| {
            if view.app.overlay().is_some() {
                // Out of reach of screen readers too, though only the backdrop dims it.
                ui.disable();
                ui.set_opacity(1.0);
            }
            message_bars::show(ui, &mut view, self.pictures.progress());
            // Without a graphics card, clearing a window is far cheaper than filling it. OpenGL
            // clears before the frame is built, and so to the last frame's background.
            let fill = if self.has_devices && !is_new_palette {
                Color32::TRANSPARENT
            } else {
                palette.background
            };
            CentralPanel::default().frame(Frame::new().fill(fill)).show(ui, |ui| {
                // egui keeps scroll positions by id, so a screen that is opened anew starts at its top.
                widgets::steady(ui, self.app.screen_serial(), |ui| {
                    self.app.screen().show(ui, &mut view)
                });
            });
        });
        overlays::show(ctx, &mut view);
        ctx.accesskit_node_builder(accesskit_root_id(), |window| {
            window.set_label(say(msg!("app-name")));
            window.set_language(self.language.tag());
        });
        self.announcer.speak(ui);

        for action in view.actions {
            self.apply(ctx, action);
        }
        if self.pacing.needs_a_frame() {
            ctx.request_repaint();
        }
        if self.language != self.app.shared.language() {
            self.language = self.app.shared.language();
            install_language(ctx, self.language);
        }
    }
}

impl eframe::App for Shell {
    fn logic(&mut self, ctx: &Context, window: &mut eframe::Frame) {
        self.think(ctx);
        self.carry_out_requests(ctx, window);
        // A closing window leaves a later launch to open its own.
        if let Some(summons) = (!self.is_closing).then(|| self.inbox.take()).flatten() {
            self.obey(ctx, summons);
            self.follow_place(ctx);
            ctx.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.draw(ui);
        self.carry_out_requests(ui.ctx(), window);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.palette.background.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.iter_mut().for_each(|event| self.held_keys.follow(event));
        let now =
            input.time.unwrap_or_else(|| ctx.input(|it| it.time + f64::from(it.predicted_dt)));
        input.events.retain(|event| !self.double_click.is_second(event, now));
        input.events = self.pacing.admit(std::mem::take(&mut input.events));
    }

    /// On macOS, Cmd+Q ends the process with no other warning.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close((self.clock)());
    }
}
