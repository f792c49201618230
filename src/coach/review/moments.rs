//! The few moves that are worth a look: where the game was decided, how it ended, and the best.

use super::reviewed_move::ReviewedMove;
use super::story::Story;
use crate::coach::comment::{Cause, Fault, Idea};
use crate::coach::plan::{Finish, Plan};
use crate::coach::tactics::is_opening;
use crate::coach::value::{Audience, Stakes};
use crate::engine::Level;
use crate::rules::{Cell, Direction, Game, Outcome, Player};

const MOST_MOMENTS: usize = 3;
/// A longer chain of threats is too much for one picture.
const MOST_MOVES: usize = 3;
/// With no more than these left, a move chooses itself.
const FEW_CELLS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Of the move in the game, from 1.
    pub number: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Decided,
    /// The last plain way to stop the four that won.
    Ended,
    Best,
    /// An earlier win that was there to be seen, or for a strong player any that was given up.
    Missed,
}

/// The most telling first. `moves` are the last of `game`.
pub fn moments(
    game: &Game,
    moves: &[ReviewedMove],
    story: Story,
    audience: Audience,
) -> Vec<Moment> {
    let skipped = game.cursor() - moves.len();
    let moment = |kind| move |index| Moment { number: skipped + index + 1, kind };
    let decided = story.number().map(|number| Moment { number, kind: MomentKind::Decided });
    let ending = ending(game, moves);
    let mut leading = [decided, ending.map(moment(MomentKind::Ended))];
    if ending.is_some_and(|it| is_lesson_of(&moves[it], audience))
        && story.number() != ending.map(|it| skipped + it + 1)
    {
        leading.reverse();
    }

    let own =
        || (0..moves.len()).filter(|&it| audience.reader.is_none_or(|r| r == moves[it].player));
    let mut good: Vec<_> =
        own().filter_map(|it| Some((credit(game, &moves[it], audience.reader)?, it))).collect();
    good.sort_by(|one, two| two.0.total_cmp(&one.0));
    // Where nobody went wrong, the good moves are the story.
    let room = if decided.is_some() { 1 } else { MOST_MOMENTS };
    let good = good.into_iter().take(room).map(|(_, index)| index).map(moment(MomentKind::Best));
    let gave_up_a_win = |it: &ReviewedMove| {
        audience.level >= Level::Hard
            && it.fault.as_ref().is_some_and(|it| it.stakes == Stakes::Win)
    };
    let is_missed = |&index: &usize| {
        (is_a_plain_miss(&moves[index]) || gave_up_a_win(&moves[index]))
            && story.number() != Some(skipped + index + 1)
    };
    let missed = own().rev().filter(is_missed).take(1);

    let mut moments: Vec<Moment> = Vec::new();
    for next in
        leading.into_iter().flatten().chain(good).chain(missed.map(moment(MomentKind::Missed)))
    {
        if moments.len() < MOST_MOMENTS && moments.iter().all(|it| it.number != next.number) {
            moments.push(next);
        }
    }
    moments
}

/// The loser's last plain fault that the winner then made use of.
fn ending(game: &Game, moves: &[ReviewedMove]) -> Option<usize> {
    let loser = game.board().outcome()?.winner()?.opponent();
    let was_punished = |index: usize| {
        let (reviewed, later) = (&moves[index], moves.len() - index - 1);
        let fault = reviewed.visible_fault().filter(|_| reviewed.player == loser)?;
        Some(match &fault.cause {
            Cause::MissedBlock(_) | Cause::LosingPop => later <= 1,
            Cause::AllowedWin(_) => later <= 1 && offers_a_fight(reviewed),
            Cause::AllowedPlan(plan) if matches!(plan.finish, Finish::Fork(_)) => {
                let first = moves.get(index + 1)?.merit.idea.clone();
                later <= plan.moves.len() + 2 && matches!(first, Idea::Begins(_))
            }
            Cause::AllowedShortWin(win) => later <= win.len(),
            _ => false,
        })
    };
    (0..moves.len()).rev().find(|&index| was_punished(index) == Some(true))
}

/// Whether the better move would have done more than put the end off.
fn offers_a_fight(reviewed: &ReviewedMove) -> bool {
    let assessment = &reviewed.assessment;
    assessment.stakes() != Stakes::LostAnyway || assessment.changes_the_pace(&reviewed.merit.board)
}

/// Between beginners, who is winning in theory means little beside how the game ended. And
/// whoever overlooks a four has been a beginner in that game.
fn is_lesson_of(ending: &ReviewedMove, Audience { level, reader, .. }: Audience) -> bool {
    let is_a_slip = ending.fault.as_ref().is_some_and(Fault::loses_at_once);
    // Two people have no level but the one that is assumed.
    let has_mattered = reader.is_none() || offers_a_fight(ending);
    level < Level::Medium || level < Level::Hard && is_a_slip && has_mattered
}

fn is_one_picture(plan: &Plan) -> bool {
    let is_plain = !plan.needs_a_map() && !plan.is_deep();
    is_plain && plan.makes_its_threats() && plan.moves.len() <= MOST_MOVES
}

fn is_a_plain_miss(reviewed: &ReviewedMove) -> bool {
    reviewed.visible_fault().is_some_and(|fault| match &fault.cause {
        _ if fault.stakes == Stakes::WonAnyway => false,
        Cause::MissedWin(_) | Cause::MissedShortWin(_) => true,
        Cause::MissedPlan(plan) => !plan.is_waiting() && is_one_picture(plan),
        _ => false,
    })
}

/// How much a good move is worth showing.
fn credit(game: &Game, reviewed: &ReviewedMove, reader: Option<Player>) -> Option<f32> {
    let (board, stakes) = (&reviewed.merit.board, reviewed.assessment.stakes());
    if reviewed.fault.is_some() || board.discs() == 0 || board.empty_cells() <= FEW_CELLS {
        return None;
    }
    let has_won = game.board().outcome() == Some(Outcome::Win(reviewed.player));
    let ends_on = |plan: &Plan| game.last_move().is_some_and(|it| plan.cells().contains(&it));
    let idea = match &reviewed.merit.idea {
        Idea::Begins(plan) if is_one_picture(plan) && has_won && ends_on(plan) => Some(3.0),
        Idea::Begins(plan) if is_one_picture(plan) => Some(1.5),
        Idea::Forces(_) | Idea::GoodSwap => Some(1.5),
        Idea::Stops(plan) if is_one_picture(plan) => {
            Some(if stakes == Stakes::LostAnyway { 0.5 } else { 1.5 })
        }
        // A block is routine, unless it is the reader's and was easy to overlook.
        Idea::Blocks { line, other_win: None } if reader.is_some() => {
            let is_in_a_gap =
                line.direction == Direction::Across && line.has_inside(reviewed.merit.cell()?);
            (line.direction.is_diagonal() || is_in_a_gap).then_some(0.2)
        }
        _ => None,
    };
    let in_the_middle = |it: Cell| board.size().off_centre(it.column()) <= 1;
    let is_obvious = is_opening(board) && reviewed.merit.cell().is_some_and(in_the_middle);
    let rarity = reviewed.is_only_move.then_some(if is_obvious { 0.3 } else { 1.8 });
    // Of the moves that carry out one plan, the first deserves the credit.
    let earliness = 1.0 / (board.discs() + 10) as f32;
    let credit = idea.into_iter().chain(rarity).reduce(|one, two| one + two)?;
    Some(credit + earliness + if has_won { 0.4 } else { 0.0 })
}
