//! A solver starts with small tables, and takes its full ones when a question proves hard.
//!
//! Hashing touches every page at once, and fresh memory can cost ten times what an easy answer does.

use std::sync::{Arc, Mutex, PoisonError};

use super::table::Tables;
use crate::rules::Rules;

/// A search that needs more nodes than this has filled the small tables. The standard board keeps
/// fewer of its nodes in the main one.
pub fn nodes_on_small_tables(rules: Rules) -> u64 {
    if rules == Rules::CLASSIC { 8_000_000 } else { 2_000_000 }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableSize {
    Small,
    Full,
}

pub struct GrowingTables {
    full_bytes: usize,
    current: Mutex<Option<(Rules, TableSize, Arc<Tables>)>>,
}

impl GrowingTables {
    pub fn new(full_bytes: usize) -> Self {
        Self { full_bytes, current: Mutex::new(None) }
    }

    /// Tables for `rules` of at least the `wanted` size, and the size that they have.
    pub fn get(&self, rules: Rules, wanted: TableSize) -> (TableSize, Arc<Tables>) {
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        // A key does not say under which rules it was proved, so other rules start afresh.
        current.take_if(|(held, table_size, _)| *held != rules || *table_size < wanted);
        let bytes = if wanted == TableSize::Full { self.full_bytes } else { 0 };
        let (_, table_size, tables) =
            current.get_or_insert_with(|| (rules, wanted, Arc::new(Tables::new(bytes, rules))));
        (*table_size, Arc::clone(tables))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::size;

    #[test]
    fn full_tables_are_kept_until_the_rules_change() {
        let tables = GrowingTables::new(0);
        assert!(tables.get(Rules::CLASSIC, TableSize::Small).0 == TableSize::Small);
        let (_, full) = tables.get(Rules::CLASSIC, TableSize::Full);
        assert!(Arc::ptr_eq(&full, &tables.get(Rules::CLASSIC, TableSize::Small).1));
        assert!(tables.get(Rules::on(size(5, 5)), TableSize::Small).0 == TableSize::Small);
    }
}
