//! The network's search, for drops and lines of four. Each visit goes down the most promising line
//! to one new position, and asks the network about it.
//!
//! A position is worth a weighted mean of its moves, in which the network's errors largely cancel.
//! Minimax would seek them out.

mod graph;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use fastrand::Rng;

use self::graph::{Graph, NodeId};
use super::budget::Budget;
use super::cpu::{Cpu, Fastest};
use super::network::{NetworkInput, NeuralNetwork, Played};
use super::score::{Prospect, Score};
use crate::rules::{Board, Column, LineLength, Size};

/// With their nodes, these take up to 160 MB. The search ends there.
const MOST_EDGES: usize = 8_000_000;
const VISITS_BETWEEN_CHECKS: u64 = 16;
/// How far off the value of a move with one visit may be.
const UNCERTAINTY: f32 = 1.0;
/// Chances this far apart can look alike to Master, so that games differ.
const NOISE: f32 = 0.01;

pub struct BestFirst<'a> {
    network: &'a NeuralNetwork,
    graph: Graph,
    root: NodeId,
    /// The line of the present visit.
    path: Vec<Step>,
    /// Stays where the last new position was, since the next is mostly near it.
    input: NetworkInput,
    /// The moves from the root to `input`, each with the edge that it belongs to.
    played: Vec<(usize, Played)>,
}

#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    edge: usize,
    column: usize,
}

/// What the search makes of a move that does not lose at once.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub column: usize,
    /// For the player who makes it. They lie beyond 0 or 1 in a decided game, the more the sooner it ends.
    pub chances: f32,
    /// The least that they are likely to be.
    pub assured: f32,
    pub visits: u32,
    /// Once every line has been followed to its end.
    pub result: Option<Prospect>,
}

/// What the search for one move has found of the positions after it, for the next to begin with.
#[derive(Default)]
pub struct Foresight(Mutex<Option<(Size, Graph)>>);

impl Foresight {
    /// The move that looks best when `budget` is spent. `None` if the network does not know the rules,
    /// or if every move loses at once.
    pub fn best_move(&self, board: &Board, budget: &Budget, rng: &mut Rng) -> Option<Column> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let input = is_known(board).then(|| NetworkInput::of(board))?;
        let earlier = kept().take().filter(|(size, _)| *size == board.size());
        let graph = earlier.map_or_else(Graph::new, |(_, graph)| graph.below(&input));
        let mut search = BestFirst::in_graph(graph, NeuralNetwork::trained(), input);
        if search.findings().count() > 1 {
            search.search(budget);
        }
        let with_noise = |it: Finding| {
            let noise = 4.0 * NOISE * it.assured * (1.0 - it.assured).max(0.0) * rng.f32();
            (it.column, if it.result.is_some() { it.assured } else { it.assured + noise })
        };
        let (column, _) = search.findings().map(with_noise).max_by(|a, b| a.1.total_cmp(&b.1))?;
        *kept() = Some((board.size(), search.graph));
        Column::from_index(column)
    }
}

/// Whether the network knows the rules.
fn is_known(board: &Board) -> bool {
    !board.rules().has_pops() && board.rules().variant().line == LineLength::FOUR
}

impl<'a> BestFirst<'a> {
    /// `None` under rules that the network does not know.
    pub fn of(board: &Board) -> Option<Self> {
        is_known(board).then(|| Self::new(NeuralNetwork::trained(), NetworkInput::of(board)))
    }

    /// It leaves out any win in one.
    pub fn new(network: &'a NeuralNetwork, input: NetworkInput) -> Self {
        Self::in_graph(Graph::new(), network, input)
    }

    fn in_graph(mut graph: Graph, network: &'a NeuralNetwork, input: NetworkInput) -> Self {
        let root = graph.node_of(&input, || network.evaluate(&input));
        Self { network, graph, root, path: Vec::new(), input, played: Vec::new() }
    }

    /// Searches until `budget` is spent, or the result is known. It counts visits as nodes.
    pub fn search(&mut self, budget: &Budget) {
        self.visit_while(budget, |search| {
            let is_open = !search.graph.node(search.root).is_decided;
            is_open.then(|| search.graph.most_promising(search.root))
        });
    }

    /// The same for one move, until it has had so many `visits`. `None` if it wins or loses at once.
    pub fn search_move(&mut self, column: usize, visits: u32, budget: &Budget) -> Option<Finding> {
        let root = *self.graph.node(self.root);
        let (edge, _) = root.edges().zip(root.moves).find(|&(_, it)| it == column)?;
        self.visit_while(budget, |search| {
            let finding = search.finding(edge, column);
            (finding.visits < visits && finding.result.is_none()).then_some((edge, column))
        });
        Some(self.finding(edge, column))
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let root = self.graph.node(self.root);
        root.edges().zip(root.moves).map(|(edge, column)| self.finding(edge, column))
    }

    /// `None` if every move loses at once.
    #[cfg(any(test, feature = "maintain"))]
    pub fn best(&self) -> Option<Finding> {
        self.findings().max_by(|one, other| one.assured.total_cmp(&other.assured))
    }

    fn finding(&self, edge: usize, column: usize) -> Finding {
        let edge = self.graph.edges[edge];
        let (root, child) = (self.graph.node(self.root), self.graph.node(edge.child));
        let chances = f32::midpoint(1.0, root.sign * child.value);
        let assured = match (child.is_decided, edge.visits) {
            (true, _) => chances,
            (false, 0) => 0.0,
            // Near a loss, the same doubt about the odds is less doubt about the chances.
            (false, visits) => {
                let odds =
                    chances / (1.0 - chances) * (-2.0 * UNCERTAINTY / (visits as f32).sqrt()).exp();
                odds / (1.0 + odds)
            }
        };
        let result = child.is_decided.then(|| Score((root.sign * child.value) as i32).prospect());
        Finding { column, chances, assured, visits: edge.visits, result }
    }

    /// `next` gives the edge of the root for each visit, with its column.
    fn visit_while(&mut self, budget: &Budget, next: impl Fn(&Self) -> Option<(usize, usize)>) {
        Fastest::detect().run(
            #[inline(always)]
            || {
                let mut visits = 0;
                while self.graph.edges.len() < MOST_EDGES
                    && let Some((edge, column)) = next(self)
                {
                    self.visit(Step { node: self.root, edge, column });
                    visits += 1;
                    if visits % VISITS_BETWEEN_CHECKS == 0 && budget.is_spent(visits) {
                        break;
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn visit(&mut self, mut step: Step) {
        self.path.clear();
        loop {
            self.path.push(step);
            let edge = self.graph.edges[step.edge];
            if edge.child == NodeId::UNTRIED {
                self.follow_the_path();
                self.graph.edges[step.edge].child = self.node_of_the_input();
                break;
            }
            // What was found there on another way is news enough.
            let child = self.graph.node(edge.child);
            if child.is_decided || child.visits > edge.visits {
                break;
            }
            let (next, column) = self.graph.most_promising(edge.child);
            step = Step { node: edge.child, edge: next, column };
        }
        for step in self.path.iter().rev() {
            self.graph.update(step.node, step.edge);
        }
    }

    #[inline(always)]
    fn node_of_the_input(&mut self) -> NodeId {
        self.graph.node_of(
            &self.input,
            #[inline(always)]
            || self.network.evaluate(&self.input),
        )
    }

    #[inline(always)]
    fn follow_the_path(&mut self) {
        let edges = self.played.chunk_by(|one, other| one.0 == other.0);
        let shared = edges.zip(&self.path).take_while(|(moves, step)| moves[0].0 == step.edge);
        let (steps, moves) = shared.fold((0, 0), |sum, (it, _)| (sum.0 + 1, sum.1 + it.len()));
        self.take_back_to(moves);
        for step in &self.path[steps..] {
            let mut column = step.column;
            loop {
                self.played.push((step.edge, self.input.play(column)));
                let mut replies = self.input.choices().safe;
                let (Some(forced), None) = (replies.next(), replies.next()) else { break };
                column = forced;
            }
        }
    }

    #[inline(always)]
    fn take_back_to(&mut self, moves: usize) {
        for (_, played) in self.played.drain(moves..).rev() {
            self.input.take_back(played);
        }
    }

    /// Moves the root on by a move that does not lose at once, and keeps what has been found.
    #[cfg(any(test, feature = "maintain"))]
    pub fn play(&mut self, column: usize) {
        self.take_back_to(0);
        self.input.play(column);
        self.root = self.node_of_the_input();
    }
}
