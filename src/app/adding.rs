//! Games that go straight into Games: a list of them, or one that is the player's own.

use fastrand::Rng;

use super::{Page, Shared, StudyStart};
use crate::engine::Budget;
use crate::rules::Player;
use crate::session::{Counting, GameId, Name, Record};
use crate::store::{Added, Imported};
use crate::task::{Polled, Task};
use crate::text::{Message, msg};

enum Step {
    Percent(u8),
    Done(Box<Added>),
}

/// What is shown once the games are stored.
#[derive(Default)]
pub(super) enum Afterwards {
    #[default]
    Games,
    Review,
    Study(Box<Record>),
}

#[derive(Default)]
pub struct Adding {
    work: Task<Step>,
    /// Unlike dropping the work, this still tells what was added.
    stop: Budget,
    afterwards: Afterwards,
}

impl Adding {
    pub(super) fn start(games: Vec<Imported>, afterwards: Afterwards, shared: &Shared) -> Self {
        let (stop, total) = (Budget::default(), games.len());
        let budget = stop.clone();
        let work = shared.library.read_in_parts(move |reader, _, report| {
            let mut shown = 0;
            let mut progress = |done: usize| {
                let percent = (100 * done / total) as u8;
                if std::mem::replace(&mut shown, percent) != percent {
                    report(Step::Percent(percent));
                }
            };
            Step::Done(reader.add_games(games, &budget, &mut progress).into())
        });
        Self { work, stop, afterwards }
    }

    pub(super) fn stop(&self) {
        self.stop.cancel();
    }

    /// Once it is done: counts the results, tells the player, and gives the page to go to.
    pub(super) fn tick(&mut self, shared: &mut Shared) -> Option<Page> {
        if self.work.poll() == Polled::Failed {
            shared.feedback.refuse(msg!("reading-failed"));
        }
        let Step::Done(added) = (!self.work.is_working()).then(|| self.work.take_answer())?? else {
            return None;
        };
        let Added { games, doubles, results, last, error } = *added;
        if !results.is_empty() {
            shared.library.count(results);
        }
        let page = match (std::mem::take(&mut self.afterwards), last) {
            (Afterwards::Review, Some(record)) => Page::Review(record.into()),
            (Afterwards::Study(record), _) => StudyStart::New(*record).into(),
            _ => Page::Games,
        };
        // Over a board, a notice would hide the coach's first sentence.
        let counts = [
            matches!(page, Page::Games).then(|| msg!("games-added", count = games)),
            (doubles > 0).then(|| msg!("doubles-left-out", count = doubles)),
        ];
        if let Some(cause) = error {
            shared.feedback.refuse(msg!("adding-stopped", added = games, cause));
        } else if let Some(news) = counts.into_iter().flatten().reduce(Message::then) {
            shared.feedback.tell(news);
        }
        Some(page)
    }

    /// While it goes on.
    pub fn percent(&self) -> Option<u8> {
        let percent =
            if let Some(&Step::Percent(percent)) = self.work.answer() { percent } else { 0 };
        self.work.is_working().then_some(percent)
    }
}

/// The game as `name`'s own, and the study that it came with.
pub(super) fn owned(game: Imported, name: &Name, side: Player, opponent: &Name) -> Vec<Imported> {
    if !game.record.game.has_played_moves() {
        return vec![game];
    }
    let written = game.record.seats[side.opponent()].name().filter(|_| opponent.get().is_none());
    let opponent = written.unwrap_or(opponent).clone();
    let own = game.record.clone().played_elsewhere(name.clone(), side, opponent);
    let study = game.record.study.clone().map(|study| {
        let id = GameId::draw(own.started, &mut Rng::new());
        Record { id, study: Some(study), counting: Counting::Never, ..own.clone().detached() }
    });
    study.into_iter().chain([own]).map(|record| Imported { record, ..game.clone() }).collect()
}
