//! How good a quiet position looks: its open lines, its threats, and the rows they are on.
//!
//! When a board fills up with nobody able to do better, the player who drops the last disc gets the
//! top row and every second row under it, and the other player gets the rest. A threat on a
//! player's own rows is therefore likely to come true, unless the other side has one below it.

use super::tally::Tally;

const THREAT: i32 = 25;
/// Two threats on top of each other win by force once the column gets there.
const STACKED: i32 = 400;
const ON_OWN_ROW: i32 = 50;
/// For holding the threat that should decide the endgame.
const ZUGZWANG: i32 = 90;

const EVERY_SECOND_ROW: u32 = 0x5555_5555;

/// Points for the side to move.
pub fn evaluate(tally: &Tally, knows_parity: bool) -> i32 {
    let last_mover = (tally.side + tally.empty_cells + 1) % 2;
    let top_rows = EVERY_SECOND_ROW << ((tally.size.rows() + 1) % 2);
    let mut points = [tally.points, 0];
    let mut holds_own_row = [false; 2];
    for column in 0..tally.size.columns() {
        let threats = [tally.threats[0][column], tally.threats[1][column]];
        if threats == [0, 0] {
            continue;
        }
        for side in 0..2 {
            let theirs = threats[1 - side];
            let unobstructed = threats[side] & (theirs ^ theirs.wrapping_sub(1));
            points[side] += THREAT * unobstructed.count_ones() as i32;
            if unobstructed & unobstructed >> 1 != 0 {
                points[side] += STACKED;
            }
            let own_rows = if side == last_mover { top_rows } else { !top_rows };
            let waiting = unobstructed & own_rows & !(1 << tally.heights[column]);
            if knows_parity && waiting != 0 {
                points[side] += ON_OWN_ROW;
                holds_own_row[side] = true;
            }
        }
    }
    // A threat off the top rows changes who runs out of moves, so it outweighs one on them.
    if let Some(side) = [1 - last_mover, last_mover].into_iter().find(|&side| holds_own_row[side]) {
        points[side] += ZUGZWANG;
    }
    points[tally.side] - points[1 - tally.side]
}
