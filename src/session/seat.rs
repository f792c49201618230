//! Who plays a side.

use super::Name;
use crate::coach::Goal;
use crate::engine::Level;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// Someone at this keyboard, who need not have a name.
    Person(Name),
    Computer(Level),
    /// Checks each of the other side's moves against a goal, and defends as well as can be.
    Judge(Goal),
    Friend(Friend),
}

/// Someone at another computer, as they introduce themselves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Friend {
    pub name: Name,
    /// Not yet checked.
    pub symbol: String,
}

impl Seat {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub fn friend(&self) -> Option<&Friend> {
        if let Self::Friend(friend) = self { Some(friend) } else { None }
    }

    /// A person's name, which is empty for a guest.
    pub fn name(&self) -> Option<&Name> {
        if let Self::Person(name) = self { Some(name) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(*level) } else { None }
    }
}

impl Default for Seat {
    fn default() -> Self {
        Self::Person(Name::default())
    }
}
