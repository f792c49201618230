//! The people who play here. Games and results know them by name, so each keeps every name they had.

use chrono::{DateTime, Utc};

use super::{Colour, Symbol};
use crate::rules::Player;
use crate::session::{GameResult, Name};

/// Of the discs of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub symbol: Symbol,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: Name,
    /// Oldest first.
    pub former_names: Vec<Name>,
    pub look: Look,
    /// What was done here without a name until then is theirs. At most one person has this.
    pub inherits_until: Option<DateTime<Utc>>,
    /// They are offered nowhere, but come back with their name.
    pub is_removed: bool,
}

/// Whose lessons and puzzles some are, in a way that outlasts a change of name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// Guests, until a person inherits from them.
    First,
    /// By their first name, or by none for the guests after that.
    Later(Name),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(Vec<Person>);

impl Person {
    pub const fn new(name: Name, look: Look) -> Self {
        Self { name, former_names: Vec::new(), look, inherits_until: None, is_removed: false }
    }

    /// It never changes.
    fn first_name(&self) -> &Name {
        self.former_names.first().unwrap_or(&self.name)
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        self.former_names.iter().chain([&self.name])
    }

    pub fn rename(&mut self, name: Name) {
        let old = std::mem::replace(&mut self.name, name);
        if old != self.name && !self.former_names.contains(&old) {
            self.former_names.push(old);
        }
    }
}

impl People {
    /// Those who were removed too.
    pub fn all(&self) -> &[Person] {
        &self.0
    }

    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().filter(|person| !person.is_removed)
    }

    /// Whoever has or had this name, in any case and however its accents are encoded.
    pub fn named(&self, name: &Name) -> Option<&Person> {
        name.get()?;
        // A stored list may have both "Mia" and "mia", and each keeps what is theirs.
        let exactly = self.0.iter().find(|person| person.names().any(|other| other == name));
        exactly.or_else(|| self.0.iter().find(|it| it.names().any(|other| other.is_like(name))))
    }

    pub fn heir(&self) -> Option<&Person> {
        self.0.iter().find(|person| person.inherits_until.is_some())
    }

    /// Adds a person, or replaces the one with the same first name.
    pub fn put(&mut self, mut person: Person) {
        if self.heir().is_some_and(|heir| heir.first_name() != person.first_name()) {
            person.inherits_until = None;
        }
        match self.0.iter_mut().find(|known| known.first_name() == person.first_name()) {
            Some(known) => *known = person,
            None => self.0.push(person),
        }
    }

    pub fn name_today<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.named(name).map_or(name, |person| &person.name)
    }

    pub fn owner(&self, name: &Name) -> Owner {
        match (self.named(name), self.heir()) {
            (Some(person), Some(heir)) if person == heir => Owner::First,
            (Some(person), _) => Owner::Later(person.first_name().clone()),
            (None, None) if name.get().is_none() => Owner::First,
            (None, _) => Owner::Later(name.clone()),
        }
    }

    /// Today's name of the person on one side of a result.
    pub fn credited<'a>(&'a self, result: &'a GameResult, player: Player) -> Option<&'a Name> {
        let name = result.seats[player].name()?;
        // Of two guests, nobody knows which was the heir.
        let is_lone_guest = name.get().is_none() && !result.seats[player.opponent()].is_person();
        let started = result.circumstances.map(|it| it.started);
        let heir = self.heir().filter(|heir| is_lone_guest && started < heir.inherits_until);
        Some(heir.map_or_else(|| self.name_today(name), |heir| &heir.name))
    }
}
