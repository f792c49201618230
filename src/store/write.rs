//! One change to one file. Each can be tried again, and keeps what other windows have stored.

use fastrand::Rng;

use super::folder::{Folder, Found, StoredFile};
use super::format::{self, WindowSize};
use super::problem::{FileError, Moved, SystemError};
use super::settings_file;
use crate::net::Pairing;
use crate::profile::{Owner, Person, ProgressChange, Setting, Settings, Statistics};
use crate::rules::Game;
use crate::session::{Count, Counting, GameId, PairingId, Record, Revision};

#[derive(Clone, Debug)]
pub enum Write {
    Game {
        revision: Box<Revision>,
        is_latest: bool,
    },
    DeleteGame(GameId),
    /// Makes this the game to continue.
    Latest(GameId),
    Count(Box<Count>),
    ResetStatistics,
    Progress(Owner, ProgressChange),
    Person(Person),
    /// `whole` is for when there is no file to change.
    Settings {
        changes: Vec<Setting>,
        whole: Box<Settings>,
    },
    Window(WindowSize),
    /// `None` deletes it.
    Pairing(PairingId, Option<Box<Pairing>>),
}

#[derive(Default)]
pub struct Written {
    pub consequences: Vec<Write>,
    pub moved: Option<Moved>,
}

impl Write {
    pub fn file(&self) -> StoredFile {
        match self {
            Self::Game { revision, .. } => StoredFile::Game(revision.after.id.clone()),
            Self::DeleteGame(id) => StoredFile::Game(id.clone()),
            Self::Latest(_) => StoredFile::Resume,
            Self::Count(_) | Self::ResetStatistics => StoredFile::Statistics,
            Self::Progress(..) => StoredFile::Progress,
            Self::Person(_) => StoredFile::People,
            Self::Settings { .. } => StoredFile::Settings,
            Self::Window(_) => StoredFile::Window,
            &Self::Pairing(id, _) => StoredFile::Pairing(id),
        }
    }

    pub fn follow_move(&mut self, Moved { from, to }: &Moved) {
        let id = match self {
            Self::Game { revision, .. } => &mut revision.after.id,
            Self::DeleteGame(id) | Self::Latest(id) => id,
            _ => return,
        };
        if id == from {
            id.clone_from(to);
        }
    }

    /// The folder should be locked.
    pub fn perform(&self, folder: &Folder) -> Result<Written, SystemError> {
        let file = &self.file();
        match self {
            Self::Game { revision, is_latest } => return write_game(folder, revision, *is_latest),
            Self::DeleteGame(_) | Self::Pairing(_, None) => folder.remove(file)?,
            &Self::Pairing(id, Some(ref pairing)) => update(
                folder,
                file,
                |text| format::parse_pairing(text, id),
                |_| Some(format::pairing_text(pairing)),
            )?,
            Self::Latest(id) => update(folder, file, format::parse_resume, |stored| {
                (stored.flatten().as_ref() != Some(id)).then(|| format::resume_text(id))
            })?,
            Self::Count(_) | Self::ResetStatistics => update(
                folder,
                file,
                |text| parse_statistics(folder, text),
                |stored| {
                    let mut statistics = stored.unwrap_or_default();
                    self.apply_to_statistics(&mut statistics);
                    Some(format::statistics_text(&statistics))
                },
            )?,
            Self::Progress(owner, change) => {
                update(folder, file, format::parse_progress, |stored| {
                    let mut progress = stored.unwrap_or_default();
                    progress.entry(owner.clone()).or_default().apply(change);
                    Some(format::progress_text(&progress))
                })?
            }
            Self::Person(person) => update(folder, file, format::parse_people, |stored| {
                let mut people = stored.unwrap_or_default();
                people.put(person.clone());
                Some(format::people_text(&people))
            })?,
            Self::Settings { changes, whole } => {
                update(folder, file, settings_file::parse, |stored| {
                    let mut settings =
                        stored.map_or_else(|| (**whole).clone(), |(settings, _)| settings);
                    changes.iter().cloned().for_each(|change| change.apply_to(&mut settings));
                    Some(settings_file::text(&settings))
                })?
            }
            Self::Window(size) => {
                update(folder, file, format::parse_window, |_| Some(format::window_text(*size)))?
            }
        }
        Ok(Written::default())
    }

    pub fn apply_to_statistics(&self, statistics: &mut Statistics) {
        match self {
            Self::Game { revision, .. } => {
                revision.counts.iter().for_each(|count| statistics.count(count))
            }
            Self::Count(count) => statistics.count(count),
            Self::ResetStatistics => *statistics = Statistics::default(),
            _ => {}
        }
    }
}

pub fn parse_statistics(folder: &Folder, text: &str) -> Result<Statistics, FileError> {
    format::parse_statistics(text, |id| {
        format::parse_game(&folder.peek(&StoredFile::Game(id.clone())).ok()?, id).ok()
    })
}

/// `new_text` gets what is stored, and gives `None` to leave it.
fn update<T>(
    folder: &Folder,
    file: &StoredFile,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
    new_text: impl FnOnce(Option<T>) -> Option<String>,
) -> Result<(), SystemError> {
    let text = match folder.read(file, parse)? {
        Found::Contents(stored) => new_text(Some(stored)),
        Found::Nothing => new_text(None),
        Found::OffLimits => None,
    };
    text.map_or(Ok(()), |text| folder.write(file, &text))
}

fn write_game(
    folder: &Folder,
    revision: &Revision,
    is_latest: bool,
) -> Result<Written, SystemError> {
    let Revision { before, after, counts } = revision;
    let moved = |counting| Record {
        id: GameId::draw(after.started, &mut Rng::new()),
        counting,
        ..after.clone()
    };
    let (record, stored) = match folder
        .read(&StoredFile::Game(after.id.clone()), |text| format::parse_game(text, &after.id))?
    {
        Found::Contents(stored) => {
            // As in one window, playing on in a game that was given up does not count.
            let counting = if stored.is_given_up() { Counting::Never } else { after.counting };
            (
                merge(&stored, before.as_ref(), after).unwrap_or_else(|| moved(counting)),
                Some(stored),
            )
        }
        Found::Nothing => (after.clone(), None),
        Found::OffLimits => (moved(after.counting), None),
    };
    let file = StoredFile::Game(record.id.clone());
    if record.is_blank() {
        // Its moves were taken back before it was given up. The result is all that is left of it.
        folder.remove(&file)?;
    } else if stored.as_ref() != Some(&record) {
        folder.write(&file, &format::game_text(&record))?;
    }

    let was_helped_elsewhere = record.is_helped && !after.is_helped;
    let counts =
        counts.iter().filter(|_| record.counting != Counting::Never).cloned().map(|mut count| {
            let (Count::First(result) | Count::Again(result)) = &mut count;
            result.game = record.id.clone();
            result.is_helped |= was_helped_elsewhere;
            Write::Count(count.into())
        });
    Ok(Written {
        consequences: counts.chain(is_latest.then(|| Write::Latest(record.id.clone()))).collect(),
        moved: (record.id != after.id)
            .then(|| Moved { from: after.id.clone(), to: record.id.clone() }),
    })
}

/// What this window has changed since `before`, on top of what is `stored`. `None` if this window
/// and another have played different moves.
fn merge(stored: &Record, before: Option<&Record>, after: &Record) -> Option<Record> {
    if stored.study.is_some() {
        return merge_studies(stored, before, after);
    }
    let is_played_alike = |one: &Game, other: &Game| {
        one.history() == other.history() && one.final_ending() == other.final_ending()
    };
    let is_as_before =
        |game: &Game| before.is_some_and(|before| is_played_alike(&before.game, game));
    let goes_on = !stored.is_finished() && after.game.history().starts_with(stored.game.history());
    let moves_from =
        if is_as_before(&stored.game) || goes_on || is_played_alike(&stored.game, &after.game) {
            after
        } else if is_as_before(&after.game) {
            stored
        } else {
            return None;
        };
    let is_renamed = before.is_none_or(|before| before.title != after.title);
    Some(Record {
        title: if is_renamed { &after.title } else { &stored.title }.clone(),
        is_helped: stored.is_helped || after.is_helped,
        counting: if stored.counting == Counting::Never {
            Counting::Never
        } else {
            moves_from.counting
        },
        ..moves_from.clone()
    })
}

/// `None` if this window and another have both changed its lines.
fn merge_studies(stored: &Record, before: Option<&Record>, after: &Record) -> Option<Record> {
    let is_as_before = |record: &Record| before.is_some_and(|before| before.study == record.study);
    let lines_from = if is_as_before(stored) || stored.study == after.study {
        after
    } else {
        is_as_before(after).then_some(stored)?
    };
    let is_renamed = before.is_none_or(|before| before.title != after.title);
    Some(Record {
        title: if is_renamed { &after.title } else { &stored.title }.clone(),
        ..lines_from.clone()
    })
}
