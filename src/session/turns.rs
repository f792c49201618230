//! The turn loop, which is the same for games, exploring, exercises and sparring.

use std::time::Duration;

use super::state::{Awaited, Purpose};
use super::{Amendment, Effect, Event, Prompt, Refusal, Reply, Seat, Session, Sound, Turn};
use crate::coach::{Fault, Judgement};
use crate::rules::{Ending, Game, Move, MoveError, Outcome};

/// Another seat's move waits this long, so that a person can follow it.
const PAUSE: Duration = Duration::from_millis(500);

impl Session {
    /// `now` counts from any fixed moment.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.now = now;
        self.end_if_out_of_time();
        let is_remote = self.record.friends_side().is_some() && !self.is_exploring();
        if let Some(event) = if is_remote { self.handle_with_friend(event) } else { Some(event) } {
            self.handle_here(event);
        }
        self.play_reply_if_due();
        self.record_each_second();
        self.start_or_stop_clock();
        if let Purpose::Game(saving) = &mut self.purpose {
            self.effects.extend(saving.changed(&self.record).map(Box::new).map(Effect::Save));
        }
        std::mem::take(&mut self.effects)
    }

    fn handle_here(&mut self, event: Event) {
        match event {
            Event::Begin => self.begin_turn(),
            Event::Move(chosen) => self.move_from_keyboard(chosen),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::GoTo(cursor) => self.browse(cursor),
            Event::Show(game) => self.show(game),
            Event::Quit => self.quit(),
            Event::TryAgain => self.try_again(),
            Event::Guide(is_on) => self.is_guided = is_on,
            Event::Attend(is_shown) => self.is_attended = is_shown,
            Event::PromptSeat => self.prompt_again(),
            Event::Reply(answer) => {
                if let Awaited::Seat { reply, .. } = &mut self.awaited {
                    *reply = Some(answer);
                }
            }
            Event::SeatFailed => self.give_up_on_seat(),
            Event::Tick | Event::Wish(_) | Event::Decline | Event::Heard(_) => {}
            Event::Amend(amendment) => {
                // Other help takes the place of the guide's question.
                self.questioned = None;
                self.record.amend(amendment);
            }
        }
    }

    /// Follows every change of position.
    pub(super) fn begin_turn(&mut self) {
        self.effects.push(Effect::PositionChanged);
        (self.awaited, self.questioned) = (Awaited::Nobody, None);
        if let Some(prompt) = self.prompt() {
            self.effects.push(Effect::Prompt(prompt.into()));
            let (allowance, left) = (self.allowance(), self.time_left(self.game().board().mover()));
            let not_before = self.now + allowance.map_or(PAUSE, |it| it.usual.min(PAUSE));
            let reserve = left.zip(allowance).map(|(left, it)| left.saturating_sub(it.most));
            self.awaited =
                Awaited::Seat { reply: None, not_before, reserve: reserve.unwrap_or_default() };
        }
    }

    /// A seat moves by itself only after the last move, where nothing is lost by it.
    fn prompt(&self) -> Option<Prompt> {
        let game = self.game();
        if self.is_exploring() || game.has_later_moves() || self.judgement.is_some() {
            return None;
        }
        match self.record.seats[game.board().mover()] {
            Seat::Person(_) | Seat::Friend(_) => None,
            Seat::Computer(level) => game.ending().is_none().then(|| Prompt::Choose {
                board: game.board().clone(),
                level,
                allowance: self.allowance(),
            }),
            Seat::Judge(goal) => {
                Some(Prompt::Judge { game: game.clone(), start: self.start, goal })
            }
        }
    }

    fn move_from_keyboard(&mut self, chosen: Move) {
        let refusal = match self.turn() {
            Turn::Keyboard if self.would_question(chosen) => return self.question(chosen),
            Turn::Keyboard => self.play(chosen).err().map(Refusal::Illegal),
            Turn::Thinking if !self.could_queue() => None,
            Turn::Thinking => match self.game().board().passed().check(chosen) {
                Ok(()) if chosen.column().is_some() => return self.queued.push_back(chosen),
                Ok(()) | Err(MoveError::GameOver) => None,
                Err(error) => Some(Refusal::Illegal(error)),
            },
            Turn::Held | Turn::Failed => Some(Refusal::ComputersTurn),
            Turn::Friend => Some(Refusal::FriendsTurn),
            Turn::Over if self.is_refuted() => {
                self.try_again();
                return self.move_from_keyboard(chosen);
            }
            Turn::Over => None,
        };
        self.effects.extend(refusal.map(Effect::Refuse));
    }

    fn would_question(&self, chosen: Move) -> bool {
        self.is_guided
            && self.questioned != Some(chosen)
            && Fault::of_losing_move(self.game().board(), chosen).is_some()
    }

    fn question(&mut self, chosen: Move) {
        self.questioned = Some(chosen);
        self.record.amend(Amendment::Help);
        self.effects.push(Effect::Sound(Sound::Refusal));
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.stop_clock();
        let replaced = self.later_moves();
        self.record.game.play(chosen)?;
        self.effects.push(Effect::Moved);
        self.follow_change(replaced);
        Ok(())
    }

    fn quit(&mut self) {
        if self.is_live() {
            self.stop_clock();
            let replaced = self.later_moves();
            self.record.game.declare(Ending::Quit { loser: self.would_quit() });
            self.follow_change(replaced);
        }
    }

    fn prompt_again(&mut self) {
        if matches!(self.turn(), Turn::Held | Turn::Failed) {
            let replaced = self.later_moves();
            self.record.game.drop_later_moves();
            self.follow_change(replaced);
        }
    }

    fn give_up_on_seat(&mut self) {
        if self.turn() == Turn::Thinking {
            self.queued.clear();
            self.awaited = Awaited::FailedSeat;
        }
    }

    fn play_reply_if_due(&mut self) {
        let Awaited::Seat { reply, not_before, .. } = &mut self.awaited else { return };
        // Someone who has already made their next move is not waiting to watch this one.
        let is_due = self.now >= *not_before || !self.queued.is_empty();
        let answer = match reply.take_if(|_| is_due) {
            None => return,
            Some(Reply::Move(answer)) => answer,
            Some(Reply::Judged(judgement)) => return self.end_exercise(judgement),
        };
        if self.play(answer).is_err() {
            return self.give_up_on_seat();
        }
        if let Some(next) = self.queued.pop_front() {
            self.move_from_keyboard(next);
        }
        if self.turn() != Turn::Thinking {
            self.queued.clear();
        }
    }

    fn end_exercise(&mut self, judgement: Judgement) {
        let is_solved = judgement.is_solved;
        if judgement.equal_of_the_try().is_none() {
            let sound = if is_solved { Sound::Win } else { Sound::Refusal };
            self.effects.extend([Effect::Judged { is_solved }, Effect::Sound(sound)]);
        }
        self.judgement = Some(judgement);
        self.queued.clear();
        self.begin_turn();
    }

    fn try_again(&mut self) {
        let awaits_judge = matches!(self.purpose, Purpose::Practice) && self.turn() == Turn::Failed;
        if self.is_refuted() || awaits_judge {
            self.judgement = None;
            self.record.game = self.game().up_to(self.game().cursor().max(self.start + 1) - 1);
            self.begin_turn();
        }
    }

    /// Follows a change at the cursor, which may have replaced later moves or ended the game.
    pub(super) fn follow_change(&mut self, replaced: Option<Game>) {
        if let Some(old) = replaced {
            self.branch_from(old);
        }
        self.begin_turn();
        // Where there is a judge, it has the last word.
        let Some(outcome) = self.game().outcome().filter(|_| self.turn() == Turn::Over) else {
            return;
        };
        self.queued.clear();
        self.effects.push(Effect::Sound(match outcome {
            Outcome::Win(winner) if self.is_a_loss(winner) => Sound::Loss,
            Outcome::Win(_) => Sound::Win,
            Outcome::Draw => Sound::Draw,
        }));
        if let Purpose::Game(_) = self.purpose {
            self.effects.extend(self.record.count().map(Box::new).map(Effect::Count));
        }
    }
}
