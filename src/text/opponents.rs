//! The opponents' names, styles and voices.

use super::message::{Message, msg};
use crate::engine::Level;

pub struct Opponent {
    pub name: Message,
    pub style: Message,
}

/// What an opponent may speak of. Each is over and done with, so that no line is a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    Blocking,
    BeingBlocked,
    Winning,
    Losing,
}

pub fn opponent(level: Level) -> Opponent {
    let [name, style, _] = words(level, "");
    Opponent { name, style }
}

pub fn opponents_line(level: Level, occasion: Occasion) -> Message {
    let occasion = match occasion {
        Occasion::Greeting => "greeting",
        Occasion::Blocking => "blocking",
        Occasion::BeingBlocked => "blocked",
        Occasion::Winning => "winning",
        Occasion::Losing => "losing",
    };
    let [.., line] = words(level, occasion);
    line
}

fn words(level: Level, occasion: &'static str) -> [Message; 3] {
    match level {
        Level::Beginner => [msg!("pip"), msg!("pip-style"), msg!("pip-says", occasion)],
        Level::RowBuilder => {
            [msg!("nibbles"), msg!("nibbles-style"), msg!("nibbles-says", occasion)]
        }
        Level::Climber => [msg!("momo"), msg!("momo-style"), msg!("momo-says", occasion)],
        Level::Easy => [msg!("clover"), msg!("clover-style"), msg!("clover-says", occasion)],
        Level::Attacker => [msg!("rex"), msg!("rex-style"), msg!("rex-says", occasion)],
        Level::Defender => [msg!("bruno"), msg!("bruno-style"), msg!("bruno-says", occasion)],
        Level::Medium => [msg!("mitzi"), msg!("mitzi-style"), msg!("mitzi-says", occasion)],
        Level::Trapper => [msg!("rusty"), msg!("rusty-style"), msg!("rusty-says", occasion)],
        Level::Waiter => [msg!("bao"), msg!("bao-style"), msg!("bao-says", occasion)],
        Level::Hard => [msg!("sage"), msg!("sage-style"), msg!("sage-says", occasion)],
        Level::Finisher => [msg!("bolt"), msg!("bolt-style"), msg!("bolt-says", occasion)],
        Level::Master => [msg!("nova"), msg!("nova-style"), msg!("nova-says", occasion)],
    }
}

/// The name of the level that it belongs to.
pub fn strength(level: Level) -> Message {
    match level.named() {
        Level::Easy => msg!("level-easy"),
        Level::Medium => msg!("level-medium"),
        Level::Hard => msg!("level-hard"),
        Level::Master => msg!("level-master"),
        _ => msg!("level-beginner"),
    }
}

pub fn name_with_level(level: Level) -> Message {
    msg!("name-with-level", name = opponent(level).name, level = strength(level))
}
