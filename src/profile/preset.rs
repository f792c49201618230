//! The rules that have a name.

use crate::rules::{LineLength, Pace, Paces, PerPlayer, Size, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    FiveInARow,
    PopOut,
    FairStart,
    Blitz,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::FiveInARow, Self::PopOut, Self::FairStart, Self::Blitz];

    pub const fn variant(self) -> Variant {
        match self {
            Self::Classic | Self::Blitz => Variant::USUAL,
            Self::FiveInARow => Variant { line: LineLength::FIVE, ..Variant::USUAL },
            Self::PopOut => Variant::POP_OUT,
            Self::FairStart => Variant { has_swap: true, ..Variant::USUAL },
        }
    }

    pub fn paces(self) -> Paces {
        PerPlayer([(self == Self::Blitz).then_some(Pace::PRESETS[1]); 2])
    }

    /// On the standard board, five in a row is nearly always a draw.
    pub fn size_for(variant: Variant) -> Size {
        Size::new(8, 9).ok().filter(|_| variant.line > LineLength::FOUR).unwrap_or_default()
    }
}
