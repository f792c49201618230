//! The board as screen readers meet it: a button for each column, and a label for each cell.

use std::collections::BTreeMap;

use eframe::egui::{Id, Response, Role, Sense, Ui, WidgetInfo, accesskit};

use super::discs::Discs;
use super::geometry::Geometry;
use super::memory::{BoardMemory, column_id};
use super::tallies;
use crate::coach::Outlook;
use crate::engine::Analysis;
use crate::profile::Tally;
use crate::rules::{Board, Cell, Column};
use crate::text::{Message, msg};
use crate::ui::theme::say;
use crate::ui::widgets::speech::as_sentence;

/// Such as "D6, player 1, O".
pub fn describe_cell(board: &Board, at: Cell, discs: &Discs) -> Message {
    let cell = Message::cell(at, board.size(), discs.numbering);
    match board.at(at) {
        Some(player) => msg!(
            "cell-filled",
            cell,
            player = player.number(),
            symbol = discs.symbols[player].as_str()
        ),
        None => msg!("cell-empty", cell),
    }
}

fn describe_column(board: &Board, column: Column, discs: &Discs) -> Message {
    let symbols: Vec<&str> = (0..)
        .map_while(|height| board.disc(column, height))
        .map(|player| discs.symbols[player].as_str())
        .collect();
    let stack = symbols.join(", ");
    match board.size().rows() - symbols.len() {
        _ if symbols.is_empty() => msg!("column-empty"),
        0 => msg!("column-full", stack),
        free => msg!("column-part-full", free, stack),
    }
}

/// What is known of a drop. A reader speaks each change in what has the focus, so there an estimate stays.
fn heard_outlook(response: &Response, now: Option<Outlook>) -> Option<Outlook> {
    let has_focus = response.has_focus();
    response.ctx.data_mut(|data| {
        let heard: &mut Option<Outlook> = data.get_temp_mut_or_default(response.id);
        let is_guess = |it| matches!(it, Some(Outlook::Estimate { .. }));
        if !(has_focus && is_guess(*heard) && is_guess(now)) {
            *heard = now;
        }
        *heard
    })
}

/// What is drawn over and under the columns.
#[derive(Clone, Copy, Default)]
pub struct ColumnNotes<'a> {
    pub analysis: Option<&'a Analysis>,
    pub tallies: Option<&'a BTreeMap<Column, Tally>>,
}

/// Adds the columns, and returns those that assistive technology pressed.
pub fn columns(
    ui: &Ui,
    geometry: &Geometry,
    board: &Board,
    memory: &mut BoardMemory,
    discs: &Discs,
    notes: ColumnNotes,
) -> Vec<Column> {
    let size = board.size();
    let requests = |column, action| {
        ui.input(|input| input.num_accesskit_action_requests(column_id(column), action))
    };
    if let Some(column) =
        size.each_column().find(|&column| requests(column, accesskit::Action::Focus) > 0)
    {
        memory.aim_at(column);
    }
    let mut pressed = Vec::new();
    for column in size.each_column() {
        // Tab stops at one column only; the arrows move between them.
        let sense = if column == memory.aimed_column(size) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.target(column), column_id(column), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, ui.is_enabled(), say(msg!("column", column)))
        });
        if ui.is_enabled() {
            pressed.extend(std::iter::repeat_n(column, requests(column, accesskit::Action::Click)));
        }
        let value = notes.analysis.and_then(|it| it.of_move(column.into()));
        let outlook = heard_outlook(&response, value.map(|it| Outlook::of(it, board)));
        let is_listening = ui.ctx().accesskit_node_builder(response.id, |node| {
            let tally = notes.tallies.and_then(|it| Some(tallies::words(column, it.get(&column)?)));
            let notes = outlook.map(Message::from).into_iter().chain(tally);
            let contents = describe_column(board, column, discs);
            node.set_description(say(notes.fold(contents, |it, note| as_sentence(it).then(note))));
            node.add_action(accesskit::Action::Focus);
        });
        if is_listening.is_some() {
            for cell in (0..size.rows()).map(|height| Cell::new(column, height)) {
                let response =
                    ui.interact(geometry.square(cell), Id::unique(("cell", cell)), Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, say(describe_cell(board, cell, discs)))
                });
            }
        }
    }
    pressed
}
