//! The picture catching up with the position. Nothing ever waits for it.

use crate::rules::{Board, Cell, Column, Move, Player, Size};

const BOUNCE_TIME: f32 = 0.15;
/// In cells.
const BOUNCE_HEIGHT: f32 = 0.13;
const SLIDE_TIME: f32 = 0.3;
const LINE_TIME: f32 = 0.5;
const EMPTYING_TIME: f32 = 0.75;
/// How much later each column starts to empty than the one before, all columns together.
const EMPTYING_SPREAD: f32 = 0.2;
/// More new discs than this at once are a jump to another position, not moves.
const MOST_FALLING: usize = 4;

/// In cells a second squared: stronger on tall boards, so that the longest fall takes as long.
fn gravity(size: Size) -> f32 {
    14.0 * size.rows().max(5) as f32
}

/// The seconds that a disc takes to fall to `cell`.
pub fn fall_time(size: Size, cell: Cell) -> f32 {
    (2.0 * size.row_number(cell) as f32 / gravity(size)).sqrt()
}

#[derive(Default)]
pub struct Motion {
    shown: Option<Board>,
    falling: Vec<(Cell, f64)>,
    /// A column that was popped, whose disc it was, and when.
    sliding: Option<(Column, Player, f64)>,
    /// The last game's discs, and when they were let go.
    leaving: Option<(Board, f64)>,
    /// When the last disc lands, and a winning line begins to draw itself.
    landed_at: f64,
    still_at: f64,
}

impl Motion {
    /// Says whether the position is a new one.
    pub fn follow(&mut self, board: &Board, now: f64, is_animated: bool) -> bool {
        if self.shown.as_ref() == Some(board) {
            return false;
        }
        let before = self
            .shown
            .replace(board.clone())
            .filter(|before| is_animated && before.size() == board.size());
        let Some(before) = before else {
            *self = Self { shown: self.shown.take(), landed_at: f64::MIN, ..Self::default() };
            return true;
        };
        self.falling.retain(|&(cell, start)| board.at(cell).is_some() && now - start < 1.0);
        // Those that a swap has given another colour stay where they are.
        let cells = board.occupied().map(|(cell, _)| cell);
        let new: Vec<Cell> = cells.filter(|&cell| before.at(cell).is_none()).collect();
        self.landed_at = now;
        let is_popped =
            |&column: &Column| before.after(Move::Pop(column)).is_ok_and(|it| it == *board);
        self.sliding =
            board.size().each_column().find(is_popped).map(|it| (it, before.to_move(), now));
        // Taking a pop back lifts a column, and none of its discs is new.
        let goes_back = board.rules().has_pops() && board.moves_left() > before.moves_left();
        if let Some((column, ..)) = self.sliding {
            self.falling.retain(|(cell, _)| cell.column() != column);
            self.landed_at = now + f64::from(SLIDE_TIME);
        } else if new.len() <= MOST_FALLING && !goes_back {
            for cell in new {
                self.falling.push((cell, now));
                self.landed_at = self.landed_at.max(now + f64::from(fall_time(board.size(), cell)));
            }
        }
        let afterwards = if board.outcome().is_some() { LINE_TIME } else { BOUNCE_TIME };
        self.still_at = self.still_at.max(self.landed_at + f64::from(afterwards));
        if board.discs() == 0 && before.discs() > 2 {
            self.leaving = Some((before, now));
            self.still_at = now + f64::from(EMPTYING_TIME);
        }
        true
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.still_at
    }

    /// Negative while the last disc is still falling, and huge if it was not seen to fall.
    pub fn seconds_since_landing(&self, now: f64) -> f32 {
        (now - self.landed_at) as f32
    }

    /// Negative until the last disc has landed and a winning line has lit up.
    pub fn seconds_since_line(&self, now: f64) -> f32 {
        self.seconds_since_landing(now) - LINE_TIME
    }

    /// From 0 to 1.
    pub fn line_progress(&self, now: f64) -> f32 {
        ((now - self.landed_at) / f64::from(LINE_TIME)).clamp(0.0, 1.0) as f32
    }

    /// Every disc to draw, with how many cells below its place it is.
    pub fn discs(&self, board: &Board, now: f64) -> Vec<(Cell, Player, f32)> {
        let size = board.size();
        let fallen = |time: f32| gravity(size) * time.max(0.0).powi(2) / 2.0;
        let mut discs = Vec::with_capacity(size.cells());
        if let Some((old, start)) =
            self.leaving.as_ref().filter(|(_, start)| now - start < f64::from(EMPTYING_TIME))
        {
            let delay =
                |cell: Cell| EMPTYING_SPREAD * cell.column().index() as f32 / size.columns() as f32;
            discs.extend(
                old.occupied().map(|(cell, player)| {
                    (cell, player, fallen((now - start) as f32 - delay(cell)))
                }),
            );
        }
        let sliding = self.sliding.map(|(column, popper, start)| {
            (column, popper, ((now - start) as f32 / SLIDE_TIME).powi(2))
        });
        let sliding = sliding.filter(|&(.., slid)| slid < 1.0);
        discs.extend(sliding.map(|(column, popper, slid)| (Cell::new(column, 0), popper, slid)));
        for (cell, player) in board.occupied() {
            if let Some((.., slid)) = sliding.filter(|&(column, ..)| column == cell.column()) {
                discs.push((cell, player, slid - 1.0));
                continue;
            }
            let drop = self.falling.iter().rfind(|(falling, _)| *falling == cell).map_or(
                0.0,
                |(_, start)| {
                    let time = (now - start) as f32;
                    match (time - fall_time(size, cell)) / BOUNCE_TIME {
                        ..0.0 => fallen(time) - size.row_number(cell) as f32,
                        bounce @ ..1.0 => -4.0 * BOUNCE_HEIGHT * bounce * (1.0 - bounce),
                        _ => 0.0,
                    }
                },
            );
            discs.push((cell, player, drop));
        }
        discs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{POP_OUT, WITH_SWAP_AFTER_THREE, board, game_on};

    fn drop_at(motion: &Motion, now: f64) -> f32 {
        motion.discs(&board("D"), now)[0].2
    }

    #[test]
    fn a_disc_falls_from_above_the_board_and_comes_to_rest() {
        let mut motion = Motion::default();
        motion.follow(&board(""), 0.0, true);
        motion.follow(&board("D"), 1.0, true);
        assert!(drop_at(&motion, 1.0) < -5.9 && drop_at(&motion, 1.2) > drop_at(&motion, 1.1));
        assert!(
            motion.is_moving(1.2)
                && !motion.is_moving(1.6)
                && drop_at(&motion, 1.6).abs() < f32::EPSILON
        );
    }

    #[test]
    fn a_popped_column_slides_down_as_one_and_pushes_its_disc_out() {
        let [before, after] = ["DD", "DDvD"].map(|moves| game_on(POP_OUT, moves).board().clone());
        let mut motion = Motion::default();
        motion.follow(&before, 0.0, true);
        motion.follow(&after, 1.0, true);
        let [(_, Player::One, leaving), (_, Player::Two, following)] =
            motion.discs(&after, 1.15)[..]
        else {
            panic!("{:?}", motion.discs(&after, 1.15));
        };
        assert!(leaving > 0.1 && (leaving - following - 1.0).abs() < 1e-6);
        assert_eq!(motion.discs(&after, 1.4).len(), 1);
    }

    #[test]
    fn no_disc_falls_again_at_a_swap() {
        let mut motion = Motion::default();
        let [before, after] =
            ["AAG", "AAGx"].map(|it| game_on(WITH_SWAP_AFTER_THREE, it).board().clone());
        motion.follow(&before, 0.0, true);
        motion.follow(&after, 1.0, true);
        assert!(motion.discs(&after, 1.1).iter().all(|it| it.2.abs() < f32::EPSILON));
    }

    #[test]
    fn with_reduced_motion_nothing_moves() {
        let mut motion = Motion::default();
        motion.follow(&board(""), 0.0, false);
        motion.follow(&board("D"), 1.0, false);
        assert!(
            !motion.is_moving(1.0)
                && drop_at(&motion, 1.0).abs() < f32::EPSILON
                && motion.line_progress(1.0) >= 1.0
        );
    }
}
