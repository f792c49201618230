//! The opponents' faces, painted in a square from -1 to 1 with y downwards.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::palette::{INK, rgb, shade};
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Worried,
    Happy,
    Sad,
}

const CREAM: Color32 = rgb(0xFF_F4E2);
const PINK: Color32 = rgb(0xF7_A8B8);
const ORANGE: Color32 = rgb(0xF5_8A1F);
const CHARCOAL: Color32 = rgb(0x3A_3F4C);

struct FacePainter<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: f32,
}

/// Calls `paint` for the left and for the right.
fn both(paint: impl FnMut(f32)) {
    [-1.0, 1.0].into_iter().for_each(paint);
}

impl FacePainter<'_> {
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + vec2(x, y) * self.scale
    }

    fn edge(&self) -> Stroke {
        Stroke::new((0.05 * self.scale).max(1.0), INK)
    }

    fn spot(&self, centre: (f32, f32), (across, up): (f32, f32), fill: Color32) {
        self.painter.add(Shape::ellipse_filled(
            self.at(centre),
            vec2(across, up) * self.scale,
            fill,
        ));
    }

    fn oval(&self, centre: (f32, f32), radii @ (across, up): (f32, f32), fill: Color32) {
        self.spot(centre, radii, fill);
        self.painter.add(Shape::ellipse_stroke(
            self.at(centre),
            vec2(across, up) * self.scale,
            self.edge(),
        ));
    }

    fn triangle(&self, corners: [(f32, f32); 3], fill: Color32) {
        self.painter.add(Shape::convex_polygon(
            corners.map(|it| self.at(it)).into(),
            fill,
            self.edge(),
        ));
    }

    fn panel(&self, centre: (f32, f32), (across, up): (f32, f32), fill: Color32) {
        let place = Rect::from_center_size(self.at(centre), 2.0 * vec2(across, up) * self.scale);
        self.painter.rect(place, 0.25 * self.scale, fill, self.edge(), StrokeKind::Middle);
    }

    /// An arc that sags by `sag`, which is a smile if that is positive.
    fn curve(&self, (x, y): (f32, f32), half_width: f32, sag: f32, colour: Color32) {
        let point = |step: i8| {
            let along = f32::from(step) / 4.0;
            self.at((x + along * half_width, y + sag * (1.0 - along * along)))
        };
        self.painter.add(Shape::line(
            (-4..=4).map(point).collect(),
            Stroke::new(1.3 * self.edge().width, colour),
        ));
    }

    fn head(&self, fur: Color32) {
        self.oval((0.0, 0.14), (0.76, 0.72), fur);
    }

    fn round_ears(&self, (x, y): (f32, f32), radius: f32, fur: Color32, inside: Color32) {
        both(|side| {
            self.oval((side * x, y), (radius, radius), fur);
            self.spot((side * x, y), (0.55 * radius, 0.55 * radius), inside);
        });
    }

    fn pointed_ears(&self, tip: f32, fur: Color32) {
        both(|side| {
            self.triangle([(side * 0.7, -0.1), (side * 0.66, tip), (side * 0.14, -0.52)], fur)
        });
    }

    fn muzzle(&self, fill: Color32, nose: Color32) {
        self.spot((0.0, 0.46), (0.36, 0.28), fill);
        self.spot((0.0, 0.32), (0.11, 0.08), nose);
    }

    fn beak(&self) {
        self.triangle([(-0.14, 0.24), (0.14, 0.24), (0.0, 0.44)], ORANGE);
    }

    fn robot(&self, shell: Color32, lamp: Color32) {
        self.painter.line_segment([self.at((0.0, -0.5)), self.at((0.0, -0.8))], self.edge());
        self.oval((0.0, -0.82), (0.12, 0.12), lamp);
        self.panel((0.0, 0.16), (0.92, 0.2), shade(shell, 0.3));
        self.panel((0.0, 0.16), (0.76, 0.68), shell);
        self.panel((0.0, 0.22), (0.6, 0.48), INK);
    }

    /// Paints all but the eyes and the mouth, and returns the colour for those.
    fn portrait(&self, level: Level) -> Color32 {
        match level {
            Level::Beginner => {
                let down = rgb(0xFF_DB4D);
                both(|side| self.oval((side * 0.09, -0.66), (0.09, 0.2), down));
                self.head(down);
                self.beak();
            }
            Level::RowBuilder => {
                let fur = rgb(0xB9_BDC9);
                self.round_ears((0.56, -0.46), 0.38, fur, PINK);
                self.head(fur);
                self.muzzle(fur, PINK);
            }
            Level::Climber => {
                let (fur, skin) = (rgb(0x9A_6238), rgb(0xF6_D2A2));
                self.round_ears((0.74, 0.12), 0.23, fur, skin);
                self.head(fur);
                both(|side| self.spot((side * 0.26, 0.04), (0.3, 0.32), skin));
                self.muzzle(skin, fur);
            }
            Level::Easy => {
                both(|side| {
                    self.oval((side * 0.32, -0.54), (0.19, 0.43), CREAM);
                    self.spot((side * 0.32, -0.6), (0.08, 0.26), PINK);
                });
                self.oval((0.0, 0.22), (0.7, 0.64), CREAM);
                self.muzzle(CREAM, PINK);
            }
            Level::Attacker => {
                self.head(rgb(0xE3_B36E));
                both(|side| self.oval((side * 0.72, 0.02), (0.22, 0.5), rgb(0x7A_4A28)));
                self.muzzle(CREAM, INK);
            }
            Level::Defender => {
                let fur = rgb(0xB0_7A4A);
                self.round_ears((0.54, -0.44), 0.26, fur, shade(fur, 0.3));
                self.head(fur);
                self.muzzle(rgb(0xEE_CFA2), INK);
            }
            Level::Medium => {
                let fur = rgb(0x9F_B2CC);
                self.pointed_ears(-0.8, fur);
                self.head(fur);
                self.muzzle(CREAM, PINK);
                both(|side| self.curve((side * 0.68, 0.38), 0.24, -0.04, INK));
            }
            Level::Trapper => {
                self.pointed_ears(-0.94, shade(ORANGE, 0.3));
                self.head(ORANGE);
                both(|side| self.spot((side * 0.28, 0.46), (0.33, 0.25), CREAM));
                self.muzzle(CREAM, INK);
            }
            Level::Waiter => {
                self.round_ears((0.54, -0.44), 0.26, CHARCOAL, CHARCOAL);
                self.head(Color32::WHITE);
                both(|side| self.spot((side * 0.3, 0.04), (0.22, 0.26), rgb(0x8B_92A3)));
                self.muzzle(Color32::WHITE, INK);
            }
            Level::Hard => {
                let feathers = rgb(0x8E_72B8);
                self.pointed_ears(-0.68, feathers);
                self.head(feathers);
                both(|side| self.oval((side * 0.3, 0.02), (0.29, 0.29), CREAM));
                self.beak();
            }
            Level::Finisher | Level::Master => {
                let is_master = level == Level::Master;
                let lamp = rgb(if is_master { 0xFF_D24A } else { 0x6F_E8D2 });
                self.robot(rgb(if is_master { 0xD9_A521 } else { 0xA9_B8C9 }), lamp);
                return lamp;
            }
        }
        INK
    }

    fn expression(&self, mood: Mood, ink: Color32) {
        both(|side| {
            let x = side * 0.3;
            match mood {
                Mood::Calm => self.spot((x, 0.04), (0.09, 0.11), ink),
                Mood::Thinking => self.spot((x + 0.07, -0.04), (0.09, 0.09), ink),
                Mood::Worried => {
                    self.oval((x, 0.03), (0.15, 0.17), Color32::WHITE);
                    self.spot((x, 0.05), (0.06, 0.06), INK);
                }
                Mood::Happy => self.curve((x, 0.09), 0.12, -0.12, ink),
                Mood::Sad => self.curve((x, 0.02), 0.12, 0.08, ink),
            }
        });
        match mood {
            Mood::Calm => self.curve((0.0, 0.51), 0.15, 0.07, ink),
            Mood::Thinking => self.curve((0.05, 0.56), 0.1, 0.0, ink),
            Mood::Worried => self.spot((0.0, 0.57), (0.07, 0.08), ink),
            Mood::Happy => self.curve((0.0, 0.49), 0.24, 0.14, ink),
            Mood::Sad => self.curve((0.0, 0.61), 0.15, -0.08, ink),
        }
    }
}

pub fn paint_face(painter: &Painter, place: Rect, level: Level, mood: Mood) {
    let brush =
        FacePainter { painter, centre: place.center(), scale: Vec2::min_elem(place.size()) / 2.0 };
    brush.expression(mood, brush.portrait(level));
}
