//! The moves that the engine would play. A click on one plays the line up to it.

use eframe::egui::{Id, Ui, vec2};

use super::actions::StudyAction;
use super::state::StudyScreen;
use crate::app::Action;
use crate::coach::Outlook;
use crate::text::{self, msg};
use crate::ui::panels::View;
use crate::ui::panels::chip::{self, Chip, ChipLook};
use crate::ui::theme::{Type, space};
use crate::ui::widgets::{self, Text};

const ROWS: usize = 2;

/// It keeps its height while it is searched for, so that nothing under it jumps.
pub fn show(ui: &mut Ui, view: &mut View, studying: &StudyScreen) {
    if !studying.shows_values {
        return;
    }
    let (game, line) = (studying.game(), studying.best_line().answer());
    let (mover, names) = (game.board().mover(), text::names(&view.app.shown_seats()));
    let wins = |winner, moves| match moves {
        Some::<usize>(moves) => msg!("best-line-wins", name = &names[winner], moves),
        None => msg!("best-line-wins-later", name = &names[winner]),
    };
    let title = match line.map(|line| line.outlook) {
        Some(Outlook::Win { moves }) => wins(mover, moves),
        Some(Outlook::Loss { moves }) => wins(mover.opponent(), moves),
        Some(Outlook::Draw) => msg!("best-line-draws"),
        Some(Outlook::Estimate { percent }) => {
            msg!("best-line-estimated", name = &names[mover], percent)
        }
        None if studying.best_line().is_working() => msg!("best-line-searching"),
        None if studying.best_line().has_failed() => msg!("best-line-failed"),
        None => msg!("best-line-over"),
    };
    if line.is_some() && !studying.best_line().is_working() {
        widgets::speech::announce(ui.ctx(), title.clone());
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::TIGHT, space::TIGHT);
        Text::new(Type::Strong, title).rows(1).show(ui);
        let (moves, across) = (line.map_or(&[][..], |line| &line.moves), chip::across(ui));
        for row in 0..ROWS {
            widgets::row_of(ui, across, |ui, width| {
                for index in row * across..(row + 1) * across {
                    let (_, place) = ui.allocate_space(vec2(width, chip::HEIGHT));
                    let Some(&chosen) = moves.get(index) else { continue };
                    let number = game.cursor() + index + 1;
                    let chip = Chip {
                        number,
                        label: text::move_sign(chosen),
                        player: game.side(number - 1),
                        look: ChipLook::Undone,
                        colour: None,
                        is_current: false,
                        name: msg!("best-line-move", number, column = chosen),
                    };
                    if chip.show(ui, view.discs, Id::unique(("best", index)), place) {
                        view.actions.push(Action::from(StudyAction::GoTo(
                            [game.moves(), &moves[..=index]].concat(),
                        )));
                    }
                }
            });
        }
    });
}
