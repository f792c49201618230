//! The ways onto the analysis board, and what can be done there.

use super::studying::Keeping;
use super::{App, Question, Screen, SettingUp, Studying};
use crate::profile::PastGames;
use crate::rules::{Game, Move, PerPlayer};
use crate::session::{Amendment, Record};
use crate::text::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// To the position after these moves, which are added if they are new.
    GoTo(Vec<Move>),
    Promote,
    Delete,
    Comment(String),
    Keep,
    SetUp,
}

impl App {
    fn studying(&self, record: Record, keeping: Keeping) -> Screen {
        let (name, people) = (self.settings().learner(), self.people().clone());
        let past_games = self
            .library
            .read(move |reader, budget| PastGames::of(&name, &people, reader.games(budget)));
        Screen::Study(
            Studying::new(record, keeping, past_games, &self.searches, self.now.elapsed).into(),
        )
    }

    pub(super) fn study_new(&mut self, record: Record) {
        self.screens.open(self.studying(record, Keeping::Always));
    }

    pub(super) fn study_stored(&mut self, record: Record) {
        if self.is_help_barred() {
            return self.feedback.refuse(msg!("no-help-against-friend"));
        }
        let stored = Keeping::Stored(record.study.clone().unwrap_or_default());
        self.screens.push(self.studying(record, stored));
    }

    pub(super) fn explore(&mut self) {
        let (record, shown) = match (self.screen(), self.current(), self.shown_game()) {
            (Screen::Menu, ..) => {
                let game = Game::new(self.settings().rules(), self.settings().first);
                return self.study_new(self.starting_now(game, PerPlayer::default()));
            }
            (Screen::Game | Screen::Review(_), Some(record), Some(shown)) => {
                (record, shown.clone())
            }
            _ => return,
        };
        if let Screen::Game = self.screen() {
            self.amend(&record, Amendment::Help);
        }
        // A review may be showing a line that was not played.
        let shared = shown
            .moves()
            .iter()
            .zip(record.game.history())
            .take_while(|(one, two)| one == two)
            .count();
        let game = record.game.with_history(record.game.history(), shared);
        self.screens.push(
            self.studying(self.starting_now(game, record.detached().seats), Keeping::WhenAsked),
        );
        self.act_on_study(StudyAction::GoTo(shown.moves().to_vec()));
    }

    /// Puts a new study of `game` in the place of the one that it was set up from.
    pub(super) fn study_position(&mut self, game: Game) {
        let record = self.starting_now(game, self.shown_seats());
        if self.keep_tried_lines() {
            self.feedback.tell(msg!("kept-in-games"));
        }
        self.screens.pop();
        *self.screens.top_mut() = self.studying(record, Keeping::Always);
    }

    pub(super) fn act_on_study(&mut self, action: StudyAction) {
        let now = self.now.elapsed;
        let Screen::Study(studying) = self.screens.top_mut() else { return };
        let can_delete = studying.can_delete();
        let (study, here) = studying.here();
        match action {
            StudyAction::GoTo(path) => match study.add(&path) {
                Ok(()) => studying.go_to(&path, now),
                Err(cause) => self.feedback.refuse(msg!("move-refused", cause)),
            },
            StudyAction::Promote => study.promote(here),
            StudyAction::Delete if !can_delete => {}
            StudyAction::Delete if study.is_bare_end(here) => self.delete_line(),
            StudyAction::Delete => self.ask(Question::DeleteLine),
            StudyAction::Comment(text) => match study.set_comment(here, &text) {
                Ok(()) if studying.is_kept() || text.trim().is_empty() => {}
                Ok(()) => self.act_on_study(StudyAction::Keep),
                Err(cause) => self.feedback.refuse(msg!("comment-refused", cause)),
            },
            StudyAction::Keep => {
                studying.keep();
                self.feedback.tell(msg!("study-is-kept"));
            }
            StudyAction::SetUp => {
                let setting_up = SettingUp::new(
                    &studying.game().board().without_swap(),
                    studying.record().seats,
                    self.library.wake(),
                );
                self.screens.push(Screen::SetUp(setting_up.into()));
            }
        }
    }

    /// On the screen, or under it.
    pub fn has_unkept_study(&self) -> bool {
        self.screens.iter().any(|screen| matches!(screen, Screen::Study(it) if !it.is_kept()))
    }

    /// For when the screens must go and nobody can be asked. Says whether there were any.
    pub fn keep_tried_lines(&mut self) -> bool {
        let keep = |screen: &mut Screen| match screen {
            Screen::Study(studying) if studying.has_tried_lines() => {
                studying.keep();
                studying.changed()
            }
            _ => None,
        };
        let kept: Vec<_> = self.screens.iter_mut().filter_map(keep).collect();
        let has_kept = !kept.is_empty();
        kept.into_iter().for_each(|record| self.save_aside(record));
        has_kept
    }

    pub(super) fn delete_line(&mut self) {
        let now = self.now.elapsed;
        let Screen::Study(studying) = self.screens.top_mut() else { return };
        let path = studying.game().moves().to_vec();
        if let Some((_, before)) = path.split_last().filter(|_| studying.can_delete()) {
            studying.here().0.delete(&path);
            studying.go_to(before, now);
        }
    }

    /// Follows every action and tick.
    pub(super) fn follow_study(&mut self) {
        let Screen::Study(studying) = self.screens.top_mut() else { return };
        let (followed, changed) = (studying.follow_session(self.now.elapsed), studying.changed());
        if let Err(cause) = followed {
            self.feedback.refuse(msg!("move-refused", cause));
        }
        changed.into_iter().for_each(|record| self.save_aside(record));
    }
}
