//! Games that the computer plays against itself, to measure levels and to find puzzles.

use std::time::Duration;

use fastrand::Rng;

use super::reply::reply;
use crate::engine::{Budget, Level, Solver};
use crate::rules::{Board, Game, Move, Outcome, PerPlayer, Player, Size};
use crate::session::{Effect, Event, Seat, Session, Turn};

/// Far more than any level needs, so that a seed repeats its game.
const THINKING_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub enum Sparrer {
    Level(Level),
    /// Stands in for a person: wins if it can, blocks if it must, and otherwise moves at random.
    Novice,
}

fn novices_move(board: &Board, rng: &mut Rng) -> Option<Move> {
    let mut urgent =
        board.winning_drops(board.to_move()).chain(board.winning_drops(board.to_move().opponent()));
    let column = urgent.next().map(|cell| cell.column());
    column.or_else(|| rng.choice(board.open_columns().collect::<Vec<_>>())).map(Move::Drop)
}

/// A whole game on the standard board between player 1 and player 2, who starts if `seed` is odd.
pub fn play(players: [Sparrer; 2], seed: u64, solver: &Solver) -> Game {
    let game = Game::new(Size::STANDARD, Player::BOTH[seed as usize % 2]);
    play_on(game, players, (seed, THINKING_TIME), solver)
}

/// To the end of `game`, with so much time for each move.
pub fn play_on(
    game: Game,
    players: [Sparrer; 2],
    (seed, time): (u64, Duration),
    solver: &Solver,
) -> Game {
    let seats = players.map(|player| match player {
        Sparrer::Level(level) => Seat::Computer(level),
        Sparrer::Novice => Seat::default(),
    });
    let (mut session, mut rng) = (Session::practice(game, PerPlayer(seats)), Rng::with_seed(seed));
    let (mut next, mut now) = (Some(Event::Begin), Duration::ZERO);
    while let Some(event) = next {
        now += THINKING_TIME;
        let effects = session.handle(event, now);
        next = if session.turn() == Turn::Keyboard {
            novices_move(session.game().board(), &mut rng).map(Event::Move)
        } else {
            effects.iter().find_map(|effect| {
                let Effect::Prompt(prompt) = effect else { return None };
                reply(prompt, rng.u64(..), time, solver, &Budget::default()).map(Event::Reply)
            })
        };
    }
    session.game().clone()
}

/// Player 1's share of the points over `games`, a draw counting half.
pub fn share(players: [Sparrer; 2], games: u64, solver: &Solver) -> f64 {
    let points = |seed| match play(players, seed, solver).outcome() {
        Some(Outcome::Win(Player::One)) => 1.0,
        Some(Outcome::Win(Player::Two)) => 0.0,
        _ => 0.5,
    };
    (0..games).map(points).sum::<f64>() / games as f64
}
