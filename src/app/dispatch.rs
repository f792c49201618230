//! Sends each action to the part that owns it.

use super::{
    Action, App, Dialog, Edit, GamesList, Overlay, Page, Preview, Question, Screen, Switches,
    WindowRequest,
};
use crate::net::{self, Invitation};
use crate::profile::Setting;
use crate::session::{Event, Sound};
use crate::text::{self, msg};

impl App {
    pub fn apply(&mut self, action: Action) {
        self.feedback.notice = None;
        self.preview.cancel_opening();
        match (self.overlay.take(), action) {
            (Some(Overlay::Question { question, .. }), Action::Answer(true)) => {
                self.confirm(question)
            }
            (
                Some(Overlay::Question { question: Question::Admit(line, _), .. }),
                Action::Answer(false) | Action::Back,
            ) => self.answer_knock(line, false),
            (Some(Overlay::Question { .. }), Action::Answer(false)) | (Some(_), Action::Back) => {}
            (_, Action::CloseWindow) => self.close_window(),
            // The system's dialog answers in its own time, whatever is on the screen by then.
            (overlay, action @ Action::ExportFile(..)) => {
                self.overlay = overlay.filter(|overlay| {
                    !matches!(overlay, Overlay::Dialog(Dialog::SystemChooser(_)))
                });
                self.dispatch(action);
            }
            (question @ Some(Overlay::Question { .. }), Action::ImportFile(path)) => {
                (self.overlay, self.waiting_file) = (question, Some(path));
            }
            (Some(Overlay::Question { question, .. }), _) => {
                self.overlay = Some(Overlay::Question { question, is_reminded: true });
            }
            (dialog, action) => {
                let awaits_file = matches!(action, Action::ImportFile(_))
                    && matches!(dialog, Some(Overlay::Dialog(Dialog::Path(_))));
                if !matches!(dialog, Some(Overlay::Dialog(Dialog::Import)))
                    && !matches!(action, Action::ImportFile(_))
                {
                    self.preview = Preview::default();
                }
                let takes_effect_at_once = matches!(action, Action::Change(_))
                    && matches!(
                        dialog,
                        Some(Overlay::Dialog(Dialog::NextGame | Dialog::Reactions))
                    );
                self.dispatch(action);
                // A dialog whose input is refused stays open, so that it can be put right.
                let is_refused =
                    self.feedback.is_refusing() && dialog != Some(Overlay::Dialog(Dialog::Symbols));
                if is_refused || awaits_file || takes_effect_at_once {
                    self.overlay = dialog;
                }
            }
        }
        self.follow_up();
    }

    fn dispatch(&mut self, action: Action) {
        match action {
            Action::Start(_) | Action::Challenge(..) if self.open_match().is_some() => {
                self.ask(Question::LeaveMatch(action.into()))
            }
            action => self.dispatch_unasked(action),
        }
    }

    fn dispatch_unasked(&mut self, action: Action) {
        match action {
            Action::Hint
            | Action::Explore
            | Action::Review
            | Action::PlayComputerFromHere
            | Action::Change(Setting::Analysis(_))
                if self.is_help_barred() =>
            {
                self.feedback.refuse(msg!("no-help-against-friend"))
            }
            Action::Friend(action) => self.act_with_friend(action),
            Action::Preview(text) if net::IS_BUILT && Invitation::find(&text).is_some() => {
                self.join_by(&text)
            }
            Action::Open(page) => self.open(page),
            Action::Back => self.go_back(),
            Action::Ask(question) => self.ask(question),
            Action::Answer(_) | Action::Remind | Action::Hush => {}
            Action::Show(dialog) => self.overlay = Some(Overlay::Dialog(dialog)),
            Action::CloseWindow => self.close_window(),
            Action::DismissWarnings => self.feedback.warnings.clear(),
            Action::Change(setting) => self.change(setting),
            Action::ApplySymbols(texts) => self.apply_symbols(&texts),

            Action::Sit(side, seat) => self.sit(side, seat),
            Action::SavePerson(side, form) => self.save_person(side, &form),
            Action::RemovePerson(name) => self.remove_person(&name),

            Action::Challenge(name, level) => self.challenge(name, level),
            Action::Start(setup) => self.start_game(setup),
            Action::Continue => self.continue_game(),
            Action::PlayAgain => self.play_again(),
            Action::PlayComputerFromHere => self.play_computer_from_here(),
            Action::Explore => self.explore(),
            Action::Study(action) => self.act_on_study(action),
            Action::SetUp(edit) => self.set_up(edit),
            Action::Review => self.review_game(),
            Action::StrayKey(key) => self.refuse_key(key),
            Action::Hint => {
                let now = self.now.elapsed;
                self.shown_session_mut().into_iter().for_each(|running| running.ask_for_hint(now));
                self.note_hint();
            }
            Action::Move(chosen) => self.send(Event::Move(chosen)),
            Action::LetComputerMove => self.send(Event::PromptSeat),
            Action::Undo
            | Action::Redo
            | Action::GoTo(_)
            | Action::MeasureBy(_)
            | Action::ShowVariation(_) => self.step(&action),

            Action::StartExercises(sources) => self.start_exercises(sources),
            Action::TryAgain => self.repeat_exercise(),
            Action::NextExercise => self.next_exercise(),

            Action::Copy(form) => self.copy(form),
            Action::Preview(text) => self.show_preview(text, Switches::default()),
            Action::SwitchReading(switches) => {
                self.show_preview(self.preview.text.clone(), switches)
            }
            Action::OpenPreviewed { as_study } => self.open_previewed(as_study),
            Action::ChooseFile(file_use) => {
                self.overlay = Some(Overlay::Dialog(Dialog::SystemChooser(file_use.clone())));
                self.feedback.requests.push(WindowRequest::ChooseFile(file_use));
            }
            Action::NoFileChosen => self.feedback.tell(msg!("no-file-chosen")),
            Action::ImportFile(path) => self.import_file(path),
            Action::ExportFile(export, path) => self.export(*export, path),
            Action::FilterGames(filter) => self.filter_games(filter),
            Action::SelectGames(selecting) => self.select_games(selecting),
            Action::Reopen(id) => self.reopen(&id),
            Action::ReviewSaved(id) => self.review_listed(&id),
            Action::Rename(id, title) => self.rename(&id, &title),
        }
    }

    /// Passes an event to the session on the screen, if there is one.
    pub(super) fn send(&mut self, event: Event) {
        let now = self.now.elapsed;
        if let Some(running) = self.shown_session_mut() {
            running.handle(event, now);
        }
    }

    fn step(&mut self, action: &Action) {
        match (self.screens.top_mut(), action) {
            (Screen::Review(reviewing), Action::Undo) => reviewing.step(-1),
            (Screen::Review(reviewing), Action::Redo) => reviewing.step(1),
            (Screen::Review(reviewing), &Action::GoTo(cursor)) => reviewing.go_to(cursor),
            (Screen::Review(reviewing), &Action::MeasureBy(yardstick)) => {
                reviewing.measure_by(yardstick)
            }
            (Screen::Review(reviewing), &Action::ShowVariation(variation)) => {
                reviewing.toggle(variation)
            }
            (Screen::Exercise(exercise), Action::Undo) => exercise.step(-1),
            (Screen::Exercise(exercise), Action::Redo) => exercise.step(1),
            (Screen::SetUp(_), Action::Undo) => self.set_up(Edit::Undo),
            (_, Action::Undo) => self.send(Event::Undo),
            (_, Action::Redo) => self.send(Event::Redo),
            (_, &Action::GoTo(cursor)) => self.send(Event::GoTo(cursor)),
            _ => {}
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        let screen = match page {
            Page::Menu => Screen::Menu,
            Page::Settings => Screen::Settings,
            Page::Instructions => Screen::Instructions,
            Page::Credits => Screen::Credits,
            Page::Seat(side) => {
                let other = self.settings().seats()[side.opponent()].name().cloned();
                Screen::Seat(
                    side,
                    self.read_career(other.unwrap_or_else(|| self.settings().learner())).into(),
                )
            }
            Page::Learn => Screen::Learn,
            Page::Friend => return self.open_lobby(),
            Page::Puzzles => Screen::Puzzles,
            Page::Progress => Screen::Progress(self.read_standing().into()),
            Page::Games => Screen::Games(GamesList::read(&self.library, self.language()).into()),
        };
        self.screens.open(screen);
    }

    fn go_back(&mut self) {
        if let Screen::Review(reviewing) = self.screens.top_mut()
            && reviewing.leave_variation()
        {
            return;
        }
        self.screens.pop();
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.overlay = Some(Overlay::Question { question, is_reminded: false });
    }

    fn close_window(&mut self) {
        if self.is_in_live_game()
            || self.has_unkept_study()
            || self.has_unkept_position()
            || self.unsaved().is_some()
        {
            self.ask(Question::Exit)
        } else {
            self.confirm(Question::Exit)
        }
    }

    fn confirm(&mut self, question: Question) {
        match question {
            Question::Exit => self.feedback.requests.push(WindowRequest::Exit),
            Question::QuitGame => self.send(Event::Quit),
            Question::LeaveMatch(action) => self.dispatch_unasked(*action),
            Question::Delete(ids) => self.delete(ids),
            Question::Admit(line, _) => self.answer_knock(line, true),
            Question::DeleteLine => self.delete_line(),
            Question::ResetStatistics => {
                self.library.store().reset_statistics();
                self.open(Page::Progress);
                self.feedback.tell(msg!("statistics-are-reset"));
            }
        }
    }

    fn refuse_key(&mut self, key: String) {
        if let Some(game) = self.shown_game().filter(|game| game.outcome().is_none()) {
            let last = game.size().last_column();
            self.feedback.refuse(if last.index() == 0 {
                msg!("refused-key-on-one-column", key)
            } else {
                msg!("refused-key", key, last)
            });
        }
    }

    pub(super) fn change(&mut self, setting: Setting) {
        match (&setting, self.screens.top_mut()) {
            // A study has a switch of its own, so that the next game does not open with the answers.
            (&Setting::Analysis(is_on), Screen::Study(studying)) => {
                return studying.shows_values = is_on;
            }
            (Setting::Analysis(_), Screen::Exercise(_) | Screen::Review(_) | Screen::SetUp(_)) => {
                return self.feedback.refuse(msg!("no-analysis-here"));
            }
            (&Setting::Language(chosen), _) if let Some(why) = self.languages.objection(chosen) => {
                return self.feedback.refuse(why);
            }
            _ => {}
        }
        text::confirmation(&setting, &self.settings().seats())
            .into_iter()
            .for_each(|it| self.feedback.tell(it));
        if matches!(setting, Setting::Volume(_) | Setting::Muted(false)) {
            self.feedback.requests.push(WindowRequest::Sound(Sound::Drop));
        }
        self.library.change_setting(setting.clone());
        match (setting, self.screen()) {
            (Setting::DiscColours(colours), _) => self.recolour(colours),
            (Setting::Reach(_), _) => self.follow_reach(),
            (Setting::Language(_), _) => self.languages.of_launch = None,
            (Setting::Learner(_), Screen::Progress(_)) => self.open(Page::Progress),
            _ => {}
        }
    }
}
