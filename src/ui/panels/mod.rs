//! The parts that several screens share.

mod board_layout;
pub mod chip;
pub mod clock;
pub mod controls;
mod diagram;
pub mod dialog;
pub mod hint;
mod keystroke;
pub mod learner;
mod legend;
pub mod move_list;
mod narration;
pub mod new_game;
pub mod opponent;
pub mod other_move;
mod page;
pub mod person;
mod rule_choice;
mod shortcut;
pub mod symbols;
mod view;

pub use board_layout::BoardLayout;
pub use diagram::diagram;
pub use keystroke::{Entry, Keystroke, Meaning};
pub use narration::{Status, announce, half_made_move};
pub use page::{notice_bar, page, page_header};
pub use shortcut::Shortcut;
pub use view::{App, Drafts, Draw, View};
