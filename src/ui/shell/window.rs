//! Opening the native window.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{IconData, ViewportBuilder, ViewportCommand, vec2};
use eframe::egui_wgpu::WgpuSetup;
use eframe::wgpu::PowerPreference;

use super::app_icon;
use super::desktop_theme::DesktopTheme;
use super::frame::Shell;
use super::inbox::Inbox;
use super::viewport::{self, LEAST_SIZE, USUAL_SIZE};
use crate::app::{Languages, Launch, Now};
use crate::net::Network;
use crate::profile::Language;
use crate::store::{self, Store};
use crate::text::{Message, msg, say_in};
use crate::ui::theme::fonts;

/// The name of the desktop entry, by which Linux desktops find the icon.
const APP_ID: &str = "connect_four";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    Wgpu,
    #[value(name = "opengl", alias = "glow")]
    OpenGl,
}

/// What the window starts with, whichever way it is drawn.
#[derive(Clone)]
pub struct Opening {
    pub home: Option<PathBuf>,
    pub launch: Launch,
    pub language: Option<Language>,
    pub warning: Option<Message>,
    pub inbox: Inbox,
}

/// Why there is no window, with the system's own words.
#[derive(Debug)]
pub enum WindowError {
    Display(String),
    Library(String),
    Graphics(String),
}

impl WindowError {
    /// Some libraries that are loaded at run time panic when they are missing.
    pub fn from_panic(message: String) -> Self {
        if message.contains(".so") { Self::Library(message) } else { Self::Graphics(message) }
    }

    pub fn detail(&self) -> &str {
        let (Self::Display(detail) | Self::Library(detail) | Self::Graphics(detail)) = self;
        // winit puts the place in its own source first.
        detail
            .split_once(".rs:")
            .and_then(|(_, rest)| rest.split_once(": "))
            .map_or(detail, |(_, words)| words)
    }
}

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        let detail = error.to_string();
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)
                if detail.contains(".so") || detail.contains("librar") =>
            {
                Self::Library(detail)
            }
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::Display(detail),
            _ => Self::Graphics(detail),
        }
    }
}

fn options(renderer: Renderer, viewport: ViewportBuilder) -> eframe::NativeOptions {
    let renderer =
        if renderer == Renderer::Wgpu { eframe::Renderer::Wgpu } else { eframe::Renderer::Glow };
    // Dithering is for gradients, and there are none.
    let mut options = eframe::NativeOptions {
        viewport,
        renderer,
        dithering: false,
        system_font_fallback: false,
        ..eframe::NativeOptions::default()
    };
    if let WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        // A board game should not wake a laptop's second graphics card.
        setup.power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    }
    options
}

/// Runs the game until its window closes. `on_start` is called once the graphics are known to work.
pub fn open_window(
    renderer: Renderer,
    Opening { home, launch, language, warning, inbox }: Opening,
    on_start: impl FnOnce(),
) -> Result<(), WindowError> {
    const ICON_SIDE: usize = 128;
    let stored = home
        .as_deref()
        .and_then(store::stored_window_size)
        .map(|window| vec2(window.width.into(), window.height.into()));
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_inner_size(stored.unwrap_or(USUAL_SIZE).clamp(LEAST_SIZE, vec2(7680.0, 4320.0)))
        .with_min_inner_size(LEAST_SIZE)
        .with_icon(Arc::new(IconData {
            rgba: app_icon::pixels(ICON_SIDE),
            width: ICON_SIDE as u32,
            height: ICON_SIDE as u32,
        }));
    let languages = Languages {
        of_launch: language,
        of_system: Language::of_system(),
        has_font: fonts::has_font,
    };
    let desktop_theme = DesktopTheme::watch();
    let create = |creation: &eframe::CreationContext| {
        on_start();
        fit_to_screen(creation);
        fonts::fall_back_on_the_system(&creation.egui_ctx);
        let mut shell = Shell::new(
            &creation.egui_ctx,
            Network::of_system(),
            launch,
            languages,
            Now::clock(),
            |wake| Store::new(home, wake),
        )
        .with_devices(desktop_theme, inbox);
        warning.into_iter().for_each(|warning| shell.app.shared.feedback.warn(warning));
        Ok(Box::new(shell) as Box<dyn eframe::App>)
    };
    // The first frame sets the title; this language's words are the likeliest to be needed anyway.
    let title = say_in(language.unwrap_or(languages.of_system), msg!("app-name"));
    Ok(eframe::run_native(&title, options(renderer, viewport), Box::new(create))?)
}

/// eframe keeps the window within the screen, but leaves no room for a title bar or a task bar.
fn fit_to_screen(creation: &eframe::CreationContext) {
    let Some(window) = creation.winit_window() else { return };
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let in_points =
        |width: u32, height: u32| vec2(width as f32, height as f32) / monitor.scale_factor() as f32;
    let screen = in_points(monitor.size().width, monitor.size().height);
    if let Some(place) =
        viewport::fitted(in_points(window.inner_size().width, window.inner_size().height), screen)
    {
        let corner = vec2(monitor.position().x as f32, monitor.position().y as f32)
            / monitor.scale_factor() as f32;
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::InnerSize(place.size()));
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::OuterPosition(place.min + corner));
    }
}
