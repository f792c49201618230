//! An action's way: it must be permitted, it may need a yes, and then it is done.

use super::preview::Preview;
use super::{
    Action, App, Dialog, ImportAction, Overlay, Page, Permission, Question, Screen, ShareAction,
    WindowRequest,
};
use crate::session::Session;
use crate::text::{Message, msg};

impl<S: Screen + ?Sized> App<S> {
    /// The one answer for buttons, keys and screen readers.
    pub fn permits(&self, action: &Action) -> Permission {
        let (screen, shared) = (self.screen(), &self.shared);
        let is_barred = match action {
            Action::Command(command) => command.is_help() && shared.is_help_barred(),
            Action::Open(page) | Action::OpenOver(page) => match page {
                Page::Study(_) => shared.is_help_barred(),
                Page::Review(record) | Page::ShowMe(record) => record.bars_help(),
                _ => false,
            },
            _ => false,
        };
        match action {
            _ if is_barred => Permission::DeniedBecause(msg!("no-help-against-friend")),
            &Action::Command(command) => screen.permits(command, shared),
            Action::OfScreen(own) => {
                Permission::only_if(own.is_possible_on(screen.as_any(), shared))
            }
            Action::Continue => Permission::only_if(shared.game_to_continue().is_some()),
            Action::Share(action) => Permission::only_if(self.can_share(action)),
            _ => Permission::Granted,
        }
    }

    pub fn apply(&mut self, action: Action) {
        self.shared.feedback.notice = None;
        self.preview.cancel_opening();
        match &self.overlay {
            None => self.attempt(action),
            Some(Overlay::Question { .. }) => self.apply_at_question(action),
            Some(Overlay::Dialog(dialog)) => self.apply_in_dialog(&dialog.clone(), action),
        }
        self.follow_up();
    }

    fn apply_at_question(&mut self, action: Action) {
        match action {
            Action::Answer(is_yes) => self.answer(is_yes),
            Action::Back => self.answer(false),
            Action::CloseWindow | Action::Share(ShareAction::Write(..)) => self.attempt(action),
            Action::Import(ImportAction::File(path)) => self.waiting_file = Some(path),
            _ => {
                if let Some(Overlay::Question { is_repeated, .. }) = &mut self.overlay {
                    *is_repeated = true;
                }
            }
        }
    }

    fn answer(&mut self, is_yes: bool) {
        match self.overlay.take() {
            Some(Overlay::Question { action, .. }) if is_yes => self.perform(action),
            Some(Overlay::Question { action: Action::OfScreen(own), .. }) => {
                own.decline_on(self.screens.top_mut().as_any_mut());
            }
            _ => {}
        }
    }

    fn apply_in_dialog(&mut self, dialog: &Dialog, action: Action) {
        let outlasts = dialog.outlasts(&action);
        self.attempt(action);
        if !outlasts && !self.shared.feedback.is_refusing() {
            self.overlay.take_if(|overlay| overlay.dialog() == Some(dialog));
        }
    }

    fn attempt(&mut self, action: Action) {
        match (self.permits(&action), self.question_before(&action)) {
            (Permission::Denied, _) => {}
            (Permission::DeniedBecause(reason), _) => self.shared.feedback.refuse(reason),
            (Permission::Granted, Some(question)) => {
                self.overlay = Some(Overlay::Question { question, action, is_repeated: false });
            }
            (Permission::Granted, None) => self.perform(action),
        }
    }

    fn question_before(&self, action: &Action) -> Option<Question> {
        match action {
            Action::Exit => Some(Question { title: msg!("ask-exit"), detail: self.farewell() }),
            Action::Start(_) | Action::Challenge(..) | Action::SitTheExam => {
                let [one, two] = self.shared.open_match()?.wins().0.map(usize::from);
                let detail = msg!("ask-leave-match-detail", one, two);
                Some(Question { title: msg!("ask-leave-match"), detail })
            }
            Action::OfScreen(own) => own.question_on(self.screen().as_any(), &self.shared),
            _ => None,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        if matches!(action, Action::CloseWindow) && self.has_anything_at_stake() {
            return self.attempt(Action::Exit);
        }
        let (screen, shared) = (self.screens.top_mut(), &mut self.shared);
        let mut next = None;
        match action {
            Action::Open(page) => {
                self.screens.pop_to_menu();
                self.push(page);
            }
            Action::OpenOver(page) => self.push(page),
            Action::Back if self.overlay.take().is_some() || screen.step_out() => {}
            Action::Back => self.screens.pop(),
            Action::Leave(then) => {
                self.overlay = None;
                self.screens.pop();
                next = then.map(|action| *action);
            }
            Action::Show(dialog) => {
                (self.overlay, self.preview) = (Some(Overlay::Dialog(dialog)), Preview::default());
            }
            Action::CloseDialog => _ = self.overlay.take_if(|it| it.dialog().is_some()),
            Action::Answer(_) | Action::RepeatQuestion | Action::ClearNotice => {}
            Action::DismissWarnings => shared.feedback.warnings.clear(),
            Action::Exit | Action::CloseWindow => {
                self.overlay = None;
                shared.feedback.requests.push(WindowRequest::Exit);
            }
            Action::Change(setting) => shared.change(setting),
            Action::Start(setup) => {
                shared.start_game(setup);
                next = Some(Action::Open(Page::Game));
            }
            Action::Challenge(name, level) => {
                shared.challenge(name, level);
                next = Some(Action::Open(Page::Game));
            }
            Action::SitTheExam => {
                shared.sit_the_exam();
                next = Some(Action::Open(Page::Game));
            }
            Action::Continue => {
                shared.continue_game();
                next = Some(Action::Open(Page::Game));
            }
            Action::Command(command) => next = screen.obey(command, shared),
            Action::StrayKey(key) => self.refuse_key(key),
            Action::Import(action) => self.import(action),
            Action::Share(action) => self.share(action),
            Action::OfScreen(own) => next = own.apply_to(screen.as_any_mut(), shared),
        }
        if let Some(next) = next {
            self.attempt(next);
        }
    }

    fn push(&mut self, page: Page) {
        self.overlay = None;
        if !matches!(page, Page::Menu) {
            self.screens.push((self.make_screen)(page, &mut self.shared));
        }
    }

    /// Follows every action and tick.
    pub(super) fn follow_up(&mut self) {
        self.tick_screen();
        self.shared.follow_game(self.presence());
        for record in self.shared.library.take_saved() {
            self.screens.iter_mut().for_each(|screen| screen.follow_saved(&record, &self.shared));
        }
        self.follow_question();
        if !matches!(self.overlay, Some(Overlay::Question { .. }))
            && let Some(path) = self.waiting_file.take()
        {
            self.import(ImportAction::File(path));
        }
        self.follow_launches();
    }

    fn tick_screen(&mut self) {
        let kind = self.screen().as_any().type_id();
        let Some(action) = self.screens.top_mut().tick(&mut self.shared) else { return };
        if self.overlay.is_none() || self.question_before(&action).is_none() {
            self.attempt(action);
        }
        if self.screen().as_any().type_id() != kind {
            self.tick_screen();
        }
    }

    /// Everything goes on behind a question, which may have changed or lost its point.
    fn follow_question(&mut self) {
        let Some(Overlay::Question { action, .. }) = &self.overlay else { return };
        let (permission, current) = (self.permits(action), self.question_before(action));
        if permission != Permission::Granted {
            self.overlay = None;
        } else if let (Some(Overlay::Question { question, .. }), Some(current)) =
            (&mut self.overlay, current)
        {
            *question = current;
        }
    }

    fn unkept_work(&self) -> Option<Message> {
        self.screens.iter().find_map(S::unkept_work)
    }

    fn has_anything_at_stake(&self) -> bool {
        self.shown_session().is_some_and(Session::is_live)
            || self.unkept_work().is_some()
            || self.shared.store().unsaved().is_some()
    }

    fn farewell(&self) -> Message {
        match (self.shown_record(), self.shared.game_to_continue()) {
            _ if self.shared.store().unsaved().is_some() => msg!("farewell-unsaved"),
            _ if let Some(loss) = self.unkept_work() => loss,
            (None, None) => msg!("farewell"),
            (Some(shown), _) if shown.is_blank() => msg!("farewell-no-move"),
            (shown, Some(continued)) if shown.as_ref().is_none_or(|it| it.id == continued.id) => {
                msg!("farewell-continue")
            }
            _ => msg!("farewell-in-games"),
        }
    }

    fn refuse_key(&mut self, key: String) {
        let refusal = match self.shown_game().map(|it| (it.outcome(), it.size().last_column())) {
            None => msg!("refused-key-on-page", key),
            // It would cover the result.
            Some((Some(_), _)) => return,
            Some((None, last)) if last.index() == 0 => msg!("refused-key-on-one-column", key),
            Some((None, last)) => msg!("refused-key", key, last),
        };
        self.shared.feedback.refuse(refusal);
    }
}
