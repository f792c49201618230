//! Who sits at the board, and the people to choose from.

use chrono::SubsecRound;

use super::Shared;
use crate::profile::{self, Colour, DiscColours, Look, Person, Setting, Symbol, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::session::{Name, Seat};
use crate::text::{Message, msg};

/// A person as they are being typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonForm {
    /// `None` for a new person.
    pub was: Option<Name>,
    pub name: String,
    pub symbol: String,
    pub colour: Colour,
    /// Whether a new person takes over what was done without a name. `None` if they cannot.
    pub inherits: Option<bool>,
}

impl Shared {
    /// Whether there may be anything for a new person to inherit.
    pub fn has_been_used(&self) -> bool {
        self.library.latest().is_some()
            || !self.people().all().is_empty()
            || !self.progress().solved.is_empty()
    }

    pub fn looks(&self, seats: &PerPlayer<Seat>) -> PerPlayer<Look> {
        profile::looks(seats, self.people(), self.settings())
    }

    /// As in a puzzle, where the learner is player 1.
    pub fn exercise_seats(&self) -> PerPlayer<Seat> {
        PerPlayer([Seat::Person(self.settings().learner()), Seat::default()])
    }

    /// A new person starts with a colour that nobody has, and the symbol of their side.
    pub fn person_form(&self, side: Player, name: Option<&Name>) -> PersonForm {
        let (people, usual) = (self.people(), Look::usual(self.settings(), side));
        let person = name.and_then(|name| people.named(name));
        let is_free = |&colour: &Colour| people.present().all(|it| it.look.colour != colour);
        let free = [usual.colour].into_iter().chain(Colour::ALL).find(is_free);
        let may_inherit = person.is_none() && people.heir().is_none();
        PersonForm {
            was: person.map(|it| it.name.clone()),
            name: person.map_or("", |it| it.name.as_str()).to_owned(),
            symbol: person.map_or(&usual.symbol, |it| &it.look.symbol).as_str().to_owned(),
            colour: person.map(|it| it.look.colour).or(free).unwrap_or(usual.colour),
            inherits: may_inherit.then(|| people.all().is_empty()),
        }
    }

    /// Names in the settings become people, or those people's names of today. Player 1 was the one who played the computer and solved puzzles.
    pub(super) fn adopt_names(&mut self) {
        let is_first_time = self.people().all().is_empty();
        for player in Player::BOTH {
            let name = self.settings().seating.names()[player].clone();
            if name.get().is_some() && self.people().named(&name).is_none() {
                let mut person = Person::new(name, Look::usual(self.settings(), player));
                person.inherits_until = (is_first_time && player == Player::One)
                    .then(|| self.now.local.to_utc().trunc_subsecs(3));
                self.library.save_person(person);
            }
        }
        let today = |name: &Name| self.people().name_today(name).clone();
        let mut names = PerPlayer(self.settings().seating.names().0.each_ref().map(today));
        let learner = self.settings().learner.as_ref().map(today);
        if let Some(name) =
            names[Player::One].get().filter(|_| names[Player::One] == names[Player::Two])
        {
            let computer =
                Player::BOTH.into_iter().find(|&it| !self.settings().seats()[it].is_person());
            if computer.is_none() {
                self.feedback.warn(msg!("problem-both-sides", name));
            }
            names[computer.unwrap_or(Player::Two)] = Name::default();
        }
        if names != self.settings().seating.names() {
            self.library.correct_setting(Setting::Names(names));
        }
        if learner != self.settings().learner {
            self.library.correct_setting(Setting::Learner(learner));
        }
    }

    /// Someone who sits on the other side already changes places.
    pub fn sit(&mut self, side: Player, seat: Seat) {
        let mut seats = self.settings().seats().clone();
        if seat.name().is_some_and(|name| name.get().is_some()) && seats[side.opponent()] == seat {
            seats.0.reverse();
        }
        seats[side] = seat;
        let learner = Seat::Person(self.settings().learner());
        if !seats.0.contains(&learner) || learner == Seat::default() {
            self.library.change_setting(Setting::Learner(None));
        }
        self.change(Setting::Seats(seats));
    }

    /// A new person sits down on `side`.
    pub fn save_person(&mut self, side: Player, form: &PersonForm) {
        let person = match self.person_from(form) {
            Ok(person) => person,
            Err(refusal) => return self.feedback.refuse(refusal),
        };
        let name = person.name.clone();
        self.library.save_person(person);
        // They have just chosen their colour, and expect to see it.
        self.library.change_setting(Setting::SwappedColours(false));
        match &form.was {
            Some(old) => {
                self.replace_name(old, &name);
                self.feedback.tell(msg!("person-saved", name = name.as_str()));
            }
            None => self.sit(side, Seat::Person(name)),
        }
    }

    fn person_from(&self, form: &PersonForm) -> Result<Person, Message> {
        let name = Name::new(&form.name).map_err(|cause| msg!("name-refused", cause))?;
        name.get().ok_or(msg!("name-missing"))?;
        let symbol =
            Symbol::new(&form.symbol).map_err(|cause| msg!("person-symbol-refused", cause))?;
        let look = Look { symbol, colour: form.colour };
        let changed = form.was.as_ref().and_then(|old| self.people().named(old));
        let mut person = match (changed, self.people().named(&name)) {
            (None, None) => Person {
                inherits_until: (form.inherits == Some(true))
                    .then(|| self.now.local.to_utc().trunc_subsecs(3)),
                ..Person::new(name.clone(), look.clone())
            },
            (None, Some(returning)) if returning.is_removed => returning.clone(),
            (Some(person), other) if other.is_none_or(|other| other == person) => person.clone(),
            _ => return Err(msg!("name-taken", name = name.as_str())),
        };
        person.rename(name);
        Ok(Person { look, is_removed: false, ..person })
    }

    pub fn remove_person(&mut self, name: &Name) {
        if let Some(person) = self.people().named(name).cloned() {
            self.library.save_person(Person { is_removed: true, ..person });
            self.replace_name(name, &Name::default());
            self.feedback.tell(msg!("person-removed", name = name.as_str()));
        }
    }

    fn replace_name(&mut self, old: &Name, new: &Name) {
        self.library.change_setting(Setting::Renamed { old: old.clone(), new: new.clone() });
    }

    /// Changes the look of the people who are seated for the next game.
    fn restyle(&mut self, change: impl Fn(&mut Look, Player)) {
        for player in Player::BOTH {
            if let Some(mut person) = self.seated(player).cloned() {
                change(&mut person.look, player);
                self.library.save_person(person);
            }
        }
    }

    /// For the next game.
    pub fn has_a_named_player(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.seated(player).is_some())
    }

    fn seated(&self, player: Player) -> Option<&Person> {
        self.people().named(self.settings().seats()[player].name()?)
    }

    pub(super) fn recolour(&mut self, colours: DiscColours) {
        self.restyle(|look, player| look.colour = colours.pair()[player]);
        self.library.change_setting(Setting::SwappedColours(false));
    }

    /// A person's symbol is their own, and so is not left to whoever sits there next.
    pub fn apply_symbols(&mut self, texts: &PerPlayer<String>) {
        match Symbols::new(PerPlayer::from_fn(|player| texts[player].as_str())) {
            Ok(symbols) => self.set_symbols(&symbols),
            Err((player, cause)) => {
                self.library.change_setting(Setting::Symbols(Symbols::default()));
                let player = player.number();
                self.feedback.refuse(if self.has_a_named_player() {
                    msg!("symbol-refused-with-people", player, cause)
                } else {
                    msg!("symbol-refused", player, cause)
                });
            }
        }
    }

    fn set_symbols(&mut self, symbols: &Symbols) {
        let of_guests = PerPlayer::from_fn(|player| match self.seated(player) {
            Some(_) => self.settings().symbols.texts()[player],
            None => symbols.texts()[player],
        });
        let of_guests = Symbols::new(of_guests).unwrap_or_else(|_| symbols.clone());
        self.library.change_setting(Setting::Symbols(of_guests));
        self.restyle(|look, player| look.symbol = symbols.of(player).clone());
        self.feedback.tell(crate::text::symbols_set(symbols));
    }
}
