//! Turns key presses into actions, one at a time and in order, so that fast typing loses nothing.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::keyboard;
use super::overlays;
use crate::app::{Action, App, Edit, Overlay, Page, Question, Screen, StudyAction};
use crate::rules::{Column, Ending, Game, Move, Size};
use crate::text::msg;
use crate::ui::board::{BoardMemory, Pending};
use crate::ui::panels::Command;
use crate::ui::screens;
use crate::ui::theme::say;

/// One press of a key. A key that types comes from egui as two events, which this joins.
pub struct Press {
    key: Option<Key>,
    text: Option<char>,
    /// In the keyboard's own script, where `text` has the Latin letter of that key.
    typed: Option<char>,
    modifiers: Modifiers,
    is_repeat: bool,
}

pub enum Meaning {
    Action(Action),
    Command(Command),
    /// It has been dealt with, or must have no effect.
    Nothing,
    /// It is for the focused widget.
    Widget,
}

impl Press {
    /// The press that `events` begin with, and how many of them it takes up.
    pub fn at_start_of(events: &[Event]) -> Option<(Self, usize)> {
        let plain = |text: Option<char>| Self {
            key: None,
            text,
            typed: text,
            modifiers: Modifiers::NONE,
            is_repeat: false,
        };
        match events {
            [Event::Key { key, physical_key, pressed: true, repeat, modifiers }, rest @ ..] => {
                let typed =
                    if let [Event::Text(text), ..] = rest { text.chars().next() } else { None };
                let text = keyboard::character(*key, *physical_key, *modifiers, typed);
                Some((
                    Self {
                        key: Some(keyboard::latin_key(*key, *physical_key)),
                        text,
                        typed,
                        modifiers: *modifiers,
                        is_repeat: *repeat,
                    },
                    1 + usize::from(typed.is_some()),
                ))
            }
            [Event::Text(text), ..] => Some((plain(text.chars().next()), 1)),
            [Event::Copy, ..] => {
                Some((Self { key: Some(Key::C), modifiers: Modifiers::COMMAND, ..plain(None) }, 1))
            }
            _ => None,
        }
    }

    fn is_enter_or_space(&self) -> bool {
        matches!(self.key, Some(Key::Enter | Key::Space))
    }

    fn is_modifier(&self) -> bool {
        self.key.is_some_and(|key| {
            ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
        })
    }

    pub fn meaning(&self, ctx: &Context, app: &App, board: &mut BoardMemory) -> Meaning {
        let focused = ctx.memory(|memory| memory.focused());
        let command = self.key.and_then(|key| Command::pressed(self.modifiers, key));
        let is_typing = ctx.text_edit_focused();
        let may_repeat = matches!(
            command,
            Some(Command::Undo | Command::Redo | Command::ZoomIn | Command::ZoomOut)
        );
        let is_held = self.is_repeat
            && !may_repeat
            && (self.text.is_some()
                || command.is_some()
                || self.is_enter_or_space()
                || self.key == Some(Key::Escape));
        if is_held && !is_typing {
            return Meaning::Nothing;
        }
        if let Some(command) =
            command.filter(|command| command.action(app).is_none() || *command == Command::Close)
        {
            return Meaning::Command(command);
        }
        match app.overlay() {
            Some(Overlay::Question { .. }) => {
                self.at_question(focused.is_some_and(|id| id != overlays::title_id()))
            }
            Some(Overlay::Dialog(_)) if self.key == Some(Key::Escape) => {
                Meaning::Action(Action::Back)
            }
            Some(Overlay::Dialog(_)) => Meaning::Widget,
            None if is_typing && command != Some(Command::Shortcuts) => Meaning::Widget,
            None if let (None, Screen::SetUp(setting_up)) = (command, app.screen()) => {
                let is_board_focused = focused.is_none_or(|id| board.is_column(id));
                self.at_editor(ctx, setting_up.arrangement.size(), board, is_board_focused)
            }
            None => match (command, app.shown_game()) {
                (Some(command), _) => Meaning::Command(command),
                (None, Some(game)) => self.at_board(
                    ctx,
                    app,
                    game,
                    board,
                    focused.is_none_or(|id| board.is_column(id)),
                ),
                (None, None) => self.at_page(ctx, app, focused.is_some()),
            },
        }
    }

    /// The language's own letters come first: the Russian for no is on the key of Y.
    fn answer(&self) -> Option<bool> {
        let among = |letter: Option<char>, [yes, no]: [&str; 2]| {
            let capital = letter?.to_uppercase().to_string();
            (capital == yes || capital == no).then(|| capital == yes)
        };
        let [yes, no] = [msg!("yes-letter"), msg!("no-letter")].map(say);
        among(self.typed, [&yes, &no]).or(among(self.text, ["Y", "N"]))
    }

    fn at_question(&self, is_button_focused: bool) -> Meaning {
        match (self.key, self.answer()) {
            (_, Some(is_yes)) => Meaning::Action(Action::Answer(is_yes)),
            (Some(Key::Escape), _) => Meaning::Action(Action::Answer(false)),
            (Some(Key::Tab), _) => Meaning::Widget,
            _ if self.is_modifier() || is_button_focused && self.is_enter_or_space() => {
                Meaning::Widget
            }
            _ => Meaning::Action(Action::Remind),
        }
    }

    fn at_page(&self, ctx: &Context, app: &App, has_focus: bool) -> Meaning {
        if let Some(action) = self.text.and_then(|digit| screens::numbered_action(app, digit)) {
            return Meaning::Action(action);
        }
        match (self.key, app.screen()) {
            (Some(Key::ArrowDown), Screen::Menu | Screen::Settings) if !has_focus => {
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
                Meaning::Nothing
            }
            (Some(Key::Escape), Screen::Menu) => Meaning::Widget,
            (Some(Key::Escape), _) => Meaning::Action(Action::Back),
            (Some(Key::Enter), Screen::Instructions | Screen::Credits) if !has_focus => {
                Meaning::Action(Action::Back)
            }
            _ => Meaning::Widget,
        }
    }

    fn at_editor(
        &self,
        ctx: &Context,
        size: Size,
        board: &mut BoardMemory,
        is_board_focused: bool,
    ) -> Meaning {
        let edit = |edit| Meaning::Action(Action::SetUp(edit));
        match (self.key, self.text.and_then(Column::from_key).filter(|&column| size.has(column))) {
            (Some(Key::Escape), _) => Meaning::Action(Action::Back),
            (Some(Key::Backspace | Key::Delete), _) => edit(Edit::RemoveTop(board.aim(ctx, size))),
            (_, Some(column)) => {
                board.aim_at(column);
                edit(Edit::PressColumn(column))
            }
            _ if self.is_enter_or_space() && is_board_focused => {
                edit(Edit::PressColumn(board.aim(ctx, size)))
            }
            _ => self.steer(ctx, size, board, is_board_focused),
        }
    }

    /// The arrows move along the columns, and up and down one.
    fn steer(
        &self,
        ctx: &Context,
        size: Size,
        board: &mut BoardMemory,
        is_board_focused: bool,
    ) -> Meaning {
        let (across, up) = match self.key {
            Some(Key::ArrowLeft) => (-1, 0),
            Some(Key::ArrowRight) => (1, 0),
            Some(Key::ArrowUp) if is_board_focused => (0, 1),
            Some(Key::ArrowDown) if is_board_focused => (0, -1),
            _ => return Meaning::Widget,
        };
        board.steer(ctx, size, across, up);
        Meaning::Nothing
    }

    fn at_board(
        &self,
        ctx: &Context,
        app: &App,
        game: &Game,
        board: &mut BoardMemory,
        is_board_focused: bool,
    ) -> Meaning {
        let is_live = app.is_in_live_game();
        let is_review = matches!(app.screen(), Screen::Review(_));
        let is_refuted = app.shown_session().is_some_and(|running| running.session().is_refuted());
        let is_finished = matches!(app.screen(), Screen::Exercise(it) if it.is_finished());
        let is_study = matches!(app.screen(), Screen::Study(_));
        let arrows_step =
            (is_review || is_study || is_refuted || is_finished) && !self.modifiers.shift;
        let step = |action| {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            Meaning::Action(action)
        };
        match (self.key, self.text) {
            (Some(Key::Escape), _) if board.pending.take().is_some() => Meaning::Nothing,
            (Some(Key::Escape), _) => Meaning::Action(if is_live {
                Action::Ask(Question::QuitGame)
            } else {
                Action::Back
            }),
            (Some(Key::ArrowLeft), _) if arrows_step => step(Action::Undo),
            (Some(Key::ArrowRight), _) if arrows_step => step(Action::Redo),
            (Some(key @ (Key::Home | Key::End)), _) if is_study => {
                let moves =
                    if key == Key::Home { game.reconstructed() } else { game.history().len() };
                Meaning::Action(Action::Study(StudyAction::GoTo(game.history()[..moves].to_vec())))
            }
            (Some(Key::Delete), _) if is_study => {
                Meaning::Action(Action::Study(StudyAction::Delete))
            }
            _ if self.is_enter_or_space() && !is_board_focused => Meaning::Widget,
            (Some(Key::Enter), _) if is_refuted => Meaning::Action(Action::TryAgain),
            (Some(Key::Enter), _) if is_finished => Meaning::Action(Action::NextExercise),
            (Some(Key::Enter), _)
                if matches!(game.ending(), Some(Ending::Quit { .. })) && !is_review =>
            {
                Meaning::Action(Action::Open(Page::Menu))
            }
            _ if self.is_enter_or_space() => {
                let column = board.aim(ctx, game.size());
                Meaning::Action(Action::Move(board.keyed_move(column)))
            }
            (_, Some(key)) if !is_review => typed_at_board(key, game, board, is_live),
            _ => self.steer(ctx, game.size(), board, is_board_focused),
        }
    }
}

fn typed_at_board(key: char, game: &Game, board: &mut BoardMemory, is_live: bool) -> Meaning {
    let rules = game.rules();
    Meaning::Action(match Column::from_key(key).filter(|&column| game.size().has(column)) {
        Some(column) => Action::Move(board.keyed_move(column)),
        None if rules.has_pops() && key.eq_ignore_ascii_case(&Move::POP_SIGN) => {
            let is_wanted = board.pending != Some(Pending::Pop) && game.outcome().is_none();
            board.pending = is_wanted.then_some(Pending::Pop);
            Action::Hush
        }
        None if let Some(chosen) = rules.move_of_sign(key) => Action::Move(chosen),
        None if is_live && key.eq_ignore_ascii_case(&'q') => Action::Ask(Question::QuitGame),
        None => Action::StrayKey(key.to_uppercase().collect()),
    })
}
