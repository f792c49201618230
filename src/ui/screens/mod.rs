//! A folder for each screen. One that has state keeps it in `state`, as a [`Screen`](crate::app::Screen)
//! with its actions, and draws it in `view`, as a [`Draw`].

mod arguments;
mod credits;
mod exercise;
pub mod friend;
pub mod game;
pub mod games;
mod instructions;
mod learn;
mod menu;
mod next_game;
mod openings;
mod opponents;
pub mod progress;
pub mod review;
mod seat;
mod set_up;
mod settings;
pub mod study;
mod train;

use crate::app::{Page, Shared};
use crate::ui::panels::Draw;

pub fn make_screen(page: Page, shared: &mut Shared) -> Box<dyn Draw> {
    match page {
        Page::Menu => Box::new(menu::MenuScreen::new(shared)),
        Page::Settings => Box::new(settings::SettingsScreen::default()),
        Page::Instructions => Box::new(instructions::InstructionsScreen),
        Page::Credits => Box::new(credits::CreditsScreen),
        Page::Games => Box::new(games::GamesScreen::new(shared)),
        Page::NextGame => Box::new(next_game::NextGameScreen::default()),
        Page::Seat(side) => Box::new(seat::SeatScreen::new(side, shared)),
        Page::Opponents => Box::new(opponents::OpponentsScreen::new(shared)),
        Page::Learn => Box::new(learn::LearnScreen),
        Page::Train => Box::new(train::TrainScreen::default()),
        Page::Openings => Box::new(openings::OpeningsScreen),
        Page::Progress => Box::new(progress::ProgressScreen::new(shared)),
        Page::Friend(approach) => Box::new(friend::FriendScreen::new(approach, shared)),
        Page::Arguments(form) => Box::new(arguments::ArgumentsScreen(form)),
        Page::Game => Box::new(game::GameScreen),
        Page::Study(start) => Box::new(study::StudyScreen::new(*start, shared)),
        Page::SetUp(board, seats) => Box::new(set_up::SetUpScreen::new(&board, seats, shared)),
        Page::Review(record) => Box::new(review::ReviewScreen::new(&record, shared)),
        Page::ShowMe(record) => Box::new(review::ReviewScreen::new(&record, shared).brief()),
        Page::Exercises(series) => Box::new(exercise::ExerciseScreen::new(*series, shared)),
    }
}
