//! Looks at what is painted, in every language, for text that cannot be read whole.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use eframe::egui::{Galley, Rect, Shape, Vec2, vec2};

use super::driver::Driver;
use crate::profile::Language;

pub const SMALLEST: Vec2 = vec2(480.0, 480.0);

struct Painted {
    galley: Arc<Galley>,
    /// Of each row.
    rows: Vec<Rect>,
    clip: Rect,
    /// The button, card or window that it was painted on.
    ground: Rect,
}

/// Behind a dialog, nothing needs to be read.
fn painted(app: &Driver) -> Vec<Painted> {
    let screen = app.harness.ctx.content_rect();
    let shapes = app.harness.output().shapes.iter().rev();
    let mut shapes: Vec<_> = shapes.map(|it| (it.clip_rect, &it.shape)).collect();
    let (mut grounds, mut texts) = (Vec::new(), Vec::new());
    while let Some((clip, shape)) = shapes.pop() {
        match shape {
            Shape::Vec(shapes_in) => shapes.extend(shapes_in.iter().rev().map(|it| (clip, it))),
            Shape::Rect(it) if it.rect.contains_rect(screen) => {
                (grounds, texts) = (Vec::new(), Vec::new());
            }
            Shape::Rect(it) if it.fill.is_opaque() && it.rect.height() > 20.0 => {
                grounds.push(it.rect);
            }
            Shape::Text(text) if !text.galley.is_empty() => {
                let rows = text.galley.rows.iter().filter(|row| !row.glyphs.is_empty());
                let rows: Vec<_> = rows
                    .map(|row| row.rect_without_leading_space().translate(text.pos.to_vec2()))
                    // Without the room over and under the letters.
                    .map(|row| row.shrink2(vec2(1.0, 0.18 * row.height())))
                    .collect();
                let middle = text.galley.rect.center() + text.pos.to_vec2();
                let ground = grounds.iter().copied().rfind(|it: &Rect| it.contains(middle));
                let ground = ground.unwrap_or(Rect::EVERYTHING);
                texts.push(Painted { galley: Arc::clone(&text.galley), rows, clip, ground });
            }
            _ => {}
        }
    }
    texts
}

fn fault(text: &Painted, others: &[Painted], screen: Rect) -> Option<String> {
    let visible =
        |it: &Painted| it.rows.iter().map(|row| row.intersect(it.clip)).collect::<Vec<_>>();
    let collides = |other: &&Painted| {
        visible(text)
            .iter()
            .any(|row| visible(other).iter().any(|it| row.intersect(*it).is_positive()))
    };
    // A page that scrolls has a clip of its own, and cuts what is above and below.
    let scrolls = text.clip.height() < screen.height();
    let is_outside = |row: &Rect| {
        let across = text.clip.intersect(screen).x_range();
        !(across.contains(row.left()) && across.contains(row.right()))
            || !scrolls && !screen.contains_rect(*row)
    };
    let is_broken = |rows: &[eframe::epaint::text::PlacedRow]| {
        let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()].map(|it| it.map(|it| it.chr));
        let [Some(last), Some(first)] = ends else { return false };
        let is_spaced_script = |c: char| c.is_alphabetic() && c < '\u{3000}';
        let splits_a_word = is_spaced_script(last) && is_spaced_script(first);
        splits_a_word && !rows[0].ends_with_newline && !text.galley.text().starts_with("c4game")
            || "「（".contains(last)
            || "、。，！？」）ーっゃゅょッャュョ".contains(first)
    };
    Some(if text.galley.elided {
        format!("is cut short at {:.0}", text.galley.job.wrap.max_width)
    } else if text.rows.iter().any(is_outside) {
        "is clipped".into()
    } else if visible(text).iter().any(|row| row.is_positive() && !text.ground.contains_rect(*row))
    {
        format!("sticks out of {}", text.ground)
    } else if text.galley.rows.windows(2).any(is_broken) {
        "is badly wrapped".into()
    } else {
        format!("lies on {:?}", others.iter().find(collides)?.galley.text())
    })
}

#[derive(Default)]
pub struct Proofreader {
    /// In English, without the figures and capitals that name cells.
    seen: HashSet<String>,
    faults: BTreeSet<String>,
}

impl Proofreader {
    /// Reads the screen in every language, if anything on it is new.
    pub fn read<'a>(&mut self, app: &'a mut Driver) -> &'a mut Driver {
        let screen = app.harness.ctx.content_rect();
        let known = self.seen.len();
        self.seen.extend(painted(app).iter().map(|text| {
            let words = text.galley.text().replace(|c: char| !c.is_lowercase(), "");
            format!("{words} {}", screen.size())
        }));
        if self.seen.len() == known {
            return app;
        }
        for language in Language::ALL
            .into_iter()
            .filter(|&it| it != Language::English)
            .chain([Language::English])
        {
            app.harness.state_mut().app.shared.speak(language);
            app.harness.remove_cursor();
            app.harness.run_steps(3);
            let texts = painted(app);
            assert!(!texts.is_empty());
            for (index, text) in texts.iter().enumerate() {
                let (tag, words) = (language.tag(), text.galley.text());
                let fault = fault(text, &texts[..index], screen);
                self.faults.extend(fault.map(|fault| format!("{tag}: {words:?} {fault}")));
            }
        }
        app
    }

    /// Also what scrolling would bring into view, and the wide layout at its smallest and as it opens.
    pub fn read_page<'a>(&mut self, app: &'a mut Driver) -> &'a mut Driver {
        for size in [vec2(SMALLEST.x, 3600.0), vec2(860.0, 640.0), vec2(1040.0, 720.0), SMALLEST] {
            self.read(app).resize(size);
        }
        app
    }

    pub fn faults(self) -> Vec<String> {
        self.faults.into_iter().collect()
    }

    #[track_caller]
    pub fn finish(self) {
        let faults = self.faults();
        assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
    }
}
