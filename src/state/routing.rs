//! Sends each action to the part that owns it.

use super::{
    Action, Dialog, Effect, Exercise, Overlay, Page, Pending, Play, Question, Reviewing, Screen,
    Setting, Source, State, Tone,
};
use crate::rules::Player;
use crate::store::{Mode, SavedGame, Statistics};

impl State {
    pub fn apply(&mut self, action: Action) {
        self.services.notice = None;
        match (self.overlay.take(), action) {
            (Some(Overlay::Question { question, .. }), Action::Answer(true)) => {
                self.confirm(question)
            }
            (Some(Overlay::Question { .. }), Action::Answer(false)) | (Some(_), Action::Back) => {}
            (_, Action::CloseWindow) => self.close_window(),
            (Some(Overlay::Question { question, .. }), _) => {
                self.overlay = Some(Overlay::Question { question, is_reminded: true })
            }
            (dialog, action) => {
                self.route(action);
                // A dialog whose input was refused stays open, so that it can be put right.
                let is_refused = self
                    .services
                    .notice
                    .as_ref()
                    .is_some_and(|notice| notice.tone == Tone::Refusal);
                if is_refused && dialog != Some(Overlay::Dialog(Dialog::Symbols)) {
                    self.overlay = dialog;
                }
            }
        }
    }

    fn route(&mut self, action: Action) {
        let services = &mut self.services;
        match action {
            Action::Open(page) => self.open(page),
            Action::Back => self.go_back(),
            Action::Ask(question) => self.ask(question),
            Action::Show(dialog) => self.overlay = Some(Overlay::Dialog(dialog)),
            Action::DismissWarnings => self.warnings.clear(),
            Action::Change(setting) => {
                let is_analysis = matches!(setting, Setting::Analysis(_));
                services.change(setting);
                if let (true, Screen::Play(play)) = (is_analysis, &mut self.screen) {
                    play.restart_analysis(services);
                }
            }
            Action::ApplySymbols(texts) => services.apply_symbols(&texts),
            Action::Start(setup) => self.screen = Screen::Play(Play::start(setup, services)),
            Action::Continue => {
                if let Some(saved) = services.game_to_continue() {
                    let saved = services.store.freshest(saved);
                    self.screen = Screen::Play(Play::resume(saved, services));
                }
            }
            Action::StrayKey(key) => self.refuse_key(&key),
            Action::Review => self.review(),
            Action::TryAgain => self.try_again(),
            Action::Explore => self.explore(),
            Action::PlayComputerFromHere => self.play_computer_from_here(),
            Action::StartExercise(source) => {
                self.screen = Screen::Exercise(Exercise::start(source, None))
            }
            Action::Copy(form) => self.copy(form),
            Action::Import(text) => self.import_text(&text),
            Action::ChooseFile(file_use) => services.effects.push(Effect::ChooseFile(file_use)),
            Action::ImportFile(path) => self.import_file(&path),
            Action::ExportFile(path) => self.export(&path),
            Action::Reopen(id) => self.reopen(&id),
            Action::ReviewSaved(id) => self.review_saved(&id),
            Action::Rename(id, title) => self.rename(&id, &title),
            action => self.route_to_screen(action),
        }
    }

    fn route_to_screen(&mut self, action: Action) {
        let services = &mut self.services;
        match (&mut self.screen, action) {
            (Screen::Play(play), Action::Drop(column)) => play.drop_disc(column, services),
            (Screen::Play(play), Action::Undo) => play.undo(services),
            (Screen::Play(play), Action::Redo) => play.redo(services),
            (Screen::Play(play), Action::GoTo(cursor)) => play.browse(cursor, services),
            (Screen::Play(play), Action::Hint) => play.ask_for_hint(services),
            (Screen::Play(play), Action::LetComputerMove) => play.let_computer_move(services),
            (Screen::Play(play), Action::PlayAgain)
                if play.game().outcome().is_some() && !play.is_exploring() =>
            {
                *play = play.again(services)
            }

            (Screen::Review(reviewing), Action::Undo) => reviewing.step(-1),
            (Screen::Review(reviewing), Action::Redo) => reviewing.step(1),
            (Screen::Review(reviewing), Action::GoTo(cursor)) => reviewing.go_to(cursor),
            (Screen::Review(reviewing), Action::NextError) => reviewing.next_error(),
            (Screen::Review(reviewing), Action::ShowVariation(variation)) => {
                reviewing.toggle(variation)
            }

            (Screen::Exercise(exercise), Action::Drop(column)) => {
                exercise.drop_disc(column, services)
            }
            (Screen::Exercise(exercise), Action::Undo) => exercise.step(-1),
            (Screen::Exercise(exercise), Action::Redo) => exercise.step(1),
            (Screen::Exercise(exercise), Action::Hint) => exercise.ask_for_hint(services),
            (Screen::Exercise(exercise), Action::NextExercise) => {
                if let Some(source) = exercise.next(&services.progress) {
                    *exercise = Exercise::start(source, exercise.origin.take());
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, page: Page) {
        let services = &mut self.services;
        // Read afresh, since another window may have added to them.
        if page == Page::Statistics
            && let Some(statistics) = services.store.load_statistics()
        {
            services.statistics = statistics;
        }
        if matches!(page, Page::Puzzles | Page::Instructions)
            && let Some(progress) = services.store.load_progress()
        {
            services.progress = progress;
        }
        self.screen = match page {
            Page::Menu => Screen::Menu,
            Page::Settings => Screen::Settings,
            Page::Instructions => Screen::Instructions,
            Page::Credits => Screen::Credits,
            Page::Statistics => Screen::Statistics,
            Page::Puzzles => Screen::Puzzles,
            Page::Games => Screen::Games(Pending::of(services.store.list_games(&services.wake))),
        };
    }

    fn go_back(&mut self) {
        let page = match &mut self.screen {
            Screen::Play(play) if play.is_exploring() => {
                return play.stop_exploring(&mut self.services);
            }
            Screen::Review(reviewing) => {
                if reviewing.leave_variation() {
                    return;
                }
                if let Some(mut play) = reviewing.origin.take() {
                    play.position_changed(&mut self.services);
                    self.screen = Screen::Play(play);
                    return;
                }
                Page::Games
            }
            Screen::Exercise(exercise) => {
                if let Some(reviewing) = exercise.origin.take() {
                    self.screen = Screen::Review(reviewing);
                    return;
                }
                if matches!(exercise.source(), Source::Lesson(_)) {
                    Page::Instructions
                } else {
                    Page::Puzzles
                }
            }
            _ => Page::Menu,
        };
        self.open(page);
    }

    fn ask(&mut self, question: Question) {
        if question != Question::QuitGame || self.is_in_live_game() {
            self.overlay = Some(Overlay::Question { question, is_reminded: false });
        }
    }

    fn close_window(&mut self) {
        let is_mid_game =
            matches!(&self.screen, Screen::Play(play) if play.is_live() || play.is_exploring());
        if is_mid_game { self.ask(Question::CloseMidGame) } else { self.confirm(Question::Exit) }
    }

    fn confirm(&mut self, question: Question) {
        match question {
            Question::Exit | Question::CloseMidGame => self.services.effects.push(Effect::Exit),
            Question::QuitGame => {
                if let Screen::Play(play) = &mut self.screen {
                    play.quit(&mut self.services);
                }
            }
            Question::Delete(id) => self.delete(&id),
            Question::ResetStatistics => {
                self.services.change_statistics(|statistics| *statistics = Statistics::default());
                self.services.tell("The statistics are reset.");
            }
        }
    }

    fn refuse_key(&mut self, key: &str) {
        if let Some(game) = self.shown_game().filter(|game| game.outcome().is_none()) {
            let last = game.size().last_column();
            let choice = if last.index() == 0 { "A".to_owned() } else { format!("A to {last}") };
            self.services.refuse(format!("{key} is not a column. Choose {choice}."));
        }
    }

    fn review(&mut self) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Menu) {
            Screen::Play(mut play) if !play.game().history().is_empty() && !play.is_exploring() => {
                play.note_help();
                play.save(&mut self.services);
                play.suspend();
                Screen::Review(Reviewing::start(&play.saved().clone(), Some(play), &self.services))
            }
            screen => screen,
        };
    }

    fn try_again(&mut self) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Menu) {
            Screen::Exercise(mut exercise) => {
                Screen::Exercise(Exercise::start(exercise.source().clone(), exercise.origin.take()))
            }
            Screen::Review(mut reviewing) => {
                let game = &reviewing.saved().game;
                let errors = reviewing.own_errors();
                let before =
                    errors.clone().find(|before| before + 1 == game.cursor()).or(errors.min());
                match before.map(|before| Source::OwnError(game.up_to(before))) {
                    Some(source) => {
                        reviewing.leave_variation();
                        Screen::Exercise(Exercise::start(source, Some(reviewing)))
                    }
                    None => Screen::Review(reviewing),
                }
            }
            screen => screen,
        };
    }

    fn explore(&mut self) {
        let services = &mut self.services;
        if let Screen::Review(reviewing) = &mut self.screen {
            let mut play = reviewing
                .origin
                .take()
                .unwrap_or_else(|| Play::resume(reviewing.as_stored(), services));
            play.explore(reviewing.shown(), services);
            self.screen = Screen::Play(play);
        } else if let Screen::Play(play) = &mut self.screen {
            play.explore(&play.game().clone(), services);
        }
    }

    /// Starts a game of its own, so that the one it came from stays as it was.
    fn play_computer_from_here(&mut self) {
        let Some(shown) = self.shown_game().filter(|game| game.board().outcome().is_none()) else {
            return;
        };
        let settings = &self.services.settings;
        let (level, is_against_computer) = match self.current().map(|saved| saved.mode) {
            Some(Mode::Computer(level)) => (level, true),
            _ => (settings.level, false),
        };
        // The computer is always player 2, and the person means to play the side that is to move.
        let changes_sides = !is_against_computer && shown.board().to_move() == Player::Two;
        let position = shown.up_to(shown.cursor());
        let position = if changes_sides { position.with_sides_exchanged() } else { position };
        let saved = SavedGame::new(position, Mode::Computer(level), settings.names.clone());
        self.screen = Screen::Play(Play::resume(saved, &mut self.services));
        let exchange = if changes_sides { ", so the discs have changed colour" } else { "" };
        self.services.tell(format!("A new game from that position. You are player 1{exchange}."));
    }
}
