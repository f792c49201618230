//! The opening course in words.

use super::cast::Cast;
use super::coaching::result_key;
use super::message::{Message, msg};
use crate::coach::Detour;
use crate::coach::openings::{Chapter, Departure, Side};

/// Its name, and its idea.
pub fn chapter(chapter: Chapter) -> [Message; 2] {
    let on_odd_rows = |idea: Message| idea.then(msg!("odd-rows-are"));
    match chapter {
        Chapter::Tower => [msg!("opening-tower"), on_odd_rows(msg!("opening-tower-idea"))],
        Chapter::FarCorner => [msg!("opening-far-corner"), msg!("opening-far-corner-idea")],
        Chapter::ThirdRow => {
            [msg!("opening-third-row"), on_odd_rows(msg!("opening-third-row-idea"))]
        }
        Chapter::Step => [msg!("opening-step"), msg!("opening-step-idea")],
        Chapter::Lid => [msg!("opening-lid"), on_odd_rows(msg!("opening-lid-idea"))],
        Chapter::Piggyback => [msg!("opening-piggyback"), msg!("opening-piggyback-idea")],
        Chapter::OtherWing => [msg!("opening-other-wing"), msg!("opening-other-wing-idea")],
        Chapter::Spine => [msg!("opening-spine"), msg!("opening-spine-idea")],
        Chapter::LongDiagonal => {
            [msg!("opening-long-diagonal"), msg!("opening-long-diagonal-idea")]
        }
        Chapter::Edge => [msg!("opening-edge"), msg!("opening-edge-idea")],
        Chapter::Sidestep => [msg!("opening-sidestep"), msg!("opening-sidestep-idea")],
        Chapter::Hold => [msg!("opening-hold"), msg!("opening-hold-idea")],
        Chapter::Punish => [msg!("opening-punish"), msg!("opening-punish-idea")],
    }
}

impl From<Side> for Message {
    fn from(side: Side) -> Self {
        match side {
            Side::First => msg!("as-first-player"),
            Side::Second => msg!("as-second-player"),
        }
    }
}

pub(super) fn detour(detour: Detour, cast: &Cast) -> Message {
    let (played, result) = (cast.cell(detour.played), result_key(detour.result));
    match detour.refutation {
        Some(reply) => msg!("detour-fails", result, played, reply = cast.cell(reply)),
        None => msg!("detour-works", result, played),
    }
}

pub fn departure(
    Departure { number, instead, .. }: Departure,
    was_harmless: bool,
    cast: &Cast,
) -> Message {
    match instead {
        Some(_) if was_harmless => msg!("left-the-course-safely", number),
        Some(cell) => msg!("left-the-course", number, cell = cast.cell(cell)),
        None => msg!("course-ended", number),
    }
}
