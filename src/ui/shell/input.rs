//! A frame's events, taken one by one and in order.

use eframe::egui::{Context, Event};

use super::frame::Shell;
use super::keys::{Meaning, Press};
use crate::app::{Action, Dialog, FriendAction, Overlay, RunningSession, Screen};

/// More than any field holds. The game reader takes it instead, and refuses it if it is too long.
const LONGEST_FIELD_PASTE: usize = 16 * 1024;

impl Shell {
    /// Takes the events that mean something to the game, and leaves the rest to the widgets.
    pub(super) fn read_input(&mut self, ctx: &Context) {
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let (mut rest, mut left_over) = (&events[..], Vec::new());
        while let [event, ..] = rest {
            let (meaning, length) = match Press::at_start_of(rest) {
                Some((press, length)) => (press.meaning(ctx, &self.app, &mut self.board), length),
                None => (self.paste_or_click(ctx, event), 1),
            };
            match meaning {
                Meaning::Action(action) => self.apply(ctx, action),
                Meaning::Command(command) => match command.action(&self.app) {
                    Some(action) => self.apply(ctx, action),
                    None => self.viewport.obey(ctx, command),
                },
                Meaning::Nothing => {}
                Meaning::Widget => left_over.extend_from_slice(&rest[..length]),
            }
            rest = &rest[length..];
            if self.pacing.is_waiting_for_dialog() {
                self.pacing.put_back(std::mem::take(&mut rest));
            }
        }
        ctx.input_mut(|input| input.events = left_over);
        if let Some(file) =
            ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)).first()
        {
            self.apply(ctx, Action::ImportFile(file.path().to_owned()));
        }
    }

    fn paste_or_click(&mut self, ctx: &Context, event: &Event) -> Meaning {
        let is_asking_for_text = matches!(
            self.app.overlay(),
            Some(Overlay::Dialog(
                Dialog::SystemChooser(_)
                    | Dialog::Path(_)
                    | Dialog::Rename(_)
                    | Dialog::Symbols
                    | Dialog::Person(..)
                    | Dialog::Comment
                    | Dialog::Relay
            ))
        );
        if let Event::Paste(text) = event
            && !is_asking_for_text
            && (!ctx.text_edit_focused() || text.len() > LONGEST_FIELD_PASTE)
        {
            return Meaning::Action(match self.app.screen() {
                Screen::Friend(_) => Action::Friend(FriendAction::Join(text.clone())),
                _ => Action::Preview(text.clone()),
            });
        }
        let is_board_open = self.app.overlay().is_none() && self.app.shown_game().is_some();
        if let Some(chosen) = self.board.clicked_move(ctx, event).filter(|_| is_board_open) {
            // A move that cannot be made is refused at the first tap.
            let is_possible = self
                .app
                .shown_session()
                .map(RunningSession::session)
                .is_some_and(|it| it.could_take(chosen));
            if !(self.app.settings().second_tap && is_possible) || self.board.is_second_tap(chosen)
            {
                self.board.pending = None;
                self.apply(ctx, Action::Move(chosen));
            } else {
                self.apply(ctx, Action::Hush);
            }
        }
        Meaning::Widget
    }
}
