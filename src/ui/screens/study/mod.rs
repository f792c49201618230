//! The analysis board.

mod best_line;
mod tree;

use eframe::egui::{Direction, Layout, Role, Ui, vec2};

use crate::app::{Action, Dialog, Screen, StudyAction, Studying};
use crate::coach::{Mark, Picture};
use crate::rules::{PerPlayer, Player};
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{
    self, BoardLayout, Command, Status, View, chip, hint, move_list, other_move,
};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, studying: &Studying) {
    let game = studying.game();
    let mut layout =
        BoardLayout::new(ui, game.size(), space::CONTROL + chip::HEIGHT + 3.0 * space::PAD);
    let status = status(view, studying, layout.room_for_a_name());
    layout.show_status(ui, view, &status);
    let board = BoardView {
        picture: picture(view, studying),
        shows_preview: true,
        has_analysis_row: studying.shows_values,
        analysis: studying.running().analysis(),
        tallies: studying.tallies().filter(|_| game.rules().has_only_drops()),
        ..BoardView::of(game)
    };
    layout.show_board(ui, view, board);
    panels::announce(ui, view, game, &status);

    let back = match view.app.previous_screen() {
        Some(Screen::Review(_)) => msg!("back-to-the-review"),
        Some(Screen::Game) => msg!("back-to-the-game"),
        _ => msg!("back"),
    };
    layout.exit(ui, view, Button::new(back).icon(Icon::Back), Action::Back);
    layout.show_panel(ui, |ui| {
        if layout.is_compact {
            widgets::row_of(ui, 8, |ui, width| {
                steps(ui, view, studying, width);
                line_buttons(ui, view, studying, width);
                share(ui, view, width);
            });
            widgets::scrolling(ui, "study", |ui| {
                other_move::show(ui, view, studying.running());
                tree::show(ui, view, studying);
                best_line::show(ui, view, studying);
                other_buttons(ui, view, studying);
            });
        } else {
            other_buttons(ui, view, studying);
            other_move::show(ui, view, studying.running());
            best_line::show(ui, view, studying);
            widgets::row_of(ui, 5, |ui, width| {
                steps(ui, view, studying, width);
                share(ui, view, width);
            });
            widgets::row_of(ui, 3, |ui, width| line_buttons(ui, view, studying, width));
            widgets::scrolling(ui, "study", |ui| tree::show(ui, view, studying));
        }
    });
}

fn status(view: &View, studying: &Studying, longest_name: usize) -> Status {
    let (game, seats) = (studying.game(), view.app.shown_seats());
    let names = PerPlayer::from_fn(|it| text::short_name(&seats, it, longest_name));
    let (disc, headline) = match game.ending().map(|it| (it.outcome().winner(), it)) {
        Some((Some(winner), _)) => (Some(winner), msg!("winner", name = &names[winner])),
        Some((None, draw)) => (None, draw.into()),
        None => {
            (Some(game.board().to_move()), msg!("to-move", who = &names[game.board().to_move()]))
        }
    };
    let cast = &Cast::of_game(names, game.rules(), view.discs.numbering);
    let comment = Some(studying.study().comment(game.moves())).filter(|it| !it.is_empty());
    let help = if studying.is_kept() { msg!("study-help") } else { msg!("study-help-in-game") };
    let is_untouched = !game.has_played_moves()
        || studying.study().was_played(game.moves()) && !studying.is_kept();
    let detail = hint::words(studying.running(), cast)
        .or(comment.map(Message::verbatim))
        .or_else(|| past_games(view, studying))
        .or(is_untouched.then_some(help));
    Status { disc, headline, detail, aside: None }
}

/// The discs that were tried are numbered, where others were played or set up.
fn picture(view: &View, studying: &Studying) -> Picture {
    let (game, study) = (studying.game(), studying.study());
    let mut picture = hint::picture(studying.running()).unwrap_or_default();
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

fn steps(ui: &mut Ui, view: &mut View, studying: &Studying, width: f32) {
    let (game, session) = (studying.game(), studying.running().session());
    let start = StudyAction::GoTo(game.history()[..game.reconstructed()].to_vec());
    view.press(
        ui,
        icon_button(msg!("to-the-start"), Icon::Start, width).enabled(session.can_undo()),
        Action::Study(start),
    );
    move_list::steps(ui, view, [session.can_undo(), session.can_redo()], width);
    let best = studying.best_line().answer().and_then(|line| line.moves.first());
    let is_pressed =
        icon_button(msg!("play-best-move"), Icon::Bulb, width).enabled(best.is_some()).show(ui);
    view.actions.extend(best.filter(|_| is_pressed).copied().map(Action::Move));
}

fn share(ui: &mut Ui, view: &mut View, width: f32) {
    view.press(ui, icon_button(msg!("share"), Icon::Share, width), Action::Show(Dialog::Share));
}

fn line_buttons(ui: &mut Ui, view: &mut View, studying: &Studying, width: f32) {
    let button = |label, icon| {
        let button = Button::new(label).width(width);
        if width < 90.0 { button.icon(icon).icon_only(true) } else { button }
    };
    let can_promote = studying.study().last_turning(studying.game().moves()).is_some();
    let promote = button(msg!("promote"), Icon::Up).tooltip(msg!("promote-tooltip"));
    view.press(ui, promote.enabled(can_promote), Action::Study(StudyAction::Promote));
    let delete = button(msg!("delete-line"), Icon::Bin)
        .named(msg!("delete-line-named"))
        .tooltip(msg!("delete-line-tooltip"));
    view.press(ui, delete.enabled(studying.can_delete()), Action::Study(StudyAction::Delete));
    view.press(ui, button(msg!("comment"), Icon::Pencil), Action::Show(Dialog::Comment));
}

fn other_buttons(ui: &mut Ui, view: &mut View, studying: &Studying) {
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(msg!("set-up")).icon(Icon::Grid).width(width),
            Action::Study(StudyAction::SetUp),
        );
        let play = Button::new(msg!("play-computer")).tooltip(msg!("play-computer-tooltip"));
        view.press(
            ui,
            play.enabled(studying.game().outcome().is_none()).width(width),
            Action::PlayComputerFromHere,
        );
    });
    widgets::row_of(ui, 2, |ui, width| {
        view.command(ui, Command::Analysis, |it| {
            it.selected(Role::Switch, studying.shows_values).width(width)
        });
        if studying.is_kept() {
            let (_, place) = ui.allocate_space(vec2(width, space::CONTROL));
            let centred = Layout::centered_and_justified(Direction::LeftToRight);
            widgets::region(ui, place, centred, |ui| {
                Text::caption(msg!("study-saves-itself")).show(ui)
            });
        } else {
            view.press(
                ui,
                Button::new(msg!("keep-study")).width(width),
                Action::Study(StudyAction::Keep),
            );
        }
    });
}

/// What the figures under the columns are, if there are any.
fn past_games(view: &View, studying: &Studying) -> Option<Message> {
    studying.tallies().filter(|tallies| !tallies.is_empty())?;
    let name = view.settings().learner().shortened(12);
    Some(name.get().map_or(msg!("past-games-of-guest"), |name| msg!("past-games", name)))
}
