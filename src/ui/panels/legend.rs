//! What the marks on the board mean.

use eframe::egui::{Align, Layout, Rect, Sense, Ui, vec2};

use super::view::View;
use crate::coach::{Mark, Picture, Stakes};
use crate::rules::{Board, Player};
use crate::text::{self, Message, msg};
use crate::ui::board::Pen;
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::{self, Text};

const ROW: f32 = 22.0;
pub const HEIGHT: f32 = 2.0 * ROW;
const MOST_ENTRIES: usize = 4;
const SAMPLE_WIDTH: f32 = 30.0;

#[derive(Clone, Copy)]
enum Sample {
    Mark(Mark),
    Line,
    Rows(Player),
}

fn entries(view: &View, picture: &Picture, board: &Board) -> Vec<(Sample, Message)> {
    let (has_error, size) = (picture.marks.iter().any(|it| it.1 == Mark::Error), board.size());
    let is_harmless = matches!(picture.stakes, Stakes::LostAnyway | Stakes::WonAnyway);
    let mut marks = picture.marks.clone();
    marks.sort_by_key(|&(_, mark)| (mark != Mark::Error, mark != Mark::Good));
    let mut entries: Vec<(Sample, Message)> = Vec::new();
    for (cell, mark) in marks {
        let (column, is_pop) = (cell.column(), picture.marks.contains(&(cell, Mark::Pop)));
        let (cell, length) =
            (Message::cell(cell, size, view.discs.numbering), board.rules().line_length());
        let named = if is_pop { msg!("the-pop", column) } else { cell.clone() };
        let meaning = match mark {
            Mark::Error if is_harmless => msg!("legend-played", cell = named),
            Mark::Error if is_pop => msg!("legend-wrong-pop", column),
            Mark::Error => msg!("legend-error", cell),
            Mark::Good if has_error && picture.stakes != Stakes::Unproven => {
                msg!("legend-keeps", stakes = text::stakes_key(picture.stakes), cell = named)
            }
            Mark::Good if is_pop && has_error => msg!("legend-better-pop", column),
            Mark::Pop => msg!("legend-pop"),
            Mark::Good if has_error => msg!("legend-better", cell),
            Mark::Good => msg!("legend-good"),
            Mark::Candidate => msg!("legend-candidate"),
            Mark::Threat(_) => msg!("legend-threat", length),
            Mark::Averted(_) => msg!("legend-averted"),
            Mark::KeepOut => msg!("legend-keep-out"),
            Mark::Spare => msg!("legend-spare"),
            Mark::Made(_) => msg!("legend-made"),
            Mark::Coming(..) => msg!("legend-coming"),
            Mark::Gets(_) if picture.marks.iter().any(|it| it.1 == Mark::Spare) => {
                msg!("legend-take")
            }
            Mark::Gets(_) => msg!("legend-gets"),
            Mark::Paired => msg!("legend-paired"),
        };
        if entries.iter().all(|(_, known)| *known != meaning) {
            entries.push((Sample::Mark(mark), meaning));
        }
    }
    entries.extend(
        picture
            .lines
            .first()
            .map(|line| (Sample::Line, msg!("legend-line", length = line.cells.len()))),
    );
    entries.extend(picture.rows.map(|rows| {
        let symbol = view.discs.called(rows.player);
        (Sample::Rows(rows.player), msg!("legend-rows", symbol))
    }));
    while entries.len() > MOST_ENTRIES
        && let Some(index) = (0..entries.len()).min_by_key(|&it| need(entries[it].0))
    {
        entries.remove(index);
    }
    entries
}

/// How much a mark needs its entry. The least are plain from their look, or from the sentence.
fn need(sample: Sample) -> u8 {
    match sample {
        Sample::Line => 0,
        Sample::Mark(Mark::Coming(..) | Mark::Made(_) | Mark::Pop) => 1,
        Sample::Mark(Mark::KeepOut | Mark::Paired) => 2,
        Sample::Mark(_) | Sample::Rows(_) => 3,
    }
}

struct Slot<'a> {
    sample: Sample,
    meaning: &'a Message,
    width: f32,
}

fn words(meaning: &Message, scale: f32) -> Text {
    Text::new(Type::Small, meaning).scaled(scale).muted().rows(1)
}

fn width_of(row: &[Slot]) -> f32 {
    row.iter().map(|slot| slot.width).sum()
}

/// Each entry goes into the first row with room for it.
fn rows<'a>(
    ui: &Ui,
    entries: &'a [(Sample, Message)],
    room: f32,
    scale: f32,
) -> Vec<Vec<Slot<'a>>> {
    let mut rows: Vec<Vec<Slot>> = Vec::new();
    for (sample, meaning) in entries {
        let width = SAMPLE_WIDTH + words(meaning, scale).galley(ui, room).size().x + space::GAP;
        let slot = Slot { sample: *sample, meaning, width };
        match rows.iter_mut().find(|row| width_of(row) + width <= room) {
            Some(row) => row.push(slot),
            None => rows.push(vec![slot]),
        }
    }
    rows
}

/// Centred in `place`, on one row or two. Where even the smallest type needs more, it grows
/// upwards, and the result is by how much.
pub fn show(ui: &mut Ui, view: &mut View, place: Rect, picture: &Picture, board: &Board) -> f32 {
    let entries = entries(view, picture, board);
    let at = |scale| (scale, rows(ui, &entries, place.width(), scale));
    let whole = [1.0, 0.92].into_iter().map(at).find(|(_, rows)| rows.len() <= 2);
    let (scale, rows) = whole.unwrap_or_else(|| at(0.85));
    let growth = (rows.len() as f32 * ROW - place.height()).max(0.0);
    for (index, row) in rows.into_iter().enumerate() {
        let top = place.top() - growth + index as f32 * ROW;
        let gap = ((place.width() - width_of(&row)) / row.len() as f32).min(space::GAP);
        let mut left = place.center().x - (width_of(&row) + gap * row.len() as f32) / 2.0;
        for Slot { sample, meaning, width } in row {
            let slot = Rect::from_x_y_ranges(left..=left + width, top..=top + ROW);
            left += width + gap;
            widgets::region(ui, slot, Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = space::TIGHT;
                paint(ui, view, sample);
                view.say_with_cells(ui, words(meaning, scale));
            });
        }
    }
    growth
}

fn paint(ui: &mut Ui, view: &View, sample: Sample) {
    let (tile, _) =
        ui.allocate_exact_size(vec2(SAMPLE_WIDTH - space::TIGHT, ROW - 2.0), Sense::hover());
    let (painter, centre) = (ui.painter(), tile.center());
    let pen = |cell| Pen { painter, discs: view.discs, cell };
    if !matches!(sample, Sample::Mark(Mark::Error | Mark::Good | Mark::Pop)) {
        painter.rect_filled(tile, 5.0, Palette::of(ui.ctx()).face);
    }
    match sample {
        Sample::Mark(Mark::Gets(_)) => {
            for (player, side) in Player::BOTH.into_iter().zip([-1.0, 1.0]) {
                pen(22.0).mark(Mark::Gets(player), centre + vec2(0.0, 4.5 * side), 1.0);
            }
        }
        Sample::Mark(mark @ Mark::Coming(..)) => pen(25.0).mark(mark, centre, 1.0),
        Sample::Mark(mark) => pen(32.0).mark(mark, centre, 1.0),
        Sample::Line => pen(10.0).line(centre - vec2(5.0, 0.0), centre + vec2(5.0, 0.0), 1.2, 0.35),
        Sample::Rows(player) => pen(32.0).tint(tile, player),
    }
}
