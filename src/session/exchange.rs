//! What two computers know of one game, and how they come to agree.
//!
//! The game is a log that only the player to move may add to, so the two sides never write at once.
//! Everything else is a stance, which only grows. A draw or a take-back enters the log once both
//! stances wish it. Each side sends all that it knows, so a report may be lost, late or repeated.

use std::time::Duration;

use crate::rules::{Ending, Game, Move, Player, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogEntry {
    /// With the time that its player's clock took for it.
    Move(Move, Duration),
    Agreed(Wish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Draw,
    /// This player's last move, with any answer to it.
    TakeBack(Player),
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivingUp {
    Quit,
    OutOfTime,
}

impl GivingUp {
    pub const ALL: [Self; 2] = [Self::Quit, Self::OutOfTime];
}

/// Wishes and refusals hold until the log grows, so each can be asked once in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stance {
    pub wishes: Vec<Wish>,
    pub declined: Vec<Wish>,
    pub gave_up: Option<GivingUp>,
}

/// What one side tells the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub round: u32,
    pub log: Vec<LogEntry>,
    pub stance: Stance,
    /// The sender knows that the receiver has given up.
    pub heard_giving_up: bool,
}

/// Why a report was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    IllegalMove,
    OutOfTurn,
    NotAgreed,
    RewrittenHistory,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// The side that is played here.
    pub side: Player,
    /// How many games these two have played before it.
    pub round: u32,
    pub log: Vec<LogEntry>,
    pub own: Stance,
    pub theirs: Stance,
    /// The friend has all of the log, and any giving up.
    pub is_delivered: bool,
    /// The friend has begun the next round.
    pub is_overtaken: bool,
}

impl Wish {
    pub const ALL: [Self; 4] =
        [Self::Draw, Self::TakeBack(Player::One), Self::TakeBack(Player::Two), Self::Rematch];
}

impl Exchange {
    /// Nothing is taken back once a log is this long less the longest game, so that it fits in a message.
    pub const MOST_ENTRIES: usize = 3 * Rules::MOST_MOVES;

    pub fn of(side: Player, round: u32) -> Self {
        Self { side, round, ..Self::default() }
    }

    pub fn report(&self) -> Report {
        let heard_giving_up = self.theirs.gave_up.is_some();
        Report {
            round: self.round,
            log: self.log.clone(),
            stance: self.own.clone(),
            heard_giving_up,
        }
    }

    /// The game under the rules and clocks of `like`. `None` if the log is no such game.
    pub fn game(&self, like: &Game) -> Option<Game> {
        let mut game = replay(&self.log, like)?;
        // Both may have given up before they heard of the other.
        for loser in [game.board().mover(), game.board().mover().opponent()] {
            match if loser == self.side { self.own.gave_up } else { self.theirs.gave_up } {
                Some(GivingUp::Quit) => game.declare(Ending::Quit { loser }),
                Some(GivingUp::OutOfTime) if game.outcome().is_none() => {
                    game.spend(game.time_left()[loser].unwrap_or_default());
                    game.declare(Ending::OutOfTime { loser });
                }
                _ => {}
            }
        }
        Some(game)
    }

    /// For a legal move of this side.
    pub fn add(&mut self, entry: LogEntry) {
        self.log.push(entry);
        self.is_delivered = false;
        for stance in [&mut self.own, &mut self.theirs] {
            *stance = Stance { gave_up: stance.gave_up, ..Stance::default() };
        }
    }

    pub fn give_up(&mut self, how: GivingUp) {
        (self.own.gave_up, self.is_delivered) = (Some(how), false);
    }

    /// Whether it is possible in `game`, and neither side has turned it down.
    pub fn is_open(&self, wish: Wish, game: &Game) -> bool {
        let is_possible = match wish {
            Wish::Draw => game.outcome().is_none() && game.has_played_moves(),
            Wish::TakeBack(player) => {
                game.outcome().is_none()
                    && game.before_last_move(player, game.cursor()).is_some()
                    && self.log.len() + Rules::MOST_MOVES + 1 < Self::MOST_ENTRIES
            }
            Wish::Rematch => game.final_ending().is_some(),
        };
        is_possible && !self.own.declined.contains(&wish) && !self.theirs.declined.contains(&wish)
    }

    /// What the friend has asked for, and waits for an answer to.
    pub fn asked(&self, game: &Game) -> Option<Wish> {
        let is_unanswered =
            |&wish: &Wish| !self.own.wishes.contains(&wish) && self.is_open(wish, game);
        self.theirs.wishes.iter().copied().find(is_unanswered)
    }

    /// What this side has asked for or agreed to, and waits for.
    pub fn awaited(&self, game: &Game) -> Option<Wish> {
        self.own.wishes.iter().copied().rfind(|&wish| self.is_open(wish, game))
    }

    pub fn wish(&mut self, wish: Wish, game: &Game) {
        if self.is_open(wish, game) && !self.own.wishes.contains(&wish) {
            self.own.wishes.push(wish);
            self.enter_agreement(game);
        }
    }

    pub fn decline(&mut self, game: &Game) {
        self.own.declined.extend(self.asked(game));
    }

    fn is_agreed(&self, wish: Wish) -> bool {
        self.own.wishes.contains(&wish) && self.theirs.wishes.contains(&wish)
    }

    pub fn is_ready_for_next_round(&self) -> bool {
        self.is_overtaken || self.is_agreed(Wish::Rematch)
    }

    fn enter_agreement(&mut self, game: &Game) {
        let is_due = |&wish: &Wish| {
            wish != Wish::Rematch && self.is_agreed(wish) && self.is_open(wish, game)
        };
        if let Some(wish) =
            Wish::ALL.into_iter().find(is_due).filter(|_| game.board().mover() == self.side)
        {
            self.add(LogEntry::Agreed(wish));
        }
    }

    /// Takes in all of a report, or on a foul nothing.
    pub fn hear(&mut self, report: &Report, like: &Game) -> Result<(), Foul> {
        match report.round.checked_sub(self.round) {
            None => return Ok(()),
            Some(0) => {}
            Some(1) if self.own.wishes.contains(&Wish::Rematch) => {
                self.is_overtaken = true;
                return Ok(());
            }
            Some(_) => return Err(Foul::NotAgreed),
        }
        if self.log.iter().zip(&report.log).any(|(own, theirs)| own != theirs) {
            return Err(Foul::RewrittenHistory);
        }
        let mut heard = self.clone();
        for &entry in report.log.iter().skip(self.log.len()) {
            heard.check(entry, like)?;
            heard.add(entry);
        }
        heard.theirs.gave_up = heard.theirs.gave_up.or(report.stance.gave_up);
        if report.log.len() == heard.log.len() {
            let both = |old: &[Wish], new: &[Wish]| {
                Wish::ALL
                    .into_iter()
                    .filter(|wish| old.contains(wish) || new.contains(wish))
                    .collect()
            };
            heard.theirs.wishes = both(&heard.theirs.wishes, &report.stance.wishes);
            heard.theirs.declined = both(&heard.theirs.declined, &report.stance.declined);
            heard.is_delivered |= heard.own.gave_up.is_none() || report.heard_giving_up;
        }
        let game = heard.game(like).ok_or(Foul::IllegalMove)?;
        heard.enter_agreement(&game);
        *self = heard;
        Ok(())
    }

    /// Whether the friend may add `entry`. They may not have heard yet that this side has given up.
    fn check(&self, entry: LogEntry, like: &Game) -> Result<(), Foul> {
        let mut game = replay(&self.log, like).ok_or(Foul::IllegalMove)?;
        match entry {
            _ if game.board().mover() == self.side || self.theirs.gave_up.is_some() => {
                Err(Foul::OutOfTurn)
            }
            LogEntry::Agreed(wish) if !self.own.wishes.contains(&wish) => Err(Foul::NotAgreed),
            _ => apply(entry, &mut game).ok_or(Foul::IllegalMove),
        }
    }
}

fn replay(log: &[LogEntry], like: &Game) -> Option<Game> {
    let mut game = Game::timed(like.rules(), like.first(), like.clocks().paces);
    log.iter().try_for_each(|&entry| apply(entry, &mut game))?;
    Some(game)
}

fn apply(entry: LogEntry, game: &mut Game) -> Option<()> {
    match entry {
        _ if game.outcome().is_some() => return None,
        LogEntry::Move(chosen, time) => {
            let left = game.time_left()[game.board().mover()];
            (time <= left.unwrap_or_default()).then(|| game.spend(time))?;
            game.play(chosen).ok()?;
        }
        LogEntry::Agreed(Wish::Draw) => game.declare(Ending::Agreed),
        LogEntry::Agreed(Wish::TakeBack(player)) => {
            game.go_to(game.before_last_move(player, game.cursor())?);
            game.drop_later_moves();
        }
        LogEntry::Agreed(Wish::Rematch) => return None,
    }
    Some(())
}
