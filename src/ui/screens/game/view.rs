//! The board, with the status over it and the controls beside it.

use eframe::egui::Ui;

use super::situation::{doubt, is_loss, is_over, shows_result};
use super::state::{GameAction, GameScreen};
use super::{controls, ending, friend, status};
use crate::app::{Action, Page, RunningGame, Screen, Shared};
use crate::rules::{Ending, PerPlayer, Player};
use crate::session::{Session, Turn};
use crate::text::{self, Cast};
use crate::ui::board::{BoardView, Celebration};
use crate::ui::panels::{self, BoardLayout, Draw, Keystroke, Meaning, Shortcut, View, hint};
use crate::ui::widgets::speech;

impl Draw for GameScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let Some(RunningGame { running, .. }) = &view.shared.game else { return };
        let session = running.session();
        let (game, settings) = (session.game(), view.settings());
        let mut layout = BoardLayout::new(ui, game.size(), controls::compact_height(view, session));
        let names = PerPlayer::from_fn(|it| {
            text::short_name(&session.record().seats, it, layout.room_for_a_name())
        });
        let cast = &Cast::of_game(names, game.rules(), view.discs.numbering);
        let status = status::status(view, running, cast);

        let doubted = doubt(session, cast).map(|(_, picture)| picture);
        let mut picture = doubted.or_else(|| hint::picture(running)).unwrap_or_default();
        if view.shared.shows_analysis() && settings.mark_threats && game.outcome().is_none() {
            picture = Player::BOTH
                .into_iter()
                .fold(picture, |it, player| it.with_threats(game.board(), player));
        }
        let shows_preview = session.turn() == Turn::Keyboard;
        let board = BoardView {
            picture,
            shows_preview,
            has_analysis_row: view.shared.shows_analysis(),
            analysis: running.analysis(),
            is_staged: true,
            celebration: celebration(view, session),
            ..BoardView::of(game)
        };
        layout.show_board(ui, view, board);
        panels::announce(ui, view, game, &status);
        // After the board, which knows whether its last disc has landed.
        if is_over(session) {
            let news = ending::news(view, session);
            news.iter().for_each(|it| speech::announce(ui.ctx(), it.clone()));
            let mut shown = status::shown_at_the_end(view, session, status, !layout.is_compact);
            shown.aside = shown.aside.or(news
                .first()
                .cloned()
                .filter(|_| layout.is_compact && shows_result(view, session)));
            layout.show_status(ui, view, &shown);
        } else {
            let shown = status::shown_in_play(view, session, status, cast);
            layout.show_status(ui, view, &shown);
        }

        layout.exit(ui, view, Shortcut::GameMenu.button(ui.ctx()), Action::Open(Page::Menu));
        if !layout.is_compact && !shows_result(view, session) {
            layout.beside_exit(ui, |ui| controls::quit(ui, view, ui.available_width()));
        }
        layout.show_panel(ui, |ui| {
            if layout.is_compact {
                controls::compact_panel(ui, view, running)
            } else {
                controls::side_panel(ui, view, running)
            }
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        friend::reactions(ui, view);
    }

    fn key(&self, stroke: &mut Keystroke, shared: &Shared) -> Meaning {
        let Some(session) = self.session(shared) else { return stroke.on_page() };
        if stroke.is_enter_on_board()
            && matches!(session.game().ending(), Some(Ending::Quit { .. }))
        {
            return Meaning::of(Action::Open(Page::Menu));
        }
        match stroke.on_board(session.game()) {
            Meaning::Action(Action::Back) if session.is_live() => Meaning::of(GameAction::Quit),
            Meaning::Action(Action::StrayKey(key)) if key == "Q" && session.is_live() => {
                Meaning::of(GameAction::Quit)
            }
            usual => usual,
        }
    }
}

fn celebration(view: &View, session: &Session) -> Option<Celebration> {
    let is_first_win = view.shared.achievement().is_some_and(|it| it.first_win.is_some());
    let is_triumph = is_first_win || session.record().match_winner().is_some();
    (!session.game().winning_runs().is_empty() && !is_loss(session)).then_some(if is_triumph {
        Celebration::Triumph
    } else {
        Celebration::Win
    })
}
