//! The board, and the buttons beside it.

use eframe::egui::{Direction, Key, Layout, Role, Ui, vec2};

use super::actions::StudyAction;
use super::state::StudyScreen;
use super::{best_line, tree};
use crate::app::{Action, Command, Dialog, Shared};
use crate::coach::openings::course;
use crate::coach::{Mark, Picture};
use crate::rules::{Cell, PerPlayer, Player};
use crate::session::Study;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{
    self, BoardLayout, Draw, Keystroke, Meaning, Shortcut, Status, View, chip, dialog, hint,
    move_list, other_move,
};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Field, Text};

impl Draw for StudyScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let game = self.game();
        let mut layout =
            BoardLayout::new(ui, game.size(), space::CONTROL + chip::HEIGHT + 3.0 * space::PAD);
        let status = status(view, self, layout.room_for_a_name());
        layout.show_status(ui, view, &status);
        let board = BoardView {
            picture: picture(view, self),
            shows_preview: true,
            has_analysis_row: self.shows_values,
            analysis: self.running().analysis(),
            tallies: self.tallies().filter(|_| game.rules().has_only_drops()),
            ..BoardView::of(game)
        };
        layout.show_board(ui, view, board);
        panels::announce(ui, view, game, &status);

        layout.exit(ui, view, Button::new(&self.way_back).icon(Icon::Back), Action::Back);
        layout.show_panel(ui, |ui| {
            if layout.is_compact {
                widgets::row_of(ui, 8, |ui, width| {
                    steps(ui, view, self, width);
                    line_buttons(ui, view, width);
                    share(ui, view, width);
                });
                widgets::scrolling(ui, "study", |ui| {
                    other_move::show(ui, view, self.running());
                    tree::show(ui, view, self);
                    best_line::show(ui, view, self);
                    other_buttons(ui, view, self);
                });
            } else {
                other_buttons(ui, view, self);
                other_move::show(ui, view, self.running());
                best_line::show(ui, view, self);
                widgets::row_of(ui, 5, |ui, width| {
                    steps(ui, view, self, width);
                    share(ui, view, width);
                });
                widgets::row_of(ui, 3, |ui, width| line_buttons(ui, view, width));
                widgets::scrolling(ui, "study", |ui| tree::show(ui, view, self));
            }
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        let current = || self.study().comment(self.game().moves()).to_owned();
        let (text, is_submitted) =
            dialog::only_field(ui, view, Field::new(msg!("comment")), current);
        Text::caption(msg!("comment-limit", most = Study::LONGEST_COMMENT)).show(ui);
        dialog::footer(
            ui,
            view,
            msg!("save"),
            Some(StudyAction::Comment(text).into()),
            is_submitted,
        );
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        let game = self.game();
        let go_to = |moves: usize| Meaning::of(StudyAction::GoTo(game.history()[..moves].to_vec()));
        match stroke.key {
            Some(Key::Home) => go_to(game.reconstructed()),
            Some(Key::End) => go_to(game.history().len()),
            Some(Key::Delete) => Meaning::of(StudyAction::Delete),
            _ => stroke.step().unwrap_or_else(|| stroke.on_board(game)),
        }
    }
}

fn status(view: &View, studying: &StudyScreen, longest_name: usize) -> Status {
    let (game, seats) = (studying.game(), view.app.shown_seats());
    let names = PerPlayer::from_fn(|it| text::short_name(&seats, it, longest_name));
    let (disc, headline) = match game.ending().map(|it| (it.outcome().winner(), it)) {
        Some((Some(winner), _)) => (Some(winner), msg!("winner", name = &names[winner])),
        Some((None, draw)) => (None, draw.into()),
        None => (Some(game.board().mover()), msg!("to-move", who = &names[game.board().mover()])),
    };
    let cast = &Cast::of_game(names, game.rules(), view.discs.numbering);
    let comment = Some(studying.study().comment(game.moves())).filter(|it| !it.is_empty());
    let help = if studying.is_kept() { msg!("study-help") } else { msg!("study-help-in-game") };
    let is_untouched = !game.has_played_moves()
        || studying.study().was_played(game.moves()) && !studying.is_kept();
    let detail =
        hint::words(studying.running(), cast).or(comment.map(Message::verbatim)).or_else(|| {
            let taught = course_move(studying).map(|it| msg!("course-plays", cell = cast.cell(it)));
            let about = past_games(view, studying).or(is_untouched.then_some(help));
            taught.into_iter().chain(about).reduce(Message::then)
        });
    Status { disc, headline, detail, aside: None }
}

fn course_move(studying: &StudyScreen) -> Option<Cell> {
    let board = studying.game().board();
    board.landing(course().move_at(board).filter(|_| studying.shows_values)?).ok()
}

/// The discs that were tried are numbered, where others were played or set up.
fn picture(view: &View, studying: &StudyScreen) -> Picture {
    let (game, study) = (studying.game(), studying.study());
    let taught = course_move(studying).map(|cell| Picture::default().with(cell, Mark::Good));
    let mut picture = hint::picture(studying.running()).or(taught).unwrap_or_default();
    if view.settings().mark_threats && studying.shows_values && game.outcome().is_none() {
        picture = Player::BOTH
            .into_iter()
            .fold(picture, |it, player| it.with_threats(game.board(), player));
    }
    // With pops, a disc does not stay where it was dropped.
    if (!study.played.is_empty() || game.reconstructed() > 0) && !game.rules().has_pops() {
        let tried = (game.reconstructed() + 1..=game.cursor())
            .filter(|&moves| !study.was_played(&game.moves()[..moves]));
        let cells = tried.filter_map(|moves| game.up_to(moves).last_move());
        picture.marks.extend(cells.zip((1..).map(Mark::Made)));
    }
    picture
}

fn icon_button(label: Message, icon: Icon, width: f32) -> Button {
    Button::new(label).icon(icon).icon_only(true).width(width)
}

fn steps(ui: &mut Ui, view: &mut View, studying: &StudyScreen, width: f32) {
    let (game, session) = (studying.game(), studying.running().session());
    let start = StudyAction::GoTo(game.history()[..game.reconstructed()].to_vec());
    view.press(
        ui,
        icon_button(msg!("to-the-start"), Icon::Start, width).enabled(session.can_undo()),
        start,
    );
    move_list::steps(ui, view, width);
    let best = studying.best_line().answer().and_then(|line| line.moves.first());
    let button = icon_button(msg!("play-best-move"), Icon::Bulb, width);
    view.offer(ui, button, best.map(|&best| Command::Move(best).into()));
}

fn share(ui: &mut Ui, view: &mut View, width: f32) {
    view.press(ui, icon_button(msg!("share"), Icon::Share, width), Action::Show(Dialog::Share));
}

fn line_buttons(ui: &mut Ui, view: &mut View, width: f32) {
    let button = |label, icon| {
        let button = Button::new(label).width(width);
        if width < 90.0 { button.icon(icon).icon_only(true) } else { button }
    };
    let promote = button(msg!("promote"), Icon::Up).tooltip(msg!("promote-tooltip"));
    view.press(ui, promote, StudyAction::Promote);
    let delete = button(msg!("delete-line"), Icon::Bin)
        .named(msg!("delete-line-named"))
        .tooltip(msg!("delete-line-tooltip"));
    view.press(ui, delete, StudyAction::Delete);
    view.press(
        ui,
        button(msg!("comment"), Icon::Pencil),
        Action::form(msg!("comment-on-position")),
    );
}

fn other_buttons(ui: &mut Ui, view: &mut View, studying: &StudyScreen) {
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(msg!("set-up")).icon(Icon::Grid).width(width),
            StudyAction::SetUp,
        );
        let play = Button::new(msg!("play-computer")).tooltip(msg!("play-computer-tooltip"));
        view.press(ui, play.width(width), Command::PlayComputer);
    });
    widgets::row_of(ui, 2, |ui, width| {
        view.shortcut(ui, Shortcut::Analysis, |it| {
            it.selected(Role::Switch, studying.shows_values).width(width)
        });
        if studying.is_kept() {
            let (_, place) = ui.allocate_space(vec2(width, space::CONTROL));
            let centred = Layout::centered_and_justified(Direction::LeftToRight);
            widgets::region(ui, place, centred, |ui| {
                Text::caption(msg!("study-saves-itself")).show(ui)
            });
        } else {
            view.press(ui, Button::new(msg!("keep-study")).width(width), StudyAction::Keep);
        }
    });
}

/// What the figures under the columns are, if there are any.
fn past_games(view: &View, studying: &StudyScreen) -> Option<Message> {
    studying.tallies().filter(|tallies| !tallies.is_empty())?;
    let name = view.settings().learner().shortened(12);
    Some(name.get().map_or(msg!("past-games-of-guest"), |name| msg!("past-games", name)))
}
