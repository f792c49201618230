//! The `openings` command.

use std::io::{self, Write};

use crate::coach::openings::{Side, course};
use crate::notation;

pub fn print(output: &mut impl Write) -> io::Result<()> {
    course().entries.iter().try_for_each(|entry| {
        let side = match entry.side() {
            Side::First => "first",
            Side::Second => "second",
        };
        writeln!(output, "{side}\t{}\t{}", notation::letters(&entry.position), entry.column)
    })
}
