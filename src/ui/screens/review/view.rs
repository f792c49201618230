//! The review of a game. The coach speaks over the board, so the buttons beside it never move.

use eframe::egui::{ProgressBar, Role, Ui, WidgetInfo, vec2};

use super::actions::ReviewAction;
use super::graph;
use super::state::{ReviewScreen, Variation};
use crate::app::{Action, Command, Shared};
use crate::coach::{Outlook, Remark, Review, Yardstick, chances_are_estimated};
use crate::rules::{PerPlayer, Player};
use crate::session::Seat;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{self, BoardLayout, Draw, Keystroke, Meaning, Status, View, move_list};
use crate::ui::theme::{Icon, Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::{self, Button, Text, speech};

/// Longer names would push the coach's sentence out of its three rows.
const LONGEST_NAME: usize = 14;

impl Draw for ReviewScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let game = self.shown();
        let names =
            PerPlayer::from_fn(|it| text::short_name(&self.record().seats, it, LONGEST_NAME));
        let mut cast = Cast::of_game(names, game.rules(), view.discs.numbering);
        if let Some(reader) = self.reader().filter(|_| self.is_brief) {
            cast = cast.speaking_to(reader);
        }
        let cast = &cast;
        let mut layout = BoardLayout::coached(ui, game.size(), 2.0 * space::CONTROL + space::GAP);
        let status = status(self, cast);
        layout.show_status(ui, view, &status);
        let picture = self.scene().map(|scene| scene.picture.clone()).unwrap_or_default();
        layout.show_board(ui, view, BoardView { picture, ..BoardView::of(game) });
        // The count of reviewed moves changes too fast to be spoken.
        let detail = status.detail.filter(|_| self.progress().is_none());
        panels::announce(ui, view, game, &Status { detail, ..status });
        if let Some(Remark::Fault(fault)) = self.scene().map(|scene| &scene.remark) {
            text::instead(fault, cast).into_iter().for_each(|it| speech::announce(ui.ctx(), it));
        }
        layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
        if !layout.is_compact && !self.is_brief {
            layout.beside_exit(ui, |ui| {
                widgets::row_of(ui, 2, |ui, width| move_list::steps(ui, view, width));
            });
        }
        layout.show_panel(ui, |ui| {
            let bottom = ui.max_rect().bottom();
            widgets::scrolling(ui, "review", |ui| match self.review() {
                Some(_) if self.is_brief => brief_panel(ui, view, self),
                Some(review) => panel(ui, view, self, review, layout.is_compact, bottom),
                None if self.has_failed() => {}
                None => progress(ui, view, self),
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        if self.is_brief && self.review().is_some() && stroke.is_enter_on_board() {
            return Meaning::Action(way_on(self).1);
        }
        // Nothing can be played here, so there are no wrong keys either.
        let is_typed = stroke.text.is_some();
        stroke.step().unwrap_or_else(|| {
            if is_typed { Meaning::Widget } else { stroke.on_board(self.shown()) }
        })
    }
}

fn status(reviewing: &ReviewScreen, cast: &Cast) -> Status {
    let game = &reviewing.record().game;
    let (Some(selected), Some(scene)) = (reviewing.selected(), reviewing.scene()) else {
        let (headline, detail) = match reviewing.progress() {
            Some(done) => {
                (msg!("reviewing"), msg!("moves-reviewed", done, total = game.history().len()))
            }
            None if reviewing.has_failed() => (msg!("review-failed"), msg!("review-failed-detail")),
            None if game.cursor() > 0 => (msg!("not-reviewed"), msg!("not-reviewed-detail")),
            None => (msg!("before-first-move"), msg!("step-through")),
        };
        return Status { disc: None, headline, detail: Some(detail), aside: None };
    };
    let (number, remark) = (game.cursor(), text::remark(&scene.remark, cast));
    let Some((variation, line)) = reviewing.variation() else {
        let title = text::title(selected, reviewing.yardstick());
        let (before, assessment) = (&game.board_after(number - 1), selected.assessment);
        let is_asked_for =
            reviewing.yardstick() == Yardstick::Exact && game.board().outcome().is_none();
        let played = cast.move_on(before, assessment.chosen);
        let exact = text::exact_result(Outlook::of(assessment.played, before), played)
            .filter(|_| is_asked_for);
        let detail = Some(exact.into_iter().fold(remark, Message::then));
        return Status {
            disc: Some(selected.player),
            headline: msg!("titled-move", number, title),
            detail,
            aside: None,
        };
    };
    let (step, steps) = line.place();
    let headline = match variation {
        Variation::Better => msg!("better-line", step, steps),
        Variation::Punishment => msg!("punishing-line", step, steps),
    };
    Status { disc: None, headline, detail: Some(remark), aside: None }
}

fn progress(ui: &mut Ui, view: &mut View, reviewing: &ReviewScreen) {
    let moves = reviewing.record().game.history().len().max(1);
    let done = reviewing.progress().unwrap_or(0) as f32 / moves as f32;
    ui.add(ProgressBar::new(done).desired_height(10.0).fill(Palette::of(ui.ctx()).accent))
        .accessible_name(say(msg!("review-progress")));
    view.press(ui, Button::new(msg!("cancel")), Action::Back);
}

/// The way on from a brief review: another try at its error, and after that another game.
fn way_on(screen: &ReviewScreen) -> (Message, Action) {
    if screen.has_errors_to_retry() && !screen.has_tried_again {
        (msg!("try-again"), ReviewAction::TryAgain.into())
    } else {
        (msg!("play-again"), Action::Leave(Some(Box::new(Command::PlayAgain.into()))))
    }
}

fn brief_panel(ui: &mut Ui, view: &mut View, screen: &ReviewScreen) {
    let ((label, action), width) = (way_on(screen), ui.available_width());
    let height = (0.1 * ui.available_height()).clamp(space::CONTROL, 60.0).round();
    let level = screen.record().seats.0.iter().find_map(Seat::level);
    if let Some(level) = level.filter(|_| ui.available_height() > 300.0) {
        let (_, place) = ui.allocate_space(vec2(width, 170.0));
        paint_face(ui.painter(), place.shrink(space::GAP), level, Mood::Thinking);
    }
    view.press(ui, Button::new(label).primary(true).width(width).height(height), action);
    view.press(
        ui,
        Button::new(msg!("whole-review")).icon(Icon::Lens).width(width),
        Command::Review,
    );
}

fn panel(
    ui: &mut Ui,
    view: &mut View,
    reviewing: &ReviewScreen,
    review: &Review,
    is_compact: bool,
    bottom: f32,
) {
    let game = &reviewing.record().game;
    let mut moments: Vec<_> = review.moment_numbers().collect();
    moments.sort_unstable();
    if is_compact {
        widgets::row_of(ui, 3, |ui, width| {
            move_list::steps(ui, view, ((width - space::GAP) / 2.0).floor());
            let next = moments.iter().find(|&&number| number > game.cursor()).or(moments.first());
            let button = Button::new(msg!("next-moment")).width(width);
            view.offer(ui, button, next.map(|&number| Command::GoTo(number).into()));
            try_again(ui, view, width);
        });
        widgets::row_of(ui, 3, |ui, width| {
            variations(ui, view, reviewing, width);
            explore(ui, view, width);
        });
    } else {
        story(ui, view, reviewing, review, &moments);
        widgets::row_of(ui, 2, |ui, width| variations(ui, view, reviewing, width));
        widgets::row_of(ui, 2, |ui, width| {
            try_again(ui, view, width);
            explore(ui, view, width);
        });
    }
    if reviewing.has_an_escape() {
        let button = Button::new(msg!("who-gets-which-cell"));
        view.press(ui, button.width(ui.available_width()), ReviewAction::TryToEscape);
    }
    summary(ui, view, reviewing, review);
    let verdicts: Vec<_> =
        review.moves.iter().map(|it| it.verdict(reviewing.yardstick())).collect();
    let height = (bottom - ui.cursor().top()).min(600.0);
    move_list::show(ui, view, game, &verdicts, height.max(if is_compact { 100.0 } else { 0.0 }));
}

/// The moments, in the order in which they happened.
fn story(
    ui: &mut Ui,
    view: &mut View,
    reviewing: &ReviewScreen,
    review: &Review,
    moments: &[usize],
) {
    if moments.is_empty() {
        Text::new(Type::Strong, msg!("no-moments")).show(ui);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        for &number in moments {
            let Some(reviewed) = review.of_move(number) else { continue };
            let title = text::title(reviewed, Yardstick::Practical);
            let is_selected = number == reviewing.record().game.cursor();
            let button = Button::new(msg!("titled-move", number, title))
                .icon(match reviewed.fault {
                    _ if reviewed.is_turning_point() => Icon::Branch,
                    None => Icon::Star,
                    _ => Icon::Cross,
                })
                .leading()
                .selected(Role::Button, is_selected)
                .width(ui.available_width());
            view.press(ui, button, Command::GoTo(number));
        }
    });
    ui.add_space(space::TIGHT);
}

fn variations(ui: &mut Ui, view: &mut View, reviewing: &ReviewScreen, width: f32) {
    for (label, variation) in
        [(msg!("better-move"), Variation::Better), (msg!("what-follows"), Variation::Punishment)]
    {
        let is_showing = reviewing.variation().is_some_and(|(shown, _)| *shown == variation);
        let button = Button::new(label).selected(Role::Button, is_showing);
        view.press(ui, button.width(width), ReviewAction::Toggle(variation));
    }
}

fn try_again(ui: &mut Ui, view: &mut View, width: f32) {
    view.press(ui, Button::new(msg!("try-again")).width(width), ReviewAction::TryAgain);
}

fn explore(ui: &mut Ui, view: &mut View, width: f32) {
    view.press(ui, Button::new(msg!("explore")).icon(Icon::Branch).width(width), Command::Explore);
}

fn summary(ui: &mut Ui, view: &mut View, reviewing: &ReviewScreen, review: &Review) {
    let yardstick = reviewing.yardstick();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let caption = match yardstick {
            Yardstick::Practical if chances_are_estimated(reviewing.record().game.rules()) => {
                msg!("graph-estimated")
            }
            Yardstick::Practical => {
                msg!("graph-practical", level = text::strength(reviewing.level()))
            }
            Yardstick::Exact => msg!("graph-exact"),
        };
        Text::caption(caption).rows(1).show(ui);
        graph::show(ui, view, review, yardstick, reviewing.record().game.cursor());
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
                ui.horizontal(|ui| accuracy(ui, view, reviewing, review, player));
            }
        });
        let is_exact = widgets::switch(ui, msg!("exact-values"), yardstick == Yardstick::Exact);
        let chosen = is_exact.map(|it| if it { Yardstick::Exact } else { Yardstick::Practical });
        view.actions.extend(chosen.map(|it| ReviewAction::MeasureBy(it).into()));
    });
}

fn accuracy(ui: &mut Ui, view: &View, reviewing: &ReviewScreen, review: &Review, player: Player) {
    view.discs.show(ui, player, 22.0);
    let is_proven = review.moves.iter().all(|reviewed| reviewed.assessment.is_proven);
    let accuracy = &match review.accuracy(player, reviewing.yardstick()) {
        Some(percent) if is_proven => msg!("accuracy", percent),
        Some(percent) => msg!("accuracy-estimated", percent),
        None => msg!("accuracy-unknown"),
    };
    let name = &text::names(&reviewing.record().seats)[player];
    Text::new(Type::Small, accuracy).rows(1).show(ui).widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, say(msg!("accuracy-of", name, accuracy)))
    });
}
