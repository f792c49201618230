//! The page "Play a friend", up to the start of a game.

use std::time::Duration;

use super::{Hosting, Joining, Link, Trouble};
use crate::app::{App, Overlay, Question, Screen, WindowRequest};
use crate::net::{Address, LineId, News, Pairing, Terms, Wire};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Counting, Exchange, Friend, Name, Record, Remote, Seat};

pub struct Lobby {
    pub stage: Stage,
    /// Why the last try came to nothing.
    pub trouble: Option<Trouble>,
}

pub enum Stage {
    Choosing { lookout: Wire, nearby: Vec<(Name, Address)> },
    Hosting(Box<Hosting>),
    Joining(Box<Joining>),
}

/// What the lobby has for the app to do.
pub(super) enum Outcome {
    Invited {
        is_printed: bool,
    },
    Met(Box<Meeting>),
    /// The invitation is to a game that has begun already.
    Known(Box<Record>),
    Failed(Trouble),
}

pub(super) struct Meeting {
    pub side: Player,
    pub friend: Friend,
    pub terms: Terms,
    pub pairing: Pairing,
    pub link: Link,
}

impl Lobby {
    pub(super) fn choosing(app: &App) -> Self {
        let lookout = Wire::look_around(&app.network, app.library.wake());
        Self { stage: Stage::Choosing { lookout, nearby: Vec::new() }, trouble: None }
    }

    pub(in crate::app) fn deadline(&self, now: Duration) -> Option<Duration> {
        if let Stage::Joining(joining) = &self.stage { joining.deadline(now) } else { None }
    }
}

impl App {
    /// How this side introduces itself.
    pub(super) fn as_friend(&self, name: Name, side: Player) -> Friend {
        let seats = PerPlayer::from_fn(|it| {
            Seat::Person(if it == side { name.clone() } else { Name::default() })
        });
        Friend { symbol: self.looks(&seats)[side].symbol.as_str().to_owned(), name }
    }

    pub(in crate::app) fn tick_lobby(&mut self) {
        let Screen::Friend(lobby) = self.screens.top_mut() else { return };
        let (mut knocker, now) = (None, self.now.elapsed);
        let outcome = match &mut lobby.stage {
            Stage::Choosing { lookout, nearby } => {
                while let Some(news) = lookout.poll() {
                    if let News::Nearby(games) = news {
                        *nearby = games;
                    }
                }
                None
            }
            Stage::Hosting(hosting) => {
                let outcome = hosting.tick(now);
                knocker = hosting.knocker().map(|(line, name)| Question::Admit(line, name.clone()));
                outcome
            }
            Stage::Joining(joining) => joining.tick(&self.library, &self.network, now),
        };
        self.overlay.take_if(|overlay| {
            matches!(overlay, Overlay::Question { question: it @ Question::Admit(..), .. } if Some(&*it) != knocker.as_ref())
        });
        if let Some(question) = knocker.filter(|_| self.overlay.is_none()) {
            self.ask(question);
        }
        outcome.into_iter().for_each(|it| self.follow_lobby(it));
    }

    pub(in crate::app) fn answer_knock(&mut self, line: LineId, is_welcome: bool) {
        if let Screen::Friend(lobby) = self.screens.top_mut()
            && let Stage::Hosting(hosting) = &mut lobby.stage
            && let Some(outcome) = hosting.answer(line, is_welcome, self.now.elapsed)
        {
            self.follow_lobby(outcome);
        }
    }

    fn follow_lobby(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Invited { is_printed: false } => self.copy_invitation(),
            Outcome::Invited { is_printed: true } => {
                let line = self.invitation().map(ToString::to_string);
                self.feedback.requests.extend(line.map(WindowRequest::Print));
            }
            Outcome::Met(meeting) => self.begin_with_friend(*meeting),
            Outcome::Known(record) => self.resume(*record),
            Outcome::Failed(trouble) => {
                let lobby = Lobby { trouble: Some(trouble), ..Lobby::choosing(self) };
                self.screens.open(Screen::Friend(lobby.into()));
            }
        }
    }

    fn begin_with_friend(&mut self, Meeting { side, friend, terms, pairing, link }: Meeting) {
        let mut seats = PerPlayer([Seat::Person(self.settings().learner()), Seat::Friend(friend)]);
        if side == Player::Two {
            seats.0.reverse();
        }
        let record = Record {
            remote: Some(Remote { pairing: pairing.id, exchange: Exchange::of(side, 0) }.into()),
            match_length: terms.match_length,
            counting: Counting::WhenOver,
            ..self.starting_now(Game::timed(terms.rules, terms.first, terms.paces), seats)
        };
        (self.overlay, self.feedback.notice) = (None, None);
        self.play_linked(record, link);
        self.screens.open(Screen::Game);
    }
}
