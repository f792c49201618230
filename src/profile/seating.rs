//! Who plays each side in the next game.

use crate::engine::Level;
use crate::rules::{PerPlayer, Player};
use crate::session::{Name, Seat};

/// Each side has a person and an opponent. One of them is seated, and the other is remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    seats: PerPlayer<Seat>,
    remembered: PerPlayer<Seat>,
}

impl Default for Seating {
    fn default() -> Self {
        let remembered = PerPlayer::from_fn(|_| Seat::Computer(Level::default()));
        Self { seats: PerPlayer::default(), remembered }
    }
}

impl Seating {
    pub const fn seats(&self) -> &PerPlayer<Seat> {
        &self.seats
    }

    /// The person who last sat on each side.
    pub fn names(&self) -> PerPlayer<Name> {
        PerPlayer::from_fn(|side| {
            self.seats[side].name().or(self.remembered[side].name()).cloned().unwrap_or_default()
        })
    }

    /// The opponent who last sat on this side.
    pub fn level(&self, side: Player) -> Level {
        self.seats[side].level().or(self.remembered[side].level()).unwrap_or_default()
    }

    /// Player 2, unless the computer has player 1 against a person.
    pub fn computers_side(&self) -> Player {
        match self.seats.0 {
            [Seat::Computer(_), Seat::Person(_)] => Player::One,
            _ => Player::Two,
        }
    }

    /// Seats a person or an opponent, and remembers the other kind.
    pub fn sit(&mut self, side: Player, seat: Seat) {
        let former = std::mem::replace(&mut self.seats[side], seat);
        if former.is_person() != self.seats[side].is_person() {
            self.remembered[side] = former;
        }
    }

    /// Replaces a side's person or its opponent, whether seated or remembered.
    pub fn replace(&mut self, side: Player, seat: Seat) {
        let is_seated = self.seats[side].is_person() == seat.is_person();
        (if is_seated { &mut self.seats } else { &mut self.remembered })[side] = seat;
    }

    /// A person who crosses over is no longer remembered on the side that they left.
    pub(super) fn sit_both(&mut self, seats: &PerPlayer<Seat>) {
        for side in Player::BOTH {
            self.sit(side, seats[side].clone());
            if self.remembered[side].is_person() && self.remembered[side] == seats[side.opponent()]
            {
                self.remembered[side] = Seat::default();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_remembers_its_person_and_its_opponent_but_nobody_who_crossed_over() {
        let [mia, tom] = ["Mia", "Tom"].map(|name| Name::new(name).unwrap());
        let (people, hard) = ([&mia, &tom].map(|it| Seat::Person(it.clone())), Level::Hard);
        let mut seating = Seating::default();
        seating.sit_both(&PerPlayer(people.clone()));
        seating.sit(Player::Two, Seat::Computer(hard));
        assert_eq!(seating.names().0, [mia.clone(), tom]);
        seating.sit_both(&PerPlayer([Seat::Computer(Level::Easy), people[0].clone()]));
        assert_eq!((seating.names().0, seating.level(Player::Two)), ([Name::default(), mia], hard));
    }
}
