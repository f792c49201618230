//! Icons, drawn as strokes on a grid of 24 by 24.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Undo,
    Redo,
    Bulb,
    Bars,
    Share,
    Flag,
    Menu,
    Plus,
    Minus,
    Tick,
    Cross,
    Pencil,
    Bin,
    Lens,
    Play,
    Folder,
    Star,
    Branch,
    Down,
    Up,
    Start,
    Gear,
    Question,
    Heart,
    Door,
    Cap,
    Trophy,
    List,
    Swap,
    Colours,
    First,
    Grid,
    Person,
    Pop,
    Clock,
    Globe,
    Equal,
    Speech,
}

type Path = Vec<Pos2>;

fn line<const N: usize>(points: [(u8, u8); N]) -> Path {
    points.map(|(x, y)| pos2(x.into(), y.into())).to_vec()
}

/// Angles are in degrees, clockwise from the right.
fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) -> Path {
    (0..=20_u8)
        .map(|step| {
            pos2(x, y)
                + radius * Vec2::angled((from + (to - from) * f32::from(step) / 20.0).to_radians())
        })
        .collect()
}

fn mirrored(icon: Icon) -> Vec<Path> {
    icon.paths()
        .into_iter()
        .map(|path| path.into_iter().map(|point| pos2(24.0 - point.x, point.y)).collect())
        .collect()
}

impl Icon {
    fn paths(self) -> Vec<Path> {
        match self {
            Self::Back => vec![line([(15, 5), (8, 12), (15, 19)])],
            Self::Forward => mirrored(Self::Back),
            Self::Undo => vec![
                line([(8, 4), (3, 9), (8, 14)]),
                [line([(3, 9)]), arc(15.0, 14.5, 5.5, -90.0, 90.0), line([(10, 20)])].concat(),
            ],
            Self::Redo => mirrored(Self::Undo),
            Self::Bulb => vec![
                [line([(9, 17)]), arc(12.0, 9.0, 6.5, 125.0, 415.0), line([(15, 17), (9, 17)])]
                    .concat(),
                line([(10, 21), (14, 21)]),
            ],
            Self::Bars => {
                vec![line([(5, 20), (5, 13)]), line([(12, 20), (12, 4)]), line([(19, 20), (19, 9)])]
            }
            Self::Share => vec![
                line([(4, 13), (4, 20), (20, 20), (20, 13)]),
                line([(12, 15), (12, 4)]),
                line([(8, 8), (12, 4), (16, 8)]),
            ],
            Self::Flag => vec![line([(6, 21), (6, 4), (19, 4), (16, 9), (19, 14), (6, 14)])],
            Self::Menu => {
                vec![line([(4, 6), (20, 6)]), line([(4, 12), (20, 12)]), line([(4, 18), (20, 18)])]
            }
            Self::Plus => vec![line([(5, 12), (19, 12)]), line([(12, 5), (12, 19)])],
            Self::Minus => vec![line([(5, 12), (19, 12)])],
            Self::Tick => vec![line([(4, 13), (9, 18), (20, 6)])],
            Self::Cross => vec![line([(6, 6), (18, 18)]), line([(18, 6), (6, 18)])],
            Self::Pencil => vec![
                line([(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]),
                line([(13, 7), (17, 11)]),
            ],
            Self::Bin => vec![
                line([(4, 7), (20, 7)]),
                line([(6, 7), (7, 21), (17, 21), (18, 7)]),
                line([(9, 7), (9, 3), (15, 3), (15, 7)]),
            ],
            Self::Lens => vec![arc(10.5, 10.5, 6.5, 0.0, 360.0), line([(15, 15), (21, 21)])],
            Self::Play => vec![line([(7, 4), (20, 12), (7, 20), (7, 4)])],
            Self::Folder => {
                vec![line([(3, 5), (9, 5), (12, 8), (21, 8), (21, 19), (3, 19), (3, 5)])]
            }
            Self::Star => vec![
                (0..=10_u8)
                    .map(|tip| {
                        pos2(12.0, 13.0)
                            + Vec2::angled((f32::from(tip) * 36.0 - 90.0).to_radians())
                                * if tip % 2 == 0 { 10.0 } else { 4.6 }
                    })
                    .collect(),
            ],
            Self::Down => vec![line([(5, 9), (12, 16), (19, 9)])],
            Self::Up => vec![line([(12, 20), (12, 4)]), line([(5, 11), (12, 4), (19, 11)])],
            Self::Pop => vec![line([(12, 4), (12, 20)]), line([(5, 13), (12, 20), (19, 13)])],
            Self::Clock => {
                vec![arc(12.0, 12.0, 9.0, 0.0, 360.0), line([(12, 7), (12, 12), (16, 14)])]
            }
            Self::Globe => {
                let outline = arc(12.0, 12.0, 10.0, 0.0, 360.0);
                let meridians = outline.iter().map(|it| pos2(12.0 + 0.45 * (it.x - 12.0), it.y));
                vec![meridians.collect(), outline, line([(2, 12), (22, 12)])]
            }
            Self::Equal => vec![line([(5, 9), (19, 9)]), line([(5, 15), (19, 15)])],
            Self::Speech => {
                vec![line([(3, 4), (21, 4), (21, 16), (12, 16), (7, 21), (7, 16), (3, 16), (3, 4)])]
            }
            Self::Start => vec![line([(6, 5), (6, 19)]), line([(18, 5), (11, 12), (18, 19)])],
            Self::Gear => {
                let radius = |corner: u8| if corner % 4 < 2 { 10.0 } else { 7.4 };
                let teeth = (0..=32_u8).map(|it| {
                    pos2(12.0, 12.0)
                        + Vec2::angled((f32::from(it) * 11.25 - 5.6).to_radians()) * radius(it)
                });
                vec![teeth.collect(), arc(12.0, 12.0, 2.8, 0.0, 360.0)]
            }
            Self::Question => vec![
                [arc(12.0, 8.0, 4.8, 180.0, 410.0), line([(12, 14), (12, 16)])].concat(),
                line([(12, 21)]),
            ],
            Self::Heart => vec![
                [
                    line([(12, 20)]),
                    arc(7.6, 9.2, 4.6, 135.0, 340.0),
                    arc(16.4, 9.2, 4.6, 200.0, 405.0),
                    line([(12, 20)]),
                ]
                .concat(),
            ],
            Self::Door => vec![
                line([(11, 4), (4, 4), (4, 20), (11, 20)]),
                line([(10, 12), (21, 12)]),
                line([(17, 8), (21, 12), (17, 16)]),
            ],
            Self::Cap => vec![
                line([(2, 9), (12, 4), (22, 9), (12, 14), (2, 9)]),
                line([(6, 12), (6, 17), (12, 20), (18, 17), (18, 12)]),
            ],
            Self::Trophy => vec![
                [line([(7, 3), (17, 3)]), arc(12.0, 10.0, 5.0, 0.0, 180.0), line([(7, 3)])]
                    .concat(),
                arc(6.5, 8.0, 3.2, 90.0, 270.0),
                arc(17.5, 8.0, 3.2, -90.0, 90.0),
                line([(12, 15), (12, 21)]),
                line([(8, 21), (16, 21)]),
            ],
            Self::List => [6, 12, 18]
                .into_iter()
                .flat_map(|y| [line([(4, y)]), line([(9, y), (20, y)])])
                .collect(),
            Self::Swap => {
                vec![line([(4, 8), (20, 8), (16, 4)]), line([(20, 16), (4, 16), (8, 20)])]
            }
            Self::Colours => {
                vec![arc(8.5, 12.0, 6.0, 0.0, 360.0), arc(15.5, 12.0, 6.0, 0.0, 360.0)]
            }
            Self::First => {
                vec![arc(12.0, 12.0, 10.0, 0.0, 360.0), line([(10, 9), (13, 7), (13, 17)])]
            }
            Self::Grid => [5.0, 12.0, 19.0]
                .into_iter()
                .flat_map(|y| [5.0, 12.0, 19.0].map(|x| arc(x, y, 1.2, 0.0, 360.0)))
                .collect(),
            Self::Person => {
                vec![arc(12.0, 8.0, 4.2, 0.0, 360.0), arc(12.0, 23.0, 8.2, 195.0, 345.0)]
            }
            Self::Branch => vec![
                line([(12, 21), (12, 13), (5, 5)]),
                line([(12, 13), (19, 5)]),
                line([(4, 10), (4, 4), (10, 4)]),
                line([(14, 4), (20, 4), (20, 10)]),
            ],
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let (corner, scale) = (Rect::from_center_size(centre, Vec2::splat(size)).min, size / 24.0);
        let stroke = Stroke::new((2.1 * scale).max(1.2), colour);
        for path in self.paths() {
            let points: Path =
                path.into_iter().map(|point| corner + point.to_vec2() * scale).collect();
            for &end in points.first().into_iter().chain(points.last()) {
                painter.circle_filled(end, stroke.width / 2.0, colour);
            }
            painter.add(Shape::line(points, stroke));
        }
    }
}
