//! One query to the solver: picks the bitboard and the instructions, and runs the threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::bounds::Bounds;
use super::narrow::narrow;
use super::order::{Guide, Weights};
use super::position::Position;
use super::search::ExactSearch;
use super::table::Tables;
use super::team::Team;
use crate::engine::any_line::AnyLine;
use crate::engine::bits::{Bits, Pair, U448};
use crate::engine::budget::Budget;
use crate::engine::cpu::{self, Cpu, Fastest};
use crate::engine::shape::{AnySize, Shape, Standard};
use crate::rules::{Board, LineLength, Rules, Size};

/// Most queries are over in fewer nodes than starting a thread is worth.
const NODES_ALONE: u64 = 2_000;
/// The widest search goes 400 calls deep with some 20 KB in each, more than a thread has by default.
const STACK_BYTES: usize = 64 << 20;
/// A narrower one takes up to 7 KB for each move, and a main thread on Windows has 1 MB.
const CELLS_ON_ANY_STACK: usize = 64;

/// The board is unfinished, has no win in one, and has no moves but drops.
pub struct Query<'a> {
    pub board: &'a Board,
    pub window: Bounds,
    pub tables: &'a Tables,
    pub weights: &'a Weights,
    pub budget: &'a Budget,
    pub threads: usize,
    pub nodes: &'a AtomicU64,
}

impl Query<'_> {
    pub fn answer(&self) -> Option<i32> {
        let size = self.board.size();
        if !self.tables.claim(self.budget) {
            return None;
        }
        if self.board.rules() == Rules::CLASSIC {
            self.on_best_cpu::<_, 8>(Standard, || self.on::<_, _, 8>(Standard, cpu::Baseline))
        } else if self.board.rules().variant().line != LineLength::FOUR {
            self.for_any_line()
        } else if AnySize::<u64>::holds(size) {
            self.in_fewest_lanes(AnySize::<u64>::new(size))
        } else if AnySize::<Pair>::holds(size) {
            let any = AnySize::<Pair>::new(size);
            // The boards that clubs play on.
            match (size.rows(), size.columns()) {
                (6, ..=16) => self.in_vectors::<_, 16>(AnySize::<Pair, 6>::new(size), any),
                (8, 9..) => self.in_vectors::<_, 16>(AnySize::<Pair, 8>::new(size), any),
                (9, 9..) => self.in_vectors::<_, 16>(AnySize::<Pair, 9>::new(size), any),
                _ => self.in_fewest_lanes(any),
            }
        } else {
            self.on::<_, _, { Size::MAX }>(AnySize::<U448>::new(size), cpu::Baseline)
        }
    }

    fn for_any_line(&self) -> Option<i32> {
        let rules = self.board.rules();
        if AnySize::<u64>::holds(rules.size()) {
            self.on::<_, _, { Size::MAX }>(AnyLine::<u64>::new(rules), Fastest::detect())
        } else if AnySize::<Pair>::holds(rules.size()) {
            self.on::<_, _, { Size::MAX }>(AnyLine::<Pair>::new(rules), cpu::Baseline)
        } else {
            self.on::<_, _, { Size::MAX }>(AnyLine::<U448>::new(rules), cpu::Baseline)
        }
    }

    fn in_fewest_lanes(&self, shape: impl Shape) -> Option<i32> {
        match shape.size().columns() {
            ..=8 => self.in_vectors::<_, 8>(shape, shape),
            9..=16 => self.in_vectors::<_, 16>(shape, shape),
            _ => self.on::<_, _, { Size::MAX }>(shape, cpu::Baseline),
        }
    }

    /// Each copy of the search adds 100 KB, so the few x86 processors without AVX2 share the most general one.
    fn in_vectors<S: Shape, const LANES: usize>(
        &self,
        shape: S,
        general: impl Shape,
    ) -> Option<i32> {
        self.on_best_cpu::<S, LANES>(shape, || {
            if cfg!(target_arch = "x86_64") {
                self.on::<_, _, { Size::MAX }>(general, cpu::Baseline)
            } else {
                self.on::<S, _, LANES>(shape, cpu::Baseline)
            }
        })
    }

    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(unused_variables, reason = "it has only the baseline")
    )]
    fn on_best_cpu<S: Shape, const LANES: usize>(
        &self,
        shape: S,
        on_baseline: impl FnOnce() -> Option<i32>,
    ) -> Option<i32> {
        match Fastest::detect() {
            #[cfg(target_arch = "x86_64")]
            Fastest::Avx512(cpu) => self.on::<S, _, LANES>(shape, cpu),
            #[cfg(target_arch = "x86_64")]
            Fastest::Avx2(cpu) => self.on::<S, _, LANES>(shape, cpu),
            Fastest::Baseline => on_baseline(),
        }
    }

    pub fn on<S: Shape, C: Cpu, const LANES: usize>(&self, shape: S, cpu: C) -> Option<i32> {
        let position = Position::of(&shape, self.board);
        let possible =
            Bounds { lower: -shape.win(position.discs + 1), upper: shape.win(position.discs + 2) };
        let answer = OnceLock::new();
        let work = |team: &Team| {
            let mut search = ExactSearch::<S, C, LANES> {
                shape,
                cpu,
                tables: self.tables,
                weights: self.weights,
                guide: Guide::new(),
                member: team.member(),
            };
            if let Ok(score) =
                narrow(possible, self.window, |target| search.bound(&position, target))
            {
                answer.get_or_init(|| score);
            }
            team.finish();
            self.nodes.fetch_add(search.member.nodes(), Ordering::Relaxed);
        };

        let fits_this_stack =
            S::Bits::WORDS <= Pair::WORDS && self.board.empty_cells() <= CELLS_ON_ANY_STACK;
        if fits_this_stack {
            let alone =
                if self.threads > 1 { &self.budget.with_nodes(NODES_ALONE) } else { self.budget };
            work(&Team::new(alone, 1));
            if self.threads == 1 || answer.get().is_some() {
                return answer.into_inner();
            }
        }
        let team = Team::new(self.budget, self.threads);
        thread::scope(|scope| {
            let spawn = |_: &usize| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, || work(&team))
                    .is_ok()
            };
            let started = (usize::from(fits_this_stack)..self.threads).filter(spawn).count();
            if fits_this_stack || started == 0 {
                work(&team);
            }
        });
        answer.into_inner()
    }
}
