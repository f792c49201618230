//! Rules and clocks, between the model and the current format.

use std::time::Duration;

use super::v2;
use crate::notation::NotationError;
use crate::rules::{Clocks, LineLength, Pace, PerPlayer, Rules, Size, Swap, Variant};
use crate::store::problem::Damage;

pub fn rules(stored: v2::Rules) -> Result<Rules, Damage> {
    let size =
        Size::new(stored.rows, stored.columns).map_err(|error| Damage::Notation(error.into()))?;
    let discs = stored.line.unwrap_or(LineLength::FOUR.get());
    let line = LineLength::new(discs).ok_or(Damage::Notation(NotationError::LineLength(discs)))?;
    let swap = Swap::chosen(stored.swap, stored.swap_after_three);
    Ok(Rules::new(size, Variant { line, has_pops: stored.popout, swap }))
}

pub fn stored_rules(rules: Rules) -> v2::Rules {
    let Variant { line, has_pops, swap } = rules.variant();
    v2::Rules {
        line: (line != LineLength::FOUR).then_some(line.get()),
        popout: has_pops,
        swap: swap == Some(Swap::AfterOne),
        swap_after_three: swap == Some(Swap::AfterThree),
        ..v2::Rules::usual(rules.size().rows(), rules.size().columns())
    }
}

pub fn clocks(stored: &v2::Clocks) -> Clocks {
    let time = |&milliseconds: &u32| Duration::from_millis(milliseconds.into());
    let pace = |v2::Pace { seconds, increment }| Pace { seconds, increment };
    Clocks {
        paces: PerPlayer([stored.paces.0.map(pace), stored.paces.1.map(pace)]),
        readings: stored.milliseconds_left.iter().map(time).collect(),
        spent: time(&stored.milliseconds_spent),
    }
}

pub fn stored_clocks(clocks: &Clocks) -> Option<v2::Clocks> {
    let milliseconds = |time: &Duration| time.as_millis().try_into().unwrap_or(u32::MAX);
    let pace = |Pace { seconds, increment }| v2::Pace { seconds, increment };
    clocks.are_set().then(|| v2::Clocks {
        paces: clocks.paces.0.map(|it| it.map(pace)).into(),
        milliseconds_left: clocks.readings.iter().map(milliseconds).collect(),
        milliseconds_spent: milliseconds(&clocks.spent),
    })
}
