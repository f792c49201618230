//! The running game and its link, kept in step.

use super::link::Arrival;
use super::{Link, LinkState, Presence};
use crate::app::shared::Shared;
use crate::net::{Reaction, Terms};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Amendment, Counting, Event, Exchange, Friend, Name, Record, Remote, Seat};
use crate::text::msg;

impl Shared {
    /// How this side introduces itself.
    pub fn as_friend(&self, name: Name, side: Player) -> Friend {
        let seats = PerPlayer::from_fn(|it| {
            Seat::Person(if it == side { name.clone() } else { Name::default() })
        });
        Friend { symbol: self.looks(&seats)[side].symbol.as_str().to_owned(), name }
    }

    /// The setting has changed, and holds at once.
    pub(in crate::app::shared) fn follow_reach(&mut self) {
        self.launch_reach = None;
        if let Some(link) = self.game.as_mut().and_then(|game| game.link.as_mut()) {
            link.follow_reach(&self.library, &self.network);
        }
    }

    /// For the running game, if it is with a friend and there is anything to connect for.
    pub fn link_state(&self) -> Option<LinkState> {
        Some(self.game.as_ref()?.link.as_ref()?.state(self.now.elapsed))
    }

    pub fn play_linked(&mut self, record: Record, link: Link) {
        self.run_new(record);
        if let Some(game) = &mut self.game {
            game.link = Some(link);
        }
    }

    /// Opens or closes the link, and passes on what has come.
    pub(super) fn listen_to_friend(&mut self) {
        let (now, Some(game)) = (self.now.elapsed, &mut self.game) else { return };
        let Some(pairing) = game.record().remote.as_ref().map(|remote| remote.pairing) else {
            return;
        };
        if game.record().needs_its_friend() {
            game.link.get_or_insert_with(|| Link::to(pairing, &self.library, now));
        } else if self.presence == Presence::Away {
            game.link = None;
        }
        while let Some(game) = &mut self.game
            && let Some(arrival) = game.link.as_mut().and_then(|it| {
                it.poll(&mut self.library, &self.network, self.launch_reach.as_ref(), now)
            })
        {
            match arrival {
                Arrival::Report(report) => {
                    game.running.handle(Event::Heard(report.clone()), now);
                    // The report may be of the next round already.
                    if self.begin_next_round()
                        && let Some(game) = &mut self.game
                    {
                        game.running.handle(Event::Heard(report), now);
                    }
                }
                Arrival::Reaction(_) if self.library.settings().mutes_reactions => {}
                Arrival::Reaction(reaction) => {
                    if let (Some(side), Some(link)) = (game.record().friends_side(), &mut game.link)
                    {
                        link.show_remark(side, reaction, now);
                    }
                }
            }
        }
        self.begin_next_round();
    }

    /// Whether both had wished for one. The players take turns to start.
    fn begin_next_round(&mut self) -> bool {
        let Some(game) = &mut self.game else { return false };
        let last = game.record().clone();
        let Some(Remote { pairing, exchange }) =
            last.remote.as_deref().filter(|it| it.exchange.is_ready_for_next_round())
        else {
            return false;
        };
        let (Some(link), effects) = (game.link.take(), game.running.take_effects()) else {
            return false;
        };
        self.carry_out(effects, false);
        let board =
            Game::timed(last.game.rules(), last.game.first().opponent(), last.game.clocks().paces);
        let exchange = Exchange::of(exchange.side, exchange.round.saturating_add(1));
        let next = Record {
            remote: Some(Remote { pairing: *pairing, exchange }.into()),
            earlier_wins: if last.match_winner().is_some() {
                PerPlayer::default()
            } else {
                last.wins()
            },
            match_length: last.match_length,
            counting: Counting::WhenOver,
            ..self.starting_now(board, last.seats.clone())
        };
        self.play_linked(next, link);
        // The new game is stored first, so that a kill never leaves both without the friend.
        let effects = self.game.as_mut().map(|game| game.running.take_effects());
        self.carry_out(effects.unwrap_or_default(), false);
        self.amend(&last, Amendment::Superseded);
        self.feedback.notice = None;
        true
    }

    /// Comes after the session's changes have gone to the store.
    pub(super) fn tell_friend(&mut self) {
        let Some(record) =
            self.game.as_ref().filter(|game| game.link.is_some()).map(|game| game.record())
        else {
            return;
        };
        let Some(Remote { exchange, .. }) = record.remote.as_deref() else { return };
        let (game, side) = (&record.game, exchange.side);
        let from = self.as_friend(record.seats[side].name().cloned().unwrap_or_default(), side);
        let terms = Terms {
            rules: game.rules(),
            paces: game.clocks().paces,
            first: game.first(),
            match_length: record.match_length,
        };
        let (report, id) = (exchange.report(), record.id.clone());
        if let Some(link) = self.game.as_mut().and_then(|game| game.link.as_mut()) {
            link.serve(&id, &self.library);
            link.tell(
                &report,
                from,
                (side == Player::One).then_some(terms),
                self.library.store().has_written_games(),
            );
        }
    }

    /// The last reaction of either side, while it is fresh.
    pub fn remark(&self) -> Option<(Player, Reaction)> {
        self.game.as_ref()?.link.as_ref()?.remark(self.now.elapsed)
    }

    pub fn react(&mut self, reaction: Reaction) {
        let now = self.now.elapsed;
        if let Some(game) = &mut self.game
            && let (Some(friend), Some(link)) = (game.record().friends_side(), &mut game.link)
            && link.react(reaction, now)
        {
            link.show_remark(friend.opponent(), reaction, now);
        } else {
            self.feedback.refuse(msg!("reaction-not-sent"));
        }
    }

    /// On the board of a game with a friend, and everywhere while that friend is waiting at it.
    pub fn is_help_barred(&self) -> bool {
        let is_shown = self.presence == Presence::Shown;
        self.game
            .as_ref()
            .is_some_and(|it| it.record().bars_help() && (is_shown || it.is_connected()))
    }
}
