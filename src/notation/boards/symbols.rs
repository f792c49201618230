//! What the symbol in a cell is likely to mean.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Red,
    White,
    Orange,
    Purple,
    Yellow,
    Blue,
    Green,
    Black,
}

impl Hue {
    /// Each with its name, and the signs for it, a circle first. The likelier to start come first.
    const ALL: [(Self, &str, &str); 8] = [
        (Self::Red, "red", "🔴🟥❤r"),
        (Self::White, "white", "⚪⬜🤍○w"),
        (Self::Orange, "orange", "🟠🟧🧡"),
        (Self::Purple, "purple", "🟣🟪💜"),
        (Self::Yellow, "yellow", "🟡🟨💛y"),
        (Self::Blue, "blue", "🔵🟦💙b"),
        (Self::Green, "green", "🟢🟩💚g"),
        (Self::Black, "black", "⚫⬛🖤●b"),
    ];

    pub fn circle(self) -> char {
        Self::ALL[self as usize].2.chars().next().unwrap_or_default()
    }

    pub(super) fn fits(self, symbol: &str) -> bool {
        let ((_, name, signs), symbol) = (Self::ALL[self as usize], symbol.to_lowercase());
        symbol.split(|c: char| !c.is_alphabetic()).any(|word| word == name)
            || symbol.chars().count() == 1 && signs.contains(&symbol)
    }

    pub fn of(symbol: &str) -> Option<Self> {
        Self::ALL.into_iter().map(|it| it.0).find(|hue| hue.fits(symbol))
    }
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emptiness {
    Blank,
    Sure,
    /// It is a disc on some boards.
    Likely,
    Unknown,
}

pub fn emptiness(symbol: &str) -> Emptiness {
    match symbol.to_lowercase().as_str() {
        "" => Emptiness::Blank,
        "." | "_" | "-" | "·" | "∙" | "⋅" | "・" | "none" | "null" | "nil" | "nan" | "empty" => {
            Emptiness::Sure
        }
        "0" | "b" | "e" | "*" | "□" | "◯" | "➖" => Emptiness::Likely,
        _ if matches!(Hue::of(symbol), Some(Hue::White | Hue::Black)) => Emptiness::Likely,
        _ => Emptiness::Unknown,
    }
}

/// Sorts the symbol first that starts by convention: 1 before 2 or -1, X before O, red before yellow.
pub fn precedence(symbol: &str) -> impl Ord + use<> {
    let lower = symbol.to_lowercase();
    let place = ["0", "1", "x", "❌"].iter().position(|&first| first == lower);
    (place.is_none(), place, Hue::of(symbol).is_none(), Hue::of(symbol), lower)
}

/// One spelling for `1`, `1.`, `+1.0` and `'1'`, and for an emoji with or without its selector.
pub fn normalised(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = ['"', '\''].iter().find_map(|&it| cell.strip_prefix(it)?.strip_suffix(it));
    let cell = unquoted.unwrap_or(cell).trim();
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    let is_whole =
        whole.len() < 4 && !whole.starts_with("00") && fraction.bytes().all(|it| it == b'0');
    let number = whole.parse::<i8>().ok().filter(|_| is_whole).map(|it| it.to_string());
    number.unwrap_or_else(|| cell.replace(['\u{FE0E}', '\u{FE0F}', '\u{200B}', '\u{FEFF}'], ""))
}
