//! Teaches the network by playing it against itself. It starts from nothing but the rules.

mod adam;
mod gradient;
mod self_play;

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;

use self::adam::Adam;
pub use self::gradient::CrossEntropy;
use self::self_play::PlayedGame;
use super::cpu::{Cpu, Fastest};
use super::network::layout::{CARRY, Head};
use super::network::{NetworkInput, NeuralNetwork, Vector};
use crate::rules::Size;

const REMEMBERED_GAMES: usize = 40_000;
const GAMES_PER_ROUND: usize = 8;
/// Of positions, for each step.
const BATCH: usize = 256;

/// A stretch of training, over which the rate of learning falls evenly.
struct TrainingStage {
    rounds: usize,
    /// For each move of a game.
    nodes: u64,
    /// Of learning, in each round.
    steps: usize,
    rates: (f32, f32),
}

/// Quick games teach the rules, and careful ones the rest.
const STAGES: [TrainingStage; 3] = [
    TrainingStage { rounds: 8_000, nodes: 30, steps: 2, rates: (0.003, 0.001) },
    TrainingStage { rounds: 36_000, nodes: 120, steps: 6, rates: (0.002, 0.0002) },
    TrainingStage { rounds: 15_000, nodes: 160, steps: 10, rates: (0.001, 0.00003) },
];

pub struct Trainer {
    network: NeuralNetwork,
    gradient: NeuralNetwork,
    adam: Adam,
    games: VecDeque<PlayedGame>,
    empty_inputs: HashMap<Size, NetworkInput>,
    rng: Rng,
}

impl Trainer {
    pub const ROUNDS: usize = STAGES[0].rounds + STAGES[1].rounds + STAGES[2].rounds;

    /// Goes on from stored `weights`, or starts with random ones.
    pub fn new(weights: Option<&[u8]>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let network = weights.map_or_else(|| random_network(&mut rng), NeuralNetwork::from_bytes);
        Self {
            network,
            gradient: NeuralNetwork::zero(),
            adam: Adam::new(),
            games: VecDeque::new(),
            empty_inputs: HashMap::new(),
            rng,
        }
    }

    pub fn weights(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    /// One of the `ROUNDS`: plays a few games, and learns from the latest thousands.
    pub fn round(&mut self, number: usize) -> CrossEntropy {
        let (mut stage, mut done) = (0, number);
        while done >= STAGES[stage].rounds {
            (stage, done) = (stage + 1, done - STAGES[stage].rounds);
        }
        let TrainingStage { rounds, nodes, steps, rates: (first, last) } = STAGES[stage];
        let rate = first + (last - first) * done as f32 / rounds as f32;
        for _ in 0..GAMES_PER_ROUND {
            let size = self_play::some_size(&mut self.rng);
            let empty = self.empty_inputs.entry(size).or_insert_with(|| NetworkInput::empty(size));
            self.games.truncate(REMEMBERED_GAMES - 1);
            self.games.push_front(self_play::play(&self.network, empty, nodes, &mut self.rng));
        }
        // Too few games would be learnt by heart.
        let rate = rate * (self.games.len() as f32 / 4_000.0).min(1.0);
        let mut mean = CrossEntropy::default();
        Fastest::detect().run(
            #[inline(always)]
            || {
                for _ in 0..steps {
                    let mut positions = 0;
                    while positions < BATCH {
                        let Some(error) = self.learn_a_position() else { continue };
                        positions += 1;
                        mean.chances += error.chances / (steps * BATCH) as f32;
                        mean.best_column += error.best_column / (steps * BATCH) as f32;
                    }
                    self.adam.step(&mut self.network, &mut self.gradient, rate);
                }
            },
        );
        mean
    }

    #[inline(always)]
    fn learn_a_position(&mut self) -> Option<CrossEntropy> {
        let game = &self.games[self.rng.usize(..self.games.len())];
        // A short game has less to teach.
        let (moves, rest) =
            game.moves.split_at_checked(self.rng.usize(..game.moves.len().max(48)))?;
        let (target, mut input) = (rest.first()?.1?, self.empty_inputs.get(&game.size)?.clone());
        for &(column, _) in moves {
            input.play(column.into());
        }
        Some(gradient::add(&self.network, &input, target, &mut self.gradient))
    }
}

fn random_network(rng: &mut Rng) -> NeuralNetwork {
    let mut network = NeuralNetwork::zero();
    let mut random = |most: f32| Vector(std::array::from_fn(|_| most * (2.0 * rng.f32() - 1.0)));
    network.vectors.fill_with(|| random(0.03));
    network.vectors[CARRY] = random(0.8);
    for head in [0, 1].map(Head::of) {
        network.vectors[head.hidden..][..super::network::WIDTH].fill_with(|| random(0.15));
        network.vectors[head.output] = random(0.15);
    }
    network
}
