//! What the coach draws on a board. Each mark has one meaning wherever it appears.

use super::tactics::{is_on_own_row, punishing_drop};
use super::{Cause, Fault, Finish, FollowUp, Merit, Plan};
use crate::rules::{Board, Cell, Column, Line, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move that went wrong.
    Error,
    /// A move to recommend.
    Good,
    /// One of a few moves, of which a hint recommends one.
    Candidate,
    /// Where this player would complete four.
    Threat(Player),
    /// Where this player would have had a threat, but for the move.
    Averted(Player),
    /// Under a threat that is waited for: whoever plays here opens it.
    KeepOut,
    /// Can be played without opening a threat.
    Spare,
    /// Which of the learner's moves a disc was.
    Made(usize),
    /// A disc that is yet to be played, with its place in the order if there are several.
    Coming(Player, Option<usize>),
    /// A cell that this player gets if every move is answered.
    Gets(Player),
    /// One of two cells, of which each player gets one.
    Paired,
    /// This disc is to be popped.
    Pop,
}

/// Every second row, which is what a player gets when the board fills up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnRows {
    pub player: Player,
    /// The height of the lowest: 0 or 1.
    pub lowest: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub marks: Vec<(Cell, Mark)>,
    /// The lines of four to look at.
    pub lines: Vec<Line>,
    /// The lines of the threats on the way to those.
    pub earlier_lines: Vec<Line>,
    pub rows: Option<OwnRows>,
}

impl OwnRows {
    pub fn of(board: &Board, player: Player) -> Self {
        let foot = Cell::new(board.size().last_column(), 0);
        Self { player, lowest: usize::from(!is_on_own_row(board, foot, player)) }
    }
}

impl Picture {
    #[must_use]
    pub fn with(mut self, cell: Cell, mark: Mark) -> Self {
        if !self.marks.contains(&(cell, mark)) {
            self.marks.push((cell, mark));
        }
        self
    }

    /// Both in one.
    #[must_use]
    pub fn beside(mut self, other: Self) -> Self {
        self.lines.extend(other.lines);
        self.earlier_lines.extend(other.earlier_lines);
        self.rows = self.rows.or(other.rows);
        other.marks.into_iter().fold(self, |picture, (cell, mark)| picture.with(cell, mark))
    }

    #[must_use]
    pub fn with_threats(self, board: &Board, player: Player) -> Self {
        board.threats(player).fold(self, |picture, cell| picture.with(cell, Mark::Threat(player)))
    }

    /// A threat with the rest of its four.
    pub(super) fn with_four(mut self, board: &Board, cell: Cell, player: Player) -> Self {
        self.lines.extend(board.line_completed_by(cell, player));
        self.with(cell, Mark::Threat(player))
    }

    fn keeping_out_under(self, board: &Board, threat: Cell) -> Self {
        let is_free = |&cell: &Cell| board.at(cell).is_none() && !self.needs_empty(cell);
        threat
            .below()
            .filter(is_free)
            .into_iter()
            .fold(self, |it, cell| it.with(cell, Mark::KeepOut))
    }

    /// Who gets the cells that are still empty on `board`.
    pub fn of_follow_up(follow_up: &FollowUp, board: &Board) -> Self {
        let mark = |cell, owner| {
            if board.completes_line(cell, owner) { Mark::Threat(owner) } else { Mark::Gets(owner) }
        };
        let owned = follow_up.owners.iter().map(|&(cell, owner)| (cell, mark(cell, owner)));
        let paired = follow_up.pair.into_iter().flatten().map(|cell| (cell, Mark::Paired));
        let marks = owned.chain(paired).filter(|&(cell, _)| board.at(cell).is_none()).collect();
        Self { marks, lines: vec![follow_up.four], ..Self::default() }
    }

    pub(super) fn of_plan(plan: &Plan) -> Self {
        let (board, winner) = (plan.set_up(), plan.winner());
        let with_fours = |cells: Vec<Cell>| {
            cells.into_iter().fold(Self::default(), |it, cell| it.with_four(&board, cell, winner))
        };
        let mut picture = match (&plan.finish, plan.spare_cells()) {
            (_, Some(spare)) => {
                let threats = with_fours(plan.awaited_cells());
                spare.into_iter().fold(threats, |it, cell| it.with(cell, Mark::Spare))
            }
            // The whole map is too much for a first look: only the columns of the four.
            (Finish::FollowUp(follow_up), None) if plan.awaited_cell().is_none() => {
                let open =
                    follow_up.four.cells.into_iter().filter(|&cell| board.at(cell).is_none());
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
        let (board, mover, opponent) = (&fault.board, fault.mover(), fault.mover().opponent());
        let mut picture = match fault.cause {
            Cause::MissedWin(cell) | Cause::SpentThreat(cell) => {
                Self::default().with_four(board, cell, mover)
            }
            Cause::MissedBlock(cell) | Cause::UnderThreat(cell) => {
                Self::default().with_four(board, cell, opponent)
            }
            Cause::Allowed(ref plan) | Cause::Missed(ref plan) => Self::of_plan(plan),
            Cause::KeyCell { key, four, threat, .. } => {
                let picture = Self { lines: vec![four], ..Self::default() };
                if four.cells.iter().filter(|&&cell| board.at(cell).is_some()).count() + 2
                    < four.cells.len()
                {
                    let mut earlier_lines = fault.lines_left_at(key);
                    earlier_lines.retain(|line| line.direction != four.direction);
                    let picture = Self { earlier_lines, ..picture };
                    if key == fault.better {
                        picture
                    } else {
                        picture.with(key, Mark::Coming(opponent, None))
                    }
                } else if key == fault.better {
                    picture.with(threat, Mark::Averted(opponent))
                } else {
                    picture
                        .with(key, Mark::Coming(opponent, None))
                        .with(threat, Mark::Threat(opponent))
                        .keeping_out_under(board, threat)
                }
            }
            Cause::MissedThreat(cell) => {
                let next = board.after(fault.better.column()).unwrap_or_else(|_| board.clone());
                Self::default()
                    .with_four(&next, cell, mover)
                    .with(fault.better, Mark::Coming(mover, None))
                    .keeping_out_under(&next, cell)
            }
            Cause::Opening | Cause::Deep => Self::default(),
            Cause::Turn { .. } => return Self::default(),
        };
        let is_in_the_way = |&(cell, mark): &(Cell, Mark)| {
            mark == Mark::KeepOut
                && [fault.played, fault.better].contains(&cell)
                && fault.plan().is_none()
        };
        picture.marks.retain(|it| !is_in_the_way(it));
        picture.with(fault.played, Mark::Error)
    }

    /// A move that would let the opponent make four at `cell`.
    pub fn of_slip(board: &Board, column: Column, cell: Cell) -> Self {
        let picture = Self::default().with_four(board, cell, board.to_move().opponent());
        board.landing(column).into_iter().fold(picture, |it, played| it.with(played, Mark::Error))
    }

    /// What a move in `cell` on `board` does, for showing before it or after it.
    pub fn of_merit(merit: &Merit, board: &Board, cell: Cell, is_made: bool) -> Self {
        let (mover, blank) = (board.to_move(), Self::default());
        let next = &board.after(cell.column()).unwrap_or_else(|_| board.clone());
        match *merit {
            Merit::MakesFour(line) if !is_made => Self { lines: vec![line], ..blank },
            Merit::Blocks { line, other_win } => {
                let add = |picture: Self, other| picture.with_four(next, other, mover.opponent());
                other_win.into_iter().fold(Self { lines: vec![line], ..blank }, add)
            }
            Merit::NoSafeMove(threat) => blank.with_four(next, threat, mover.opponent()),
            Merit::Begins(ref plan) if is_made && plan.moves.len() == 1 => {
                let mut picture = Self::of_plan(plan);
                picture.marks.retain(|&(other, _)| other != cell);
                picture
            }
            Merit::Begins(ref plan) | Merit::Prepares(ref plan) => Self::of_plan(plan),
            Merit::Stops(ref plan) => Self::of_stopped(plan, cell),
            Merit::Cuts(line) => Self { lines: vec![line], ..blank },
            Merit::ForcesBlock(threat) | Merit::Threat(threat) => {
                blank.with_four(next, threat, mover)
            }
            Merit::LeavesNoSafeMove => {
                let opened = next.open_columns().filter_map(|column| punishing_drop(next, column));
                opened.fold(blank, |it, threat| {
                    it.with_four(next, threat, mover).keeping_out_under(next, threat)
                })
            }
            Merit::OnlySafeMove => blank.with_threats(board, mover.opponent()),
            _ => blank,
        }
    }

    /// Whether a disc in `cell` would hide or contradict a mark.
    pub fn needs_empty(&self, cell: Cell) -> bool {
        let is_verdict = |mark| matches!(mark, Mark::Error | Mark::Good | Mark::Made(_));
        self.marks.iter().any(|&(other, mark)| other == cell && !is_verdict(mark))
    }
}
