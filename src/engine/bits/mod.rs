//! Sets of cells as integers of the three widths that boards need.

mod operations;
mod pair;
mod u448;

pub use self::operations::{Bits, SCRAMBLE};
pub use self::pair::Pair;
pub use self::u448::U448;
