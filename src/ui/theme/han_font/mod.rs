//! The system's font for Japanese or Chinese.
//!
//! The two share characters, but draw them differently. egui's own fallback goes by the system's
//! language, keeps the first font that it finds, and has no bold.

#[cfg(test)]
mod test_font;

use std::sync::{Arc, OnceLock};

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{FontData, FontTweak};
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, QueryStatus, Script,
    SourceCache,
};

use crate::profile::Language;

/// How to find the font for one of the two.
struct Wanted {
    /// Asked for a locale, fontconfig may answer for the system's, so Linux's usual fonts go by name.
    families: &'static [&'static str],
    /// Its own, and then the other, whose forms are better than none.
    locales: [&'static str; 2],
    sample: &'static str,
}

// fontique drops zh-CN, as its default, and the system may then answer with any Han font.
const SIMPLIFIED: &str = "zh-SG";

const JAPANESE: Wanted = Wanted {
    families: &[
        "Noto Sans CJK JP",
        "Noto Sans JP",
        "Source Han Sans JP",
        "IPAexGothic",
        "IPAPGothic",
    ],
    locales: ["ja", SIMPLIFIED],
    sample: "あア目駒働",
};

const CHINESE: Wanted = Wanted {
    families: &[
        "Noto Sans CJK SC",
        "Noto Sans SC",
        "Source Han Sans SC",
        "Source Han Sans CN",
        "WenQuanYi Micro Hei",
        "WenQuanYi Zen Hei",
    ],
    locales: [SIMPLIFIED, "ja"],
    sample: "这棋戏简",
};

pub struct HanFont {
    pub regular: Arc<FontData>,
    pub bold: Arc<FontData>,
}

impl HanFont {
    pub fn is_needed(language: Language) -> bool {
        matches!(language, Language::Japanese | Language::Chinese)
    }

    pub fn of(language: Language) -> Option<&'static Self> {
        static FOUND: [OnceLock<Option<HanFont>>; 2] = [const { OnceLock::new() }; 2];
        let (found, wanted) = match language {
            Language::Japanese => (&FOUND[0], &JAPANESE),
            Language::Chinese => (&FOUND[1], &CHINESE),
            _ => return None,
        };
        #[cfg(test)]
        found.get_or_init(|| {
            let face = Arc::new(FontData::from_owned(test_font::true_type()));
            Some(Self { regular: Arc::clone(&face), bold: face })
        });
        found.get_or_init(|| Self::find(wanted)).as_ref()
    }

    /// The bold of the face that the system gives for `text`, if that is one of the two.
    pub fn bold_of(regular: &FontData, text: &str) -> Option<&'static FontData> {
        // Their punctuation and Hangul too: a face that is taken for one character serves all later ones.
        let is_east_asian = |c| matches!(c, '\u{3000}'..='\u{D7AF}' | '\u{FF00}'..='\u{FFEF}');
        let identity = |face: &FontData| (face.index, face.bytes().len());
        let languages =
            text.starts_with(is_east_asian).then_some([Language::Japanese, Language::Chinese])?;
        let font = languages
            .into_iter()
            .filter_map(Self::of)
            .find(|it| identity(&it.regular) == identity(regular))?;
        Some(&font.bold)
    }

    /// The first that has all of the sample.
    fn find(&Wanted { families, locales, sample }: &Wanted) -> Option<Self> {
        let mut collection = Collection::new(CollectionOptions::default());
        let mut files = SourceCache::default();
        let mut face = |locale: &str, weight: FontWeight| {
            let (mut query, mut found) = (collection.query(&mut files), None);
            let locale = fontique::Language::parse(locale).ok();
            query.set_families(families.iter().copied());
            query.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), locale.as_ref()));
            query.set_attributes(Attributes { weight, ..Attributes::default() });
            query.matches_with(|font| {
                let has = |c| font.charmap().and_then(|map| map.map(c)).is_some_and(|id| id != 0);
                found = sample.chars().all(has).then(|| font.clone());
                if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
            });
            let font = found?;
            // A variable font may be thin unless it is told otherwise.
            let coords = VariationCoords::new([(b"wght", weight.value())]);
            let data = FontData::from_blob(font.blob.into_raw_parts().0, font.index);
            Some(Arc::new(data.tweak(FontTweak { coords, ..FontTweak::default() })))
        };
        locales.into_iter().find_map(|locale| {
            let regular = face(locale, FontWeight::NORMAL)?;
            Some(Self { bold: face(locale, FontWeight::BOLD).unwrap_or(regular.clone()), regular })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{CHINESE, HanFont, JAPANESE, Language};

    #[test]
    fn only_east_asian_text_gets_the_bold_of_its_face() {
        let regular = &HanFont::of(Language::Japanese).unwrap().regular;
        let is_bold =
            ["美咲", "さくら", "（", "🙂"].map(|it| HanFont::bold_of(regular, it).is_some());
        assert_eq!(is_bold, [true, true, true, false]);
        let inter = super::FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        assert!(HanFont::bold_of(&inter, "美咲").is_none());
    }

    #[test]
    #[ignore = "needs the system to have Noto Sans CJK"]
    fn each_language_gets_its_own_glyph_forms() {
        let faces = [JAPANESE, CHINESE].map(|wanted| {
            let HanFont { regular, bold } = HanFont::find(&wanted).unwrap();
            [regular.index, bold.index]
        });
        // Each weight is one file, with the faces JP, KR, SC, TC and HK.
        assert_eq!(faces, [[0; 2], [2; 2]]);
    }
}
