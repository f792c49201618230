//! Children double-click. The second click must not press whatever the first has put under the pointer.

use eframe::egui::{Id, Pos2, Response};

use crate::text::Message;
use crate::ui::theme::say;

const SECONDS: f64 = 0.4;
const POINTS: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Click {
    pub place: Pos2,
    pub time: f64,
}

impl Click {
    pub fn is_near(self, other: Self) -> bool {
        self.place.distance(other.place) < POINTS
    }

    pub fn doubles(self, first: Self) -> bool {
        self.time - first.time < SECONDS && self.is_near(first)
    }
}

/// Whether the control called `name` was pressed, other than by a double click that began on another.
pub(super) fn is_pressed(response: &Response, name: &Message) -> bool {
    let Some(place) = response.interact_pointer_pos().filter(|_| response.clicked()) else {
        return response.clicked();
    };
    let (ctx, key, control) = (&response.ctx, Id::unique("last press"), Id::unique(say(name)));
    let click = Click { place, time: ctx.input(|input| input.time) };
    ctx.data_mut(|data| {
        let last: Option<(Click, Id)> = data.get_temp(key);
        data.insert_temp(key, (click, control));
        !last.is_some_and(|(first, other)| other != control && click.doubles(first))
    })
}
