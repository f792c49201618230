//! A disk that fails when a test says so.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::Store;
use super::disk::{Disk, Readers};
use crate::task::Wake;

type RefusalRule = Box<dyn FnMut(&Path) -> bool + Send>;

#[derive(Default)]
pub struct FlakyDisk {
    refuses: Mutex<Option<RefusalRule>>,
}

impl FlakyDisk {
    pub fn store(self: &Arc<Self>, home: &Path, wake: &Wake) -> Store {
        Store::on(Arc::clone(self) as Arc<dyn Disk>, Some(home.to_owned()), wake)
    }

    /// From now on, a write or a removal fails if `refuses` says so of its path.
    pub fn refuse(&self, refuses: impl FnMut(&Path) -> bool + Send + 'static) {
        *self.refuses.lock().unwrap() = Some(Box::new(refuses));
    }

    /// As a kill does: so many more writes go through, and then none.
    pub fn die_after(&self, writes: usize) {
        let mut left = 0..writes;
        self.refuse(move |_| left.next().is_none());
    }

    pub fn mend(&self) {
        *self.refuses.lock().unwrap() = None;
    }

    fn check(&self, path: &Path) -> io::Result<()> {
        let is_refused = self.refuses.lock().unwrap().as_mut().is_some_and(|refuses| refuses(path));
        if is_refused { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Disk for FlakyDisk {
    /// Atomic, but without the wait for the hardware.
    fn replace(&self, path: &Path, text: &str, _: Readers) -> io::Result<()> {
        self.check(path)?;
        let temporary = path.with_extension("new");
        std::fs::write(&temporary, text)?;
        std::fs::rename(temporary, path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.check(path)?;
        std::fs::remove_file(path)
    }
}
