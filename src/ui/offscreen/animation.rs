//! An animated GIF, of which each frame holds only what has changed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use eframe::egui::{Color32, ColorImage};

/// The last of the 256 entries stands for "as before".
const UNCHANGED: u8 = u8::MAX;

pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Vec<Color32>,
    nearest: HashMap<Color32, u8>,
    shown: ColorImage,
}

impl Animation {
    /// One palette serves every frame, so that no colour flickers.
    pub fn in_colours_of(samples: &[&ColorImage]) -> Option<Self> {
        let mut counts = HashMap::<Color32, usize>::new();
        samples
            .iter()
            .flat_map(|it| it.pixels())
            .for_each(|&colour| *counts.entry(colour).or_default() += 1);
        let mut colours = Vec::from_iter(counts);
        colours.sort_by_key(|&(colour, count)| (Reverse(count), colour.to_array()));
        // The commonest of each group of like colours, or the shades of one would take every entry.
        let mut groups = HashSet::new();
        let distinct = colours
            .into_iter()
            .map(|(colour, _)| colour)
            .filter(|it| groups.insert(it.to_array().map(|value| value / 12)));
        let palette: Vec<Color32> = distinct.take(UNCHANGED.into()).collect();
        let mut entries: Vec<u8> = palette.iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect();
        entries.resize(3 * 256, 0);
        let [width, height] = samples.first()?.resolution().map(u16::try_from);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width.ok()?, height.ok()?, &entries).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        Some(Self { encoder, palette, nearest: HashMap::new(), shown: ColorImage::default() })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, image: &ColorImage, delay: u16) -> Option<()> {
        let (width, shown) = (image.width(), std::mem::replace(&mut self.shown, image.clone()));
        let (before, now) = (shown.pixels(), image.pixels());
        let is_changed = |index: usize| before.get(index) != Some(&now[index]);
        // As bytes, whole rows compare many times faster.
        let changed_rows = (0..image.height()).filter(|y| {
            let row = 4 * y * width..4 * (y + 1) * width;
            shown.as_raw().get(row.clone()) != image.as_raw().get(row)
        });
        let boxes = changed_rows.filter_map(|y| {
            let mut changed = (0..width).filter(|x| is_changed(y * width + x));
            let left = changed.next()?;
            Some([left, y, changed.next_back().unwrap_or(left), y])
        });
        let [left, top, right, bottom] = boxes
            .reduce(|all, it| [all[0].min(it[0]), all[1], all[2].max(it[2]), it[3]])
            .unwrap_or_default();
        let indices = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        let entry = |index| if is_changed(index) { self.entry(now[index]) } else { UNCHANGED };
        let frame = gif::Frame {
            buffer: indices.map(entry).collect(),
            left: left.try_into().ok()?,
            top: top.try_into().ok()?,
            width: (right + 1 - left).try_into().ok()?,
            height: (bottom + 1 - top).try_into().ok()?,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            delay,
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).ok()
    }

    fn entry(&mut self, colour: Color32) -> u8 {
        let distance = |other: &Color32| {
            (0..3).map(|it| u32::from(colour[it].abs_diff(other[it])).pow(2)).sum::<u32>()
        };
        let search = || {
            (0..UNCHANGED)
                .zip(&self.palette)
                .min_by_key(|(_, it)| distance(it))
                .map_or(0, |(entry, _)| entry)
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}
