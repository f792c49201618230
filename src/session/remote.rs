//! The turn loop's part in a game with a friend on another computer. The exchange decides what has
//! happened, and the game follows it.

use super::exchange::{Exchange, GivingUp, LogEntry, Report, Wish};
use super::{Effect, Event, Refusal, Session, Turn};
use crate::rules::{Game, Move};

impl Session {
    pub fn exchange(&self) -> Option<&Exchange> {
        Some(&self.record.remote.as_ref()?.exchange)
    }

    /// Whether this side may ask for it now, and has not yet.
    pub fn can_wish(&self, wish: Wish) -> bool {
        self.exchange()
            .is_some_and(|it| it.is_open(wish, self.game()) && !it.own.wishes.contains(&wish))
    }

    /// Returns the events that are handled as in any other game.
    pub(super) fn handle_with_friend(&mut self, event: Event) -> Option<Event> {
        let is_over = self.record.is_finished();
        match event {
            Event::Begin => self.change_exchange(|_, _| {}),
            Event::Move(chosen) => self.move_against_friend(chosen),
            Event::Quit if !is_over => self.change_exchange(|it, _| it.give_up(GivingUp::Quit)),
            Event::Undo if !is_over => {
                self.change_exchange(|it, game| it.wish(Wish::TakeBack(it.side), game))
            }
            Event::Wish(wish) => self.change_exchange(|it, game| it.wish(wish, game)),
            Event::Decline => self.change_exchange(Exchange::decline),
            Event::Heard(report) => self.hear(&report),
            Event::GoTo(_) if !is_over => {}
            Event::PromptSeat | Event::Quit => {}
            other => return Some(other),
        }
        None
    }

    fn move_against_friend(&mut self, chosen: Move) {
        match (self.turn(), self.game().board().check(chosen)) {
            _ if self.record.is_finished() => {}
            (Turn::Keyboard, Ok(())) => {
                self.stop_clock();
                self.change_exchange(|it, game| {
                    it.add(LogEntry::Move(chosen, game.clocks().spent))
                });
            }
            (Turn::Keyboard, Err(illegal)) => {
                self.effects.push(Effect::Refuse(Refusal::Illegal(illegal)))
            }
            _ => self.effects.push(Effect::Refuse(Refusal::FriendsTurn)),
        }
    }

    fn hear(&mut self, report: &Report) {
        let mut heard = Ok(());
        self.change_exchange(|it, game| heard = it.hear(report, game));
        self.effects.push(Effect::Heard(heard));
    }

    pub(super) fn change_exchange(&mut self, change: impl FnOnce(&mut Exchange, &Game)) {
        let (before, Some(remote)) = (self.record.game.at_end(), &mut self.record.remote) else {
            return;
        };
        change(&mut remote.exchange, &before);
        let has_changed =
            |it: &Game| (it.history(), it.ending()) != (before.history(), before.ending());
        let Some(game) = remote.exchange.game(&before).filter(has_changed) else { return };
        if game.cursor() > before.cursor() {
            self.effects.push(Effect::Moved);
        }
        (self.record.game, self.clock_since) = (game, None);
        self.follow_change(None);
    }
}
