//! What can be done to the running game, which is shared and goes on without this screen.

use std::time::Duration;

use super::situation::is_between_two_here;
use crate::app::{
    Action, Command, Page, Permission, Question, Screen, ScreenAction, Shared, StudyStart,
};
use crate::net::Reaction;
use crate::profile::Setting;
use crate::session::{Amendment, Event, Record, Session, Wish};
use crate::text::{self, msg};

pub struct GameScreen;

impl Screen for GameScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn permits(&self, command: Command, shared: &Shared) -> Permission {
        let Some(running) = shared.game.as_ref().map(|game| &game.running) else {
            return Permission::Denied;
        };
        let (session, game) = (running.session(), running.session().game());
        Permission::only_if(match command {
            Command::Analysis | Command::Explore => true,
            Command::Review => game.has_played_moves(),
            Command::PlayComputer => {
                game.board().outcome().is_none() && is_between_two_here(session)
            }
            Command::PlayAgain => {
                let is_with_friend = session.record().friends_side().is_some();
                game.ending().is_some() && (!is_with_friend || session.can_wish(Wish::Rematch))
            }
            _ => return running.permits(command),
        })
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) -> Option<Action> {
        match command {
            Command::Analysis => shared.change(Setting::Analysis(!shared.shows_analysis())),
            Command::Review => {
                return Some(Action::OpenOver(Page::Review(self.record(shared)?.into())));
            }
            Command::Explore => {
                let (record, shown) = (self.record(shared)?, self.game(shared)?.clone().into());
                shared.amend(&record, Amendment::Help);
                let start =
                    StudyStart::Exploring { record, shown, way_back: msg!("back-to-the-game") };
                return Some(Action::OpenOver(start.into()));
            }
            Command::PlayComputer => {
                let Record { game, seats, .. } = self.record(shared)?;
                shared.play_computer_from(&game, seats);
            }
            Command::PlayAgain => shared.play_again(),
            _ => shared.game.as_mut()?.running.obey(command, shared.now.elapsed),
        }
        None
    }

    fn session<'a>(&'a self, shared: &'a Shared) -> Option<&'a Session> {
        shared.game.as_ref().map(|game| game.running.session())
    }

    fn record(&self, shared: &Shared) -> Option<Record> {
        self.session(shared).map(|it| Record { game: it.game_now(), ..it.record().clone() })
    }

    fn shows_running_game(&self) -> bool {
        true
    }
}

pub enum GameAction {
    Quit,
    ShowMe,
    /// From a position that was stepped back to, or after it failed.
    LetComputerMove,
    /// Asks a friend for something, or agrees to it.
    Wish(Wish),
    Decline,
    React(Reaction),
}

impl ScreenAction for GameAction {
    type Screen = GameScreen;

    fn is_possible(&self, screen: &GameScreen, shared: &Shared) -> bool {
        screen.session(shared).is_some_and(|session| {
            let asked = session.exchange().and_then(|it| it.asked(session.game()));
            match *self {
                Self::Quit => session.is_live(),
                Self::Wish(wish) => session.can_wish(wish) || asked == Some(wish),
                Self::Decline => asked.is_some(),
                _ => true,
            }
        })
    }

    fn question(&self, screen: &GameScreen, shared: &Shared) -> Option<Question> {
        let session = screen.session(shared).filter(|_| matches!(self, Self::Quit))?;
        let name = text::names(&session.record().seats)[session.would_quit()].clone();
        Some(Question { title: msg!("ask-quit"), detail: msg!("ask-quit-detail", name) })
    }

    fn apply(self, screen: &mut GameScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::Quit => shared.tell_game(Event::Quit),
            Self::ShowMe => {
                return Some(Action::OpenOver(Page::ShowMe(screen.record(shared)?.into())));
            }
            Self::LetComputerMove => shared.tell_game(Event::PromptSeat),
            Self::Wish(wish) => shared.tell_game(Event::Wish(wish)),
            Self::Decline => shared.tell_game(Event::Decline),
            Self::React(reaction) => shared.react(reaction),
        }
        None
    }
}
