//! What the app asks of every screen.

use std::any::Any;
use std::time::Duration;

use super::{Action, Command, Permission, Shared};
use crate::rules::{Game, PerPlayer};
use crate::session::{Record, Seat, Session};
use crate::text::Message;

/// A screen's state and time. Its own actions are a [`ScreenAction`](super::ScreenAction).
pub trait Screen: AsAny {
    /// Collects the work of other threads, in each frame and after each action. The result is done
    /// next. If that needs a yes while something lies over the screen, it is dropped, so ask again.
    fn tick(&mut self, shared: &mut Shared) -> Option<Action>;

    /// When it must be ticked even if nothing wakes the window, on the clock of [`Now::elapsed`](super::Now).
    fn deadline(&self, shared: &Shared) -> Option<Duration>;

    /// Whether another thread is working on something that it will show. The tests wait for that.
    fn is_busy(&self) -> bool {
        false
    }

    fn permits(&self, _command: Command, _shared: &Shared) -> Permission {
        Permission::Denied
    }

    /// Gets only what it permits. The result is done next.
    fn obey(&mut self, _command: Command, _shared: &mut Shared) -> Option<Action> {
        None
    }

    /// Closes something within the screen in place of leaving it, and says whether there was any.
    fn step_out(&mut self) -> bool {
        false
    }

    /// The session that moves on its board go to.
    fn session<'a>(&'a self, _shared: &'a Shared) -> Option<&'a Session> {
        None
    }

    /// The game on its board.
    fn game<'a>(&'a self, shared: &'a Shared) -> Option<&'a Game> {
        self.session(shared).map(Session::game)
    }

    /// Whose discs it draws.
    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        let of_session = self.session(shared).map(|session| session.record().seats.clone());
        of_session.unwrap_or_else(|| shared.settings().seats().clone())
    }

    /// What exporting it gives.
    fn record(&self, _shared: &Shared) -> Option<Record> {
        None
    }

    /// Whether its board is that of the running game, whose clocks run only then.
    fn shows_running_game(&self) -> bool {
        false
    }

    /// What closing the window would lose of it.
    fn unkept_work(&self) -> Option<Message> {
        None
    }

    /// It must go, and nobody can be asked. Says whether it had anything to store.
    fn keep_work(&mut self, _shared: &mut Shared) -> bool {
        false
    }

    /// Comes to every screen on the stack.
    fn follow_saved(&mut self, _record: &Record, _shared: &Shared) {}
}

/// Leads from a screen of any kind back to its own type.
pub trait AsAny: Any {
    fn as_any(&self) -> &dyn Any;
    fn as_any_mut(&mut self) -> &mut dyn Any;
}

impl<T: Any> AsAny for T {
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }
}
