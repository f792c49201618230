//! How a command says that something was wrong.

use std::fmt::Display;
use std::io::{self, Write};

/// Whether all input was accepted. The error is a failure to read or write.
pub type Accepted = io::Result<bool>;

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "connect_four: {message}");
}
