//! The story, the moments and the buttons. The figures are folded away under them.

use eframe::egui::{Align2, ProgressBar, Rect, Role, Ui, WidgetInfo, vec2};

use super::actions::ReviewAction;
use super::graph;
use super::state::{ReviewScreen, Variation};
use crate::app::{Action, Command};
use crate::coach::{Moment, MomentKind, Review, Stakes, chances_are_estimated};
use crate::rules::Player;
use crate::session::Seat;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board;
use crate::ui::panels::{View, move_list};
use crate::ui::theme::{Icon, Mood, Palette, Type, paint_face, say, space};
use crate::ui::widgets::{self, Button, Inks, Surface, Text};

const VARIATIONS: [Variation; 2] = [Variation::Punishment, Variation::Better];
const MOMENT_HEIGHT: f32 = 48.0;
/// A lower panel has no room for the small boards.
const ROOM_FOR_PICTURES: f32 = 540.0;

pub fn progress(ui: &mut Ui, view: &mut View, screen: &ReviewScreen) {
    let moves = screen.record().game.history().len().max(1);
    let done = screen.progress().unwrap_or(0) as f32 / moves as f32;
    ui.add(ProgressBar::new(done).desired_height(10.0).fill(Palette::of(ui.ctx()).accent))
        .accessible_name(say(msg!("review-progress")));
    view.press(ui, Button::new(msg!("cancel")), Action::Back);
}

/// The way on from a brief review: another try at its error, and after that another game.
pub fn way_on(screen: &ReviewScreen) -> (Message, Action) {
    if screen.has_errors_to_retry() && !screen.has_tried_again {
        (msg!("try-again"), ReviewAction::TryAgain.into())
    } else {
        (msg!("play-again"), Action::Leave(Some(Box::new(Command::PlayAgain.into()))))
    }
}

pub fn brief(ui: &mut Ui, view: &mut View, screen: &ReviewScreen) {
    let ((label, action), width) = (way_on(screen), ui.available_width());
    let height = (0.1 * ui.available_height()).clamp(space::CONTROL, 60.0).round();
    let level = screen.record().seats.0.iter().find_map(Seat::level);
    if let Some(level) = level.filter(|_| ui.available_height() > 300.0) {
        let (_, place) = ui.allocate_space(vec2(width, 170.0));
        paint_face(ui.painter(), place.shrink(space::GAP), level, Mood::Thinking);
    }
    view.press(ui, Button::new(label).primary(true).width(width).height(height), action);
    let whole = Button::new(msg!("whole-review")).icon(Icon::Lens).width(width);
    view.press(ui, whole, Command::Review);
}

fn in_order(review: &Review) -> Vec<Moment> {
    let mut moments = review.moments.clone();
    moments.sort_by_key(|it| it.number);
    moments
}

pub fn beside_the_board(
    ui: &mut Ui,
    view: &mut View,
    screen: &ReviewScreen,
    review: &Review,
    story: Message,
) {
    let has_pictures = ui.available_height() >= ROOM_FOR_PICTURES && !screen.shows_details;
    Text::new(Type::Strong, story).show(ui);
    graph::ribbon(ui, view, review, screen.record().game.cursor());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        in_order(review).into_iter().for_each(|it| moment(ui, view, screen, review, it));
    });
    ui.add_space(space::TIGHT);
    if has_pictures {
        pictured_variations(ui, view, screen);
    } else {
        widgets::row_of(ui, 2, |ui, width| {
            VARIATIONS.into_iter().for_each(|it| plain_variation(ui, view, screen, it, width));
        });
    }
    widgets::row_of(ui, 2, |ui, width| ways_to_play(ui, view, screen, width));
    escape(ui, view, screen);
}

pub fn under_the_board(
    ui: &mut Ui,
    view: &mut View,
    screen: &ReviewScreen,
    review: &Review,
    story: Message,
) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 36.0));
    widgets::region(ui, place, Default::default(), |ui| {
        ui.vertical_centered(|ui| Text::new(Type::Strong, story).within(40.0).centred().show(ui));
    });
    widgets::row_of(ui, 3, |ui, width| {
        move_list::steps(ui, view, ((width - space::GAP) / 2.0).floor());
        let (moments, cursor) = (in_order(review), screen.record().game.cursor());
        let next = moments.iter().find(|it| it.number > cursor).or(moments.first());
        let button = Button::new(msg!("next-moment")).width(width);
        view.offer(ui, button, next.map(|it| Command::GoTo(it.number).into()));
        plain_variation(ui, view, screen, Variation::Better, width);
    });
    widgets::row_of(ui, 3, |ui, width| {
        plain_variation(ui, view, screen, Variation::Punishment, width);
        ways_to_play(ui, view, screen, width);
    });
    escape(ui, view, screen);
    graph::ribbon(ui, view, review, screen.record().game.cursor());
}

fn moment(ui: &mut Ui, view: &mut View, screen: &ReviewScreen, review: &Review, moment: Moment) {
    let (Moment { number, kind }, size) = (moment, vec2(ui.available_width(), MOMENT_HEIGHT));
    let Some(reviewed) = review.of_move(number) else { return };
    let label = msg!("titled-move", number, title = text::title(reviewed));
    let surface = Surface::new(&label)
        .described(kind)
        .selected(Role::Button, number == screen.record().game.cursor());
    let is_pressed = surface.show(ui, size, |ui, rect, inks| {
        let start = rect.left_center() + vec2(46.0, -2.0);
        view.discs.paint_one(
            ui.painter(),
            rect.left_center() + vec2(24.0, 0.0),
            13.0,
            reviewed.player,
        );
        let room = rect.right() - start.x - space::GAP;
        let caption = Text::new(Type::Small, kind).colour(inks.faint).rows(1);
        let caption = caption.paint(ui, start, Align2::LEFT_BOTTOM, room - 20.0);
        if kind == MomentKind::Best {
            let place = caption.right_center() + vec2(11.0, 0.0);
            Icon::Star.paint(ui.painter(), place, 13.0, inks.faint);
        }
        let label = Text::new(Type::Strong, &label).colour(inks.strong).rows(1);
        label.paint(ui, start, Align2::LEFT_TOP, room);
    });
    view.actions.extend(is_pressed.then(|| Command::GoTo(number).into()));
}

/// Its label, and whether it is on the board.
pub fn state_of(screen: &ReviewScreen, variation: Variation) -> (Message, bool) {
    let stakes = screen.selected().map(|it| it.assessment.stakes());
    let label = match variation {
        Variation::Better if stakes == Some(Stakes::LostAnyway) => msg!("longer-fight"),
        Variation::Better => msg!("better-move"),
        Variation::Punishment => msg!("what-follows"),
    };
    (label, screen.variation().is_some_and(|(shown, _)| *shown == variation))
}

fn plain_variation(
    ui: &mut Ui,
    view: &mut View,
    screen: &ReviewScreen,
    variation: Variation,
    width: f32,
) {
    let (label, is_showing) = state_of(screen, variation);
    let button = Button::new(label).selected(Role::Button, is_showing);
    view.press(ui, button.width(width), ReviewAction::Toggle(variation));
}

/// The better move shows how it begins, and what follows shows how that ends. The row keeps its
/// height with neither, so that the buttons under it stay put.
fn pictured_variations(ui: &mut Ui, view: &mut View, screen: &ReviewScreen) {
    let pictured = |variation| {
        let scenes = screen.scenes_of(variation);
        let scene = if variation == Variation::Better { scenes.first() } else { scenes.last() };
        Some((variation, scene?))
    };
    let cards: Vec<_> = VARIATIONS.into_iter().filter_map(pictured).collect();
    let height = (0.43 * (ui.available_width() - space::GAP) + 24.0).round();
    widgets::row_of(ui, cards.len().max(1), |ui, width| {
        ui.set_min_height(height);
        for (variation, scene) in cards {
            let (label, is_showing) = state_of(screen, variation);
            let paint = |ui: &Ui, rect: Rect, inks: Inks| {
                let (picture, words) =
                    rect.shrink(space::GAP).split_top_bottom_at_y(rect.bottom() - 30.0);
                board::paint_marked_thumbnail(ui, &scene.game, &scene.picture, view.discs, picture);
                let label = Text::new(Type::Strong, &label).colour(inks.strong).rows(1);
                label.paint(ui, words.center_bottom(), Align2::CENTER_BOTTOM, width - space::GAP);
            };
            let card = Surface::new(&label).selected(Role::Button, is_showing);
            let is_pressed = card.show(ui, vec2(width, height), paint);
            view.actions.extend(is_pressed.then(|| ReviewAction::Toggle(variation).into()));
        }
    });
}

/// Where there is no perfect opponent to play against, there is the analysis board.
fn ways_to_play(ui: &mut Ui, view: &mut View, screen: &ReviewScreen, width: f32) {
    view.press(ui, Button::new(msg!("try-again")).width(width), ReviewAction::TryAgain);
    if view.permits(&ReviewAction::PlayOut.into()) {
        view.press(ui, Button::new(msg!("play-it-out")).width(width), ReviewAction::PlayOut);
    } else if screen.shows_details {
        view.offer(ui, Button::new(msg!("play-it-out")).width(width), None);
    } else {
        explore(ui, view, width);
    }
}

fn explore(ui: &mut Ui, view: &mut View, width: f32) {
    view.press(ui, Button::new(msg!("explore")).icon(Icon::Branch).width(width), Command::Explore);
}

fn escape(ui: &mut Ui, view: &mut View, screen: &ReviewScreen) {
    if screen.escape().is_some() {
        let button = Button::new(msg!("who-gets-which-cell"));
        view.press(ui, button.width(ui.available_width()), ReviewAction::TryToEscape);
    }
}

/// Its name, and where the game left the course. Pressing it drills that.
pub fn opening(ui: &mut Ui, view: &mut View, screen: &ReviewScreen, cast: &Cast) {
    let Some(departure) = screen.departure().filter(|_| !screen.shows_details) else {
        return;
    };
    let name = departure
        .chapter
        .map_or(msg!("openings"), |it| msg!("opening-named", name = &text::chapter(it)[0]));
    let left = screen.review().and_then(|it| it.of_move(departure.number));
    let was_harmless = left.is_some_and(|it| !it.assessment.changes_the_result());
    let about = text::departure(departure, was_harmless, cast);
    let surface = Surface::new(msg!("drill-this-opening"))
        .described(text::beside(name.clone(), about.clone()));
    let is_pressed = surface.show(ui, vec2(ui.available_width(), 62.0), |ui, rect, inks| {
        let drill =
            Text::new(Type::Strong, msg!("drill")).colour(Palette::of(ui.ctx()).accent).rows(1);
        let drill = drill.paint(
            ui,
            rect.right_top() + vec2(-12.0, 6.0),
            Align2::RIGHT_TOP,
            0.3 * rect.width(),
        );
        let start = rect.left_top() + vec2(12.0, 6.0);
        let name = Text::new(Type::Strong, name).colour(inks.strong).rows(1);
        name.paint(ui, start, Align2::LEFT_TOP, drill.left() - start.x - space::GAP);
        let about = Text::new(Type::Small, about).colour(inks.faint).rows(2);
        about.paint(ui, start + vec2(0.0, 19.0), Align2::LEFT_TOP, rect.width() - 24.0);
    });
    view.actions.extend(is_pressed.then(|| ReviewAction::DrillOpening.into()));
}

pub fn details(ui: &mut Ui, view: &mut View, screen: &ReviewScreen, review: &Review, bottom: f32) {
    let (game, is_open) = (&screen.record().game, screen.shows_details);
    let wish = widgets::fold(ui, msg!("graph-and-moves"), is_open);
    view.actions.extend(wish.map(|it| ReviewAction::ShowDetails(it).into()));
    if !is_open {
        return;
    }
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    let caption = match chances_are_estimated(game.rules()) {
        true => msg!("graph-estimated"),
        false => msg!("graph-practical", level = text::strength(screen.audience().level)),
    };
    Text::caption(caption).rows(1).show(ui);
    graph::chances(ui, view, review, game.cursor());
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            ui.horizontal(|ui| accuracy(ui, view, screen, review, player));
        }
    });
    let verdicts: Vec<_> = review.moves.iter().map(|it| it.verdict()).collect();
    let height = (bottom - ui.cursor().top() - space::CONTROL - space::GAP).clamp(68.0, 600.0);
    move_list::show(ui, view, game, &verdicts, height);
    explore(ui, view, ui.available_width());
}

fn accuracy(ui: &mut Ui, view: &View, screen: &ReviewScreen, review: &Review, player: Player) {
    view.discs.show(ui, player, 22.0);
    let is_proven = review.moves.iter().all(|reviewed| reviewed.assessment.is_proven);
    let accuracy = &match review.accuracy(player) {
        Some(percent) if is_proven => msg!("accuracy", percent),
        Some(percent) => msg!("accuracy-estimated", percent),
        None => msg!("accuracy-unknown"),
    };
    let name = &text::names(&screen.record().seats)[player];
    Text::new(Type::Small, accuracy).rows(1).show(ui).widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, say(msg!("accuracy-of", name, accuracy)))
    });
}
