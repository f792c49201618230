//! A solver starts with small tables, and takes its full ones when a question proves hard.
//!
//! Hashing touches every page at once, and fresh memory can cost ten times what an easy answer does.

use std::sync::{Arc, Mutex, PoisonError};

use super::table::Tables;
use crate::rules::Rules;

/// A search that needs more nodes than this has filled the small tables.
pub const NODES_ON_SMALL_TABLES: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    Small,
    Full,
}

pub struct GrowingTables {
    full_bytes: usize,
    current: Mutex<Option<(Rules, Room, Arc<Tables>)>>,
}

impl GrowingTables {
    pub fn new(full_bytes: usize) -> Self {
        Self { full_bytes, current: Mutex::new(None) }
    }

    /// Tables for `rules` with at least the `wanted` room, and the room that they have.
    pub fn get(&self, rules: Rules, wanted: Room) -> (Room, Arc<Tables>) {
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        // A key does not say under which rules it was proved, so other rules start afresh.
        current.take_if(|(held, room, _)| *held != rules || *room < wanted);
        let bytes = if wanted == Room::Full { self.full_bytes } else { 0 };
        let (_, room, tables) =
            current.get_or_insert_with(|| (rules, wanted, Arc::new(Tables::new(bytes, rules))));
        (*room, Arc::clone(tables))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::size;

    #[test]
    fn full_tables_are_kept_until_the_rules_change() {
        let tables = GrowingTables::new(0);
        assert!(tables.get(Rules::CLASSIC, Room::Small).0 == Room::Small);
        let (_, full) = tables.get(Rules::CLASSIC, Room::Full);
        assert!(Arc::ptr_eq(&full, &tables.get(Rules::CLASSIC, Room::Small).1));
        assert!(tables.get(Rules::on(size(5, 5)), Room::Small).0 == Room::Small);
    }
}
