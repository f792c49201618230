//! What can be done on the analysis board, beside moving.

use super::state::StudyScreen;
use crate::app::{Action, Page, Question, Screen, ScreenAction, Shared};
use crate::rules::{Game, Move};
use crate::text::msg;

pub enum StudyAction {
    /// To the position after these moves, which are added if they are new.
    GoTo(Vec<Move>),
    Promote,
    /// The move that led here, and all that follows it.
    Delete,
    Comment(String),
    Keep,
    SetUp,
    /// A position has been set up.
    StartFrom(Box<Game>),
}

impl ScreenAction for StudyAction {
    type Screen = StudyScreen;

    fn is_possible(&self, screen: &StudyScreen, _: &Shared) -> bool {
        match self {
            Self::Promote => screen.study().last_turning(screen.game().moves()).is_some(),
            Self::Delete => screen.can_delete(),
            _ => true,
        }
    }

    fn question(&self, screen: &StudyScreen, _: &Shared) -> Option<Question> {
        (matches!(self, Self::Delete) && !screen.study().is_bare_end(screen.game().moves())).then(
            || Question { title: msg!("ask-delete-line"), detail: msg!("ask-delete-line-detail") },
        )
    }

    fn apply(self, screen: &mut StudyScreen, shared: &mut Shared) -> Option<Action> {
        let (study, here) = screen.here();
        match self {
            Self::GoTo(path) => screen.try_line(&path, shared),
            Self::Promote => study.promote(here),
            Self::Delete => {
                study.delete(here);
                let before = here.split_last()?.1.to_vec();
                screen.go_to(&before, shared.elapsed());
            }
            Self::Comment(text) => match study.set_comment(here, &text) {
                Ok(()) if screen.is_kept() || text.trim().is_empty() => {}
                Ok(()) => return Some(Self::Keep.into()),
                Err(cause) => shared.feedback.refuse(msg!("comment-refused", cause)),
            },
            Self::Keep => {
                screen.keep();
                shared.feedback.tell(msg!("study-is-kept"));
            }
            Self::SetUp => {
                let board = screen.game().board().without_swap().into();
                return Some(Action::OpenOver(Page::SetUp(board, screen.seats(shared))));
            }
            Self::StartFrom(game) => screen.start_from(*game, shared),
        }
        None
    }
}
