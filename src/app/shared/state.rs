//! What a screen is lent to do its work with.

use std::rc::Weak;
use std::time::Duration;

use chrono::NaiveDate;

use super::feedback::Feedback;
use super::game::{Presence, RunningGame, Trouble};
use super::library::Library;
use super::searches::Searches;
use super::{Languages, Now, WindowRequest};
use crate::net::{Invitation, Network, Reach};
use crate::profile::{Language, People, Progress, Setting, Settings};
use crate::session::{Name, Sound};
use crate::store::Store;
use crate::task::Wake;
use crate::text::{self, msg};

pub struct Shared {
    pub library: Library,
    pub searches: Searches,
    pub feedback: Feedback,
    pub now: Now,
    pub game: Option<RunningGame>,
    pub(super) presence: Presence,
    pub network: Network,
    /// From the command line, in place of the setting.
    pub launch_reach: Option<Reach>,
    /// The one that this program is waiting with.
    pub own_invitation: Weak<Invitation>,
    languages: Languages,
}

/// Whose results are shown, and how far the log has come. What was read for another is stale.
#[derive(PartialEq, Eq)]
pub struct ResultsShown(Name, usize);

impl Shared {
    pub fn results_shown(&self) -> ResultsShown {
        ResultsShown(self.settings().learner(), self.library.log_changes())
    }

    /// Reads what the first screen needs, and so waits for the disk.
    pub fn new(
        store: Store,
        network: Network,
        languages: Languages,
        wake: &Wake,
        now: Now,
    ) -> Self {
        let mut shared = Self {
            library: Library::open(store, wake),
            searches: Searches::new(wake),
            feedback: Feedback::default(),
            now,
            game: None,
            presence: Presence::Away,
            network,
            launch_reach: None,
            own_invitation: Weak::new(),
            languages,
        };
        shared.adopt_names();
        let objection = languages.objection(shared.chosen_language());
        objection.into_iter().for_each(|it| shared.feedback.warn(it));
        shared
    }

    pub(in crate::app) fn tick(&mut self, now: Now) {
        self.now = now;
        self.store().take_problems().into_iter().for_each(|it| self.feedback.warn(it.into()));
        self.tick_game();
    }

    pub fn store(&self) -> &Store {
        self.library.store()
    }

    pub fn settings(&self) -> &Settings {
        self.library.settings()
    }

    pub fn people(&self) -> &People {
        self.library.people()
    }

    /// The learner's.
    pub fn progress(&self) -> &Progress {
        self.library.progress(&self.settings().learner())
    }

    pub fn today(&self) -> NaiveDate {
        self.now.local.date_naive()
    }

    /// Since any fixed moment.
    pub const fn elapsed(&self) -> Duration {
        self.now.elapsed
    }

    /// The command line's, or else the setting.
    pub fn reach(&self) -> &Reach {
        self.launch_reach.as_ref().unwrap_or(&self.settings().reach)
    }

    /// `None` if the player has been told why there is none to follow.
    pub fn invitation_in(&mut self, text: &str) -> Option<Invitation> {
        let refusal = match Invitation::find(text) {
            Some(Ok(found)) if self.own_invitation.upgrade().as_deref() == Some(&found) => {
                msg!("own-invitation")
            }
            Some(Ok(found)) => return Some(found),
            Some(Err(error)) => Trouble::Invitation(error).into(),
            None => msg!("no-invitation"),
        };
        self.feedback.refuse(refusal);
        None
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.languages.of_launch.or(self.settings().language)
    }

    pub fn language(&self) -> Language {
        self.languages.drawable(self.chosen_language()).unwrap_or(Language::English)
    }

    /// For this launch. Unlike the setting, this leaves the notice on the screen as it is.
    pub fn speak(&mut self, language: Language) {
        match self.languages.objection(Some(language)) {
            Some(objection) => self.feedback.warn(objection),
            None => self.languages.of_launch = Some(language),
        }
    }

    /// Tells the player, and makes it hold at once.
    pub fn change(&mut self, setting: Setting) {
        if let Setting::Language(chosen) = setting
            && let Some(objection) = self.languages.objection(chosen)
        {
            return self.feedback.refuse(objection);
        }
        let confirmation = text::confirmation(&setting, self.settings().seats());
        confirmation.into_iter().for_each(|it| self.feedback.tell(it));
        let size = self.settings().size;
        self.library.change_setting(setting.clone());
        match setting {
            Setting::Preset(_) if self.settings().size != size => {
                self.feedback.add(text::msg!("set-size", size = self.settings().size));
            }
            Setting::Volume(_) | Setting::Muted(false) => {
                self.feedback.requests.push(WindowRequest::Sound(Sound::Drop));
            }
            Setting::DiscColours(colours) => self.recolour(colours),
            Setting::Reach(_) => self.follow_reach(),
            Setting::Language(_) => self.languages.of_launch = None,
            _ => {}
        }
    }
}
