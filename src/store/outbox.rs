//! The writes that are not on disk yet. One leaves only when it is written or a later one covers it.

use super::problem::Moved;
use super::write::{Write, Written};
use crate::session::{GameId, Revision};

#[derive(Default)]
pub struct Outbox {
    /// Only the writer adds or removes these, so that it can work on one without holding the outbox.
    pub queue: Vec<Write>,
    arrivals: Vec<Write>,
    /// Until the app has heard of these, it goes on using the old ids.
    untold_moves: Vec<Moved>,
}

impl Outbox {
    pub fn submit(&mut self, mut write: Write) {
        self.untold_moves.iter().for_each(|moved| write.follow_move(moved));
        self.arrivals.push(write);
    }

    /// Replaces the write at `index` with what follows from it.
    pub fn complete(&mut self, index: usize, Written { consequences, moved }: Written) {
        self.queue.splice(index..=index, consequences);
        if let Some(moved) = moved {
            self.queue
                .iter_mut()
                .chain(&mut self.arrivals)
                .for_each(|write| write.follow_move(&moved));
            self.untold_moves.push(moved);
        }
    }

    pub fn take_moves(&mut self) -> Vec<Moved> {
        std::mem::take(&mut self.untold_moves)
    }

    /// Oldest first.
    pub fn pending(&self) -> Vec<Write> {
        [&self.queue[..], &self.arrivals].concat()
    }

    pub fn take_in_arrivals(&mut self) {
        for write in std::mem::take(&mut self.arrivals) {
            self.drop_what_it_covers(&write);
            // Thousands of deletions may come at once, and none combines with anything.
            let searched = if let Write::DeleteGame(_) = write { &[][..] } else { &self.queue };
            let earlier = searched.iter().rposition(|earlier| earlier.file() == write.file());
            match earlier.and_then(|index| Some((index, combined(&self.queue[index], &write)?))) {
                // In the later one's place, or a reset between the two would wipe out its result.
                Some((index, both)) => {
                    self.queue.remove(index);
                    self.queue.push(both);
                }
                None => self.queue.push(write),
            }
        }
    }

    /// Writes to different files overtake each other when one fails, so none may undo a later one.
    fn drop_what_it_covers(&mut self, later: &Write) {
        match later {
            Write::Game { is_latest: true, .. } | Write::Latest(_) => {
                self.queue.retain_mut(|write| {
                    if let Write::Game { is_latest, .. } = write {
                        *is_latest = false;
                    }
                    !matches!(write, Write::Latest(_))
                })
            }
            Write::ResetStatistics => self.queue.retain_mut(|write| {
                if let Write::Game { revision, .. } = write {
                    revision.counts.clear();
                }
                !matches!(write, Write::Count(_) | Write::ResetStatistics)
            }),
            Write::DeleteGame(id) => self.drop_game(id),
            Write::Window(_) => self.queue.retain(|write| !matches!(write, Write::Window(_))),
            _ => {}
        }
    }

    /// Its result still counts, and "Continue" must not fall back to the game before it.
    fn drop_game(&mut self, id: &GameId) {
        if !self
            .queue
            .iter()
            .any(|it| matches!(it, Write::Game { revision, .. } if revision.after.id == *id))
        {
            return;
        }
        let without_game = |write| match write {
            Write::Game { revision, is_latest } if revision.after.id == *id => {
                let counts = revision.counts.into_iter().map(Box::new).map(Write::Count);
                counts.chain(is_latest.then(|| Write::Latest(id.clone()))).collect()
            }
            other => vec![other],
        };
        self.queue = std::mem::take(&mut self.queue).into_iter().flat_map(without_game).collect();
    }
}

/// One write that does the work of two to the same file, if there is one.
fn combined(earlier: &Write, later: &Write) -> Option<Write> {
    match (earlier, later) {
        (
            Write::Game { revision: first, is_latest: was_latest },
            Write::Game { revision, is_latest },
        ) if revision.before.as_ref() == Some(&first.after) => {
            let (before, counts) =
                (first.before.clone(), [&first.counts[..], &revision.counts].concat());
            let revision = Revision { before, counts, ..(**revision).clone() }.into();
            Some(Write::Game { revision, is_latest: *was_latest || *is_latest })
        }
        (Write::Settings { changes: first, .. }, Write::Settings { changes, whole }) => {
            Some(Write::Settings { changes: [&first[..], changes].concat(), whole: whole.clone() })
        }
        _ => None,
    }
}
