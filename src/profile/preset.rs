//! The rules that have a name.

use crate::rules::{LineLength, Pace, Paces, PerPlayer, Size, Swap, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    FiveInARow,
    PopOut,
    FairStart,
    Tournament,
    Blitz,
}

impl Preset {
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::FiveInARow,
        Self::PopOut,
        Self::FairStart,
        Self::Tournament,
        Self::Blitz,
    ];

    pub const fn variant(self) -> Variant {
        match self {
            Self::Classic | Self::Blitz => Variant::USUAL,
            Self::FiveInARow => Variant { line: LineLength::FIVE, ..Variant::USUAL },
            Self::PopOut => Variant::POP_OUT,
            Self::FairStart => Variant { swap: Some(Swap::AfterOne), ..Variant::USUAL },
            Self::Tournament => Variant { swap: Some(Swap::AfterThree), ..Variant::USUAL },
        }
    }

    pub fn paces(self) -> Paces {
        PerPlayer([(self == Self::Blitz).then_some(Pace::PRESETS[1]); 2])
    }

    /// On the standard board, five in a row is nearly always a draw.
    pub fn size_for(variant: Variant) -> Size {
        let size = match variant {
            _ if variant == Self::Tournament.variant() => Size::new(9, 9).ok(),
            _ => Size::new(8, 9).ok().filter(|_| variant.line > LineLength::FOUR),
        };
        size.unwrap_or_default()
    }
}
