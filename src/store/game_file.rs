//! A saved game, and its file.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use chrono::{DateTime, SecondsFormat, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::folder::{self, Folder, Found, ParseError};
use super::text::{self, TextError};
use super::{Name, Problem};
use crate::engine::Level;
use crate::notation::{self, NotationError};
use crate::rules::{Game, PerPlayer, Player, Size};

const VERSION: u32 = 1;
const FOLDER: &str = "games";

/// A game file's name without its ending. New ones never come from a player's text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

impl GameId {
    fn fresh() -> Self {
        Self(format!("{}-{:08x}", Utc::now().format("%Y%m%d-%H%M%S"), fastrand::u32(..)))
    }

    pub(super) fn from_stem(stem: &str) -> Option<Self> {
        (!stem.is_empty() && !stem.starts_with('.') && !stem.contains(['/', '\\', ':']))
            .then(|| Self(stem.to_owned()))
    }

    pub(super) fn path(&self) -> String {
        format!("{FOLDER}/{self}.ron")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    TwoPlayers,
    /// The computer is player 2.
    Computer(Level),
}

impl Mode {
    pub fn label(self) -> &'static str {
        match self {
            Self::TwoPlayers => "Two players",
            Self::Computer(level) => level.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    pub mode: Mode,
    pub names: PerPlayer<Name>,
    pub title: Name,
    pub started: DateTime<Utc>,
    /// Wins in the games before this one, across "Play again".
    pub earlier_wins: PerPlayer<u16>,
    /// Undo, a hint or analysis was used.
    pub helped: bool,
    /// It was played here from its first move, so its result belongs in the statistics.
    pub ranked: bool,
    /// It has been in the statistics.
    pub counted: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    File(#[from] ParseError),
    #[error(transparent)]
    Notation(#[from] NotationError),
}

impl SavedGame {
    /// A game that starts now and stays out of the statistics.
    pub fn new(game: Game, mode: Mode, names: PerPlayer<Name>) -> Self {
        let started = Utc::now().trunc_subsecs(3);
        Self {
            id: GameId::fresh(),
            game,
            mode,
            names,
            title: Name::default(),
            started,
            earlier_wins: PerPlayer::default(),
            helped: false,
            ranked: false,
            counted: false,
        }
    }

    /// Reads an exported game or any notation, as a new game that stays out of the statistics.
    pub fn import(text: &str, assumed: Size) -> Result<Self, ImportError> {
        if text.len() > text::LIMIT {
            Err(TextError::TooLarge.into())
        } else if is_ron(text) {
            Ok(Self { ranked: false, ..parse(text, GameId::fresh())? })
        } else {
            Ok(Self::new(notation::read(text, assumed)?, Mode::TwoPlayers, PerPlayer::default()))
        }
    }

    pub fn import_file(path: &Path, assumed: Size) -> Result<Self, ImportError> {
        Self::import(&text::read_file(path)?, assumed)
    }

    /// The game with nothing undone.
    pub fn at_end(&self) -> Self {
        Self { game: self.game.at_end(), ..self.clone() }
    }

    /// A copy of `game` with this one's players, as a game of its own outside the statistics.
    pub fn spin_off(&self, game: Game) -> Self {
        Self { id: GameId::fresh(), game, ranked: false, counted: false, ..self.clone() }
    }

    pub fn is_computer(&self, player: Player) -> bool {
        player == Player::Two && self.mode != Mode::TwoPlayers
    }

    /// What to call each player.
    pub fn display_names(&self) -> PerPlayer<String> {
        PerPlayer::from_fn(|player| match self.names[player].get() {
            _ if self.is_computer(player) => "Computer".to_owned(),
            Some(name) => name.to_owned(),
            None => player.to_string(),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    started: String,
    rows: usize,
    columns: usize,
    first_player: u8,
    #[serde(default)]
    names: (String, String),
    #[serde(default)]
    computer: Option<String>,
    moves: String,
    #[serde(default)]
    undone: usize,
    #[serde(default)]
    quit_by: Option<u8>,
    #[serde(default)]
    earlier_wins: (u16, u16),
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    ranked: bool,
    #[serde(default)]
    counted: bool,
}

/// Whether, after any comments, it opens like a RON struct and has a version.
fn is_ron(text: &str) -> bool {
    let first = text
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with("//"))
        .unwrap_or_default();
    let opens =
        first.trim_start_matches(char::is_alphanumeric).starts_with('(') || first.starts_with("/*");
    opens && text.contains("version")
}

pub fn to_text(saved: &SavedGame) -> String {
    let game = &saved.game;
    folder::to_ron(&GameFile {
        version: VERSION,
        title: saved.title.to_string(),
        started: saved.started.to_rfc3339_opts(SecondsFormat::Millis, true),
        rows: game.size().rows(),
        columns: game.size().columns(),
        first_player: game.first().number(),
        names: (saved.names[Player::One].to_string(), saved.names[Player::Two].to_string()),
        computer: saved.is_computer(Player::Two).then(|| saved.mode.label().to_owned()),
        moves: notation::spell(game.history()),
        undone: game.history().len() - game.cursor(),
        quit_by: game.at_end().quitter().map(Player::number),
        earlier_wins: saved.earlier_wins.0.into(),
        helped: saved.helped,
        ranked: saved.ranked,
        counted: saved.counted,
    })
}

pub(super) fn parse(text: &str, id: GameId) -> Result<SavedGame, ParseError> {
    fn damaged(reason: impl ToString) -> ParseError {
        ParseError::Damaged(reason.to_string())
    }
    let file: GameFile = folder::parse(text, VERSION)?;
    let player = |number| {
        Player::from_number(number).ok_or_else(|| damaged(format!("there is no player {number}")))
    };
    let name = |text: &str| Name::new(text).map_err(damaged);

    let size = Size::new(file.rows, file.columns).map_err(damaged)?;
    let mut game = notation::read_word(file.moves.trim(), size, player(file.first_player)?)
        .map_err(damaged)?;
    if let Some(quitter) = file.quit_by {
        game.resign(player(quitter)?);
    }
    if file.undone > 0 {
        game.go_to(
            game.cursor()
                .checked_sub(file.undone)
                .ok_or_else(|| damaged("more moves are undone than were played"))?,
        );
    }
    let mode = match file.computer {
        Some(level) => Mode::Computer(
            Level::from_name(&level).ok_or_else(|| damaged("the computer's level is unknown"))?,
        ),
        None => Mode::TwoPlayers,
    };
    let started = if file.started.is_empty() {
        Utc::now()
    } else {
        file.started.parse().map_err(|_| damaged("its date is not like 2026-12-25T09:30:00Z"))?
    };
    let names = PerPlayer([name(&file.names.0)?, name(&file.names.1)?]);
    Ok(SavedGame {
        id,
        game,
        mode,
        names,
        title: name(&file.title)?,
        started,
        earlier_wins: PerPlayer(file.earlier_wins.into()),
        helped: file.helped,
        ranked: file.ranked,
        counted: file.counted,
    })
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// A game, and whether its file is as this window last saw it.
fn read(folder: &Folder, id: &GameId) -> Found<(SavedGame, bool)> {
    folder.read(&id.path(), |text| {
        Ok((parse(text, id.clone())?, folder.note_seen(&id.path(), hash(text))))
    })
}

pub fn load(folder: &Folder, id: &GameId) -> Option<SavedGame> {
    let Found::Contents((saved, _)) = read(folder, id) else { return None };
    Some(saved)
}

/// If another window has taken the same game elsewhere, its version moves to a file of its own.
pub fn save(folder: &Folder, saved: &SavedGame) {
    let _lock = folder.lock();
    match read(folder, &saved.id) {
        Found::OffLimits => return,
        Found::Contents((theirs, false))
            if !saved.game.history().starts_with(theirs.game.history()) =>
        {
            if !folder.write(&GameId::fresh().path(), &to_text(&theirs)) {
                return;
            }
            folder.report(Problem::Forked);
        }
        Found::Contents(_) | Found::Nothing => {}
    }
    let text = to_text(saved);
    if folder.write(&saved.id.path(), &text) {
        folder.note_seen(&saved.id.path(), hash(&text));
    }
}

pub fn stored_ids(folder: &Folder) -> Vec<GameId> {
    let entries = folder.path(FOLDER).and_then(std::fs::read_dir).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| GameId::from_stem(entry.file_name().to_str()?.strip_suffix(".ron")?))
        .collect()
}
