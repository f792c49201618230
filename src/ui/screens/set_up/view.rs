//! The board to paint on, and the brushes.

use eframe::egui::{Key, Role, Ui, vec2};

use super::state::{Brush, Edit, SetUpScreen};
use crate::app::{Action, Shared};
use crate::rules::{PerPlayer, Player};
use crate::text::{self, Message, msg};
use crate::ui::board::{BoardEditor, BoardMemory, Gesture, describe_cell};
use crate::ui::panels::{self, BoardLayout, Draw, Keystroke, Meaning, Shortcut, Status, View};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Surface, Text, speech};

impl Draw for SetUpScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let board = self.arrangement.board(self.to_move());
        let mut layout =
            BoardLayout::new(ui, board.size(), 3.0 * space::CONTROL + 2.0 * space::GAP);
        let sides = PerPlayer::from_fn(Message::from);
        let detail = self.fault().map_or(msg!("set-up-help"), |it| {
            msg!("set-up-refused", cause = text::unreachable(it, &sides))
        });
        let headline = msg!("set-up-a-position");
        [&headline, &detail].into_iter().for_each(|it| speech::announce(ui.ctx(), it.clone()));
        panels::half_made_move(view).into_iter().for_each(|it| speech::announce(ui.ctx(), it));
        if let [cell] = self.changed[..] {
            speech::announce(ui.ctx(), describe_cell(&board, cell, view.discs));
        }
        let headline = if self.fault().is_some() { msg!("set-up-impossible") } else { headline };
        layout.show_status(
            ui,
            view,
            &Status { disc: None, headline, detail: Some(detail), aside: None },
        );

        let editor = BoardEditor { board: &board, in_hand: self.in_hand() };
        for gesture in editor.show(ui, layout.board_area(), view.discs, view.board) {
            view.actions.push(Action::from(match gesture {
                Gesture::Click(cell) => Edit::Press(cell),
                Gesture::ClickColumn(column) => Edit::PressColumn(column),
                Gesture::Drag { player, from, to } => Edit::Drag { player, from, to },
            }));
        }
        layout.exit(ui, view, Button::new(msg!("cancel")).icon(Icon::Back), Action::Back);
        layout.show_panel(ui, |ui| {
            widgets::scrolling(ui, "set up", |ui| {
                let caption = |ui: &mut Ui, words| {
                    drop((!layout.is_compact).then(|| Text::caption(words).show(ui)))
                };
                caption(ui, msg!("brush"));
                brushes(ui, view, self.brush, layout.is_compact);
                caption(ui, msg!("brush-help"));
                mover(ui, view, self);
                buttons(ui, view);
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        let size = self.arrangement.size();
        let press = |board: &mut BoardMemory, column| {
            board.aim_at(column);
            Edit::PressColumn(column).into()
        };
        if let Some(meaning) = stroke.on_columns(size, press) {
            return meaning;
        }
        match stroke.key {
            Some(Key::Escape) => Meaning::of(Action::Back),
            Some(Key::Backspace | Key::Delete) => {
                Meaning::of(Edit::RemoveTop(stroke.board.aim(stroke.ctx, size)))
            }
            _ if stroke.is_enter_or_space() && stroke.is_board_focused() => {
                Meaning::of(Edit::PressColumn(stroke.board.aim(stroke.ctx, size)))
            }
            _ => stroke.steer(size),
        }
    }

    fn places_notices(&self, _: &Shared) -> bool {
        true
    }
}

fn brushes(ui: &mut Ui, view: &mut View, current: Brush, is_compact: bool) {
    let height = if is_compact { space::CONTROL } else { 64.0 };
    let brushes =
        [Brush::Disc(Player::One), Brush::Disc(Player::Two), Brush::InTurn, Brush::Eraser];
    for row in brushes.chunks(if is_compact { 4 } else { 2 }) {
        widgets::row_of(ui, row.len(), |ui, width| {
            for &brush in row {
                let button = |label| {
                    Button::new(label).selected(Role::RadioButton, brush == current).width(width)
                };
                let is_pressed = match brush {
                    Brush::Disc(player) => {
                        supply(ui, view, player, brush == current, [width, height])
                    }
                    Brush::InTurn => button(msg!("brush-in-turn")).icon(Icon::Swap).show(ui),
                    Brush::Eraser => button(msg!("brush-eraser")).icon(Icon::Minus).show(ui),
                };
                view.actions.extend(is_pressed.then(|| Edit::Choose(brush).into()));
            }
        });
    }
}

/// A disc to choose, or to drag onto the board. Says whether it was pressed.
fn supply(
    ui: &mut Ui,
    view: &mut View,
    player: Player,
    is_chosen: bool,
    [width, height]: [f32; 2],
) -> bool {
    let surface = Surface::new(msg!("brush-disc", player = player.number()))
        .selected(Role::RadioButton, is_chosen);
    surface.show(ui, vec2(width, height), |ui, rect, _| {
        view.discs.paint_one(ui.painter(), rect.center(), 0.38 * height, player);
        let is_dragged = ui.input(|it| {
            it.pointer.is_decidedly_dragging()
                && it.pointer.press_origin().is_some_and(|origin| rect.contains(origin))
        });
        if is_dragged && ui.is_enabled() {
            view.board.held = Some((player, None));
        }
    })
}

/// A choice only while the counts are equal.
fn mover(ui: &mut Ui, view: &mut View, setting_up: &SetUpScreen) {
    let mover = setting_up.to_move();
    widgets::row_of(ui, 2, |ui, width| {
        for player in Player::BOTH {
            let button = Button::new(msg!("to-move", who = player))
                .selected(Role::RadioButton, player == mover);
            view.press(ui, button.width(width), Edit::Mover(player));
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View) {
    widgets::row_of(ui, 3, |ui, width| {
        view.shortcut(ui, Shortcut::Undo, |button| button.width(width));
        view.press(ui, Button::new(msg!("clear-board")).icon(Icon::Bin).width(width), Edit::Clear);
        let done = Button::new(msg!("done")).icon(Icon::Tick).primary(true);
        view.press(ui, done.width(width), Edit::Done);
    });
}
