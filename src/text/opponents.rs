//! The opponents' names and styles.

use super::message::{Message, msg};
use crate::engine::Level;

pub struct Opponent {
    pub name: Message,
    pub style: Message,
}

pub fn opponent(level: Level) -> Opponent {
    let (name, style) = match level {
        Level::Beginner => (msg!("pip"), msg!("pip-style")),
        Level::RowBuilder => (msg!("nibbles"), msg!("nibbles-style")),
        Level::Climber => (msg!("momo"), msg!("momo-style")),
        Level::Easy => (msg!("clover"), msg!("clover-style")),
        Level::Attacker => (msg!("rex"), msg!("rex-style")),
        Level::Defender => (msg!("bruno"), msg!("bruno-style")),
        Level::Medium => (msg!("mitzi"), msg!("mitzi-style")),
        Level::Trapper => (msg!("rusty"), msg!("rusty-style")),
        Level::Waiter => (msg!("bao"), msg!("bao-style")),
        Level::Hard => (msg!("sage"), msg!("sage-style")),
        Level::Finisher => (msg!("bolt"), msg!("bolt-style")),
        Level::Master => (msg!("nova"), msg!("nova-style")),
    };
    Opponent { name, style }
}

/// The name of its level, or else its rung.
pub fn strength(level: Level) -> Message {
    match level {
        Level::Beginner => msg!("level-beginner"),
        Level::Easy => msg!("level-easy"),
        Level::Medium => msg!("level-medium"),
        Level::Hard => msg!("level-hard"),
        Level::Master => msg!("level-master"),
        _ => msg!("rung", rung = level.rung()),
    }
}

pub fn name_with_level(level: Level) -> Message {
    msg!("name-with-level", name = opponent(level).name, level = strength(level))
}
