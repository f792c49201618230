//! The parts that several screens share.

mod board_layout;
pub mod chip;
pub mod clock;
mod command;
pub mod controls;
mod diagram;
pub mod dialog;
pub mod friend;
pub mod graph;
pub mod hint;
pub mod import;
pub mod learner;
mod legend;
pub mod move_list;
mod narration;
pub mod new_game;
pub mod opponent;
pub mod other_move;
mod page;
pub mod person;
pub mod player_card;
pub mod rating_graph;
mod rule_choice;
pub mod symbols;
pub mod tally;
pub mod text_dialogs;
mod view;

pub use board_layout::BoardLayout;
pub use command::Command;
pub use diagram::diagram;
pub use narration::{Status, announce};
pub use page::{page, page_header};
pub use view::{Drafts, View};
