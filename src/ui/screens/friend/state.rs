//! The page "Play a friend", up to the start of a game.

use std::time::Duration;

use super::hosting::Hosting;
use super::joining::Joining;
use super::meeting::Development;
use crate::app::{
    Action, Approach, Page, Question, Screen, ScreenAction, Shared, Trouble, WindowRequest,
};
use crate::net::{Address, Invitation, LineId, News, Reach, Wire};
use crate::rules::Player;
use crate::session::Name;
use crate::task::{Polled, Task};
use crate::text::{self, msg};

pub struct FriendScreen {
    pub stage: Stage,
    /// Why the last try came to nothing.
    pub trouble: Option<Trouble>,
    /// Who is to start. The host is player 1.
    pub first: Player,
    /// An editor may have changed the relay setting, so nobody is contacted before it is read.
    stored_reach: Task<Option<Reach>>,
}

pub enum Stage {
    Choosing { lookout: Wire, nearby: Vec<(Name, Address)> },
    Hosting(Box<Hosting>),
    Joining(Box<Joining>),
}

impl FriendScreen {
    pub fn new(approach: Approach, shared: &Shared) -> Self {
        let stage = match approach {
            Approach::Choose => {
                let lookout = Wire::look_around(&shared.network, shared.library.wake());
                Stage::Choosing { lookout, nearby: Vec::new() }
            }
            Approach::Invite(terms, printer) => {
                Stage::Hosting(Hosting::new(terms, Some(printer), shared).into())
            }
            Approach::Join(Invitation { host, token }) => {
                Stage::Joining(Joining::new(host, Some(token), shared).into())
            }
        };
        Self::at(stage, shared)
    }

    pub(super) fn at(stage: Stage, shared: &Shared) -> Self {
        let stored_reach = shared.library.read(|reader, _| reader.reach());
        Self { stage, trouble: None, first: Player::One, stored_reach }
    }

    pub(super) fn copy_invitation(shared: &mut Shared) {
        if let Some(invitation) = shared.own_invitation.upgrade() {
            shared.feedback.requests.push(WindowRequest::Copy(invitation.to_string()));
            shared.feedback.tell(msg!("invitation-copied"));
        }
    }

    fn follow(&mut self, development: Development, shared: &mut Shared) -> Option<Action> {
        match development {
            Development::Invited => Self::copy_invitation(shared),
            Development::Met(meeting) => {
                meeting.begin(shared);
                return Some(Action::Open(Page::Game));
            }
            Development::Known(record) => {
                shared.resume(*record);
                return Some(Action::Open(Page::Game));
            }
            Development::Failed(trouble) => {
                *self = Self { trouble: Some(trouble), ..Self::new(Approach::Choose, shared) };
            }
        }
        None
    }

    fn knocker(&self) -> Option<(LineId, &Name)> {
        if let Stage::Hosting(hosting) = &self.stage { hosting.knocker() } else { None }
    }
}

impl Screen for FriendScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        if self.stored_reach.poll() == Polled::Answered {
            shared.library.adopt_reach(self.stored_reach.take_answer().flatten());
        }
        let development = match &mut self.stage {
            _ if self.stored_reach.is_working() => None,
            Stage::Choosing { lookout, nearby } => {
                while let Some(news) = lookout.poll() {
                    if let News::Nearby(games) = news {
                        *nearby = games;
                    }
                }
                None
            }
            Stage::Hosting(hosting) => hosting.tick(shared),
            Stage::Joining(joining) => joining.tick(shared),
        };
        let next = development.and_then(|it| self.follow(it, shared));
        next.or_else(|| self.knocker().map(|(line, _)| Admit(line).into()))
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        if let Stage::Joining(joining) = &self.stage {
            joining.deadline(shared.elapsed())
        } else {
            None
        }
    }

    fn is_busy(&self) -> bool {
        self.stored_reach.is_working()
    }
}

/// Lets in someone on the local network, who has no invitation.
struct Admit(LineId);

impl ScreenAction for Admit {
    type Screen = FriendScreen;

    fn is_possible(&self, screen: &FriendScreen, _: &Shared) -> bool {
        screen.knocker().is_some_and(|(line, _)| line == self.0)
    }

    fn question(&self, screen: &FriendScreen, _: &Shared) -> Option<Question> {
        let name = text::friend(screen.knocker()?.1);
        Some(Question { title: msg!("ask-admit", name), detail: msg!("ask-admit-detail") })
    }

    fn apply(self, screen: &mut FriendScreen, shared: &mut Shared) -> Option<Action> {
        let Stage::Hosting(hosting) = &mut screen.stage else { return None };
        let development = hosting.welcome(self.0, shared)?;
        screen.follow(development, shared)
    }

    fn decline(self, screen: &mut FriendScreen) {
        if let Stage::Hosting(hosting) = &mut screen.stage {
            hosting.decline(self.0);
        }
    }
}
