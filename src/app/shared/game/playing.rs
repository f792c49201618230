//! Resuming the running game, and carrying out what its session asks for.

use std::time::Duration;

use super::{Presence, RunningGame, Trouble};
use crate::app::shared::library::Library;
use crate::app::shared::{RunningSession, Shared};
use crate::session::{Amendment, Effect, Event, GameId, GameResult, Record, Seat, Session};
use crate::task::Task;
use crate::text::msg;

impl Shared {
    /// The last game, if it or its match can be played on, or it has an ending that the player has yet to see.
    pub fn game_to_continue(&self) -> Option<&Record> {
        let is_unseen = |id| self.running_game(id).is_some_and(|game| game.has_unseen_move);
        self.library.latest().filter(|latest| {
            latest.game.ending().is_none() && !latest.is_given_up()
                || latest.is_in_open_match()
                || latest.needs_its_friend()
                || is_unseen(&latest.id)
        })
    }

    fn running_game(&self, id: &GameId) -> Option<&RunningGame> {
        self.game.as_ref().filter(|game| game.record().id == *id)
    }

    pub fn run_new(&mut self, record: Record) {
        self.leave_game();
        self.run(Session::new_game(record, fastrand::u64(..)));
    }

    pub fn continue_game(&mut self) {
        if let Some(record) = self.game_to_continue().cloned() {
            self.resume(record);
        }
    }

    pub fn resume(&mut self, record: Record) {
        let record = self.running_game(&record.id).map_or(record, |game| game.record().clone());
        if self.running_game(&record.id).is_none() {
            self.leave_game();
            self.run(Session::stored_game(record.clone(), fastrand::u64(..)));
        }
        self.change_latest(|library| library.offer_as_latest(&record));
    }

    /// The game that Continue leads to, if it is of a match with a score and no winner yet.
    pub fn open_match(&self) -> Option<&Record> {
        self.library.latest().filter(|it| it.is_in_open_match() && it.wins().0 != [0, 0])
    }

    /// Says where a match has gone, if `change` gives Continue to a game that is not of it.
    fn change_latest(&mut self, change: impl FnOnce(&mut Library)) {
        let before = self.open_match().map(|it| (it.id.clone(), (it.match_length, it.wins())));
        change(&mut self.library);
        if let (Some((id, score)), Some(latest)) = (before, self.library.latest())
            && latest.id != id
            && (latest.match_length, latest.earlier_wins) != score
        {
            self.feedback.add(msg!("match-is-kept"));
        }
    }

    /// Stops the running game's clock, and stores what it shows.
    pub fn leave_game(&mut self) {
        self.tell_game_aside(Event::Attend(false));
    }

    /// For an event that must not make the running game the one to continue.
    fn tell_game_aside(&mut self, event: Event) {
        let Some(game) = &mut self.game else { return };
        game.running.handle(event, self.now.elapsed);
        for effect in game.running.take_effects() {
            match effect {
                Effect::Save(record) => self.library.save_aside(*record),
                // Its time may have run out just now.
                Effect::Count(result) => self.count(*result),
                _ => {}
            }
        }
    }

    fn run(&mut self, session: Session) {
        let people = session.record().seats.0.iter().filter_map(Seat::name);
        let beaten = people.flat_map(|name| self.library.progress(name).repertoire.won_games());
        let running =
            RunningSession::knowing(beaten.collect(), session, &self.searches, self.now.elapsed);
        self.game = Some(RunningGame {
            running,
            link: None,
            has_unseen_move: false,
            achievement: Task::default(),
        });
    }

    /// Through its session if the game is running, which would otherwise write over the change.
    pub fn amend(&mut self, record: &Record, amendment: Amendment) {
        if self.running_game(&record.id).is_some() {
            self.tell_game_aside(Event::Amend(amendment));
        } else {
            let mut amended = record.clone();
            amended.amend(amendment);
            if amended != *record {
                self.library.save_aside(amended);
            }
        }
    }

    /// Passes an event to the running game, if there is one.
    pub fn tell_game(&mut self, event: Event) {
        if let Some(game) = &mut self.game {
            game.running.handle(event, self.now.elapsed);
        }
    }

    pub(in crate::app::shared) fn tick_game(&mut self) {
        let Some(game) = &mut self.game else { return };
        game.achievement.poll();
        // Otherwise nobody is looking at a hint that may have failed.
        if game.running.tick(self.now.elapsed) && self.presence == Presence::Shown {
            self.feedback.refuse(msg!("search-failed"));
        }
    }

    pub(in crate::app) fn game_deadline(&self) -> Option<Duration> {
        let (game, is_disk_failing) = (self.game.as_ref()?, self.store().unsaved().is_some());
        let link = game.link.as_ref().and_then(|it| it.deadline(self.now.elapsed, is_disk_failing));
        game.running.session().deadline().into_iter().chain(link).min()
    }

    /// Whether the running game shows each column's value, when it is on the screen.
    pub fn shows_analysis(&self) -> bool {
        self.settings().analysis && !self.is_help_barred()
    }

    /// Follows every action and tick: keeps the game in step with the screen, the settings and the
    /// friend, and carries out what it asks for.
    pub(in crate::app) fn follow_game(&mut self, presence: Presence) {
        self.presence = presence;
        self.listen_to_friend();
        let (is_shown, now) = (presence == Presence::Shown, self.now.elapsed);
        let (shows_analysis, is_guided) = (self.shows_analysis(), self.settings().guide);
        let Some(game) = &mut self.game else { return };
        if game.running.session().is_guided() != is_guided {
            game.running.handle(Event::Guide(is_guided), now);
        }
        let is_attended = game.is_attended(is_shown);
        if game.running.session().is_attended() != is_attended {
            game.running.handle(Event::Attend(is_attended), now);
        }
        game.running.show_analysis(shows_analysis && is_shown, now);
        let effects = game.running.take_effects();
        game.has_unseen_move =
            !is_shown && (game.has_unseen_move || effects.contains(&Effect::Moved));
        self.carry_out(effects, is_shown);
        self.tell_friend();
    }

    fn count(&mut self, result: GameResult) {
        self.library.count(vec![result.clone()]);
        let exam = self.count_for_the_exam(&result);
        let achievement = self.read_achievement(result, exam);
        if let Some(game) = &mut self.game {
            game.achievement = achievement;
        }
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>, is_shown: bool) {
        let is_linked = self.game.as_ref().is_some_and(|game| game.link.is_some());
        for effect in effects {
            if is_shown {
                // No notice may outlast a friend's move, or an agreement.
                if is_linked && matches!(effect, Effect::Moved | Effect::Sound(_)) {
                    self.feedback.notice = None;
                }
                self.feedback.follow(&effect);
            }
            match effect {
                Effect::Save(record) => self.change_latest(|library| library.save_played(&record)),
                Effect::Count(result) => self.count(*result),
                Effect::KeepCopy(copy) => {
                    self.library.save_aside(*copy);
                    self.feedback.tell(msg!("kept-copy"));
                }
                Effect::LeftBehind => self.feedback.tell(msg!("left-behind")),
                Effect::Heard(heard) => {
                    let link = self.game.as_mut().and_then(|game| game.link.as_mut());
                    link.into_iter().for_each(|it| it.set_trouble(heard.err().map(Trouble::Foul)));
                }
                Effect::PositionChanged
                | Effect::Moved
                | Effect::Prompt(_)
                | Effect::Sound(_)
                | Effect::Refuse(_)
                | Effect::Judged { .. } => {}
            }
        }
    }
}
