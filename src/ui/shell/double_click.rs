//! A double click neither acts on the screen that its first click has brought, nor plays two turns.

use eframe::egui::{Context, Event, Pos2};

use crate::rules::Move;
use crate::ui::widgets::Click;

/// As long as Windows allows, since a slow double click would cost a turn.
const SECONDS_ON_THE_BOARD: f64 = 0.5;

#[derive(Default)]
pub struct DoubleClick {
    /// The click that brought this screen.
    first: Option<Click>,
    /// The last move that a click made.
    moved: Option<(Move, Click)>,
}

impl DoubleClick {
    pub fn follow_new_screen(&mut self, ctx: &Context) {
        self.first = ctx.input(|input| {
            let place = input.pointer.interact_pos().filter(|_| input.pointer.any_released())?;
            Some(Click { place, time: input.time })
        });
    }

    pub fn follow_move(&mut self, chosen: Move, place: Pos2, time: f64) {
        self.moved = Some((chosen, Click { place, time }));
    }

    /// A finger lands anywhere in the column, and a mouse may slip over its edge.
    pub fn repeats_move(&self, chosen: Move, place: Pos2, time: f64) -> bool {
        self.moved.is_some_and(|(last, click)| {
            time - click.time < SECONDS_ON_THE_BOARD
                && (last == chosen || click.is_near(Click { place, time }))
        })
    }

    pub fn is_second(&self, event: &Event, time: f64) -> bool {
        let (Some(first), &Event::PointerButton { pos, pressed: true, .. }) = (self.first, event)
        else {
            return false;
        };
        Click { place: pos, time }.doubles(first)
    }
}
