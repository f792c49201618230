//! The program and the library from outside. One binary, since each further one links egui again.

mod commands;
mod plain_search;
mod reference;
mod rules;

use std::io::Write;
use std::process::{Command, Stdio};

struct Finished {
    status: Option<i32>,
    output: String,
    errors: String,
}

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect_four"));
    command
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program, and checks that it stored nothing.
fn run(arguments: &str, input: impl AsRef<[u8]> + Send) -> Finished {
    run_leaving(&[], arguments, input)
}

/// Likewise, but for these files.
fn run_leaving(files: &[&str], arguments: &str, input: impl AsRef<[u8]> + Send) -> Finished {
    let home = tempfile::tempdir().unwrap();
    let mut child = program(arguments).env("CONNECT_FOUR_HOME", home.path()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let finished = std::thread::scope(|scope| {
        // The program may stop reading early, so a failed write is no failure.
        scope.spawn(move || stdin.write_all(input.as_ref()));
        child.wait_with_output().unwrap()
    });
    let left: Vec<_> = home.path().read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(left, files);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished {
        status: finished.status.code(),
        output: text(finished.stdout),
        errors: text(finished.stderr),
    }
}
