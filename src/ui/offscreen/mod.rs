//! Pictures to share. The window's own board is drawn off screen, with no graphics card.

mod animation;
mod canvas;

use eframe::egui::{Align2, ColorImage, Context, Pos2, RawInput, Rect, Ui, Vec2, vec2};

use self::animation::Animation;
use self::canvas::Canvas;
use crate::app::Shot;
use crate::profile::Settings;
use crate::rules::{Cell, Ending, Game, Size};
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
            fonts::fall_back_on_the_system(&ctx);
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

    /// Leaves what is outside `areas` as it was.
    fn draw(&mut self, game: &Game, is_animated: bool, areas: &[Rect]) -> &ColorImage {
        let input = RawInput {
            screen_rect: Some(self.screen),
            time: Some(self.time),
            ..RawInput::default()
        };
        let (board, under) = self.board_and_caption();
        let mut output = self.ctx.run_ui(input, |ui| {
            let discs = Discs::new(ui.ctx(), self.settings, &self.shot.looks);
            ui.set_clip_rect(self.screen);
            caption(ui, game, &discs, under);
            BoardView { has_pop_row: false, ..BoardView::of(game) }.show(
                ui,
                board,
                &discs,
                &mut self.memory,
                is_animated,
            );
        });
        let meshes =
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.canvas.load(&mut output.textures_delta);
        areas.iter().for_each(|&area| self.canvas.paint(&meshes, area, Palette::LIGHT.background));
        self.canvas.image()
    }

    fn draw_whole(&mut self, game: &Game) -> &ColorImage {
        self.draw(game, false, &[self.screen])
    }

    /// The first frame only sets the scale and loads the fonts.
    fn first_picture(&mut self, game: &Game) -> ColorImage {
        self.draw(game, false, &[]);
        self.draw_whole(game).clone()
    }

    fn board_and_caption(&self) -> (Rect, Rect) {
        self.screen.shrink(MARGIN).split_top_bottom_at_y(self.screen.bottom() - MARGIN - CAPTION)
    }

    /// What one move changes in a game that goes on: discs, the mark on the last, and the caption.
    fn changes(&self, before: &Game, after: &Game) -> Vec<Rect> {
        let differs = |&cell: &Cell| before.board().at(cell) != after.board().at(cell);
        let cells = after.size().each_cell().filter(differs).chain(before.last_move());
        let areas = cells.filter_map(|cell| self.memory.cell_area(cell));
        areas.chain([self.board_and_caption().1]).collect()
    }
}

/// Who moves, or how it ended.
fn caption(ui: &Ui, game: &Game, discs: &Discs, area: Rect) {
    let (side, words) = match game.ending() {
        None => (Some(game.board().mover()), msg!("picture-to-move")),
        Some(Ending::Connected { winner }) => (Some(winner), msg!("picture-wins")),
        Some(Ending::OutOfTime { loser }) => (Some(loser), msg!("picture-out-of-time")),
        Some(Ending::Quit { loser }) => (Some(loser), msg!("picture-quit")),
        Some(draw) => (None, draw.into()),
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

/// The moves that were played, up to the game's cursor. `goes_on` is told the percentage that is
/// done, and stops the work by answering no.
pub fn gif(
    shot: &Shot,
    settings: &Settings,
    mut goes_on: impl FnMut(u8) -> bool,
) -> Option<Vec<u8>> {
    goes_on(0).then_some(())?;
    let (mut offscreen, game) = (OffscreenBoard::new(shot, settings, 1.0), &shot.game);
    let played = game.moves().get(game.reconstructed()..)?;
    let mut position = game.up_to(game.reconstructed());
    let last = offscreen.first_picture(game);
    let first = offscreen.draw_whole(&position);
    let mut animation = Animation::in_colours_of(&[first, &last])?;
    // The end comes first as well, since that frame is what a chat shows until it is played.
    animation.add(&last, LAST_PAUSE)?;
    animation.add(first, 2 * PAUSE)?;
    let has_falls = played.len() <= MOST_FALLS && !settings.reduced_motion;
    for (index, &made) in played.iter().enumerate() {
        let before = position.clone();
        position.play(made).ok()?;
        let mut areas = offscreen.changes(&before, &position);
        if let Some(cell) = position.last_move().filter(|_| has_falls) {
            let column = offscreen.memory.column_area(cell.column())?;
            for _ in 0..(100.0 * board::fall_time(game.size(), cell)) as u16 / FALLING_FRAME {
                animation.add(offscreen.draw(&position, true, &[column]), FALLING_FRAME)?;
                offscreen.time += f64::from(FALLING_FRAME) / 100.0;
            }
            areas.push(column);
        }
        offscreen.time += 2.0;
        // Only the last frame has a winning line, or an ending that the moves do not show.
        let is_last = index + 1 == played.len();
        animation
            .add(if is_last { &last } else { offscreen.draw(&position, false, &areas) }, PAUSE)?;
        goes_on((100 * (index + 1) / played.len()) as u8).then_some(())?;
    }
    animation.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation;
    use crate::profile::{Colour, Language, Look, Symbol};
    use crate::rules::{PerPlayer, Player, Rules, Variant};

    #[test]
    fn drawing_only_the_changes_gives_the_whole_picture() {
        let rules = Rules::new(Size::new(3, 4).unwrap(), Variant::POP_OUT).with_swap();
        let game = notation::read_word("BxBCDvBAC", rules, Player::One)
            .unwrap_or_else(|it| panic!("{it:?}"));
        let look = |(symbol, colour)| Look { symbol: Symbol::new(symbol).unwrap(), colour };
        let looks = PerPlayer([("O", Colour::Red), ("X", Colour::Yellow)].map(look));
        let (shot, settings) =
            (&Shot { game, looks, language: Language::English }, &Settings::default());
        let [mut partial, mut whole] = [(); 2].map(|()| OffscreenBoard::new(shot, settings, 1.0));
        assert!(
            partial.first_picture(&shot.game.up_to(0)) == whole.first_picture(&shot.game.up_to(0))
        );
        for moves in 1..=shot.game.cursor() {
            let after = shot.game.up_to(moves);
            let areas = partial.changes(&shot.game.up_to(moves - 1), &after);
            assert!(
                partial.draw(&after, false, &areas) == whole.draw_whole(&after),
                "move {moves}"
            );
        }
    }
}
