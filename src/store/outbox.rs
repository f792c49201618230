//! The writes that are not on disk yet. One leaves only when it is written or a later one covers it.

use super::write::Write;

#[derive(Default)]
pub struct Outbox {
    /// Only the writer adds or removes these, so that it can work on one without holding the outbox.
    pub queue: Vec<Write>,
    arrivals: Vec<Write>,
}

impl Outbox {
    pub fn submit(&mut self, write: Write) {
        self.arrivals.push(write);
    }

    /// Oldest first.
    pub fn pending(&self) -> Vec<Write> {
        [&self.queue[..], &self.arrivals].concat()
    }

    pub fn take_in_arrivals(&mut self) {
        for write in std::mem::take(&mut self.arrivals) {
            // It must come after its game, so it never takes an earlier one's place.
            if let Write::Latest(_) = write {
                self.queue.retain(|earlier| !matches!(earlier, Write::Latest(_)));
            }
            let mut earlier = self.queue.iter_mut();
            match earlier.find_map(|earlier| Some((combined(earlier, &write)?, earlier))) {
                Some((both, earlier)) => *earlier = both,
                None => self.queue.push(write),
            }
        }
    }
}

/// One write that does the work of two to the same file, if there is one.
fn combined(earlier: &Write, later: &Write) -> Option<Write> {
    match (earlier, later) {
        (Write::Game(_), Write::Game(_) | Write::DeleteGame(_))
        | (Write::Window(_), Write::Window(_)) => {
            (earlier.file() == later.file()).then(|| later.clone())
        }
        (Write::Settings { changes: first, .. }, Write::Settings { changes, whole }) => {
            Some(Write::Settings { changes: [&first[..], changes].concat(), whole: whole.clone() })
        }
        _ => None,
    }
}
