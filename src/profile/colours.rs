//! The colours of the discs.

use crate::rules::PerPlayer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Yellow,
    Orange,
    Blue,
    Pink,
    Mint,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Yellow, Self::Orange, Self::Blue, Self::Pink, Self::Mint];

    /// A pale and a deep colour can be told apart by eyes that do not tell their hues.
    pub(super) const fn is_pale(self) -> bool {
        matches!(self, Self::Yellow | Self::Blue | Self::Mint)
    }
}

/// The colours of the sides that have none of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiscColours {
    #[default]
    RedAndYellow,
    OrangeAndBlue,
    PinkAndMint,
}

impl DiscColours {
    pub const ALL: [Self; 3] = [Self::RedAndYellow, Self::OrangeAndBlue, Self::PinkAndMint];

    pub const fn pair(self) -> PerPlayer<Colour> {
        PerPlayer(match self {
            Self::RedAndYellow => [Colour::Red, Colour::Yellow],
            Self::OrangeAndBlue => [Colour::Orange, Colour::Blue],
            Self::PinkAndMint => [Colour::Pink, Colour::Mint],
        })
    }
}
