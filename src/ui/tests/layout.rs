use eframe::egui::{Context, Key, Pos2, RawInput, Rect, Role, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use crate::coach::{Mark, Picture};
use crate::profile::{Language, Players};
use crate::rules::Player;
use crate::ui::board::{BoardMemory, BoardView, Discs};
use crate::ui::panels::{BoardLayout, Drafts, View};
use crate::ui::theme::fonts;

const WINDOWS: [Vec2; 6] = [
    vec2(480.0, 480.0),
    vec2(480.0, 1100.0),
    vec2(1400.0, 480.0),
    vec2(720.0, 560.0),
    vec2(1040.0, 720.0),
    vec2(1490.0, 990.0),
];

/// No control or text sticks out at the sides or lies on another. Columns must be whole on screen.
#[track_caller]
fn check(app: &mut Driver) {
    for window in WINDOWS {
        app.resize(window);
        let screen = app.harness.ctx.content_rect().expand(0.5);
        let mut placed: Vec<(String, Rect)> = Vec::new();
        for node in app.harness.root().children_recursive() {
            let info = node.accesskit_node();
            let name = info.label().or(info.value()).unwrap_or_default();
            let is_cell = info.role() == Role::Label
                && (name.ends_with("empty")
                    || name.contains(", player ") && name.len() < 20
                    || name.get(1..3) == Some(": "));
            if !matches!(
                info.role(),
                Role::Button
                    | Role::RadioButton
                    | Role::Switch
                    | Role::CheckBox
                    | Role::Label
                    | Role::TextInput
                    | Role::SpinButton
            ) || is_cell
                || name.starts_with("Move ") && info.role() == Role::Button
            {
                continue;
            }
            let rect = node.rect();
            assert!(
                screen.x_range().contains(rect.left()) && screen.x_range().contains(rect.right()),
                "{name:?} sticks out of {window}: {rect}"
            );
            assert!(
                !name.starts_with("Column ") || screen.contains_rect(rect),
                "{name:?} is cut off in {window}"
            );
            if let Some((other, _)) =
                placed.iter().find(|(_, other)| other.shrink(0.6).intersects(rect.shrink(0.6)))
            {
                panic!("{name:?} lies on {other:?} in {window}");
            }
            placed.push((name, rect));
        }
    }
}

#[test]
fn every_page_fits_every_window() {
    let mut app = Driver::menu();
    app.add_person(1, &"W".repeat(40)).add_person(2, &"M".repeat(40));
    app.type_keys("1DD").shortcut(Key::G);
    for key in ["", "2", "3", "4", "7", "8", "9", "l", "6"] {
        check(app.type_keys(key));
        app.shortcut(Key::G);
    }
    check(app.seat_page(2));
    check(app.shortcut(Key::G).type_keys("aDDE").press(Key::ArrowLeft).type_keys("C"));
    check(app.click("Set up"));
    check(app.shortcut(Key::G).type_keys("1ABACADA"));
    check(app.shortcut(Key::R));
    check(app.click("Try again"));
    check(app.shortcut(Key::G).seat(2, "Pip (Beginner)").type_keys("1").win());
    check(app.shortcut(Key::G).type_keys("9"));
}

#[test]
fn the_smallest_and_largest_boards_fit_every_window() {
    for (rows, columns) in [(1, 1), (20, 20), (1, 20), (20, 1)] {
        check(&mut Driver::game(Players::Two, rows, columns));
    }
    check(Driver::after("DDE").shortcut(Key::E));
}

#[test]
fn everything_grows_with_a_window_that_is_larger_than_usual() {
    let mut app = Driver::menu();
    app.click("Settings");
    for (window, zoom) in [
        (vec2(800.0, 600.0), 1.0),
        (vec2(1300.0, 900.0), 1.25),
        (vec2(2560.0, 1440.0), 2.0),
        (vec2(1040.0, 720.0), 1.0),
    ] {
        assert_eq!(app.resize(window).harness.ctx.zoom_factor(), zoom, "in {window}");
    }
}

#[test]
fn a_page_opens_at_its_top_and_keeps_its_place_under_another_screen() {
    let top_of = |app: &Driver, label| app.harness.get_by_label(label).rect().top();
    let mut app = Driver::menu();
    let at_first = top_of(app.click("Settings"), "Checker symbols");
    assert!(top_of(app.click("Tap twice to move"), "Checker symbols") < at_first);
    assert_eq!(top_of(app.click("Game Menu").click("Settings"), "Checker symbols"), at_first);

    let at_first = top_of(app.shortcut(Key::G).type_keys("l"), "Double threat");
    let scrolled = top_of(app.press(Key::ArrowDown), "Double threat");
    assert!(scrolled < at_first);
    app.send(app.click_events("Double threat")).see("Example").press(Key::Escape);
    assert_eq!(top_of(&app, "Double threat"), scrolled);
}

#[test]
fn a_button_that_is_off_stays_dim_behind_a_dialog() {
    let fill = |app: &Driver| {
        let place = app.harness.get_by_label("Undo").rect();
        app.harness.output().shapes.iter().find_map(|it| match &it.shape {
            Shape::Rect(shape) if shape.rect == place => Some(shape.fill),
            _ => None,
        })
    };
    let mut app = Driver::after("");
    let dim = fill(&app);
    assert!(dim.is_some_and(|it| !it.is_opaque()));
    assert_eq!(fill(app.click("Quit game").see("Quit this game?")), dim);
}

/// No position has all these marks, but a few of them fill two rows in some languages.
#[test]
fn a_legend_has_four_entries_at_most_and_they_are_under_the_board() {
    let app = Driver::after("");
    let (ctx, game, mut memory) = (Context::default(), app.shown(), BoardMemory::default());
    let marks = [
        Mark::Error,
        Mark::Good,
        Mark::Candidate,
        Mark::Threat(Player::One),
        Mark::Averted(Player::One),
        Mark::KeepOut,
        Mark::Spare,
        Mark::Made(1),
        Mark::Gets(Player::One),
        Mark::Paired,
    ];
    let picture =
        Picture { marks: game.size().each_cell().zip(marks).collect(), ..Picture::default() };
    fonts::install(&ctx, Language::English);
    let screen = Rect::from_min_size(Pos2::ZERO, WINDOWS[0]);
    let mut output =
        ctx.run_ui(RawInput { screen_rect: Some(screen), ..RawInput::default() }, |ui| {
            let (shared, drafts) = (app.shared(), &mut Drafts::default());
            let discs =
                &Discs::new(ui.ctx(), shared.settings(), &shared.looks(&app.state().shown_seats()));
            let mut view = View {
                app: app.state(),
                shared,
                discs,
                drafts,
                board: &mut memory,
                actions: Vec::new(),
            };
            let board = BoardView { picture: picture.clone(), ..BoardView::of(game) };
            BoardLayout::coached(ui, game.size(), 100.0).show_board(ui, &mut view, board);
        });
    output.textures_delta.clear();
    let board = memory.column_area(game.size().last_column()).unwrap();
    let entries = output.shapes.iter().filter(|it| {
        matches!(&it.shape, Shape::Text(text) if text.galley.text().len() > 2 && text.pos.y > board.bottom())
    });
    assert_eq!(entries.count(), 4);
}

#[test]
fn start_game_stays_put_when_a_change_is_confirmed() {
    let mut app = Driver::menu();
    let place = |app: &mut Driver| app.harness.get_by_label("Start Game").rect();
    let before = place(app.click("Set up the game"));
    assert_eq!(place(app.click("First to 3").see("The first to win 3 games")), before);
}
