//! Opens the window with whatever graphics work, or says plainly why it cannot.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};

use clap::ValueEnum;

use super::complaints::complain;
use super::console::Console;
use super::instance::{self, Claim, Locks};
use super::request::LaunchRequest;
use super::{crash, renderers};
use crate::profile::Language;
use crate::store;
use crate::text::{Message, english, msg, say_in};
use crate::ui::{self, Inbox, Opening, Renderer, WindowError};

/// Opens the window, or hands `request` to the one that is open on the same folder.
pub fn open(request: &LaunchRequest, renderer: Option<Renderer>, console: Console) -> ExitCode {
    let (home, inbox, language) = (store::default_home(), Inbox::default(), request.language());
    let claim = |home| (home, instance::claim(home, request, &inbox, instance::PATIENCE));
    let locks = match home.as_deref().map(claim) {
        None => None,
        Some((_, Claim::Folder(locks))) => Some(locks),
        Some((_, Claim::HandedOver(lines))) if request.prints_an_invitation() => {
            return print_invitation(lines.recv_timeout(instance::PATIENCE).ok());
        }
        Some((_, Claim::HandedOver(_))) => return ExitCode::SUCCESS,
        Some((home, Claim::NoAnswer)) => {
            return fail(
                &msg!("window-does-not-answer", folder = home.display().to_string()),
                language,
            );
        }
    };
    if !request.prints_an_invitation() {
        console.give_back();
    }
    #[cfg(unix)]
    super::signals::close_on_signals(inbox.clone());
    let crash_log = home.as_deref().and_then(crash::take_log);
    let warning = crash_log.map(|log| msg!("crashed-last-time", log = log.display().to_string()));
    crash::log_panics(home.clone());
    let opening = Opening { home, launch: request.launch(), language, warning, inbox };
    run_window(&opening, renderer, locks).unwrap_or_else(|message| fail(&message, language))
}

fn print_invitation(line: Option<String>) -> ExitCode {
    match line {
        // Nobody may be reading any more.
        Some(line) => drop(writeln!(io::stdout(), "{line}")),
        None => {
            complain("the open window has made no invitation, and says why");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// The folder is let go before a failure is told, which may wait for a click.
fn run_window(
    opening: &Opening,
    renderer: Option<Renderer>,
    locks: Option<Locks>,
) -> Result<ExitCode, Message> {
    let home = &opening.home;
    let mut failures = Vec::new();
    let order: Vec<_> = renderer.map_or_else(
        || renderers::in_order(home.as_deref(), renderers::is_wine()).into(),
        |forced| vec![forced],
    );
    for (tried, &renderer) in (1..).zip(&order) {
        let has_drawn = Cell::new(false);
        let on_start = || {
            has_drawn.set(true);
            renderers::after_surviving(renderer, home.as_deref());
        };
        renderers::before_trying(renderer, home.as_deref());
        let attempt =
            catch_unwind(AssertUnwindSafe(|| ui::open_window(renderer, opening.clone(), on_start)));
        let has_panicked = attempt.is_err();
        let error = match attempt {
            Ok(Ok(())) => return Ok(ExitCode::SUCCESS),
            Ok(Err(error)) => error,
            Err(_) => WindowError::from_panic(crash::take_panic_message()),
        };
        if has_drawn.get() {
            return Err(msg!("crashed", detail = error.detail()));
        }
        home.as_deref().inspect(|home| crash::discard_log(home));
        // Without a display, no other renderer can do better.
        let is_final = !matches!(error, WindowError::Graphics(_));
        // After a panic, winit never opens another window in this process. The mark against wgpu stays.
        if let Some(&next) = order.get(tried).filter(|_| has_panicked && !is_final) {
            drop(locks);
            return start_again_with(next).map_err(|_| advice(&error));
        }
        renderers::after_surviving(renderer, home.as_deref());
        failures.push(error);
        if is_final {
            break;
        }
    }
    failures.first().map(advice).map_or(Ok(ExitCode::FAILURE), Err)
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

/// The terminal is told in English, and a dialog in `language` or else the system's.
fn fail(message: &Message, language: Option<Language>) -> ExitCode {
    let language = language.unwrap_or_else(Language::of_system);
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
