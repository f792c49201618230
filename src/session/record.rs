//! What lasts of a game: who played it, its moves, and how it counts.

use chrono::{DateTime, Utc};
use fastrand::Rng;

use super::{Exchange, Friend, MatchLength, Name, Seat, Study};
use crate::rules::{Ending, Game, Outcome, PerPlayer, Player, Rules, Variant};

/// Also the name of the game's file. New ones never come from a player's text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

impl GameId {
    pub fn draw(started: DateTime<Utc>, rng: &mut Rng) -> Self {
        Self(format!("{}-{:08x}", started.format("%Y%m%d-%H%M%S"), rng.u32(..)))
    }

    /// `None` unless it can only name a file in the folder of games.
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain =
            !text.is_empty() && !text.starts_with('.') && !text.contains(['/', '\\', ':']);
        is_plain.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a game's result goes into the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// It was not played here from its first move, and nobody has said that it is theirs.
    Never,
    WhenOver,
    /// With how it first ended, unless it was stored before games kept that.
    Done(Option<FirstEnding>),
}

/// It decides the result, whatever is taken back afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstEnding {
    pub ending: Ending,
    pub is_helped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub game: Game,
    pub seats: PerPlayer<Seat>,
    pub title: Name,
    pub started: DateTime<Utc>,
    /// Wins in the games before this one, across "Play again".
    pub earlier_wins: PerPlayer<u16>,
    pub match_length: MatchLength,
    /// Undo, a hint or analysis was used.
    pub is_helped: bool,
    pub counting: Counting,
    /// In a study, `game` is the main line.
    pub study: Option<Box<Study>>,
    /// In the latest game with a friend on another computer.
    pub remote: Option<Box<Remote>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    pub pairing: PairingId,
    pub exchange: Exchange,
}

/// Names the file with the secrets by which two friends know each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairingId(pub u64);

/// A change to a record that leaves its moves alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    Title(Name),
    Help,
    /// The next game with the same friend has begun.
    Superseded,
}

/// A line in the log of results. It outlives its game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    pub seats: PerPlayer<Seat>,
    pub outcome: Outcome,
    pub is_helped: bool,
    /// Unknown for a result of format version 1 whose game is gone.
    pub circumstances: Option<Circumstances>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circumstances {
    pub started: DateTime<Utc>,
    pub rules: Rules,
    pub is_timed: bool,
    pub first: Player,
    pub ending: Ending,
}

impl Circumstances {
    /// Four in a row on a board of any size, with no clock.
    pub fn is_usual(&self) -> bool {
        self.rules.variant() == Variant::USUAL && !self.is_timed
    }
}

impl Record {
    /// A game that stays out of the statistics.
    pub fn new(game: Game, seats: PerPlayer<Seat>, started: DateTime<Utc>, rng: &mut Rng) -> Self {
        Self {
            id: GameId::draw(started, rng),
            game,
            seats,
            title: Name::default(),
            started,
            earlier_wins: PerPlayer::default(),
            match_length: MatchLength::default(),
            is_helped: false,
            counting: Counting::Never,
            study: None,
            remote: None,
        }
    }

    /// The game with nothing undone.
    pub fn at_end(&self) -> Self {
        Self { game: self.game.at_end(), ..self.clone() }
    }

    /// Whether there is nothing in it to keep.
    pub fn is_blank(&self) -> bool {
        let has_a_match_score = self.match_length.wins().is_some() && self.wins().0 != [0, 0];
        self.game.history().is_empty()
            && !has_a_match_score
            && self.study.is_none()
            && self.remote.is_none()
    }

    /// The side that is played on another computer.
    pub fn friends_side(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.seats[player].friend().is_some())
    }

    /// Whether there is more to play with a friend, or to tell them.
    pub fn has_more_for_its_friend(&self) -> bool {
        self.remote.as_deref().is_some_and(|remote| {
            !self.is_finished() || !remote.exchange.is_delivered || self.is_in_open_match()
        })
    }

    /// Or else an answer is awaited.
    pub fn needs_its_friend(&self) -> bool {
        self.has_more_for_its_friend()
            || self.remote.as_deref().is_some_and(|it| it.exchange.awaited(&self.game).is_some())
    }

    /// No help may be had against a friend until the game is over.
    pub fn bars_help(&self) -> bool {
        self.remote.is_some() && !self.is_finished()
    }

    /// As it may leave this computer, or come to it: a game between two people.
    pub fn detached(self) -> Self {
        let seat =
            |seat: Seat| seat.friend().map(|it| Seat::Person(it.name.clone())).unwrap_or(seat);
        Self { seats: PerPlayer(self.seats.0.map(seat)), remote: None, ..self }
    }

    /// As a game that `name` has played on `side` somewhere else. Once over, it counts like one against a friend.
    pub fn played_elsewhere(mut self, name: Name, side: Player, opponent: Name) -> Self {
        self.seats[side] = Seat::Person(name);
        self.seats[side.opponent()] = if self.is_finished() {
            self.counting = Counting::WhenOver;
            Seat::Friend(Friend { name: opponent, symbol: String::new() })
        } else {
            Seat::Person(opponent)
        };
        self.count();
        Self { study: None, ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.game.final_ending().is_some()
    }

    /// By quitting, by letting the clock run out, or for a draw.
    pub fn is_given_up(&self) -> bool {
        self.game.final_ending().is_some_and(Ending::is_off_the_board)
    }

    /// The running score, this game included.
    pub fn wins(&self) -> PerPlayer<u16> {
        let outcome = self.game.final_ending().map(Ending::outcome);
        PerPlayer::from_fn(|player| {
            self.earlier_wins[player]
                .saturating_add(u16::from(outcome == Some(Outcome::Win(player))))
        })
    }

    /// Who has won the match with this game.
    pub fn match_winner(&self) -> Option<Player> {
        let needed = self.match_length.wins()?;
        Player::BOTH.into_iter().find(|&player| self.wins()[player] >= needed)
    }

    /// Whether it belongs to a match that nobody has won yet.
    pub fn is_in_open_match(&self) -> bool {
        self.match_length.wins().is_some() && self.match_winner().is_none()
    }

    pub fn has_a_person(&self) -> bool {
        self.seats.0.iter().any(Seat::is_person)
    }

    /// As its moves stand.
    pub fn result(&self) -> Option<GameResult> {
        let ending = self.game.final_ending()?;
        Some(self.result_of(FirstEnding { ending, is_helped: self.is_helped }))
    }

    /// As it belongs in the log.
    pub fn counted_result(&self) -> Option<GameResult> {
        match self.counting {
            Counting::Never | Counting::WhenOver => None,
            Counting::Done(Some(first)) => Some(self.result_of(first)),
            Counting::Done(None) => self.result(),
        }
    }

    /// Whether it was taken back after its end, and has ended otherwise than it counts.
    pub fn has_another_result(&self) -> bool {
        let outcomes = [self.counted_result(), self.result()].map(|it| Some(it?.outcome));
        matches!(outcomes, [Some(counted), Some(shown)] if counted != shown)
    }

    fn result_of(&self, FirstEnding { ending, is_helped }: FirstEnding) -> GameResult {
        GameResult {
            game: self.id.clone(),
            seats: self.seats.clone(),
            outcome: ending.outcome(),
            is_helped,
            circumstances: Some(Circumstances {
                started: self.started,
                rules: self.game.rules(),
                is_timed: self.game.clocks().are_set(),
                first: self.game.first(),
                ending,
            }),
        }
    }

    /// Follows the end of the game. Only the first time is there a result for the log.
    pub(super) fn count(&mut self) -> Option<GameResult> {
        let ending = self.game.final_ending().filter(|_| self.counting == Counting::WhenOver)?;
        self.counting = Counting::Done(Some(FirstEnding { ending, is_helped: self.is_helped }));
        self.counted_result()
    }

    pub fn amend(&mut self, amendment: Amendment) {
        match amendment {
            Amendment::Title(title) => self.title = title,
            Amendment::Superseded => self.remote = None,
            // Looking back over a finished game is no help with winning it.
            Amendment::Help => self.is_helped = self.is_helped || !self.is_finished(),
        }
    }
}
