//! Explanations and scores in words that a ten-year-old follows.

use super::explain::{Explanation, Pattern};
use super::tactics::{Fork, Plan, WayToWin, is_on_own_row};
use crate::engine::{Evaluation, Prospect};
use crate::rules::{Board, Cell, Column, PerPlayer, Player, Size};

/// "Win in 5", "Draw" or "Loss in 3" for a proof; a guess is worded so that it cannot pass for one.
pub fn outlook(evaluation: Evaluation, board: &Board) -> String {
    match (evaluation, evaluation.prospect()) {
        (Evaluation::Proven(score), Prospect::Win) => {
            format!("Win in {}", score.winners_moves(board))
        }
        (Evaluation::Proven(score), Prospect::Loss) => {
            format!("Loss in {}", score.winners_moves(board))
        }
        (Evaluation::Proven(_), Prospect::Draw) => "Draw".into(),
        (Evaluation::Estimate(_), Prospect::Win) => "Good?".into(),
        (Evaluation::Estimate(_), Prospect::Draw) => "Even?".into(),
        (Evaluation::Estimate(_), Prospect::Loss) => "Bad?".into(),
    }
}

/// Odd and even rows are counted from the bottom, as in every book on the game. The board numbers
/// its rows from the top, so the words do the counting.
pub fn parity_threat(cell: Cell, size: Size) -> String {
    let row = cell.height() + 1;
    let ending = match row {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    let parity = if row.is_multiple_of(2) { "even" } else { "odd" };
    format!("an {parity} threat at {} ({row}{ending} row from the bottom)", size.cell_name(cell))
}

impl Explanation {
    pub fn sentence(&self, names: &PerPlayer<String>) -> String {
        let (mover, opponent) = (&names[self.mover()], &names[self.mover().opponent()]);
        let (played, best) = (self.assessment.column, self.assessment.best_column);
        let name = |cell| self.board.size().cell_name(cell);
        let instead = self.what_the_best_move_did();
        match self.pattern {
            Some(Pattern::MissedWin(cell)) => {
                format!("{mover} missed a win: {} makes four in a row.", name(cell))
            }
            Some(Pattern::MissedBlock(cell)) => format!(
                "{mover} missed a block: {opponent} has three and can win at {}.",
                name(cell)
            ),
            Some(Pattern::UnderThreat(cell)) => format!(
                "{mover} played right under {}, where {opponent} makes four. {instead}",
                name(cell)
            ),
            Some(Pattern::SpentThreat(cell)) => format!(
                "{mover} gave up {}: now {opponent} simply blocks it. {instead}",
                parity_threat(cell, self.board.size())
            ),
            Some(Pattern::Allowed(plan)) => format!(
                "Column {played} lets {opponent} {}. {instead}",
                self.way_to_win(plan, self.punishment.get(1).copied(), mover)
            ),
            Some(Pattern::LeftTheCentre { played, best }) => {
                let lines = |cell| self.board.rules().lines_through(cell).count();
                format!(
                    "{} It is too far from the centre: {} is part of {} lines of four, but {} of only {}. {instead}",
                    self.what_the_move_changed(mover),
                    name(best),
                    lines(best),
                    name(played),
                    lines(played)
                )
            }
            Some(Pattern::Missed(plan)) => format!(
                "{mover} missed a chance: column {best} would {}.",
                self.way_to_win(plan, None, opponent)
            ),
            None => format!("{} {instead}", self.what_the_move_changed(mover)),
        }
    }

    /// Why a try at a puzzle fails, without giving the answer away.
    pub fn refutation(&self) -> String {
        let (played, opponent) = (self.assessment.column, "the computer");
        let name = |cell| self.board.size().cell_name(cell);
        match (self.pattern, self.assessment.played.proven()) {
            (Some(Pattern::MissedBlock(cell) | Pattern::UnderThreat(cell)), _) => {
                format!("Column {played} lets {opponent} make four at {}.", name(cell))
            }
            (Some(Pattern::SpentThreat(cell)), _) => {
                format!("Column {played} lets {opponent} block your threat at {}.", name(cell))
            }
            (Some(Pattern::Allowed(plan)), _) => format!(
                "Column {played} lets {opponent} {}.",
                self.way_to_win(plan, self.punishment.get(1).copied(), "your side")
            ),
            (_, Some(score)) => match (score.prospect(), score.winners_moves(&self.board)) {
                (Prospect::Win, moves) => format!(
                    "Column {played} wins too, but it takes {moves} moves from here. There is a quicker way."
                ),
                (Prospect::Draw, _) => {
                    format!("After column {played}, {opponent} can hold the draw.")
                }
                (Prospect::Loss, moves) => {
                    format!("After column {played}, {opponent} can win in {moves}.")
                }
            },
            (_, None) => format!("Column {played} seems to give {opponent} the better game."),
        }
    }

    /// The marked cells, unless they would give the answer away.
    pub fn refutation_marks(&self) -> Vec<(Cell, Player)> {
        if self.is_about_the_better_line() { Vec::new() } else { self.marked_cells() }
    }

    fn way_to_win(&self, plan: Plan, first_move: Option<Column>, loser: &str) -> String {
        let name = |cell| self.board.size().cell_name(cell);
        let fork = match plan.way_to_win {
            WayToWin::Fork(Fork::OpenThree([a, b])) => {
                format!("three in a row, open at both {} and {}", name(a), name(b))
            }
            WayToWin::Fork(Fork::Double([a, b])) => {
                format!("two threats at once, at {} and {}", name(a), name(b))
            }
            WayToWin::Fork(Fork::Stacked([a, b])) => {
                format!("two threats on top of each other, at {} and {}", name(a), name(b))
            }
            WayToWin::NoSafeMove(cell) if is_on_own_row(&self.board, cell, plan.winner) => {
                return format!(
                    "win by waiting with {}. With best play, {loser} runs out of safe moves and has to play under it",
                    parity_threat(cell, self.board.size())
                );
            }
            WayToWin::NoSafeMove(cell) => {
                return format!(
                    "win by waiting. With best play, {loser} runs out of safe moves and has to play under {}",
                    name(cell)
                );
            }
        };
        let opening = first_move.map(|column| format!("play {column} and ")).unwrap_or_default();
        match plan.preparation {
            0 | 1 => format!("{opening}make {fork}"),
            _ if plan.is_forcing => {
                format!("{opening}force one block after another, ending in {fork}")
            }
            moves => format!("{opening}build up to {fork}, in {moves} moves with best play"),
        }
    }

    fn what_the_move_changed(&self, mover: &str) -> String {
        let assessment = &self.assessment;
        let state = |prospect| match prospect {
            Prospect::Win => "a win",
            Prospect::Draw if assessment.is_proven => "a draw",
            Prospect::Draw => "an open game",
            Prospect::Loss => "a loss",
        };
        let (before, after) = assessment.prospects();
        if before == after {
            return format!("Column {} brings the loss closer for {mover}.", assessment.column);
        }
        let turns = if assessment.is_proven { "turns" } else { "seems to turn" };
        format!(
            "Column {} {turns} {} into {} for {mover}.",
            assessment.column,
            state(before),
            state(after)
        )
    }

    fn what_the_best_move_did(&self) -> String {
        let best = self.assessment.best_column;
        match self.assessment.best.proven() {
            Some(score) if score.prospect() == Prospect::Win => {
                format!("Column {best} would win in {}.", score.winners_moves(&self.board))
            }
            Some(score) if score.prospect() == Prospect::Draw => {
                format!("Column {best} would keep the draw.")
            }
            Some(score) => {
                format!("Column {best} would last {} moves.", score.winners_moves(&self.board))
            }
            None => format!("Column {best} looks better."),
        }
    }
}
