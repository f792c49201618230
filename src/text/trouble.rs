//! Refusals and failures. A cause is a clause of its own, which follows a colon.

use std::io::ErrorKind;

use super::message::{Message, msg};
use crate::notation::{BoardFault, LONGEST_GAME, MOST_GAMES, MoveFault, NotationError};
use crate::profile::SymbolError;
use crate::rules::{MoveError, PerPlayer, Player, Size, Swap, Unreachable};
use crate::session::{Name, NameError, Refusal};
use crate::store::{Damage, FileError, Problem, SettingFault, SystemError, Unsaved};

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(MoveError::NoSuchColumn(column)) => {
                msg!("refused-no-column", column)
            }
            Refusal::Illegal(MoveError::ColumnFull(column)) => {
                msg!("refused-column-full", column)
            }
            Refusal::Illegal(MoveError::GameOver) => msg!("refused-game-over"),
            Refusal::Illegal(MoveError::NoPops) => msg!("refused-no-pops"),
            Refusal::Illegal(MoveError::NotOwnDisc(column)) => msg!("refused-pop", column),
            Refusal::Illegal(MoveError::PopBeforeSwap) => msg!("refused-pop-before-swap"),
            Refusal::Illegal(MoveError::NoSwap) => msg!("refused-swap"),
            Refusal::Illegal(MoveError::NoDrawToTake) => msg!("refused-draw"),
            Refusal::ComputersTurn => msg!("refused-computers-turn"),
            Refusal::FriendsTurn => msg!("refused-friends-turn"),
        }
    }
}

impl From<SymbolError> for Message {
    fn from(error: SymbolError) -> Self {
        match error {
            SymbolError::Blank => msg!("symbol-blank"),
            SymbolError::TooLong => msg!("symbol-too-long"),
            SymbolError::Reserved => msg!("symbol-reserved"),
            SymbolError::Same => msg!("symbol-same"),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        match error {
            NameError::TooLong => msg!("name-too-long", most = Name::LIMIT),
            NameError::Invisible => msg!("name-invisible"),
            NameError::TooManyMarks => msg!("name-too-many-marks"),
        }
    }
}

impl From<NotationError> for Message {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::NotAGame => msg!("notation-not-a-game"),
            NotationError::Move { number, fault } => move_fault(number, fault),
            NotationError::CountsFromZero => msg!("notation-from-zero"),
            NotationError::NotUnderstood(text) => msg!("notation-not-understood", text),
            NotationError::ResultDiffers(result) => msg!("notation-result-differs", result),
            NotationError::NumbersOrMoves => msg!("notation-numbers-or-moves"),
            NotationError::PairsOrMoves => msg!("notation-pairs-or-moves"),
            NotationError::TooLong => msg!("file-too-large", mebibytes = LONGEST_GAME >> 20),
            NotationError::TooManyGames => msg!("notation-too-many-games", most = MOST_GAMES),
            NotationError::Numbering(entry) => msg!("notation-numbering", entry),
            NotationError::UnevenEntry(entry) => msg!("notation-uneven-entry", entry),
            NotationError::PictureDiffers => msg!("notation-picture-differs"),
            NotationError::Board(fault) => board_fault(fault),
            NotationError::LineTooLong(line) => msg!("notation-line-too-long", line),
            NotationError::LineLength(length) => {
                msg!("notation-line-length", length = length.to_string())
            }
            NotationError::UnstatedSwap(Swap::AfterOne) => msg!("notation-unstated-swap"),
            NotationError::UnstatedSwap(Swap::AfterThree) => {
                msg!("notation-unstated-swap-after-three")
            }
            NotationError::UnstatedPops => msg!("notation-unstated-pops"),
            // As text, since Fluent would round a huge number.
            NotationError::Size(error) => msg!(
                "notation-size",
                most = Size::MAX,
                rows = error.rows.to_string(),
                columns = error.columns.to_string()
            ),
        }
    }
}

fn board_fault(fault: BoardFault) -> Message {
    match fault {
        BoardFault::Misfit(text) => msg!("board-misfit", text),
        BoardFault::SpacesLost => msg!("board-spaces-lost"),
        BoardFault::TooManySymbols(symbols) => {
            msg!("board-too-many-symbols", symbols = symbols.join(" "))
        }
        BoardFault::Cells { found, size } => msg!("board-cells", found, size, cells = size.cells()),
        BoardFault::Floating(column, row) => msg!("board-floating", column, row),
        BoardFault::Unreachable(cause, symbols) => {
            let side = |symbol: String| {
                if symbol.is_empty() { msg!("other-side") } else { Message::Verbatim(symbol) }
            };
            unreachable(cause, &PerPlayer(symbols.0.map(side)))
        }
    }
}

/// `sides` are what to call the players.
pub fn unreachable(cause: Unreachable, sides: &PerPlayer<Message>) -> Message {
    match cause {
        Unreachable::Counts(counts) => {
            let ahead =
                if counts[Player::One] > counts[Player::Two] { Player::One } else { Player::Two };
            let (more, fewer) = (counts[ahead], counts[ahead.opponent()]);
            msg!(
                "board-counts",
                ahead = &sides[ahead],
                more,
                behind = &sides[ahead.opponent()],
                fewer
            )
        }
        Unreachable::BothHaveFour => msg!("board-two-winners"),
        Unreachable::PlayAfterFour(winner) => {
            msg!("board-play-after-four", winner = &sides[winner])
        }
        Unreachable::NoOrder => msg!("board-no-order"),
        Unreachable::OrderNotFound => msg!("board-order-not-found"),
    }
}

fn move_fault(number: usize, fault: MoveFault) -> Message {
    match fault {
        MoveFault::NoSuchColumn(column) => msg!("move-no-column", number, column),
        MoveFault::Illegal(MoveError::ColumnFull(column)) => {
            msg!("move-column-full", number, column)
        }
        MoveFault::Illegal(MoveError::NoPops) => msg!("move-no-pops", number),
        MoveFault::Illegal(MoveError::NotOwnDisc(column)) => {
            msg!("move-not-own-disc", number, column)
        }
        MoveFault::Illegal(MoveError::PopBeforeSwap) => msg!("move-pop-before-swap", number),
        MoveFault::Illegal(MoveError::NoSwap) => msg!("move-no-swap", number),
        MoveFault::Illegal(_) => msg!("move-no-draw", number),
        MoveFault::GameEnded(last) => msg!("move-after-end", number, last),
        MoveFault::WrongRow(column, row) => {
            msg!("move-wrong-row", number, column, row = row.to_string())
        }
        MoveFault::OutOfTurn(player) => msg!("move-out-of-turn", number, player = player.number()),
        MoveFault::NotAMove(word) => msg!("move-not-a-move", number, word = format!("{word:?}")),
        MoveFault::RunTogether(digits) => msg!("move-run-together", number, digits),
        MoveFault::NeedsLetters(digits) => msg!("move-needs-letters", number, digits),
        MoveFault::MixedStyles => msg!("move-mixed-styles", number),
    }
}

impl From<SystemError> for Message {
    fn from(error: SystemError) -> Self {
        match error.kind {
            ErrorKind::NotFound => msg!("system-not-found"),
            ErrorKind::PermissionDenied => msg!("system-permission-denied"),
            ErrorKind::StorageFull => msg!("system-disk-full"),
            ErrorKind::ReadOnlyFilesystem => msg!("system-read-only"),
            _ => Self::Verbatim(error.words),
        }
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::System(error) => error.into(),
            FileError::Folder => msg!("file-is-folder"),
            FileError::TooLarge { limit } => msg!("file-too-large", mebibytes = limit >> 20),
            FileError::Newer => msg!("file-newer"),
            FileError::NotUtf8 => msg!("not-utf-8"),
            FileError::Unknown { line, word } => msg!("file-unknown-word", line, word),
            FileError::Damaged(Damage::Syntax { line }) => msg!("file-syntax", line),
            FileError::Damaged(Damage::Missing(field)) => msg!("file-lacks-field", field),
            FileError::Damaged(Damage::NoSettings) => msg!("file-no-settings"),
            FileError::Damaged(Damage::NoSuchPlayer(number)) => msg!("file-no-player", number),
            FileError::Damaged(Damage::TooManyUndone) => msg!("file-too-many-undone"),
            FileError::Damaged(Damage::Level) => msg!("file-unknown-level"),
            FileError::Damaged(Damage::Date) => msg!("file-bad-date"),
            FileError::Damaged(Damage::MatchLength) => msg!("file-bad-match"),
            FileError::Damaged(Damage::Clocks) => msg!("file-bad-clocks"),
            FileError::Damaged(Damage::Remote) => msg!("file-bad-remote"),
            FileError::Damaged(Damage::Key) => msg!("file-bad-key"),
            FileError::Damaged(Damage::Symbol(error)) => error.into(),
            FileError::Damaged(Damage::Study(error)) => error.into(),
            FileError::Damaged(Damage::Name(error)) => error.into(),
            FileError::Damaged(Damage::Notation(error)) => error.into(),
        }
    }
}

impl From<SettingFault> for Message {
    fn from(fault: SettingFault) -> Self {
        match fault {
            SettingFault::NoSuchSetting => msg!("setting-unknown"),
            SettingFault::Unclear => msg!("setting-unclear"),
            SettingFault::NotUtf8 => msg!("not-utf-8"),
            SettingFault::Repeated(line) => msg!("setting-repeated", line),
            SettingFault::OutOfRange(least, most) => msg!("setting-out-of-range", least, most),
            SettingFault::NotASwitch => msg!("setting-not-a-switch"),
            SettingFault::NotAClock => msg!("setting-not-a-clock"),
            SettingFault::NotARelay => msg!("setting-not-a-relay"),
            SettingFault::NotOneOf(keys) => msg!("setting-not-one-of", values = keys.join(", ")),
            SettingFault::Symbol(error) => error.into(),
            SettingFault::Name(error) => error.into(),
        }
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::SetAside { file, error, kept_as } => {
                msg!("problem-set-aside", file, cause = error, kept_as)
            }
            Problem::LeftUntouched { file, error: FileError::Newer } => msg!("problem-newer", file),
            Problem::LeftUntouched { file, error } => {
                msg!("problem-left-untouched", file, cause = error)
            }
            Problem::Setting {
                line,
                field,
                fault: SettingFault::Name(cause @ NameError::TooManyMarks),
            } => {
                msg!("problem-name-cut", line, field, cause)
            }
            Problem::Setting { line, field, fault } => {
                msg!("problem-setting", line, field, cause = fault)
            }
            Problem::StraySettingsLine(line) => msg!("problem-stray-line", line),
            Problem::UnclearRelay => msg!("problem-relay"),
        }
    }
}

impl From<Unsaved> for Message {
    fn from(unsaved: Unsaved) -> Self {
        match unsaved {
            Unsaved::Stalled => msg!("unsaved-stalled"),
            Unsaved::NoHome => msg!("unsaved-no-home"),
            Unsaved::Refused(folder, cause) => {
                msg!("unsaved-refused", folder = folder.display().to_string(), cause)
            }
        }
    }
}
