//! Children double-click. The second click must not press whatever the first has put under the pointer.

use eframe::egui::{Context, Event, Pos2};

const SECONDS: f64 = 0.4;
const POINTS: f32 = 6.0;

#[derive(Default)]
pub struct DoubleClick {
    /// Where and when the click was that brought this screen.
    first: Option<(Pos2, f64)>,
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

    pub fn is_second(&self, event: &Event, now: f64) -> bool {
        let (Some((place, time)), &Event::PointerButton { pos, pressed: true, .. }) =
            (self.first, event)
        else {
            return false;
        };
        now - time < SECONDS && place.distance(pos) < POINTS
    }
}
