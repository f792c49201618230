//! Means, by the name of what is measured.

use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Default)]
pub struct Means(BTreeMap<String, (f32, u32)>);

impl Means {
    pub fn add(&mut self, name: impl Into<String>, value: impl Into<f32>) {
        let (sum, count) = self.0.entry(name.into()).or_default();
        (*sum, *count) = (*sum + value.into(), *count + 1);
    }

    pub fn print(&self, heading: &str, report: &mut impl Write) -> io::Result<()> {
        writeln!(report, "{heading}")?;
        for (name, (sum, count)) in &self.0 {
            writeln!(report, "  {name}: {:.3} of {count}", sum / *count as f32)?;
        }
        Ok(())
    }
}
