//! Whether a Linux desktop is light or dark, which winit does not report. Its settings portal does.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use eframe::egui::{Context, Theme};

#[derive(Default)]
pub struct DesktopTheme {
    is_dark: Arc<AtomicBool>,
    window: Arc<OnceLock<Context>>,
    #[cfg(target_os = "linux")]
    _subscription: Option<mundy::Subscription>,
}

impl DesktopTheme {
    /// Call it before the graphics start, so that the answer is there for the first frame.
    #[cfg(target_os = "linux")]
    pub fn watch() -> Self {
        use mundy::{ColorScheme, Interest, Preferences};
        let unwatched = Self::default();
        let (is_dark, window) = (Arc::clone(&unwatched.is_dark), Arc::clone(&unwatched.window));
        let subscription = Preferences::subscribe(Interest::ColorScheme, move |preferences| {
            is_dark.store(preferences.color_scheme == ColorScheme::Dark, Ordering::Relaxed);
            window.get().inspect(|window| window.request_repaint());
        });
        Self { _subscription: Some(subscription), ..unwatched }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn watch() -> Self {
        Self::default()
    }

    /// The system's theme. From now on, `ctx` is repainted when it changes.
    pub fn or_winits(&self, ctx: &Context) -> Option<Theme> {
        self.window.get_or_init(|| ctx.clone());
        self.is_dark.load(Ordering::Relaxed).then_some(Theme::Dark).or(ctx.system_theme())
    }
}
