//! The positions that the search has met, and what it makes of each.
//!
//! A position that is reached in two ways has one node. So a node does not add up what was found
//! below it, but works its value out afresh from those of its children.

use std::collections::HashMap;
use std::ops::Range;

use crate::engine::columns::Columns;
use crate::engine::network::{Choices, NetworkInput, NetworkOutput};

/// How much the search tries moves that the network likes, beside those that have done well.
const CURIOSITY: f32 = 1.8;
/// How much less values vary where one side is far ahead than in an even game.
const CALM_WHEN_AHEAD: f32 = 0.85;
/// A move not yet tried is taken to be this much worse than its position.
const DOUBT: f32 = 0.2;
/// The most visited move counts for more than its share of the visits, as it is the one that would be played.
const FAVOUR: f32 = 0.3;
/// The network's values stay this far inside those of a decided game.
const SUREST: f32 = 0.998;
/// A decided game's value goes beyond 1 by this much for each cell that it leaves empty.
const HASTE: f32 = 1.0 / 4096.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    /// Stands at the end of an edge that has not been tried.
    pub const UNTRIED: Self = Self(0);
}

/// Values are for side 0, from -1 for a loss to 1 for a win.
#[derive(Clone, Copy)]
pub struct Node {
    pub value: f32,
    /// What the network said.
    first_value: f32,
    /// 1 if side 0 is to move, or else -1.
    pub sign: f32,
    pub visits: u32,
    first_edge: u32,
    /// The moves that do not lose at once. Each has an edge.
    pub moves: Columns,
    pub is_decided: bool,
}

impl Node {
    #[inline(always)]
    pub fn edges(&self) -> Range<usize> {
        self.first_edge as usize..self.first_edge as usize + self.moves.len()
    }
}

/// A move, with the forced ones that follow it.
#[derive(Clone, Copy)]
pub struct Edge {
    /// How likely the network thinks it to be the best.
    pub prior: f32,
    pub visits: u32,
    pub child: NodeId,
}

pub struct Graph {
    nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    by_hash: HashMap<u64, NodeId>,
}

impl Graph {
    pub fn new() -> Self {
        let untried = Node {
            value: 0.0,
            first_value: 0.0,
            sign: 1.0,
            visits: 0,
            first_edge: 0,
            moves: Columns(0),
            is_decided: false,
        };
        Self { nodes: vec![untried], edges: Vec::new(), by_hash: HashMap::new() }
    }

    /// Only the positions that `root` leads to.
    pub fn below(self, root: &NetworkInput) -> Self {
        let Some(&root) = self.by_hash.get(&root.hash) else { return Self::new() };
        let (mut kept, mut new_ids) = (Self::new(), vec![NodeId::UNTRIED; self.nodes.len()]);
        let mut keep = |id: NodeId, nodes: &mut Vec<Node>| {
            let new_id = &mut new_ids[id.0 as usize];
            if id != NodeId::UNTRIED && *new_id == NodeId::UNTRIED {
                *new_id = NodeId(nodes.len() as u32);
                nodes.push(*self.node(id));
            }
            *new_id
        };
        keep(root, &mut kept.nodes);
        let mut index = 1;
        while let Some(node) = kept.nodes.get_mut(index) {
            let edges = &self.edges[node.edges()];
            (node.first_edge, index) = (kept.edges.len() as u32, index + 1);
            for &edge in edges {
                kept.edges.push(Edge { child: keep(edge.child, &mut kept.nodes), ..edge });
            }
        }
        let renamed = self.by_hash.into_iter().map(|(hash, id)| (hash, new_ids[id.0 as usize]));
        kept.by_hash.reserve(kept.nodes.len());
        kept.by_hash.extend(renamed.filter(|it| it.1 != NodeId::UNTRIED));
        kept
    }

    #[inline(always)]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    /// `evaluate` is called only for a new position.
    #[inline(always)]
    pub fn node_of(
        &mut self,
        input: &NetworkInput,
        evaluate: impl FnOnce() -> NetworkOutput,
    ) -> NodeId {
        let new = NodeId(self.nodes.len() as u32);
        let id = *self.by_hash.entry(input.hash).or_insert(new);
        if id != new {
            return id;
        }
        let (Choices { wins, safe }, first_edge) = (input.choices(), self.edges.len() as u32);
        // Only the root can have a win in one, and that needs no search.
        let moves = Columns(safe.0 & !wins.0);
        let for_the_mover = match (moves.len(), input.empty_cells) {
            (_, 0) => 0.0,
            (0, empty) => -1.0 - HASTE * empty as f32,
            _ => {
                let output = evaluate();
                let priors = output.priors(moves);
                let edge =
                    |column| Edge { prior: priors[column], visits: 0, child: NodeId::UNTRIED };
                self.edges.extend(moves.map(edge));
                SUREST * (2.0 * output.chances() - 1.0)
            }
        };
        let sign = if input.side() == 0 { 1.0 } else { -1.0 };
        let (value, is_decided) = (sign * for_the_mover, moves.len() == 0);
        self.nodes.push(Node {
            value,
            first_value: value,
            sign,
            visits: 1,
            first_edge,
            moves,
            is_decided,
        });
        id
    }

    /// The edge that most deserves the next visit, and its column. The node is not decided.
    #[inline(always)]
    pub fn most_promising(&self, id: NodeId) -> (usize, usize) {
        let node = self.node(id);
        let spread = 1.0 - CALM_WHEN_AHEAD * node.value * node.value;
        let curiosity = CURIOSITY * spread * (node.visits as f32).sqrt();
        let (mut best, mut most) = ((0, 0), f32::MIN);
        for (index, column) in node.edges().zip(node.moves) {
            let edge = self.edges[index];
            let child = self.node(edge.child);
            let value = match edge.child {
                NodeId::UNTRIED => node.sign * node.value - DOUBT * spread,
                _ => node.sign * child.value,
            };
            let promise = match child.is_decided {
                true => 1000.0 * value,
                false => value + curiosity * edge.prior / (1 + edge.visits) as f32,
            };
            if promise > most {
                (best, most) = ((index, column), promise);
            }
        }
        best
    }

    /// Counts a visit that went through one of the node's edges.
    #[inline(always)]
    pub fn update(&mut self, id: NodeId, edge: usize) {
        self.edges[edge].visits += 1;
        let node = *self.node(id);
        let (mut sum, mut weights) = (node.first_value, 1.0);
        let (mut secured, mut is_exhausted) = (f32::MIN, true);
        for edge in &self.edges[node.edges()] {
            let (child, visits) = (self.node(edge.child), edge.visits as f32);
            is_exhausted &= child.is_decided;
            if child.is_decided {
                secured = secured.max(node.sign * child.value);
            }
            // Nobody would play a move that is known to lose.
            if node.sign * child.value > -1.0 {
                let weight = visits * (1.0 + FAVOUR * visits.sqrt());
                (sum, weights) = (sum + weight * child.value, weights + weight);
            }
        }
        let is_decided = is_exhausted || secured > 0.0;
        let value = if is_decided { secured } else { secured.max(node.sign * sum / weights) };
        self.nodes[id.0 as usize] =
            Node { value: node.sign * value, visits: node.visits + 1, is_decided, ..node };
    }
}
