//! PopOut, where positions come back and the exact solver's rules fail. `proof` finds wins of up to
//! some length, and the heuristic search estimates the rest.

mod arena;
mod proof;
#[cfg(test)]
mod tests;

pub use self::arena::{Arena, PopOutPosition};
use self::proof::{ProofSearch, Prover};
use super::budget::Budget;
use crate::rules::{Board, Move, Player};

/// Evaluates `$work` with `$arena` as the [`Arena`] of the narrowest bitboard that holds `$board`.
macro_rules! in_arena {
    ($board:expr, |$arena:ident| $work:expr) => {{
        use $crate::engine::any_line::AnyLine;
        use $crate::engine::bits::{Pair, U448};
        use $crate::engine::pop_out::Arena;
        use $crate::engine::shape::{AnySize, Standard};
        use $crate::rules::Rules;

        let rules = $board.rules();
        if rules == Rules::CLASSIC.with_pops() {
            let $arena = Arena::new(Standard, $board);
            $work
        } else if AnySize::<u64>::holds(rules.size()) {
            let $arena = Arena::new(AnyLine::<u64>::new(rules), $board);
            $work
        } else if AnySize::<Pair>::holds(rules.size()) {
            let $arena = Arena::new(AnyLine::<Pair>::new(rules), $board);
            $work
        } else {
            let $arena = Arena::new(AnyLine::<U448>::new(rules), $board);
            $work
        }
    }};
}
pub(super) use in_arena;

pub fn prover(board: &Board) -> Box<dyn Prover> {
    in_arena!(board, |arena| Box::new(ProofSearch::new(arena)))
}

/// How a game that is proven won goes on: the quickest win against the longest defence, as far as
/// `budget` allows.
pub fn winning_line(board: &Board, winner: Player, budget: &Budget) -> Vec<Move> {
    let (mut board, mut line) = (board.clone(), Vec::new());
    let best = |board: &Board| {
        if board.to_move() == winner {
            return board.winning_moves().next().or_else(|| prover(board).quickest_win(budget));
        }
        let (mut search, threat) = (prover(board), board.winning_drops(winner).next());
        let rank = |chosen: Move| {
            let blocks = threat.is_some_and(|cell| chosen == cell.column().into());
            Some((search.score_of(chosen, budget)?, blocks, chosen.dropped().is_some(), chosen))
        };
        let ranked: Vec<_> = board.legal_moves().map(rank).collect::<Option<_>>()?;
        ranked.into_iter().max_by_key(|it| (it.0, it.1, it.2)).map(|it| it.3)
    };
    while let Some(chosen) = best(&board).filter(|&it| board.play(it).is_ok()) {
        line.push(chosen);
    }
    line
}
