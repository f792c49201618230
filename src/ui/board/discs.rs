//! What each player's disc looks like.

use std::sync::Arc;

use eframe::egui::{Color32, Context, Galley, Painter, Pos2, Sense, Stroke, Ui, Vec2, vec2};
use unicode_width::UnicodeWidthStr;

use super::circles::Circles;
use crate::profile::{BoardStyle, Colour, Look, Numbering, Settings, Symbols};
use crate::rules::{PerPlayer, Player};
use crate::text::Message;
use crate::ui::theme::fonts;
use crate::ui::theme::{self, INK, shade};

pub struct Discs {
    pub hues: PerPlayer<Colour>,
    pub colours: PerPlayer<Color32>,
    /// The chosen symbols, or a default for one that no font has.
    pub symbols: PerPlayer<String>,
    pub is_plain: bool,
    pub style: BoardStyle,
    pub numbering: Numbering,
    /// Whether keys are shown, such as each column's number. In the window, that is once one has been pressed.
    pub shows_keys: bool,
}

/// Both discs at one size, ready to be painted many times.
pub struct Stamps {
    colours: PerPlayer<Color32>,
    dishes: PerPlayer<Color32>,
    symbols: Option<PerPlayer<Arc<Galley>>>,
    radius: f32,
}

impl Discs {
    pub fn new(ctx: &Context, settings: &Settings, looks: &PerPlayer<Look>) -> Self {
        let chosen = PerPlayer::from_fn(|player| looks[player].symbol.as_str());
        Self::with_symbols(ctx, settings, PerPlayer::from_fn(|player| looks[player].colour), chosen)
    }

    /// The same on both sides, for one person's disc.
    pub fn alike(ctx: &Context, settings: &Settings, colour: Colour, symbol: &str) -> Self {
        Self {
            is_plain: false,
            ..Self::with_symbols(ctx, settings, PerPlayer([colour; 2]), PerPlayer([symbol; 2]))
        }
    }

    pub fn with_symbols(
        ctx: &Context,
        settings: &Settings,
        colours: PerPlayer<Colour>,
        chosen: PerPlayer<&str>,
    ) -> Self {
        let drawn = |player: Player| {
            let is_taken = chosen[player.opponent()] == Symbols::DEFAULT[player];
            if fonts::can_draw(ctx, chosen[player]) {
                chosen[player]
            } else {
                Symbols::DEFAULT[if is_taken { player.opponent() } else { player }]
            }
        };
        Self {
            hues: colours,
            colours: PerPlayer(colours.0.map(theme::disc_colour)),
            symbols: PerPlayer::from_fn(|player| drawn(player).to_owned()),
            is_plain: settings.plain_discs,
            style: settings.board_style,
            numbering: settings.numbering,
            shows_keys: true,
        }
    }

    /// What is written on a disc.
    pub fn sign(&self, player: Player) -> &str {
        if self.is_plain { "" } else { &self.symbols[player] }
    }

    /// What a sentence calls a side's discs.
    pub fn called(&self, player: Player) -> Message {
        if self.is_plain {
            self.hues[player].into()
        } else {
            Message::verbatim(&self.symbols[player])
        }
    }

    pub fn paint_one(&self, painter: &Painter, centre: Pos2, radius: f32, player: Player) {
        self.stamps(painter, radius).paint(painter, [(centre, player)]);
    }

    pub fn stamps(&self, painter: &Painter, radius: f32) -> Stamps {
        let symbol = |player: Player| {
            let at_size =
                |size| painter.layout_no_wrap(self.sign(player).to_owned(), theme::bold(size), INK);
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
            self.sign(player).width() > 1 && !self.symbols[player].starts_with(char::is_alphabetic)
        };
        let dish = |player: Player| {
            if is_emoji(player) {
                self.colours[player].lerp_to_gamma(Color32::WHITE, 0.7)
            } else {
                self.colours[player]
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
        self.paint_one(ui.painter(), rect.center(), diameter / 2.0, player);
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
                // Lit from above: a raised rim, and a dished middle that it casts a shadow on.
                let lowered = |share: f32| centre + vec2(0.0, share * radius);
                circles.add(centre, 0.96 * radius, shade(colour, 0.22));
                circles.add(
                    lowered(-0.025),
                    0.925 * radius,
                    colour.lerp_to_gamma(Color32::WHITE, 0.4),
                );
                circles.add(centre, 0.905 * radius, colour);
                circles.add(
                    lowered(0.025),
                    0.72 * radius,
                    colour.lerp_to_gamma(Color32::WHITE, 0.35),
                );
                circles.add(lowered(-0.005), 0.71 * radius, shade(colour, 0.3));
                circles.add(lowered(0.03), 0.67 * radius, dish);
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
            0.8 * self.radius,
            colour.gamma_multiply(0.3),
            Stroke::new((0.05 * self.radius).max(1.0), colour),
        );
        let mut faint = painter.clone();
        faint.set_opacity(0.45);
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
