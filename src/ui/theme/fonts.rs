//! The typeface, and what to do about characters that no font has.

use std::borrow::Cow;
use std::sync::Arc;

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};

use super::typography::{Type, bold};

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, weight, families) in [
        ("Inter", 440.0, vec![FontFamily::Proportional, FontFamily::Monospace]),
        ("Inter bold", 650.0, vec![bold(1.0).family]),
    ] {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts.font_data.insert(
            name.into(),
            Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)),
        );
        fonts.families.extend(families.into_iter().map(|family| (family, vec![name.to_owned()])));
    }
    ctx.set_fonts(fonts);
}

fn has_glyph(ctx: &Context, c: char) -> bool {
    // Joiners and selectors only shape their neighbours.
    let needs_none = c.is_ascii()
        || matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E007F}');
    needs_none || ctx.fonts_mut(|fonts| fonts.has_glyph(&Type::Body.font(), c))
}

pub fn can_draw(ctx: &Context, text: &str) -> bool {
    text.chars().all(|c| has_glyph(ctx, c))
}

/// `text` with a question mark for each character that would be drawn as an empty box.
pub fn drawable<'a>(ctx: &Context, text: &'a str) -> Cow<'a, str> {
    if can_draw(ctx, text) {
        text.into()
    } else {
        text.chars().map(|c| if has_glyph(ctx, c) { c } else { '?' }).collect()
    }
}
