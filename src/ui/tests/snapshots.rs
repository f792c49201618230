use eframe::egui::{Key, vec2};

use super::driver::Driver;

#[test]
#[ignore = "needs a graphics driver; .ci/run installs one and runs this"]
fn the_main_screens_look_as_they_did() {
    let mut app = Driver::menu();
    let shoot = |app: &mut Driver, name| {
        app.harness.remove_cursor();
        app.harness.run_steps(8);
        app.harness.snapshot(name);
    };
    app.type_keys("2").click("Light").type_keys("3").resize(vec2(480.0, 480.0));
    shoot(&mut app, "menu");
    shoot(app.type_keys("1DDECCEFB").shortcut(Key::E), "analysis");
    app.shortcut(Key::E)
        .shortcut(Key::G)
        .type_keys("2")
        .click("Dark")
        .click("Chequered")
        .resize(vec2(800.0, 500.0));
    shoot(app.type_keys("31ABBCDCCDDED"), "win");
    shoot(
        app.shortcut(Key::G)
            .type_keys("2")
            .click("Classic")
            .type_keys("31BBCGDGA")
            .shortcut(Key::R),
        "review",
    );
}
