//! The lines on a board: made, begun and threatened.

use super::{Board, Cell, Column, Direction, Line, Move, Outcome, Player};

impl Board {
    /// Whether a disc of `player` in `cell` is, or would be, in a winning line.
    pub(crate) fn completes_line(&self, cell: Cell, player: Player) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            self.run(cell, player, direction, -1).count()
                + self.run(cell, player, direction, 1).count()
                >= self.rules().line_length() - 1
        })
    }

    /// A line in which `player` lacks only `cell`.
    pub(crate) fn line_completed_by(&self, cell: Cell, player: Player) -> Option<Line> {
        self.rules().lines_through(cell).find(|line| {
            line.cells.iter().all(|&other| other == cell || self.at(other) == Some(player))
        })
    }

    /// The empty cells where `player` would complete a line, playable yet or not.
    pub(crate) fn threats(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.size()
            .each_cell()
            .filter(move |&cell| self.at(cell).is_none() && self.completes_line(cell, player))
    }

    /// The cells where `player` would win at once if it were their turn.
    pub(crate) fn winning_drops(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.size()
            .each_column()
            .filter_map(|column| self.landing(column).ok())
            .filter(move |&cell| self.completes_line(cell, player))
    }

    /// The lines through `cell` with discs of `player` alone, and how many each has.
    pub(crate) fn begun_lines(
        &self,
        cell: Cell,
        player: Player,
    ) -> impl Iterator<Item = (Line, usize)> {
        self.rules().lines_through(cell).filter_map(move |line| {
            let mut owners = line.cells.iter().filter_map(|&other| self.at(other));
            let discs = owners.clone().count();
            (discs > 0 && owners.all(|owner| owner == player)).then_some((line, discs))
        })
    }

    /// The winner's runs that have a disc in `column`.
    pub(crate) fn winning_runs_in(&self, column: Column) -> Vec<Vec<Cell>> {
        let Some(winner) = self.outcome().and_then(Outcome::winner) else { return Vec::new() };
        let cells = (0..self.height(column)).map(|height| Cell::new(column, height));
        let own = cells.filter(|&cell| self.at(cell) == Some(winner));
        let mut runs: Vec<_> = own.flat_map(|cell| self.runs_through(cell)).collect();
        runs.sort();
        runs.dedup();
        runs
    }

    /// The moves with which the player to move wins at once.
    pub(crate) fn winning_moves(&self) -> impl Iterator<Item = Move> {
        let win = Some(Outcome::Win(self.to_move()));
        let pops = self.legal_moves().filter(move |&it| {
            matches!(it, Move::Pop(_)) && self.after(it).is_ok_and(|it| it.outcome() == win)
        });
        self.winning_drops(self.to_move()).map(|cell| Move::Drop(cell.column())).chain(pops)
    }

    /// Every winning run through the disc in `cell`, each from end to end.
    fn runs_through(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let Some(player) = self.at(cell) else { return Vec::new() };
        let whole_run = |direction| {
            let mut cells: Vec<_> = self.run(cell, player, direction, -1).collect();
            cells.reverse();
            cells.push(cell);
            cells.extend(self.run(cell, player, direction, 1));
            cells
        };
        Direction::ALL
            .into_iter()
            .map(whole_run)
            .filter(|run| run.len() >= self.rules().line_length())
            .collect()
    }

    fn run(
        &self,
        from: Cell,
        player: Player,
        direction: Direction,
        sign: isize,
    ) -> impl Iterator<Item = Cell> {
        (1..).map_while(move |steps| {
            self.size()
                .step(from, direction, sign * steps)
                .filter(|&cell| self.at(cell) == Some(player))
        })
    }
}
