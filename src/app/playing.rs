//! The running game: resuming it, and carrying out what sessions ask for.

use super::friends::{Link, Trouble};
use super::library::Library;
use super::{Achievement, App, Page, Reviewing, RunningSession, Screen, WindowRequest};
use crate::session::{Amendment, Effect, Event, GameId, GameResult, Record, Session, Sound, Turn};
use crate::task::Task;
use crate::text::msg;

/// It outlives its screen, so that a menu or a question neither drops nor stops it.
pub struct RunningGame {
    pub running: RunningSession,
    /// With a friend, while there is anything to connect for.
    pub(super) link: Option<Link>,
    /// Another seat has moved while the board was not showing.
    pub has_unseen_move: bool,
    achievement: Task<Option<Achievement>>,
}

impl RunningGame {
    pub fn record(&self) -> &Record {
        self.running.session().record()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_busy() || self.achievement.is_working()
    }

    /// Whether the player to move is there. A friend who waits is not kept waiting for free.
    pub(super) fn is_attended(&self, is_shown: bool) -> bool {
        let is_connected = self.link.as_ref().is_some_and(Link::is_connected);
        is_connected || is_shown && self.running.session().turn() != Turn::Friend
    }

    pub fn has_moved(effects: &[Effect]) -> bool {
        effects.contains(&Effect::Sound(Sound::Drop))
    }
}

impl App {
    /// What the ending on the screen has done for its player.
    pub fn achievement(&self) -> Option<&Achievement> {
        let is_shown = |game: &&RunningGame| {
            matches!(self.screen(), Screen::Game)
                && game.record().game.ending().is_some()
                && !game.record().has_another_result()
        };
        self.game.as_ref().filter(is_shown)?.achievement.answer()?.as_ref()
    }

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

    pub(super) fn play_new(&mut self, record: Record) {
        self.run_new(record);
        self.screens.open(Screen::Game);
    }

    pub(super) fn run_new(&mut self, record: Record) {
        self.leave_game();
        self.run(Session::new_game(record, fastrand::u64(..)));
    }

    pub(super) fn continue_game(&mut self) {
        if let Some(record) = self.game_to_continue().cloned() {
            self.resume(record);
        }
    }

    pub(super) fn resume(&mut self, record: Record) {
        let record = self.running_game(&record.id).map_or(record, |game| game.record().clone());
        if self.running_game(&record.id).is_none() {
            self.leave_game();
            self.run(Session::stored_game(record.clone(), fastrand::u64(..)));
        }
        self.change_latest(|library| library.offer_as_latest(&record));
        self.screens.open(Screen::Game);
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
    pub(super) fn leave_game(&mut self) {
        self.tell_game_aside(Event::Attend(false));
    }

    /// For an event that must not make the running game the one to continue.
    fn tell_game_aside(&mut self, event: Event) {
        let Some(game) = &mut self.game else { return };
        game.running.handle(event, self.now.elapsed);
        for effect in game.running.take_effects() {
            match effect {
                Effect::Save(record) => self.save_aside(*record),
                // Its time may have run out just now.
                Effect::Count(result) => self.count(*result),
                _ => {}
            }
        }
    }

    fn run(&mut self, session: Session) {
        let running = RunningSession::start(session, &self.searches, self.now.elapsed);
        self.game = Some(RunningGame {
            running,
            link: None,
            has_unseen_move: false,
            achievement: Task::default(),
        });
    }

    pub(super) fn review_game(&mut self) {
        if let (Screen::Game, Some(record)) = (self.screen(), self.current()) {
            self.review(&record);
        }
    }

    pub(super) fn review(&mut self, record: &Record) {
        if record.bars_help() {
            self.feedback.refuse(msg!("no-help-against-friend"));
        } else if record.game.has_played_moves() {
            if record.study.is_none() {
                self.amend(record, Amendment::Help);
            }
            self.screens.push(Screen::Review(Reviewing::start(record, &self.searches).into()));
        }
    }

    /// Through its session if the game is running, which would otherwise write over the change.
    pub(super) fn amend(&mut self, record: &Record, amendment: Amendment) {
        if self.running_game(&record.id).is_some() {
            self.tell_game_aside(Event::Amend(amendment));
        } else {
            let mut amended = record.clone();
            amended.amend(amendment);
            if amended != *record {
                self.save_aside(amended);
            }
        }
    }

    pub(super) fn save_aside(&mut self, record: Record) {
        self.library.save_aside(record.clone());
        self.update_list(&record);
    }

    fn update_list(&mut self, record: &Record) {
        for screen in self.screens.iter_mut() {
            if let Screen::Games(list) = screen {
                list.update(record, &self.library);
            }
        }
    }

    pub(super) fn tick_game(&mut self) {
        let is_shown = matches!(self.screen(), Screen::Game);
        let Some(game) = &mut self.game else { return };
        if !is_shown {
            // Nobody is looking at a hint that may have failed.
            game.running.tick(self.now.elapsed);
        }
        game.achievement.poll();
    }

    fn count(&mut self, result: GameResult) {
        self.store().count(result.clone());
        let achievement = self.read_achievement(result);
        if let Some(game) = &mut self.game {
            game.achievement = achievement;
        }
        if let Screen::Progress(_) = self.screen() {
            self.open(Page::Progress);
        }
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>, is_shown: bool) {
        for effect in effects {
            match effect {
                Effect::PositionChanged | Effect::Prompt(_) => {}
                Effect::Sound(_) | Effect::Refuse(_) if !is_shown => {}
                Effect::Sound(sound) => {
                    // A stray key's refusal must not cover the result.
                    // Nor may anything outlast a friend's move, or an agreement.
                    let is_remote = self.game.as_ref().is_some_and(|game| game.link.is_some());
                    if is_remote
                        || matches!(sound, Sound::Win | Sound::Loss | Sound::Draw)
                            && self.feedback.is_refusing()
                    {
                        self.feedback.notice = None;
                    }
                    self.feedback.requests.push(WindowRequest::Sound(sound));
                }
                Effect::Refuse(refusal) => self.feedback.refuse(refusal.into()),
                Effect::Save(record) => {
                    self.change_latest(|library| library.save_played(&record));
                    self.update_list(&record);
                }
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
                Effect::Judged { is_solved } => self.record_attempt(is_solved),
            }
        }
    }
}
