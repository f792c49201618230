//! What there is to say of a move, under any rules. A detector finds nothing under rules that it
//! does not know: a plan needs discs that stay where they are, and a short win needs pops.

mod depth;
mod detour;
mod diagnosis;
mod fault;
mod merit;
mod short_win;

pub use detour::Detour;
pub use fault::{Cause, Fault};
pub use merit::{Idea, Merit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comment {
    Merit(Merit),
    Fault(Fault),
}
