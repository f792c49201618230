//! Children double-click. The second click must not press whatever the first has put under the pointer,
//! nor play the next turn.

use eframe::egui::{Context, Event, Pos2};

use crate::rules::Move;

const SECONDS: f64 = 0.4;
/// As long as Windows allows, since a slow double click would cost a turn.
const SECONDS_ON_THE_BOARD: f64 = 0.5;
const POINTS: f32 = 6.0;

#[derive(Default)]
pub struct DoubleClick {
    /// Where and when the click was that brought this screen.
    first: Option<(Pos2, f64)>,
    /// The last move that a click made, and where and when that was.
    moved: Option<(Move, Pos2, f64)>,
}

impl DoubleClick {
    pub fn follow_new_screen(&mut self, ctx: &Context) {
        self.first = ctx.input(|input| {
            input
                .pointer
                .interact_pos()
                .filter(|_| input.pointer.any_released())
                .zip(Some(input.time))
        });
    }

    pub fn follow_move(&mut self, chosen: Move, place: Pos2, now: f64) {
        self.moved = Some((chosen, place, now));
    }

    /// A finger lands anywhere in the column, and a mouse may slip over its edge.
    pub fn repeats_move(&self, chosen: Move, place: Pos2, now: f64) -> bool {
        self.moved.is_some_and(|(last, last_place, time)| {
            now - time < SECONDS_ON_THE_BOARD
                && (last == chosen || last_place.distance(place) < POINTS)
        })
    }

    pub fn is_second(&self, event: &Event, now: f64) -> bool {
        let (Some((place, time)), &Event::PointerButton { pos, pressed: true, .. }) =
            (self.first, event)
        else {
            return false;
        };
        now - time < SECONDS && place.distance(pos) < POINTS
    }
}
