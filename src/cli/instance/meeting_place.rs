//! Where the launches on one folder find each other, and no other user can.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use interprocess::local_socket::traits::Stream as _;
use interprocess::local_socket::{Listener, ListenerOptions, Stream};

/// A path in a private folder: of the socket on Unix, and on Windows of a file that names the pipe.
#[derive(Clone)]
pub struct MeetingPlace(PathBuf);

impl MeetingPlace {
    /// It lies outside `home`, which may be read-only or have too long a name for a socket.
    pub fn of(home: &Path) -> Option<Self> {
        let mut hasher = DefaultHasher::new();
        fs::canonicalize(home).or_else(|_| std::path::absolute(home)).ok()?.hash(&mut hasher);
        Some(Self(system::private_folder()?.join(format!("{:016x}", hasher.finish()))))
    }

    pub fn lock_file(&self) -> PathBuf {
        self.0.with_extension("lock")
    }

    /// Only for whoever has the lock: it replaces what a crash has left.
    pub fn listen(&self) -> io::Result<Listener> {
        ListenerOptions::new().name(system::fresh_name(&self.0)?).reclaim_name(false).create_sync()
    }

    pub fn connect(&self) -> io::Result<Stream> {
        Stream::connect(system::name(&self.0)?)
    }
}

#[cfg(unix)]
pub(super) mod system {
    use std::fs::{self, DirBuilder};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    use std::path::{Path, PathBuf};

    use interprocess::local_socket::{GenericFilePath, Name, ToFsName};

    /// `/tmp` is the same for every launch, whatever its environment, but another user may have
    /// taken the name there.
    pub fn private_folder() -> Option<PathBuf> {
        let runtime = std::env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
        let parents = [Some("/tmp".into()), runtime, Some(std::env::temp_dir())];
        parents.into_iter().flatten().find_map(|parent| private_folder_in(&parent))
    }

    pub fn private_folder_in(parent: &Path) -> Option<PathBuf> {
        // SAFETY: it takes nothing, and cannot fail.
        let user = unsafe { libc::geteuid() };
        let folder = parent.join(format!("connect_four-{user}"));
        // It is there already, or else the check fails.
        let _ = DirBuilder::new().mode(0o700).create(&folder);
        let found = folder.symlink_metadata().ok()?;
        (found.is_dir() && found.uid() == user && found.mode() & 0o777 == 0o700).then_some(folder)
    }

    pub fn fresh_name(place: &Path) -> io::Result<Name<'_>> {
        let _ = fs::remove_file(place);
        name(place)
    }

    pub fn name(place: &Path) -> io::Result<Name<'_>> {
        place.to_fs_name::<GenericFilePath>()
    }
}

/// All users share one list of pipes. Only its owner can write to one, but anyone could take its name
/// first, so that is random.
#[cfg(windows)]
mod system {
    use std::hash::{BuildHasher, RandomState};
    use std::path::{Path, PathBuf};
    use std::{fs, io};

    use interprocess::local_socket::{GenericNamespaced, Name, ToNsName};

    pub fn private_folder() -> Option<PathBuf> {
        let folder = std::env::temp_dir().join("connect_four");
        fs::create_dir_all(&folder).ok().map(|()| folder)
    }

    pub fn fresh_name(place: &Path) -> io::Result<Name<'static>> {
        fs::write(place, format!("connect_four-{:016x}", RandomState::new().hash_one(())))?;
        name(place)
    }

    pub fn name(place: &Path) -> io::Result<Name<'static>> {
        fs::read_to_string(place)?.to_ns_name::<GenericNamespaced>()
    }
}
