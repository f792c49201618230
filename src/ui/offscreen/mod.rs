//! Pictures to share. The window's own board is drawn off screen, with no graphics card.

mod animation;
mod canvas;

use std::sync::Arc;

use eframe::egui::{Align2, ColorImage, Context, Pos2, RawInput, Rect, Ui, Vec2, vec2};
use egui_system_font_provider::SystemFontProvider;

use self::animation::Animation;
use self::canvas::Canvas;
use crate::app::Shot;
use crate::profile::Settings;
use crate::rules::{Game, Size};
use crate::text::msg;
use crate::ui::board::{self, BoardMemory, BoardView, Discs};
use crate::ui::theme::{Palette, Type, fonts, speak};
use crate::ui::widgets::Text;

const MARGIN: f32 = 14.0;
/// Room for the names of columns and rows.
const HEADINGS: Vec2 = vec2(56.0, 44.0);
const CAPTION: f32 = 40.0;
/// In a longer game the discs appear without falling, or the file would take long to make and to send.
const MOST_FALLS: usize = 80;
/// In hundredths of a second, as GIF counts.
const FALLING_FRAME: u16 = 5;
const PAUSE: u16 = 40;
const LAST_PAUSE: u16 = 300;

struct OffscreenBoard<'a> {
    ctx: Context,
    canvas: Canvas,
    memory: BoardMemory,
    shot: &'a Shot,
    settings: &'a Settings,
    screen: Rect,
    /// In seconds.
    time: f64,
}

impl<'a> OffscreenBoard<'a> {
    fn new(shot: &'a Shot, settings: &'a Settings, pixels_per_point: f32) -> Self {
        let (ctx, size) = (Context::default(), shot.game.size());
        fonts::install(&ctx, shot.language);
        speak(shot.language);
        if shot.looks.0.iter().any(|look| !look.symbol.as_str().is_ascii()) {
            ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
        }
        Palette::LIGHT.install(&ctx);
        ctx.set_pixels_per_point(pixels_per_point);
        let cell = (448.0 / size.rows().max(size.columns()) as f32).clamp(32.0, 64.0).round();
        let points = cell * (cells(size) + Vec2::splat(0.3))
            + HEADINGS
            + vec2(2.0 * MARGIN, 2.0 * MARGIN + CAPTION);
        let screen = Rect::from_min_size(Pos2::ZERO, points.round());
        let canvas = Canvas::new(screen.size(), pixels_per_point);
        Self { ctx, canvas, memory: BoardMemory::default(), shot, settings, screen, time: 0.0 }
    }

    /// Only the strip over the last move's column is drawn again while `is_falling`.
    fn draw(&mut self, game: &Game, is_animated: bool, is_falling: bool) -> &ColorImage {
        let input = RawInput {
            screen_rect: Some(self.screen),
            time: Some(self.time),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            let discs = Discs::new(ui.ctx(), self.settings, &self.shot.looks);
            ui.set_clip_rect(self.screen);
            let (board, under) = self
                .screen
                .shrink(MARGIN)
                .split_top_bottom_at_y(self.screen.bottom() - MARGIN - CAPTION);
            if !is_falling {
                caption(ui, game, &discs, under);
            }
            BoardView { has_pop_row: false, ..BoardView::of(game) }.show(
                ui,
                board,
                &discs,
                &mut self.memory,
                is_animated,
            );
        });
        let column = game
            .last_move()
            .filter(|_| is_falling)
            .and_then(|it| self.memory.column_area(it.column()));
        let meshes =
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.canvas.load(&mut output.textures_delta);
        self.canvas.paint(&meshes, column.unwrap_or(self.screen), Palette::LIGHT.background)
    }

    /// The first frame only sets the scale and loads the fonts.
    fn first_picture(&mut self, game: &Game) -> ColorImage {
        self.draw(game, false, true);
        self.draw(game, false, false).clone()
    }
}

/// Who moves, or how it ended.
fn caption(ui: &Ui, game: &Game, discs: &Discs, area: Rect) {
    let (side, words) = match game.board().ending().map(|it| (it.outcome().winner(), it)) {
        None => (Some(game.board().to_move()), msg!("picture-to-move")),
        Some((None, draw)) => (None, draw.into()),
        Some((winner, _)) => (winner, msg!("picture-wins")),
    };
    let centre = area.center() + vec2(if side.is_some() { 15.0 } else { 0.0 }, 8.0);
    let words = Text::new(Type::Strong, words).rows(1).paint(
        ui,
        centre,
        Align2::CENTER_CENTER,
        area.width(),
    );
    if let Some(side) = side {
        discs.paint_one(ui.painter(), words.left_center() - vec2(19.0, 0.0), 11.0, side);
    }
}

fn cells(size: Size) -> Vec2 {
    vec2(size.columns() as f32, size.rows() as f32)
}

pub fn still(shot: &Shot, settings: &Settings) -> ColorImage {
    OffscreenBoard::new(shot, settings, 2.0).first_picture(&shot.game)
}

pub fn png(shot: &Shot, settings: &Settings) -> Option<Vec<u8>> {
    let (image, mut bytes) = (still(shot, settings), Vec::new());
    let mut encoder = png::Encoder::new(
        &mut bytes,
        image.width().try_into().ok()?,
        image.height().try_into().ok()?,
    );
    encoder.set_color(png::ColorType::Rgb);
    let samples: Vec<u8> = image.pixels().iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect();
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&samples).and_then(|()| writer.finish()).ok()?;
    Some(bytes)
}

/// The moves that were played, up to the game's cursor.
pub fn gif(shot: &Shot, settings: &Settings) -> Option<Vec<u8>> {
    let (mut offscreen, game) = (OffscreenBoard::new(shot, settings, 1.0), &shot.game);
    let last = offscreen.first_picture(game);
    let first = offscreen.draw(&game.up_to(game.reconstructed()), false, false).clone();
    let mut animation = Animation::in_colours_of(&[&first, &last])?;
    // The end comes first as well, since that frame is what a chat shows until it is played.
    animation.add(&last, LAST_PAUSE)?;
    animation.add(&first, 2 * PAUSE)?;
    let has_falls = game.cursor() - game.reconstructed() <= MOST_FALLS && !settings.reduced_motion;
    for moves in game.reconstructed() + 1..=game.cursor() {
        let position = game.up_to(moves);
        let fall = position
            .last_move()
            .filter(|_| has_falls)
            .map_or(0.0, |cell| board::fall_time(game.size(), cell));
        for _ in 0..(100.0 * fall) as u16 / FALLING_FRAME {
            animation.add(offscreen.draw(&position, true, true), FALLING_FRAME)?;
            offscreen.time += f64::from(FALLING_FRAME) / 100.0;
        }
        offscreen.time += 2.0;
        animation.add(offscreen.draw(&position, false, false), PAUSE)?;
    }
    animation.finish()
}
