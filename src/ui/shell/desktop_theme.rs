//! Whether a Linux desktop is light or dark, which winit does not report. Its settings portal does.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use eframe::egui::{Context, Theme};

/// It stays unknown on other systems, and on a desktop with no portal.
#[derive(Clone, Default)]
pub struct DesktopTheme {
    theme: Arc<Mutex<Option<Theme>>>,
    window: Arc<OnceLock<Context>>,
}

impl DesktopTheme {
    /// Call it before the graphics start, so that the answer is there for the first frame.
    pub fn watch() -> Self {
        let watched = Self::default();
        #[cfg(target_os = "linux")]
        {
            let shared = watched.clone();
            std::thread::spawn(move || {
                pollster::block_on(portal::follow(|theme| {
                    *shared.theme.lock().unwrap_or_else(PoisonError::into_inner) = Some(theme);
                    shared.window.get().inspect(|window| window.request_repaint());
                }))
            });
        }
        watched
    }

    /// The system's theme. From now on, `ctx` is repainted when it changes.
    pub fn or_winits(&self, ctx: &Context) -> Option<Theme> {
        self.window.get_or_init(|| ctx.clone());
        self.theme.lock().unwrap_or_else(PoisonError::into_inner).or(ctx.system_theme())
    }
}

#[cfg(target_os = "linux")]
mod portal {
    use eframe::egui::Theme;
    use futures_lite::StreamExt;
    use zbus::zvariant::{OwnedValue, Value};
    use zbus::{Connection, Proxy};

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

    /// Reports the theme and then each change, for as long as the portal answers.
    pub async fn follow(report: impl Fn(Theme)) -> zbus::Result<()> {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let settings = Proxy::new(
            &Connection::session().await?,
            name,
            path,
            "org.freedesktop.portal.Settings",
        )
        .await?;
        let mut changes = settings
            .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
            .await?;
        // `ReadOne` has replaced it, but only since 2023.
        if let Ok(value) = settings.call::<_, _, OwnedValue>("Read", &SETTING).await {
            report(theme(&value));
        }
        while let Some(change) = changes.next().await {
            let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
            report(theme(&value));
        }
        Ok(())
    }

    /// 1 asks for dark, 2 for light, and 0 for nothing.
    fn theme(value: &Value) -> Theme {
        match value {
            Value::Value(inner) => theme(inner),
            Value::U32(1) => Theme::Dark,
            _ => Theme::Light,
        }
    }
}
