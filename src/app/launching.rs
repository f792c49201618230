//! Doing what a launch asks for, and keeping whatever that replaces.

use super::{Action, App, Approach, DialogKind, Launch, Page, Printer, Screen};
use crate::net::Terms;
use crate::text::msg;

impl<S: Screen + ?Sized> App<S> {
    /// `printer` gets the invitation, if the launch asks for one.
    pub fn launch(&mut self, launch: Launch, printer: Printer) {
        if let Launch::Menu = launch {
            return;
        }
        self.overlay.take_if(|it| it.dialog().is_none_or(|it| it.kind() == DialogKind::Sheet));
        self.waiting_launches.push_back((launch, printer));
        self.follow_up();
    }

    /// One that has found the player typing or choosing a file waits until nothing is open.
    pub(super) fn follow_launches(&mut self) {
        if self.overlay.is_none()
            && let Some((launch, printer)) = self.waiting_launches.pop_front()
        {
            self.carry_out(launch, printer);
            self.follow_up();
        }
    }

    fn carry_out(&mut self, launch: Launch, printer: Printer) {
        self.shared.feedback.notice = None;
        self.preview.cancel_opening();
        let running = |app: &Self| app.shared.game.as_ref().map(|game| game.record().clone());
        let live = running(self).filter(|it| !it.is_finished() && !it.is_blank());
        let Some(action) = self.action_for(launch, printer) else { return };
        let has_kept_work = self.keep_work();
        self.perform(action);
        let is_replaced = live.is_some_and(|old| running(self).is_none_or(|new| new.id != old.id));
        if is_replaced || has_kept_work {
            self.shared.feedback.add(msg!("kept-in-games"));
        }
    }

    /// `None` if the player has been told why not.
    fn action_for(&mut self, launch: Launch, printer: Printer) -> Option<Action> {
        match launch {
            Launch::Menu => None,
            Launch::Game(setup) => Some(Action::Start(setup)),
            Launch::Form(form) => Some(Action::Open(Page::Arguments(form))),
            Launch::Invite(reach) => {
                self.shared.launch_reach = reach;
                Some(Action::Open(Page::Friend(Approach::Invite(Terms::default(), printer))))
            }
            Launch::Join(text, reach) => {
                let invitation = self.shared.invitation_in(&text)?;
                self.shared.launch_reach = reach;
                Some(Action::Open(Page::Friend(Approach::Join(invitation))))
            }
            Launch::File { path, text, from_zero } => {
                self.take_in_file(&path, text, from_zero.then_some(true))
            }
        }
    }
}
