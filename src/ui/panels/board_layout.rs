//! The layout of the screens that have a board: a status line, the board, and a panel of controls.

use eframe::egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use super::legend;
use super::narration::{Status, declined_swap, half_made_move, how_to_move};
use super::view::View;
use crate::app::{Action, Command};
use crate::rules::Size;
use crate::session::{Seat, Turn};
use crate::text::{self, Message, msg};
use crate::ui::board::{self, BoardView};
use crate::ui::theme::{Type, space};
use crate::ui::widgets::{self, Button, Text};

const PANEL_WIDTH: f32 = 300.0;
const HEADLINE_HEIGHT: f32 = 34.0;
/// A status narrower than this uses smaller type.
const WIDE: f32 = 620.0;

pub struct BoardLayout {
    status: Rect,
    board: Rect,
    /// Only where the coach speaks, which also makes the status taller.
    legend: Option<Rect>,
    panel: Rect,
    /// Whether the panel is under the board and short, rather than beside it.
    pub is_compact: bool,
}

impl BoardLayout {
    /// The panel goes wherever that leaves the larger board. Under it, it is `panel_height` tall.
    pub fn new(ui: &Ui, size: Size, panel_height: f32) -> Self {
        Self::arranged(ui, size, panel_height, vec2(460.0, HEADLINE_HEIGHT + 40.0))
    }

    /// With room for three rows of the coach's words over the board, and for a legend under it.
    pub fn coached(ui: &Ui, size: Size, panel_height: f32) -> Self {
        let room = |rows: f32| vec2(WIDE + 40.0, HEADLINE_HEIGHT + rows + legend::HEIGHT);
        let mut layout = Self::arranged(ui, size, panel_height, room(80.0));
        if layout.status.width() < WIDE {
            layout = Self::arranged(ui, size, panel_height, room(60.0));
        }
        layout.status.max.y -= legend::HEIGHT;
        layout.board = layout.board.translate(vec2(0.0, -legend::HEIGHT));
        let top = layout.board.bottom() + space::GAP;
        layout.legend =
            Some(Rect::from_x_y_ranges(layout.board.x_range(), top..=top + legend::HEIGHT));
        layout
    }

    /// The status gets the height of `status_room`, and its width if the window allows.
    fn arranged(ui: &Ui, size: Size, panel_height: f32, status_room: Vec2) -> Self {
        let status_height = status_room.y;
        let window = ui.max_rect();
        let whole =
            window.shrink(if window.size().min_elem() < 600.0 { space::GAP } else { space::PAD });
        let aspect = board::aspect(size);
        let board_height = |width: f32, height: f32| (width / aspect).min(height - status_height);
        let beside = board_height(whole.width() - PANEL_WIDTH - space::PAD, whole.height());
        let is_compact = whole.width() < 700.0
            || beside * 1.1 < board_height(whole.width(), whole.height() - panel_height);

        let (main, panel) = if is_compact {
            // In a tall window, what the board cannot use goes to the panel.
            let spare = whole.height() - status_height - whole.width() / aspect;
            let (main, panel) = whole.split_top_bottom_at_y(
                whole.bottom() - spare.clamp(panel_height, 3.6 * panel_height),
            );
            (
                main,
                Rect::from_center_size(
                    panel.center(),
                    vec2(panel.width().min(space::PAGE), panel.height()),
                ),
            )
        } else {
            // In a wide one, the panel stays next to the board.
            let width = (beside * aspect + 2.0 * space::SECTION).max(status_room.x)
                + space::PAD
                + PANEL_WIDTH;
            let both = Rect::from_center_size(
                whole.center(),
                vec2(width.min(whole.width()), whole.height()),
            );
            let (main, panel) = both.split_left_right_at_x(both.right() - PANEL_WIDTH);
            (main.with_max_x(main.right() - space::PAD), panel)
        };
        let (status, board) = main.split_top_bottom_at_y(main.top() + status_height);
        Self {
            status,
            board: board.with_max_y(board.bottom() - if is_compact { 12.0 } else { 6.0 }),
            legend: None,
            panel,
            is_compact,
        }
    }

    /// The way out: at the top of the panel, or in the corner over the board.
    pub fn exit(&mut self, ui: &mut Ui, view: &mut View, button: Button, action: Action) {
        let corner = if self.is_compact { self.status.min } else { self.panel.min };
        let place = Rect::from_min_size(corner, vec2(self.panel.width(), space::CONTROL));
        widgets::region(ui, place, Layout::left_to_right(Align::TOP), |ui| {
            view.press(
                ui,
                button.icon_only(self.is_compact).height(if self.is_compact {
                    36.0
                } else {
                    space::CONTROL
                }),
                action,
            )
        });
        if !self.is_compact {
            self.panel.min.y += space::CONTROL + space::PAD;
        }
    }

    /// What is left of the row that has the way out, in a panel beside the board.
    pub fn beside_exit(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        let row = self.panel.translate(vec2(0.0, -space::CONTROL - space::PAD));
        let place =
            row.with_min_x(row.center().x + space::TIGHT).with_max_y(row.top() + space::CONTROL);
        widgets::region(ui, place, Layout::top_down(Align::LEFT), contents);
    }

    /// The characters that a name may have without pushing the rest of the headline out of sight.
    pub fn room_for_a_name(&self) -> usize {
        (((self.status.width() - 330.0) / 17.0) as usize).max(14)
    }

    pub fn show_status(&self, ui: &mut Ui, view: &mut View, status: &Status) {
        let corner = if self.is_compact { space::CONTROL + space::GAP } else { 0.0 };
        let (top, bottom) = self.status.split_top_bottom_at_y(self.status.top() + HEADLINE_HEIGHT);
        let disc_room = if status.disc.is_some() { 38.0 } else { 0.0 };
        let kind = if top.width() < WIDE { Type::Heading } else { Type::Title };
        let headline = Text::new(kind, &status.headline).rows(1);
        let width = (headline.galley(ui, top.width() - 2.0 * corner - disc_room).size().x
            + disc_room
            + 1.0)
            .ceil();
        widgets::region(
            ui,
            Rect::from_center_size(top.center(), vec2(width, top.height())),
            Layout::left_to_right(Align::Center),
            |ui| {
                if let Some(player) = status.disc {
                    view.discs.show(ui, player, 30.0);
                }
                headline.show(ui);
            },
        );
        let notice = view.shared.feedback.notice.as_ref().filter(|_| view.app.overlay().is_none());
        let pending = half_made_move(view);
        let is_anothers_turn = view
            .app
            .shown_session()
            .is_some_and(|it| matches!(it.turn(), Turn::Friend | Turn::Thinking));
        let has_a_person =
            view.app.shown_seats().0.iter().any(Seat::is_person) && !is_anothers_turn;
        let help = view.app.shown_game().filter(|_| has_a_person).and_then(|game| {
            let help = whose_move(view).into_iter().chain(how_to_move(game)).reduce(Message::then);
            help.or(text::rules(game.rules().variant(), false))
        });
        let declined = view.app.shown_game().and_then(|game| declined_swap(view, game));
        let said = pending.or(status.detail.clone()).or(declined);
        let is_help = said.is_none();
        let detail = said.or(help).unwrap_or(Message::verbatim(""));
        let kind = match (self.legend, bottom.width() >= WIDE) {
            (Some(_), true) if bottom.height() >= 75.0 => Type::Lead,
            (None, false) => Type::Small,
            _ => Type::Body,
        };
        let height = bottom.height() - 3.0;
        widgets::region(
            ui,
            bottom.with_min_y(bottom.top() + 3.0),
            Layout::top_down(Align::Center),
            |ui| match notice {
                Some(notice) => widgets::notice(ui, notice, |text| text.within(height).centred()),
                None => {
                    let text = Text::new(kind, &detail).centred();
                    let text =
                        if status.aside.is_some() { text.rows(1) } else { text.within(height) };
                    view.say_with_cells(ui, if is_help { text.muted() } else { text });
                    if let Some(aside) = &status.aside {
                        ui.add_space(-space::GAP);
                        Text::caption(aside).rows(1).centred().show(ui);
                    }
                }
            },
        );
    }

    pub fn show_board(&self, ui: &mut Ui, view: &mut View, board: BoardView) {
        let mut area = self.board;
        if let Some(place) = self.legend {
            area.max.y -= legend::show(ui, view, place, &board.picture, board.game.board());
        }
        let is_animated = !view.settings().reduced_motion;
        let pressed = board.show(ui, area, view.discs, view.board, is_animated);
        view.actions.extend(pressed.into_iter().map(|it| Command::Move(it).into()));
    }

    /// Where the board goes, for a screen that draws its own.
    pub fn board_area(&self) -> Rect {
        self.board
    }

    pub fn show_panel(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        widgets::region(ui, self.panel, Layout::top_down(Align::LEFT), contents);
    }
}

/// Against a friend, nothing else tells someone without a name which player they are.
fn whose_move(view: &View) -> Option<Message> {
    let session = view.app.shown_session()?;
    let has_no_name = session.record().seats[session.exchange()?.side] == Seat::default();
    (has_no_name && session.turn() == Turn::Keyboard).then(|| msg!("your-move"))
}
