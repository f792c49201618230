//! The picture of each plan, fault and merit.

use super::picture::{Mark, OwnRows, Picture};
use crate::coach::comment::{Cause, Fault, Idea, Merit};
use crate::coach::plan::{Finish, FollowUp, Plan};
use crate::coach::tactics::{is_on_own_row, winning_reply};
use crate::rules::{Board, Cell, Line, Move};

impl Picture {
    fn of_line(line: Line) -> Self {
        Self { lines: vec![line], ..Self::default() }
    }

    /// A move of the player to move that ends the game, with the line as it will then lie.
    fn of_last_move(board: &Board, last: Move) -> Self {
        let (Move::Pop(column), Ok(next)) = (last, board.after(last)) else {
            let with_four = |cell| Self::default().with_four(board, cell, board.to_move());
            return board.cell_of(last).map(with_four).unwrap_or_default();
        };
        let line = next.winning_runs_in(column).concat().into_iter().find_map(|cell| {
            next.line_completed_by(cell, next.at(cell).filter(|_| cell.column() == column)?)
        });
        line.map(Self::of_line).unwrap_or_default().with(Cell::new(column, 0), Mark::Pop)
    }

    /// Who gets the cells that are still empty on `board`.
    pub fn of_follow_up(follow_up: &FollowUp, board: &Board) -> Self {
        let mark = |cell, owner| {
            let is_threat = follow_up.spares.is_none() && board.completes_line(cell, owner);
            if is_threat { Mark::Threat(owner) } else { Mark::Gets(owner) }
        };
        let owned = follow_up.owners.iter().map(|&(cell, owner)| (cell, mark(cell, owner)));
        let paired = follow_up.pair.into_iter().flatten().map(|cell| (cell, Mark::Paired));
        let spares = follow_up.spares.iter().flatten().map(|&cell| (cell, Mark::Spare));
        let marks = owned
            .chain(paired)
            .chain(spares)
            .filter(|&(cell, _)| board.at(cell).is_none())
            .collect();
        Self { marks, lines: Vec::from_iter(follow_up.four), ..Self::default() }
    }

    pub fn of_plan(plan: &Plan) -> Self {
        let (board, winner) = (plan.set_up(), plan.winner());
        let with_fours = |cells: Vec<Cell>| {
            cells.into_iter().fold(Self::default(), |it, cell| it.with_four(&board, cell, winner))
        };
        let mut picture = match (&plan.finish, plan.spare_cells()) {
            (_, Some(spare)) => {
                let threats = with_fours(plan.awaited_cells());
                spare.into_iter().fold(threats, |it, cell| it.with(cell, Mark::Spare))
            }
            (Finish::Forecast(forecast), None) => {
                let mark = |cell| match board.completes_line(cell, winner) {
                    true => Mark::Threat(winner),
                    false => Mark::Averted(winner),
                };
                let marks = forecast.ends.iter().map(|&(cell, _)| (cell, mark(cell))).collect();
                let lines = forecast.ends.iter().map(|&(_, four)| four).collect();
                Self { marks, lines, ..Self::default() }
            }
            (Finish::FollowUp(map), None) if plan.is_deep() => Self::of_follow_up(map, &board),
            // The whole map is too much for a first look: only the columns of the four.
            (Finish::FollowUp(follow_up), None) if plan.awaited_cell().is_none() => {
                let open = plan.finish.cells().into_iter().filter(|&cell| board.at(cell).is_none());
                let mut map = Self::of_follow_up(follow_up, &board);
                map.marks.retain(|(cell, _)| open.clone().any(|it| it.column() == cell.column()));
                map
            }
            (Finish::FollowUp(_), None) => with_fours(plan.awaited_cells()),
            (&Finish::Waiting(cell), None) if is_on_own_row(&board, cell, winner) => {
                Self { rows: Some(OwnRows::of(&board, winner)), ..with_fours(vec![cell]) }
            }
            (finish, None) => with_fours(finish.cells()),
        };
        picture = plan
            .awaited_cells()
            .into_iter()
            .fold(picture, |it, threat| it.keeping_out_under(&board, threat));
        for (index, &cell) in plan.moves.iter().enumerate() {
            let (player, number) = (board.at(cell).unwrap_or(winner), index + 1);
            picture =
                picture.with(cell, Mark::Coming(player, (plan.moves.len() > 1).then_some(number)));
            picture
                .earlier_lines
                .extend(board.line_completed_by(cell, winner).filter(|_| player != winner));
        }
        picture
    }

    /// The opponent's plan, which a disc in `cell` has stopped.
    fn of_stopped(plan: &Plan, cell: Cell) -> Self {
        let mut picture = Self { rows: None, ..Self::of_plan(plan) };
        // A later move of a chain keeps its number, or the chain would have a gap.
        let is_first = plan.first() == cell;
        let stays = !is_first && plan.moves.contains(&cell);
        picture.marks.retain(|&(other, mark)| {
            (other != cell || stays) && !matches!(mark, Mark::KeepOut | Mark::Spare)
        });
        for (threat, mark) in &mut picture.marks {
            // One that stood before still does.
            if let Mark::Threat(player) = *mark
                && !plan.start.completes_line(*threat, player)
            {
                *mark = Mark::Averted(player);
            }
            if let Mark::Coming(_, Some(number)) = mark {
                *number -= usize::from(is_first);
            }
        }
        picture.with(cell, Mark::Good)
    }

    /// The cause and the move that was played, without the better one.
    pub fn of_fault(fault: &Fault) -> Self {
        Self::of_cause(fault).with_move(&fault.board, fault.played, Mark::Error)
    }

    pub(super) fn of_cause(fault: &Fault) -> Self {
        let (board, mover, blank) = (&fault.board, fault.mover(), Self::default());
        let mut picture = match fault.cause {
            Cause::MissedWin(win) => Self::of_last_move(board, win),
            Cause::MissedBlock(reply) | Cause::AllowedWin(reply) => {
                Self::of_last_move(&fault.next(), reply)
            }
            Cause::LosingPop => {
                Self { lines: Self::of_last_move(board, fault.played).lines, ..blank }
            }
            Cause::AllowedPlan(ref plan) | Cause::MissedPlan(ref plan) => {
                return Self::of_plan(plan);
            }
            Cause::AllowedShortWin(ref win) if let Some(&first) = win.first() => {
                blank.with_move(&fault.next(), first, Mark::Coming(mover.opponent(), None))
            }
            Cause::SpentThreat(cell) => blank.with_four(board, cell, mover),
            Cause::Opening if let Some(merit) = fault.remedy() => {
                let Self { lines, earlier_lines, .. } = Self::of_merit(&merit, false);
                Self { lines, earlier_lines, ..blank }
            }
            Cause::Deep if let Some((reply, _)) = fault.depth.reply => {
                blank.with_move(&fault.next(), reply, Mark::Coming(mover.opponent(), None))
            }
            _ => blank,
        };
        let moves = [fault.played_cell(), fault.better_cell()];
        picture.marks.retain(|&(cell, mark)| mark != Mark::KeepOut || !moves.contains(&Some(cell)));
        picture
    }

    /// What a move does, for showing before it or after it.
    pub fn of_merit(merit: &Merit, is_made: bool) -> Self {
        let (board, next, mover, blank) =
            (&merit.board, &merit.next(), merit.mover(), Self::default());
        match merit.idea {
            Idea::MakesFour(line) if !is_made => Self::of_line(line),
            Idea::WinsByPop if !is_made => Self::of_last_move(board, merit.played),
            Idea::Blocks { line, other_win } => {
                let add = |picture: Self, other| picture.with_four(next, other, mover.opponent());
                other_win.into_iter().fold(Self::of_line(line), add)
            }
            Idea::Parries(threat) if !is_made => Self::of_last_move(&board.passed(), threat),
            // Before a pop, the discs are not yet where the picture has them.
            Idea::NoSafeMove(reply) if is_made || merit.cell().is_some() => {
                Self::of_last_move(next, reply)
            }
            Idea::Threatens(threat) if is_made => Self::of_last_move(&next.passed(), threat),
            Idea::Begins(ref plan) if is_made && plan.moves.len() == 1 => {
                let mut picture = Self::of_plan(plan);
                picture.marks.retain(|&(cell, _)| cell != plan.first());
                picture
            }
            Idea::Begins(ref plan) | Idea::Prepares(ref plan) => Self::of_plan(plan),
            Idea::Stops(ref plan) if let Some(cell) = merit.cell() => Self::of_stopped(plan, cell),
            Idea::Cuts(line) => Self::of_line(line),
            Idea::Crosses { ref own, ref theirs } if own.is_empty() => {
                Self { lines: theirs.clone(), ..blank }
            }
            Idea::Crosses { ref own, ref theirs } => {
                Self { lines: own.clone(), earlier_lines: theirs.clone(), ..blank }
            }
            Idea::ForcesBlock(threat) | Idea::LastingThreat(threat) => {
                blank.with_four(next, threat, mover)
            }
            Idea::LeavesNoSafeMove => {
                let opened =
                    |column| next.after(column).ok()?.cell_of(winning_reply(next, column)?);
                next.open_columns().filter_map(opened).fold(blank, |it, threat| {
                    it.with_four(next, threat, mover).keeping_out_under(next, threat)
                })
            }
            Idea::OnlySafeMove => blank.with_threats(board, mover.opponent()),
            _ => blank,
        }
    }
}
