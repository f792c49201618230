//! A frame's events, taken one by one and in order.

use eframe::egui::{Context, Event, Pos2};

use super::frame::Shell;
use super::keys::Press;
use crate::app::{Action, Command, Dialog, ImportAction};
use crate::rules::Move;
use crate::ui::panels::Meaning;

/// More than any field holds. The game reader takes it instead, and refuses it if it is too long.
const LONGEST_FIELD_PASTE: usize = 16 * 1024;

impl Shell {
    /// Takes the events that mean something to the game, and leaves the rest to the widgets.
    pub(super) fn read_input(&mut self, ctx: &Context) {
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let (mut rest, mut left_over) = (&events[..], Vec::new());
        while let [event, ..] = rest {
            let (meaning, length) = match Press::at_start_of(rest) {
                Some((press, length)) => {
                    self.has_had_a_key = true;
                    (press.meaning(ctx, &self.app, &mut self.board, &mut self.viewport), length)
                }
                None => (self.paste_or_click(ctx, event), 1),
            };
            match meaning {
                Meaning::Action(action) => self.apply(ctx, action),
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
            self.apply(ctx, Action::Import(ImportAction::File(file.path().to_owned())));
        }
    }

    fn paste_or_click(&mut self, ctx: &Context, event: &Event) -> Meaning {
        if let Event::Paste(text) = event
            && !self.app.dialog().is_some_and(Dialog::takes_pastes)
            && (!ctx.text_edit_focused() || text.len() > LONGEST_FIELD_PASTE)
        {
            return Meaning::Action(self.app.screen().pasted(text.clone()));
        }
        let is_board_open = self.app.overlay().is_none() && self.app.shown_game().is_some();
        if let Some(chosen) = self.board.clicked_move(ctx, event).filter(|_| is_board_open)
            && let &Event::PointerButton { pos, .. } = event
        {
            self.click_move(ctx, chosen, pos);
        }
        Meaning::Widget
    }

    fn click_move(&mut self, ctx: &Context, chosen: Move, place: Pos2) {
        let now = ctx.input(|input| input.time);
        if self.double_click.repeats_move(chosen, place, now) {
            return;
        }
        self.board.first_digit = None;
        // A move that cannot be made is refused at the first tap.
        let is_possible = self.app.shown_session().is_some_and(|it| it.could_take(chosen));
        let needs_two_taps = self.app.shared.settings().second_tap && is_possible;
        if !needs_two_taps || self.board.is_second_tap(chosen) {
            self.board.pending = None;
            self.double_click.follow_move(chosen, place, now);
            self.apply(ctx, Command::Move(chosen).into());
        } else {
            self.apply(ctx, Action::ClearNotice);
        }
    }
}
