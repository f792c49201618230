//! Opens the window with whatever graphics work, or says plainly why it cannot.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use super::{complain, crash, renderers};
use crate::state::Launch;
use crate::store;
use crate::ui::{self, Renderer, WindowError};

pub fn open(launch: Launch, renderer: Option<Renderer>) -> ExitCode {
    let home = store::default_home();
    let crash_log = home.as_deref().and_then(crash::take_log);
    let warning = crash_log.map(|log| {
        format!(
            "Connect Four stopped unexpectedly last time. The details are in {}.",
            log.display()
        )
    });
    crash::log_panics(home.clone());

    let mut failures = Vec::new();
    let order =
        renderer.map_or_else(|| renderers::in_order(home.as_deref()).into(), |forced| vec![forced]);
    for renderer in order {
        let has_drawn = Cell::new(false);
        let on_start = || {
            has_drawn.set(true);
            renderers::after_surviving(renderer, home.as_deref());
        };
        renderers::before_trying(renderer, home.as_deref());
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            ui::open_window(renderer, home.clone(), launch.clone(), warning.clone(), on_start)
        }));
        let error = match attempt {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => error,
            Err(_) => WindowError::from_panic(crash::take_panic_message()),
        };
        if has_drawn.get() {
            return fail(&format!(
                "Connect Four stopped unexpectedly: {}.\nYour game is kept. Start the program again to continue it.",
                error.detail()
            ));
        }
        renderers::after_surviving(renderer, home.as_deref());
        home.as_deref().inspect(|home| crash::discard_log(home));
        // Without a display, no other renderer can do better.
        let is_final = !matches!(error, WindowError::Graphics(_));
        failures.push(error);
        if is_final {
            break;
        }
    }
    fail(&failures.first().map(advice).unwrap_or_default())
}

fn advice(error: &WindowError) -> String {
    let linux = |text| if cfg!(target_os = "linux") { text } else { "" };
    let (cause, remedy) = match error {
        WindowError::Display(_) => (
            "there is no display to open it on",
            "Start it from a desktop session. The commands in --help need no display.".to_owned(),
        ),
        WindowError::Library(_) => (
            "a system library is missing",
            format!(
                "Install it and try again.{}",
                linux(
                    " On Debian and Ubuntu: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
                )
            ),
        ),
        WindowError::Graphics(_) => (
            "no usable graphics were found",
            format!(
                "Install or update your graphics driver.{}",
                linux(" On Debian and Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri")
            ),
        ),
    };
    format!(
        "Connect Four cannot open its window: {cause}.\n{remedy}\nThe system said: {}",
        error.detail()
    )
}

fn fail(message: &str) -> ExitCode {
    complain(message);
    let has_display = cfg!(not(target_os = "linux"))
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if has_display && !io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Connect Four")
            .set_description(message)
            .show();
    }
    ExitCode::FAILURE
}
