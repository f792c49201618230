//! What each player's disc looks like.

use std::sync::Arc;

use eframe::egui::{Color32, Context, Galley, Painter, Pos2, Sense, Stroke, Ui, Vec2, vec2};
use unicode_width::UnicodeWidthStr;

use super::circles::Circles;
use crate::profile::{BoardStyle, Numbering, Settings, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::ui::theme::fonts;
use crate::ui::theme::{self, INK, shade};

pub struct Discs {
    pub colours: PerPlayer<Color32>,
    /// The chosen symbols, or a default for one that no font has.
    pub symbols: PerPlayer<String>,
    pub style: BoardStyle,
    pub numbering: Numbering,
}

/// Both discs at one size, ready to be painted many times.
pub struct Stamps {
    colours: PerPlayer<Color32>,
    dishes: PerPlayer<Color32>,
    symbols: Option<PerPlayer<Arc<Galley>>>,
    radius: f32,
}

impl Discs {
    pub fn new(ctx: &Context, settings: &Settings) -> Self {
        Self::with_symbols(ctx, settings, settings.symbols.texts())
    }

    pub fn with_symbols(ctx: &Context, settings: &Settings, chosen: PerPlayer<&str>) -> Self {
        let drawn = |player: Player| {
            let is_taken = chosen[player.opponent()] == Symbols::DEFAULT[player];
            if fonts::can_draw(ctx, chosen[player]) {
                chosen[player]
            } else {
                Symbols::DEFAULT[if is_taken { player.opponent() } else { player }]
            }
        };
        Self {
            colours: theme::disc_colours(settings.disc_colours),
            symbols: PerPlayer::from_fn(|player| drawn(player).to_owned()),
            style: settings.board_style,
            numbering: settings.numbering,
        }
    }

    pub fn stamps(&self, painter: &Painter, radius: f32) -> Stamps {
        let symbol = |player: Player| {
            let at_size =
                |size| painter.layout_no_wrap(self.symbols[player].clone(), theme::bold(size), INK);
            let size = radius * if radius < 12.0 { 1.3 } else { 0.95 };
            let usual = at_size(size);
            // Some characters are far wider than they are tall.
            if usual.size().x > 1.5 * radius {
                at_size(size * 1.5 * radius / usual.size().x)
            } else {
                usual
            }
        };
        // An emoji brings colours of its own, which need a paler ground.
        let is_emoji = |player: Player| {
            self.symbols[player].width() > 1
                && !self.symbols[player].starts_with(char::is_alphabetic)
        };
        let dish = |player: Player| {
            if is_emoji(player) {
                self.colours[player].lerp_to_gamma(Color32::WHITE, 0.7)
            } else {
                shade(self.colours[player], 0.05)
            }
        };
        Stamps {
            colours: self.colours,
            dishes: PerPlayer::from_fn(dish),
            symbols: (radius >= 4.0).then(|| PerPlayer::from_fn(symbol)),
            radius,
        }
    }

    /// One disc in a row of widgets.
    pub fn show(&self, ui: &mut Ui, player: Player, diameter: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
        self.stamps(ui.painter(), diameter / 2.0).paint(ui.painter(), [(rect.center(), player)]);
    }
}

impl Stamps {
    pub fn paint(
        &self,
        painter: &Painter,
        discs: impl IntoIterator<Item = (Pos2, Player), IntoIter: Clone>,
    ) {
        let (discs, radius) = (discs.into_iter(), self.radius);
        let mut circles = Circles::new(painter, radius);
        for (centre, player) in discs.clone() {
            let (colour, dish) = (self.colours[player], self.dishes[player]);
            circles.add(centre, radius, INK);
            circles.add(centre, radius - (0.03 * radius).clamp(0.6, 1.5), colour);
            if radius >= 14.0 {
                // The dished middle of a checker, shadowed along its upper edge.
                circles.add(centre, 0.76 * radius, shade(colour, 0.2));
                circles.add(centre + vec2(0.0, 0.03 * radius), 0.73 * radius, dish);
            } else if dish.intensity() > colour.intensity() {
                circles.add(centre, 0.78 * radius, dish);
            }
        }
        circles.paint();
        discs.for_each(|(centre, player)| self.paint_symbol(painter, centre, player));
    }

    /// Where a disc would land.
    pub fn paint_ghost(&self, painter: &Painter, centre: Pos2, player: Player) {
        let colour = self.colours[player];
        painter.circle(
            centre,
            0.96 * self.radius,
            colour.gamma_multiply(0.5),
            Stroke::new((0.05 * self.radius).max(1.0), colour),
        );
        let mut faint = painter.clone();
        faint.set_opacity(0.85);
        self.paint_symbol(&faint, centre, player);
    }

    fn paint_symbol(&self, painter: &Painter, centre: Pos2, player: Player) {
        if let Some(symbols) = &self.symbols {
            let symbol = &symbols[player];
            let middle = if symbol.mesh_bounds.is_positive() {
                symbol.mesh_bounds.center()
            } else {
                symbol.rect.center()
            };
            painter.galley(centre - middle.to_vec2(), Arc::clone(symbol), INK);
        }
    }
}
