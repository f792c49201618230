//! Which symbol and colour each side's discs get.

use super::{Look, People, Settings, Symbol};
use crate::rules::{PerPlayer, Player};
use crate::session::Seat;

impl Look {
    /// That of a guest or an opponent on this side.
    pub fn usual(settings: &Settings, player: Player) -> Self {
        Self {
            symbol: settings.symbols.of(player).clone(),
            colour: settings.disc_colours.pair()[player],
        }
    }
}

/// People keep their own looks. Where two would clash, a friend, a guest, an opponent or else player 2 gives way.
pub fn looks(seats: &PerPlayer<Seat>, people: &People, settings: &Settings) -> PerPlayer<Look> {
    let usual = PerPlayer::from_fn(|player| Look::usual(settings, player));
    let friends = PerPlayer::from_fn(|player| {
        Some(Look {
            symbol: Symbol::new(&seats[player].friend()?.symbol).ok()?,
            ..usual[player].clone()
        })
    });
    let own = PerPlayer::from_fn(|player| {
        friends[player].as_ref().or_else(|| Some(&people.named(seats[player].name()?)?.look))
    });
    let is_outranked =
        own[Player::One].is_none() && own[Player::Two].is_some() && friends[Player::Two].is_none();
    let keeper =
        if is_outranked || friends[Player::One].is_some() { Player::Two } else { Player::One };
    let (kept, other) = (own[keeper].unwrap_or(&usual[keeper]), keeper.opponent());

    let wishes = own[other].into_iter().chain([&usual[other]]);
    let symbol = wishes.map(|look| &look.symbol).find(|symbol| !symbol.is_like(&kept.symbol));
    let stands_out = usual[other].colour.is_pale() != kept.colour.is_pale();
    let colour = own[other].map(|look| look.colour).filter(|&colour| colour != kept.colour);
    let yielding = Look {
        symbol: symbol.unwrap_or(&usual[keeper].symbol).clone(),
        colour: colour.unwrap_or(usual[if stands_out { other } else { keeper }].colour),
    };

    let mut looks =
        PerPlayer::from_fn(|player| if player == keeper { kept } else { &yielding }.clone());
    // The swap is between the two who are seated, and leaves other games as they were.
    if settings.swapped_colours && settings.seats().0.iter().all(|seat| seats.0.contains(seat)) {
        let [one, two] = &mut looks.0;
        std::mem::swap(&mut one.colour, &mut two.colour);
    }
    looks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::profile::{Colour, DiscColours, Person};
    use crate::session::Name;

    #[test]
    fn two_sides_never_look_alike_and_a_person_alone_keeps_their_look() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let names = ["Mia", "Tom", ""].map(|name| Name::new(name).unwrap());
        for _ in 0..2000 {
            let mut people = People::default();
            for name in &names[..2] {
                let symbol = Symbol::new(rng.choice(["O", "X", "★"]).unwrap()).unwrap();
                people.put(Person::new(
                    name.clone(),
                    Look { symbol, colour: rng.choice(Colour::ALL).unwrap() },
                ));
            }
            let seats = PerPlayer::from_fn(|_| {
                names.get(rng.usize(..4)).cloned().map_or(Seat::Computer(Level::Easy), Seat::Person)
            });
            let settings = Settings {
                disc_colours: rng.choice(DiscColours::ALL).unwrap(),
                ..Settings::default()
            };
            let [one, two] = looks(&seats, &people, &settings).0;
            assert!(one.symbol != two.symbol && one.colour != two.colour);
            match seats.0.map(|seat| people.named(seat.name()?).map(|person| &person.look)) {
                [Some(own), Some(_)] => assert_eq!(own, &one),
                [own, other] => {
                    assert!(own.is_none_or(|it| *it == one) && other.is_none_or(|it| *it == two));
                    assert_ne!(one.colour.is_pale(), two.colour.is_pale());
                }
            }
        }
    }
}
