//! Games that go straight into Games: a list of them, or one that is the player's own.

use fastrand::Rng;

use super::{Action, App, Dialog, Page, Screen, StudyStart};
use crate::engine::Budget;
use crate::rules::Player;
use crate::session::{Counting, GameId, Name, Record};
use crate::store::{Added, Imported};
use crate::task::{Polled, Task};
use crate::text::msg;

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

impl<S: Screen + ?Sized> App<S> {
    pub(super) fn add_games(&mut self, games: Vec<Imported>, afterwards: Afterwards) {
        let (stop, total) = (Budget::default(), games.len());
        let budget = stop.clone();
        let work = self.shared.library.read_in_parts(move |reader, _, report| {
            let mut shown = 0;
            let mut progress = |done: usize| {
                let percent = (100 * done / total) as u8;
                if std::mem::replace(&mut shown, percent) != percent {
                    report(Step::Percent(percent));
                }
            };
            Step::Done(reader.add_games(games, &budget, &mut progress).into())
        });
        self.adding = Adding { work, stop, afterwards };
    }

    pub(super) fn tick_adding(&mut self) {
        if self.dialog() != Some(&Dialog::Import) {
            self.adding.stop.cancel();
        }
        if self.adding.work.poll() == Polled::Failed {
            self.shared.feedback.refuse(msg!("reading-failed"));
        }
        if !self.adding.work.is_working()
            && let Some(Step::Done(added)) = self.adding.work.take_answer()
        {
            self.follow_added(*added);
        }
    }

    fn follow_added(&mut self, Added { games, doubles, results, last, error }: Added) {
        if !results.is_empty() {
            self.shared.library.count(results);
        }
        let page = match (std::mem::take(&mut self.adding.afterwards), last) {
            (Afterwards::Review, Some(record)) => Page::Review(record.into()),
            (Afterwards::Study(record), _) => StudyStart::New(*record).into(),
            _ => Page::Games,
        };
        self.perform(Action::Open(page));
        let counts = [
            (games > 0 || doubles == 0).then(|| msg!("games-added", count = games)),
            (doubles > 0).then(|| msg!("doubles-left-out", count = doubles)),
        ];
        let news = counts.into_iter().flatten().reduce(crate::text::Message::then);
        match error {
            Some(cause) => {
                self.shared.feedback.refuse(msg!("adding-stopped", added = games, cause))
            }
            None => news.into_iter().for_each(|it| self.shared.feedback.tell(it)),
        }
    }
}
