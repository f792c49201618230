//! Opens the window with whatever graphics work, or says plainly why it cannot.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};

use clap::ValueEnum;

use super::{complain, crash, renderers};
use crate::app::Launch;
use crate::profile::Language;
use crate::store;
use crate::text::{Message, english, msg, say_in};
use crate::ui::{self, Renderer, WindowError};

pub fn open(launch: Launch, language: Option<Language>, renderer: Option<Renderer>) -> ExitCode {
    let home = store::default_home();
    let crash_log = home.as_deref().and_then(crash::take_log);
    let warning = crash_log.map(|log| msg!("crashed-last-time", log = log.display().to_string()));
    crash::log_panics(home.clone());

    let fail = |message| fail(&message, language.unwrap_or_else(Language::of_system));
    let mut failures = Vec::new();
    let order: Vec<_> =
        renderer.map_or_else(|| renderers::in_order(home.as_deref()).into(), |forced| vec![forced]);
    for (tried, &renderer) in (1..).zip(&order) {
        let has_drawn = Cell::new(false);
        let on_start = || {
            has_drawn.set(true);
            renderers::after_surviving(renderer, home.as_deref());
        };
        renderers::before_trying(renderer, home.as_deref());
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            ui::open_window(
                renderer,
                home.clone(),
                launch.clone(),
                language,
                warning.clone(),
                on_start,
            )
        }));
        let has_panicked = attempt.is_err();
        let error = match attempt {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => error,
            Err(_) => WindowError::from_panic(crash::take_panic_message()),
        };
        if has_drawn.get() {
            return fail(msg!("crashed", detail = error.detail()));
        }
        home.as_deref().inspect(|home| crash::discard_log(home));
        // Without a display, no other renderer can do better.
        let is_final = !matches!(error, WindowError::Graphics(_));
        // After a panic, winit never opens another window in this process. The mark against wgpu stays.
        if let Some(&next) = order.get(tried).filter(|_| has_panicked && !is_final) {
            return start_again_with(next).unwrap_or_else(|_| fail(advice(&error)));
        }
        renderers::after_surviving(renderer, home.as_deref());
        failures.push(error);
        if is_final {
            break;
        }
    }
    failures.first().map(advice).map_or(ExitCode::FAILURE, fail)
}

/// Runs the program anew with the same arguments, and with `renderer` alone.
fn start_again_with(renderer: Renderer) -> io::Result<ExitCode> {
    let mut program = Command::new(std::env::current_exe()?);
    let name = renderer.to_possible_value().ok_or(io::ErrorKind::InvalidInput)?;
    program.args(["--renderer", name.get_name()]).args(std::env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut program));
    #[cfg(not(unix))]
    Ok(if program.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn advice(error: &WindowError) -> Message {
    let with_packages = |advice: Message, packages: &str| {
        if cfg!(target_os = "linux") {
            advice.then(msg!("debian-packages", packages))
        } else {
            advice
        }
    };
    let advice = match error {
        WindowError::Display(_) => msg!("no-display"),
        WindowError::Library(_) => {
            with_packages(msg!("no-library"), "libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1")
        }
        WindowError::Graphics(_) => {
            with_packages(msg!("no-graphics"), "libgl1 libegl1 libgl1-mesa-dri")
        }
    };
    msg!("system-said", advice, detail = error.detail())
}

/// The terminal is told in English, and a dialog in `language`.
fn fail(message: &Message, language: Language) -> ExitCode {
    complain(english(message));
    let has_display = cfg!(not(target_os = "linux"))
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if has_display && !io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(say_in(language, msg!("app-name")))
            .set_description(say_in(language, message))
            .show();
    }
    ExitCode::FAILURE
}
