//! The languages that the window speaks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    German,
    #[default]
    English,
    Spanish,
    French,
    Italian,
    Polish,
    Portuguese,
    Turkish,
    Russian,
    Japanese,
    Chinese,
}

impl Language {
    /// In the order of their own names.
    pub const ALL: [Self; 11] = [
        Self::German,
        Self::English,
        Self::Spanish,
        Self::French,
        Self::Italian,
        Self::Polish,
        Self::Portuguese,
        Self::Turkish,
        Self::Russian,
        Self::Japanese,
        Self::Chinese,
    ];

    /// The tag is stored, so none may change.
    const fn tag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::German => ("de", "Deutsch"),
            Self::English => ("en", "English"),
            Self::Spanish => ("es", "Español"),
            Self::French => ("fr", "Français"),
            Self::Italian => ("it", "Italiano"),
            Self::Polish => ("pl", "Polski"),
            Self::Portuguese => ("pt-BR", "Português"),
            Self::Turkish => ("tr", "Türkçe"),
            Self::Russian => ("ru", "Русский"),
            Self::Japanese => ("ja", "日本語"),
            Self::Chinese => ("zh-Hans", "简体中文"),
        }
    }

    pub const fn tag(self) -> &'static str {
        self.tag_and_name().0
    }

    pub const fn own_name(self) -> &'static str {
        self.tag_and_name().1
    }

    /// For where no font has its own name.
    pub const fn name_without_han(self) -> &'static str {
        match self {
            Self::Japanese => "Japanese",
            Self::Chinese => "Chinese",
            _ => self.own_name(),
        }
    }

    /// The one that serves a BCP 47 tag or a POSIX locale, such as `de-AT` or `pt_PT.UTF-8`.
    pub fn serving(locale: &str) -> Option<Self> {
        let locale = locale.trim().to_lowercase();
        let subtags: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        let has = |subtag| subtags.contains(&subtag);
        let is_traditional = !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has);
        match subtags[0] {
            "c" | "posix" => Some(Self::English),
            "zh" if is_traditional => None,
            code => Self::ALL.into_iter().find(|it| it.tag().split('-').next() == Some(code)),
        }
    }

    /// The first of the user's preferences that there is a translation for.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::serving(&locale)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, Chinese, English, German, Portuguese};

    #[test]
    fn a_locale_is_served_however_it_is_written() {
        for language in Language::ALL {
            assert_eq!(Language::serving(language.tag()), Some(language));
        }
        for (language, locales) in [
            (Some(German), &["DE", " de-AT ", "de_CH.UTF-8", "de@euro"][..]),
            (Some(Portuguese), &["pt", "pt_br", "pt-PT"]),
            (Some(Chinese), &["zh", "zh_CN.GB18030", "zh-SG", "zh-Hans-HK"]),
            (Some(English), &["en-GB", "C", "C.UTF-8", "POSIX"]),
            (None, &["", "-", "sv-SE", "der", "zh-TW", "zh_HK", "zh-Hant-CN"]),
        ] {
            for locale in locales {
                assert_eq!(Language::serving(locale), language, "{locale:?}");
            }
        }
    }
}
