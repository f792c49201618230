//! Makes the weights in `assets`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::engine::{Trainer, Tuner};
use crate::rules::Size;

const ROUNDS_BETWEEN_SAVES: usize = 1_000;
const WIDE_BOARDS: [(usize, usize); 4] = [(6, 10), (8, 8), (7, 9), (7, 8)];
/// At the first position and at the last.
const TUNING_RATES: (f32, f32) = (0.02, 0.002);

/// From round `first` on, which is 0 unless `output` holds the work up to there.
pub fn network(output: &Path, first: usize, report: &mut impl Write) -> io::Result<()> {
    let weights = (first > 0).then(|| fs::read(output)).transpose()?;
    if weights.as_ref().is_some_and(|it| it.len() != Trainer::new(None, 0).weights().len()) {
        return Err(io::Error::other(format!("{} is not a whole network", output.display())));
    }
    let mut trainer = Trainer::new(weights.as_deref(), 1 + first as u64);
    for start in (first..Trainer::ROUNDS).step_by(ROUNDS_BETWEEN_SAVES) {
        let end = Trainer::ROUNDS.min(start + ROUNDS_BETWEEN_SAVES);
        let (mut chances, mut best_column) = (0.0, 0.0);
        for error in (start..end).map(|round| trainer.round(round)) {
            chances += error.chances / (end - start) as f32;
            best_column += error.best_column / (end - start) as f32;
        }
        fs::write(output, trainer.weights())?;
        writeln!(
            report,
            "{end} of {} rounds. Cross-entropy of chances {chances:.3}, of moves {best_column:.3}",
            Trainer::ROUNDS
        )?;
    }
    Ok(())
}

/// Goes on from the weights that the program was built with.
pub fn order(output: &Path, is_standard: bool, positions: usize) -> io::Result<()> {
    let wide = WIDE_BOARDS.into_iter().flat_map(|(rows, columns)| Size::new(rows, columns));
    let sizes = if is_standard { vec![Size::STANDARD] } else { wide.collect() };
    let (mut tuner, mut done) = (Tuner::new(sizes[0], fastrand::u64(..)), 0);
    let (first, last) = TUNING_RATES;
    for &size in sizes.iter().cycle() {
        if done == positions {
            break;
        }
        if tuner.step(size, first + (last - first) * done as f32 / positions as f32).is_some() {
            done += 1;
            if done % ROUNDS_BETWEEN_SAVES == 0 || done == positions {
                fs::write(output, tuner.weights())?;
                eprint!("\r{done} of {positions} positions");
            }
        }
    }
    Ok(())
}
