//! The ways to begin a new game.

use chrono::SubsecRound;
use fastrand::Rng;

use crate::app::Setup;
use crate::app::shared::Shared;
use crate::engine::Level;
use crate::profile::{Players, Setting};
use crate::rules::{Game, Paces, PerPlayer, Player, Rules, Size, Variant};
use crate::session::{Counting, Event, Name, Record, Seat, Wish};
use crate::text::msg;

impl Shared {
    pub fn starting_now(&self, game: Game, seats: PerPlayer<Seat>) -> Record {
        let renamed = |seat: Seat| {
            seat.name().map(|it| Seat::Person(self.people().name_today(it).clone())).unwrap_or(seat)
        };
        let started = self.now.local.to_utc().trunc_subsecs(3);
        Record::new(game, PerPlayer(seats.0.map(renamed)), started, &mut Rng::new())
    }

    /// A game between two opponents is on nobody's record.
    fn play_counted(&mut self, record: Record) {
        let counting = if record.has_a_person() { Counting::WhenOver } else { Counting::Never };
        self.begin(Record { counting, ..record });
    }

    /// Analysis that was left on would make a game against the computer helped from its start.
    fn begin(&mut self, record: Record) {
        let has_computer = record.seats.0.iter().any(|seat| seat.level().is_some());
        if self.settings().analysis && has_computer && record.has_a_person() {
            self.library.change_setting(Setting::Analysis(false));
        }
        self.run_new(record);
    }

    pub fn start_game(&mut self, setup: Setup) {
        let settings = self.settings();
        let seats =
            setup.players.map_or_else(|| settings.seats().clone(), |it| settings.seats_for(it));
        let record =
            self.starting_now(Game::timed(setup.rules, settings.first, setup.paces), seats);
        self.play_counted(Record { match_length: settings.match_length, ..record });
    }

    pub fn challenge(&mut self, name: Name, level: Level) {
        let mut seats = [Seat::Person(name), Seat::Computer(level)];
        if self.settings().seating.computers_side() == Player::One {
            seats.reverse();
        }
        self.library.change_setting(Setting::Seats(PerPlayer(seats)));
        // The ladder is climbed by the usual rules.
        let rules = Rules::on(if self.settings().variant == Variant::USUAL {
            self.settings().size
        } else {
            Size::STANDARD
        });
        self.start_game(Setup { players: None, rules, paces: Paces::default() });
    }

    /// The learner begins against Master, whatever the settings say.
    pub fn sit_the_exam(&mut self) {
        let seats =
            PerPlayer([Seat::Person(self.settings().learner()), Seat::Computer(Level::Master)]);
        self.play_counted(self.starting_now(Game::new(Rules::CLASSIC, Player::One), seats));
    }

    /// The next game of a match, a new match, or one more game on the running score.
    pub fn play_again(&mut self) {
        let Some(last) = self.game.as_ref().map(|game| game.record().clone()) else { return };
        if last.friends_side().is_some() {
            return self.tell_game(Event::Wish(Wish::Rematch));
        }
        let alternates = self.settings().alternate_start || last.match_length.wins().is_some();
        let first = if alternates { last.game.first().opponent() } else { last.game.first() };
        let earlier_wins =
            if last.match_winner().is_some() { PerPlayer::default() } else { last.wins() };
        let record = self.starting_now(
            Game::timed(last.game.rules(), first, last.game.clocks().paces),
            last.seats.clone(),
        );
        self.play_counted(Record { earlier_wins, match_length: last.match_length, ..record });
    }

    /// Starts a game of its own, so that the one it came from stays as it was.
    pub fn play_computer_from(&mut self, shown: &Game, seats: PerPlayer<Seat>) {
        let settings = self.settings();
        let keeps_sides = seats.0.iter().filter(|seat| seat.is_person()).count() == 1
            && seats.0.iter().any(|seat| seat.level().is_some());
        // Otherwise the person becomes player 1, and means to play the side that is to move.
        let changes_sides = !keeps_sides && shown.board().mover() == Player::Two;
        let position = shown.up_to(shown.cursor());
        let position = if changes_sides { position.with_sides_exchanged() } else { position };
        let seats = if keeps_sides { seats } else { settings.seats_for(Players::One) };
        let player = if seats[Player::One].is_person() { Player::One } else { Player::Two };
        self.begin(self.starting_now(position, seats));
        self.feedback.tell(if changes_sides {
            msg!("from-position-exchanged")
        } else {
            msg!("from-position", player = player.number())
        });
    }
}
