//! The other rules in Instructions, each with two pictures.

use std::time::Duration;

use eframe::egui::{Align2, Ui, vec2};

use crate::profile::Preset;
use crate::rules::{LineLength, Player, Variant};
use crate::text::{Message, msg};
use crate::ui::panels::{View, clock, diagram};
use crate::ui::theme::{Type, space};
use crate::ui::widgets::Text;

const HEIGHT: f32 = 112.0;

pub fn show(ui: &mut Ui, view: &View) {
    Text::heading(msg!("more-ways")).show(ui);
    Text::body(msg!("more-ways-where")).show_and_announce(ui);
    let board = |ui: &mut Ui, (variant, moves)| diagram(ui, view, (4, 5), variant, moves, HEIGHT);

    let example =
        |line: LineLength, moves| (line.into(), (Variant { line, ..Variant::USUAL }, moves));
    let lines = [example(LineLength::THREE, "BCCDADD"), example(LineLength::FIVE, "AABBCCDDE")];
    section(ui, msg!("line-length"), msg!("how-lines"), lines, board);

    let pops = [
        (
            msg!("example-before-pop", symbol = view.discs.called(Player::One)),
            (Variant::POP_OUT, "BAABBCCEDEDE"),
        ),
        (msg!("example-after-pop"), (Variant::POP_OUT, "BAABBCCEDEDEvB")),
    ];
    section(ui, msg!("popout"), msg!("how-popout").then(msg!("how-popout-draws")), pops, board);

    let swap = Preset::FairStart.variant();
    let swaps =
        [(msg!("example-before-swap"), (swap, "C")), (msg!("example-after-swap"), (swap, "Cx"))];
    section(ui, msg!("swap-rule"), msg!("how-swap"), swaps, board);

    let swap = Preset::Tournament.variant();
    let swaps = [
        (msg!("example-before-three"), (swap, "CBC")),
        (msg!("example-after-three"), (swap, "CBCx")),
    ];
    section(ui, msg!("swap-after-three"), msg!("how-swap-after-three"), swaps, board);

    let clocks =
        [(msg!("example-running"), (Player::One, 7)), (msg!("example-waiting"), (Player::Two, 95))];
    section(ui, msg!("clock"), msg!("how-clocks"), clocks, |ui, (player, seconds)| {
        let (_, place) = ui.allocate_space(vec2(136.0, 36.0));
        view.discs.paint_one(ui.painter(), place.left_center() + vec2(16.0, 0.0), 16.0, player);
        let left = Duration::from_secs(seconds);
        clock::paint(
            ui,
            place.right_center(),
            Align2::RIGHT_CENTER,
            left,
            player == Player::One,
            true,
        );
    });
}

fn section<T>(
    ui: &mut Ui,
    title: Message,
    words: Message,
    examples: [(Message, T); 2],
    draw: impl Fn(&mut Ui, T),
) {
    ui.add_space(space::GAP);
    Text::new(Type::Strong, title).show_and_announce(ui);
    Text::body(words).show_and_announce(ui);
    ui.add_space(space::TIGHT);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, (caption, example)) in columns.iter_mut().zip(examples) {
            ui.vertical_centered(|ui| {
                draw(ui, example);
                Text::caption(caption).centred().show(ui);
            });
        }
    });
}
