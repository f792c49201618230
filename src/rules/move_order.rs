//! An order in which two players, taking turns, could have built some stacks of discs.
//!
//! No quick test is known, so this is a depth-first search. Its good guesses carry it straight
//! through most boards, and restarts get it out of an early bad one.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Column, Player};

/// More than the standard board has ways to be partly filled, so there the search never gives up.
const MOST_DEAD_ENDS: usize = 500_000;
/// Each restart gets a little more.
const FIRST_ALLOWANCE: usize = 200;
const BITS_PER_STACK: usize = 5;

pub enum Search {
    Found(Vec<Column>),
    Impossible,
    GaveUp,
}

/// The discs of `first` must be as many as the other player's, or one more.
pub fn find(stacks: &[Vec<Player>], first: Player) -> Search {
    let discs: usize = stacks.iter().map(Vec::len).sum();
    let last = if discs % 2 == 1 { first } else { first.opponent() };
    let upside_down = stacks.iter().map(|stack| stack.iter().rev().copied().collect());
    // What is impossible at one end of a game shows at once from that end, and hardly ever from the other.
    let mut forwards = Dealer::new(stacks.to_vec(), first);
    let mut backwards = Dealer::new(upside_down.collect(), last);
    for round in 0.. {
        match forwards.deal(round) {
            Search::GaveUp => {}
            decided => return decided,
        }
        match backwards.deal(round) {
            Search::Found(order) => return Search::Found(order.into_iter().rev().collect()),
            Search::Impossible => return Search::Impossible,
            Search::GaveUp if backwards.dead_ends.len() > MOST_DEAD_ENDS => break,
            Search::GaveUp => {}
        }
    }
    Search::GaveUp
}

/// Takes discs from the front of the stacks, for each player in turn.
struct Dealer {
    stacks: Vec<Vec<Player>>,
    first: Player,
    /// As [`Taken`]s.
    dead_ends: HashSet<u128>,
    round: usize,
    allowance: usize,
}

/// How many discs have left each stack.
#[derive(Clone, Copy)]
struct Taken(u128);

impl Taken {
    fn of(self, stack: usize) -> usize {
        (self.0 >> (BITS_PER_STACK * stack)) as usize % (1 << BITS_PER_STACK)
    }

    fn and_one_of(self, stack: usize) -> Self {
        Self(self.0 + (1 << (BITS_PER_STACK * stack)))
    }
}

impl Dealer {
    fn new(stacks: Vec<Vec<Player>>, first: Player) -> Self {
        Self { stacks, first, dead_ends: HashSet::new(), round: 0, allowance: 0 }
    }

    fn deal(&mut self, round: usize) -> Search {
        (self.round, self.allowance) = (round, FIRST_ALLOWANCE * (round + 1));
        match self.deal_from(Taken(0), self.first) {
            Search::Found(order) => Search::Found(order.into_iter().rev().collect()),
            other => other,
        }
    }

    /// An order that is found comes last move first.
    fn deal_from(&mut self, taken: Taken, mover: Player) -> Search {
        let rest = |stack: usize| &self.stacks[stack][taken.of(stack)..];
        let stacks = 0..self.stacks.len();
        if stacks.clone().all(|stack| rest(stack).is_empty()) {
            return Search::Found(Vec::new());
        }
        let is_open = |&stack: &usize| {
            rest(stack).first() == Some(&mover)
                && !self.dead_ends.contains(&taken.and_one_of(stack).0)
        };
        let mut choices: Vec<usize> = stacks.filter(is_open).collect();
        choices
            .sort_by_cached_key(|&stack| Reverse(urgency(rest(stack)) + self.noise(taken, stack)));
        for stack in choices {
            match self.deal_from(taken.and_one_of(stack), mover.opponent()) {
                Search::Found(mut order) => {
                    order.extend(Column::from_index(stack));
                    return Search::Found(order);
                }
                Search::GaveUp => return Search::GaveUp,
                Search::Impossible => {}
            }
        }
        self.dead_ends.insert(taken.0);
        self.allowance = self.allowance.saturating_sub(1);
        if self.allowance > 0 || taken.0 == 0 { Search::Impossible } else { Search::GaveUp }
    }

    /// None in the first round.
    fn noise(&self, taken: Taken, stack: usize) -> usize {
        let mut hasher = DefaultHasher::new();
        (self.round, taken.0, stack).hash(&mut hasher);
        (hasher.finish() % (1 + 2 * (self.round % 8) as u64)) as usize
    }
}

/// Two discs of one player in a row need a move elsewhere between them, so they must not be left to the last.
fn urgency(rest: &[Player]) -> usize {
    4 * rest.array_windows().filter(|[lower, upper]| lower == upper).count() + rest.len().min(2)
}
