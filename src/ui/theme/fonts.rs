//! The typefaces, and what to do about characters that no font has.

use std::sync::Arc;

use eframe::egui::epaint::text::{FallbackRequest, FontProvider, VariationCoords};
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};
use egui_system_font_provider::SystemFontProvider;

use super::han_font::HanFont;
use super::typography::{Type, bold};
use crate::profile::Language;
use crate::text::Wording;

/// Whether this computer can draw the language.
pub fn has_font(language: Language) -> bool {
    !HanFont::is_needed(language) || HanFont::of(language).is_some()
}

/// Takes effect with the next frame.
pub fn install(ctx: &Context, language: Language) {
    let (mut fonts, han) = (FontDefinitions::empty(), HanFont::of(language));
    for (style, weight, han, families) in [
        (
            "regular",
            440.0,
            han.map(|it| &it.regular),
            vec![FontFamily::Proportional, FontFamily::Monospace],
        ),
        ("bold", 650.0, han.map(|it| &it.bold), vec![bold(1.0).family]),
    ] {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        let faces = [("Inter", Some(Arc::new(inter))), (language.tag(), han.cloned())];
        let mut names = Vec::new();
        for (name, face) in faces {
            let (name, Some(face)) = (format!("{name} {style}"), face) else { continue };
            fonts.font_data.insert(name.clone(), face);
            names.push(name);
        }
        fonts.families.extend(families.into_iter().map(|family| (family, names.clone())));
    }
    ctx.set_fonts(fonts);
}

/// Lets the system's fonts draw what ours lack. egui asks them for no weight.
pub fn fall_back_on_the_system(ctx: &Context) {
    let system = SystemFontProvider::new();
    ctx.add_font_provider(Arc::new(move |request: &FallbackRequest| {
        let mut found = system.font_for(request)?;
        if *request.family == bold(1.0).family
            && let Some(face) = HanFont::bold_of(&found.data, request.cluster)
        {
            (found.name, found.data) = (found.name + " bold", face.clone());
        }
        Some(found)
    }));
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

/// With a question mark for each character that would be drawn as an empty box.
pub fn drawable(ctx: &Context, mut wording: Wording) -> Wording {
    let missing: Vec<_> =
        wording.text.char_indices().filter(|&(_, c)| !has_glyph(ctx, c)).collect();
    for (at, c) in missing.into_iter().rev() {
        wording.replace(at..at + c.len_utf8(), "?");
    }
    wording
}
