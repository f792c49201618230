//! What is kept between launches. `docs/files.md` describes the files.

mod clerk;
mod folder;
mod game_file;
mod progress;
mod settings;
mod settings_file;
mod statistics;
#[cfg(test)]
mod tests;
pub mod text;
mod user_text;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::{AppStrategy, AppStrategyArgs};
use serde::{Deserialize, Serialize};

use self::clerk::Clerk;
pub use self::folder::Problem;
use self::folder::{Folder, Stored};
pub use self::game_file::{GameId, ImportError, Mode, SavedGame};
pub use self::progress::{OwnPuzzle, Progress};
pub use self::settings::{BoardStyle, Choice, DiscColours, Players, Settings, ThemeChoice, Volume};
pub use self::statistics::{Statistics, Wins};
pub use self::user_text::{Name, Symbol, SymbolError, Symbols};
use crate::engine::{Job, Wake};

/// The folder for every stored file: `CONNECT_FOUR_HOME`, or where the platform expects them.
pub fn default_home() -> Option<PathBuf> {
    if let Some(home) = std::env::var_os("CONNECT_FOUR_HOME").filter(|home| !home.is_empty()) {
        return Some(home.into());
    }
    let names = AppStrategyArgs {
        top_level_domain: String::new(),
        author: String::new(),
        app_name: "connect_four".into(),
    };
    #[cfg(target_os = "macos")]
    let strategy = etcetera::app_strategy::Apple::new(names);
    #[cfg(not(target_os = "macos"))]
    let strategy = etcetera::choose_app_strategy(names);
    Some(strategy.ok()?.data_dir())
}

/// Which game "Continue" means, so that the menu need not read them all.
#[derive(Default, Serialize, Deserialize)]
struct Resume {
    version: u32,
    game: String,
}

impl Stored for Resume {
    const VERSION: u32 = 1;
}

/// The window's inner size in the system's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowFile {
    version: u32,
    pub width: u16,
    pub height: u16,
}

impl Stored for WindowFile {
    const VERSION: u32 = 1;
}

const RESUME: &str = "resume.ron";
const WINDOW: &str = "window.ron";

/// Reads at once and writes in the background. Dropping it waits for the writes.
pub struct Store {
    folder: Arc<Folder>,
    clerk: Clerk,
    /// The games saved since launch, so that they can be listed even if the disk refused them.
    recent: HashMap<GameId, SavedGame>,
}

impl Store {
    /// With no `home`, nothing is kept and the player is told so.
    pub fn new(home: Option<PathBuf>, wake: &Wake) -> Self {
        let folder = Arc::new(Folder::new(home, Arc::clone(wake)));
        Self { clerk: Clerk::start(), folder, recent: HashMap::new() }
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.folder.take_problems()
    }

    /// Whether a write has failed.
    pub fn is_failing(&self) -> bool {
        self.folder.is_failing()
    }

    /// Waits until everything asked for so far is written.
    pub fn flush(&self) {
        self.clerk.waiter()();
    }

    /// Runs `write` in the background, unless a later write of the same `file` overtakes it.
    fn later(&self, file: Option<String>, write: impl FnOnce(&Folder) + Send + 'static) {
        let folder = Arc::clone(&self.folder);
        self.clerk.submit(file, move || write(&folder));
    }

    pub fn load_settings(&self) -> Settings {
        settings_file::load(&self.folder)
    }

    /// Stores what differs between `before` and `after`, and so keeps another window's changes.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        let (before, after) = (before.clone(), after.clone());
        self.later(None, move |folder| settings_file::save_change(folder, &before, &after));
    }

    /// Read before there is a window, so trouble with it is told when it is next written.
    pub fn peek_window(home: Option<&Path>) -> Option<WindowFile> {
        folder::parse(&text::read_file(&home?.join(WINDOW)).ok()?, WindowFile::VERSION).ok()
    }

    pub fn save_window(&self, width: u16, height: u16) {
        let window = WindowFile { version: WindowFile::VERSION, width, height };
        self.later(Some(WINDOW.into()), move |folder| {
            folder.update(WINDOW, |stored| *stored = window)
        });
    }

    /// The game that was played last.
    pub fn load_latest_game(&self) -> Option<SavedGame> {
        let resume: Resume = self.folder.load(RESUME)?;
        game_file::load(&self.folder, &GameId::from_stem(&resume.game)?)
    }

    /// The game as it is stored now, which another window may have played on.
    pub fn freshest(&self, game: &SavedGame) -> SavedGame {
        self.flush();
        game_file::load(&self.folder, &game.id)
            .filter(|_| !self.is_failing())
            .unwrap_or_else(|| game.clone())
    }

    pub fn save_game(&mut self, game: &SavedGame) {
        self.recent.insert(game.id.clone(), game.clone());
        let game = game.clone();
        self.later(Some(game.id.path()), move |folder| game_file::save(folder, &game));
    }

    /// Saves a game as the one to continue.
    pub fn save_latest_game(&mut self, game: &SavedGame) {
        self.save_game(game);
        let id = game.id.to_string();
        self.later(None, move |folder| {
            // Checked each time, since another window may have pointed it elsewhere.
            if folder.load(RESUME).is_none_or(|resume: Resume| resume.game != id) {
                folder.update(RESUME, |stored| {
                    *stored = Resume { version: Resume::VERSION, game: id }
                });
            }
        });
    }

    pub fn delete_game(&mut self, id: &GameId) {
        self.recent.remove(id);
        let path = id.path();
        self.later(Some(path.clone()), move |folder| folder.remove(&path));
    }

    /// Reads every game in the background, newest first.
    pub fn list_games(&self, wake: &Wake) -> Job<Vec<SavedGame>> {
        let (folder, wait_for_writes) = (Arc::clone(&self.folder), self.clerk.waiter());
        let recent = self.recent.clone();
        Job::start(wake, move |budget, answer| {
            wait_for_writes();
            let ids =
                game_file::stored_ids(&folder).into_iter().take_while(|_| !budget.is_cancelled());
            let mut games: HashMap<_, _> =
                ids.filter_map(|id| Some((id.clone(), game_file::load(&folder, &id)?))).collect();
            if folder.is_failing() {
                games.extend(recent);
            }
            let mut games: Vec<_> = games.into_values().collect();
            games.sort_by(|a, b| (b.started, &b.id).cmp(&(a.started, &a.id)));
            answer(games);
        })
    }

    pub fn load_statistics(&self) -> Option<Statistics> {
        self.load_current(statistics::FILE)
    }

    pub fn change_statistics(&self, change: impl FnOnce(&mut Statistics) + Send + 'static) {
        self.later(None, move |folder| folder.update(statistics::FILE, change));
    }

    pub fn load_progress(&self) -> Option<Progress> {
        self.load_current(progress::FILE)
    }

    pub fn change_progress(&self, change: impl FnOnce(&mut Progress) + Send + 'static) {
        self.later(None, move |folder| folder.update(progress::FILE, change));
    }

    /// The file with this window's changes and every other's, unless it is missing some of ours.
    fn load_current<T: Stored>(&self, file: &str) -> Option<T> {
        self.flush();
        if self.is_failing() { None } else { self.folder.load(file) }
    }
}

/// Writes a game where the player chose.
pub fn export_game(game: &SavedGame, path: &Path) -> std::io::Result<()> {
    folder::write_atomically(path, &game_file::to_text(game))
}
