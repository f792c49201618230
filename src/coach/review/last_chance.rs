//! For a game that no plain error explains: the cell that the loser should have fought for, found
//! by working back from the end and playing out the better move.

use super::reviewed_move::ReviewedMove;
use crate::coach::comment::{Cause, Fault, Idea, Merit};
use crate::coach::plan::Plan;
use crate::coach::tactics::crossing_lines;
use crate::coach::value::{Chances, NOISE, Verdict, seen_by};
use crate::engine::Evaluation;
use crate::rules::{Board, Cell, Column, Direction, Game, Line, Player};

/// What an error must cost, or the better move gain, of the loser's expected result.
const DECISIVE: f32 = 0.15;
/// The clarity of a line with two discs.
const PLAIN: f32 = 0.6;
/// Each needs playouts of its own.
const MOST_SUSPICIONS: usize = 10;

pub struct LastChance {
    pub index: usize,
    pub fault: Fault,
    /// How much more the loser could have expected after the better move.
    pub gain: f32,
}

struct Suspicion {
    index: usize,
    cause: Cause,
    better: Column,
    /// How easily a person would see why it matters.
    clarity: f32,
    /// Whether the board showed at the time why it matters.
    has_cue: bool,
}

impl LastChance {
    /// Theory must agree with the playouts: a best move is never blamed, nor a worse one advised.
    pub fn in_game(game: &Game, moves: &[ReviewedMove], chances: Chances) -> Option<Self> {
        let winner = game.board().outcome()?.winner()?;
        let errors = || {
            moves.iter().filter(|it| it.player != winner && it.merit.board.rules().has_only_drops())
        };
        if errors().any(|it| has_plain_fault(it) && it.cost >= DECISIVE) {
            return None;
        }
        let has_plain_error = errors().any(has_plain_fault);
        let mut suspicions = suspicions(game, moves, winner);
        suspicions.sort_by(|one, two| two.clarity.total_cmp(&one.clarity));
        let (plain, faint): (Vec<_>, Vec<_>) =
            suspicions.into_iter().partition(|it| it.clarity >= PLAIN);
        let [plain, faint] = [plain, faint].map(|it| it.into_iter().partition(|it| it.has_cue));
        let best_of = |suspicions: Vec<Suspicion>| {
            let mut tried = Vec::new();
            let examined = suspicions.iter().filter_map(|suspicion| {
                let reviewed = &moves[suspicion.index - game.reconstructed()];
                let (fault, value) = suspicion.fault(game, reviewed, chances)?;
                let alternative = (suspicion.index, fault.better);
                (!tried.contains(&alternative)).then(|| tried.push(alternative))?;
                let next = fault.board.after(fault.better).ok()?;
                let better = seen_by(fault.mover(), chances.along(&[next], &[], &[value])?[0]);
                let gain = better - seen_by(fault.mover(), reviewed.chance);
                let is_better_in_theory = (-value).rank() > reviewed.assessment.played.rank();
                let weight = gain + if gain >= DECISIVE { suspicion.clarity } else { 0.0 };
                Some((weight, is_better_in_theory, Self { index: suspicion.index, fault, gain }))
            });
            let telling =
                examined.take(MOST_SUSPICIONS).filter(|(_, is_better_in_theory, found)| {
                    found.gain >= DECISIVE
                        || *is_better_in_theory && found.gain > -NOISE && !has_plain_error
                });
            telling.max_by(|one, two| one.0.total_cmp(&two.0)).map(|(.., found)| found)
        };
        // A line of one disc is hindsight, and so the last resort.
        let has_no_error = errors().all(|it| it.visible_fault().is_none());
        let resorts = [plain.1, faint.0, faint.1].into_iter().filter(|_| has_no_error);
        [plain.0].into_iter().chain(resorts).find_map(best_of)
    }
}

fn has_plain_fault(reviewed: &ReviewedMove) -> bool {
    reviewed.visible_fault().is_some_and(|fault| !fault.plan().is_some_and(Plan::needs_a_map))
}

impl Suspicion {
    /// With the value of the position after the better move, for the winner.
    fn fault(
        &self,
        game: &Game,
        reviewed: &ReviewedMove,
        Chances { solver, budget, .. }: Chances,
    ) -> Option<(Fault, Evaluation)> {
        let (board, assessment) = (game.board_after(self.index), reviewed.assessment);
        let reply = solver.score(&board.after(self.better).ok()?, budget)?;
        let fault = Fault::new(&board, assessment.chosen, self.better.into(), self.cause.clone());
        (-reply >= assessment.played.proven()?).then_some((fault, Evaluation::Proven(reply)))
    }
}

fn suspicions(game: &Game, moves: &[ReviewedMove], winner: Player) -> Vec<Suspicion> {
    let fours = final_fours(game, winner);
    let is_suspect = |it: &ReviewedMove| {
        let is_imperfect = it.assessment.is_proven && it.assessment.verdict() != Verdict::Best;
        it.player != winner && is_imperfect && it.visible_fault().is_none()
    };
    let mut suspicions = Vec::new();
    for (index, reviewed) in (game.reconstructed()..).zip(moves).filter(|(_, it)| is_suspect(it)) {
        let Some(drops) = reviewed.assessment.drops(&reviewed.merit.board) else { continue };
        suspicions.extend(missed_threats(game, index, drops[0]));
        for (place, &four) in fours.iter().enumerate() {
            suspicions.extend(key_cells(game, index, drops, four, place == 0));
        }
    }
    suspicions
}

/// The lasting threats that the loser could have made instead of `played`, if that made none.
fn missed_threats(game: &Game, index: usize, played: Column) -> Vec<Suspicion> {
    let board = game.board_after(index);
    let threat = |column| match Merit::at_a_glance(&board, column)?.idea {
        Idea::LastingThreat(cell) => Some(cell),
        _ => None,
    };
    let suspicion = |better| {
        let cause = Cause::MissedThreat(threat(better)?);
        Some(Suspicion { index, cause, better, clarity: PLAIN, has_cue: true })
    };
    board.open_columns().filter(|_| threat(played).is_none()).filter_map(suspicion).collect()
}

/// The cells of one of the winner's last fours that a move left to them.
fn key_cells(
    game: &Game,
    index: usize,
    [played, best]: [Column; 2],
    (four, threat): (Line, Cell),
    has_won: bool,
) -> Vec<Suspicion> {
    let (board, next) = (game.board_after(index), game.board_after(index + 1));
    let winner = next.to_move();
    let discs = four.cells.iter().filter(|&&cell| next.at(cell) == Some(winner)).count();
    let one_from_a_threat = four.cells.len() - 2;
    // A threat that can be blocked at once did not decide the game.
    let lasts = |key: Cell| {
        discs < one_from_a_threat
            || next.after(key.column()).is_ok_and(|it| !it.is_playable(threat))
    };
    let is_key = |&key: &Cell| {
        key != threat && next.is_playable(key) && game.board().at(key) == Some(winner) && lasts(key)
    };
    let suspicion = |key: Cell| {
        let better = if board.is_playable(key) { key.column() } else { best };
        let makes_the_threat =
            |it: &Board| it.at(threat).is_none() && it.completes_line(threat, winner);
        let is_prevented = board
            .after(better)
            .is_ok_and(|it| !it.successors().any(|(_, it)| makes_the_threat(&it)));
        let was_taken = game.moves().get(index + 1) == Some(&key.column().into());
        let bonuses = [(discs == one_from_a_threat, PLAIN), (has_won, 0.1), (was_taken, 0.15)];
        Suspicion {
            index,
            cause: Cause::KeyCell { key, four, threat, has_won },
            better,
            clarity: bonuses.iter().filter(|(holds, _)| *holds).map(|it| it.1).sum(),
            has_cue: is_prevented
                && (discs == one_from_a_threat || is_a_crossing(&board, key, played)),
        }
    };
    let is_begun = (1..=one_from_a_threat).contains(&discs) && four.direction != Direction::Up;
    four.cells.into_iter().filter(|_| is_begun).filter(is_key).map(suspicion).collect()
}

/// Whether several of the opponent's lines cross at `key`, and fewer where the move went.
fn is_a_crossing(board: &Board, key: Cell, played: Column) -> bool {
    let (Ok(cell), Ok(next)) = (board.landing(played), board.after(played)) else { return false };
    let lines = |board, cell| crossing_lines(board, cell, next.to_move()).len();
    lines(&next, key) > lines(board, cell).max(1)
}

/// The four that won, then those that the loser's last move had to reckon with, each with its last cell.
fn final_fours(game: &Game, winner: Player) -> Vec<(Line, Cell)> {
    let before: Board = game.board_after(game.cursor().saturating_sub(2));
    let four = |board: &Board, cell| Some((board.line_completed_by(cell, winner)?, cell));
    let won = game.last_move().and_then(|cell| four(game.board(), cell));
    let threats = before.threats(winner).filter_map(|cell| four(&before, cell));
    won.into_iter().chain(threats.filter(|&other| Some(other) != won)).collect()
}
