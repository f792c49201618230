//! What can be done to a game in the list.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::filter::GamesFilter;
use super::state::{GamesScreen, Selecting};
use crate::app::{Action, Page, Question, ScreenAction, ShareAction, Shared, StudyStart};
use crate::session::{Amendment, GameId, Name, Record};
use crate::text::{self, msg};

pub enum GamesAction {
    Filter(GamesFilter),
    Select(Selecting),
    Open(GameId),
    Review(Box<Record>),
    AskForTitle(GameId),
    Rename(GameId, String),
    Delete(BTreeSet<GameId>),
    /// Those that are ticked.
    Export,
}

impl ScreenAction for GamesAction {
    type Screen = GamesScreen;

    fn is_possible(&self, _: &GamesScreen, _: &Shared) -> bool {
        !matches!(self, Self::Review(record) if !record.game.has_played_moves())
    }

    fn question(&self, list: &GamesScreen, _: &Shared) -> Option<Question> {
        let Self::Delete(ids) = self else { return None };
        let only = ids.first().filter(|_| ids.len() == 1).and_then(|id| list.get(id));
        let named = only.map(|it| msg!("ask-delete-detail", title = text::game_title(it)));
        let detail = named.unwrap_or(msg!("ask-delete-several"));
        let title = match (has_a_study(list, ids), ids.len()) {
            (false, count) => msg!("ask-delete", count),
            (true, 1) => msg!("ask-delete-study"),
            (true, _) => msg!("ask-delete-selection"),
        };
        Some(Question { title, detail })
    }

    fn apply(self, list: &mut GamesScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::Filter(filter) => list.set_filter(filter, shared),
            Self::Select(selecting) => list.select(selecting),
            Self::Open(id) => {
                let record = list.get(&id)?.clone();
                if record.study.is_some() {
                    return Some(Action::OpenOver(StudyStart::Stored(record).into()));
                }
                shared.resume(record);
                return Some(Action::Open(Page::Game));
            }
            Self::Review(record) => return Some(Action::OpenOver(Page::Review(record))),
            Self::AskForTitle(id) => {
                list.renaming = Some(id);
                return Some(Action::form(msg!("rename-the-game")));
            }
            Self::Rename(id, title) => match Name::new(&title) {
                Ok(title) => {
                    shared.amend(list.get(&id)?, Amendment::Title(title));
                    shared.feedback.tell(msg!("renamed"));
                }
                Err(cause) => shared.feedback.refuse(msg!("rename-refused", cause)),
            },
            Self::Export => {
                let ticked = list.shown().filter(|it| list.selected().contains(&it.id));
                return Some(Action::Share(ShareAction::ExportGames(ticked.cloned().collect())));
            }
            Self::Delete(ids) => delete(&Arc::new(ids), list, shared),
        }
        None
    }
}

fn has_a_study(list: &GamesScreen, ids: &BTreeSet<GameId>) -> bool {
    list.shown().any(|record| record.study.is_some() && ids.contains(&record.id))
}

fn delete(ids: &Arc<BTreeSet<GameId>>, list: &mut GamesScreen, shared: &mut Shared) {
    shared.game.take_if(|game| ids.contains(&game.record().id));
    ids.iter().for_each(|id| shared.library.delete_game(id.clone()));
    let remotes = ids.iter().filter_map(|id| list.get(id)?.remote.as_ref());
    remotes.for_each(|it| shared.store().release_pairing(it.pairing, Arc::clone(ids)));
    shared.feedback.tell(if has_a_study(list, ids) {
        msg!("deleted-with-studies")
    } else {
        msg!("deleted", count = ids.len())
    });
    list.remove(ids, shared);
}
