//! The parts that several screens share.

mod board_layout;
pub mod chip;
mod command;
pub mod controls;
mod diagram;
pub mod dialog;
pub mod graph;
pub mod hint;
pub mod import;
pub mod learner;
mod legend;
pub mod move_list;
pub mod new_game;
pub mod opponent;
mod page;
pub mod person;
pub mod player_card;
pub mod rating_graph;
pub mod symbols;
pub mod tally;
pub mod text_dialogs;
mod view;

pub use board_layout::{BoardLayout, Status, announce};
pub use command::Command;
pub use diagram::diagram;
pub use page::{page, page_header};
pub use view::{Drafts, View};
