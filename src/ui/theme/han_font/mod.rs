//! The system's font for Japanese or Chinese.
//!
//! The two share characters, but draw them differently. egui's own fallback goes by the system's
//! language, keeps the first font that it finds, and has no bold.

#[cfg(test)]
mod test_font;

use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{FontData, FontTweak};
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, QueryStatus, Script,
    SourceCache,
};

use crate::profile::Language;

pub struct HanFont {
    pub regular: Arc<FontData>,
    pub bold: Arc<FontData>,
}

impl HanFont {
    pub fn is_needed(language: Language) -> bool {
        matches!(language, Language::Japanese | Language::Chinese)
    }

    pub fn of(language: Language) -> Option<&'static Self> {
        // fontique takes zh-CN for its default, and then gives it whichever font it met first.
        static JAPANESE: LazyLock<Option<HanFont>> =
            LazyLock::new(|| HanFont::find(["ja", "zh-SG"], "あア目駒働"));
        static CHINESE: LazyLock<Option<HanFont>> =
            LazyLock::new(|| HanFont::find(["zh-SG", "ja"], "这棋戏简"));
        #[cfg(test)]
        static STAND_IN: LazyLock<HanFont> = LazyLock::new(|| {
            let face = Arc::new(FontData::from_owned(test_font::true_type()));
            HanFont { regular: Arc::clone(&face), bold: face }
        });
        match language {
            #[cfg(test)]
            _ if Self::is_needed(language) => Some(&STAND_IN),
            Language::Japanese => JAPANESE.as_ref(),
            Language::Chinese => CHINESE.as_ref(),
            _ => None,
        }
    }

    /// The font of the first locale that has one with all of `sample`.
    fn find(locales: [&str; 2], sample: &str) -> Option<Self> {
        let mut collection = Collection::new(CollectionOptions::default());
        let mut files = SourceCache::default();
        let mut face = |locale: &str, weight: FontWeight| {
            let (mut query, mut found) = (collection.query(&mut files), None);
            let locale = fontique::Language::parse(locale).ok();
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
