//! Pictures that are being drawn on other threads, for the clipboard or a file.

use std::path::PathBuf;

use eframe::egui::{ColorImage, Context};

use crate::app::{PictureFormat, Shot};
use crate::profile::Settings;
use crate::store::{self, SystemError};
use crate::task::{Polled, Task, Wake};
use crate::text::msg;
use crate::ui::offscreen;
use crate::ui::panels::App;

enum Drawn {
    /// So much of an animation, which is still being drawn.
    Percent(u8),
    Image(ColorImage),
    File(PathBuf, Result<(), SystemError>),
}

#[derive(Default)]
pub struct Pictures(Vec<Task<Drawn>>);

impl Pictures {
    pub fn copy(&mut self, shot: Shot, settings: &Settings, wake: &Wake) {
        let settings = settings.clone();
        self.0.push(Task::start(wake, move |_| {
            Some(Drawn::Image(offscreen::still(&shot, &settings)))
        }));
    }

    pub fn save(
        &mut self,
        shot: Shot,
        format: PictureFormat,
        path: PathBuf,
        settings: &Settings,
        wake: &Wake,
    ) {
        let settings = settings.clone();
        self.0.push(Task::start_reporting(wake, move |budget, report| {
            let mut reported = None;
            let goes_on = |percent| {
                if reported.replace(percent) != Some(percent) {
                    report(Drawn::Percent(percent));
                }
                !budget.is_cancelled()
            };
            let bytes = match format {
                PictureFormat::Png => offscreen::png(&shot, &settings),
                PictureFormat::Gif => offscreen::gif(&shot, &settings, goes_on),
            };
            let saved = store::export_bytes(&bytes?, &path);
            Some(Drawn::File(path, saved))
        }));
    }

    /// In percent, of the animation that has furthest to go.
    pub fn progress(&self) -> Option<u8> {
        self.0.iter().filter_map(percent_of).min()
    }

    pub fn cancel_animations(&mut self) {
        self.0.retain(|task| percent_of(task).is_none());
    }

    pub fn deliver(&mut self, ctx: &Context, app: &mut App) {
        self.0.retain_mut(|task| {
            if task.poll() == Polled::Failed {
                app.shared.feedback.refuse(msg!("drawing-failed"));
            }
            if task.is_working() {
                return true;
            }
            match task.take_answer() {
                Some(Drawn::Image(image)) => {
                    ctx.copy_image(image);
                    app.shared.feedback.tell(msg!("picture-copied"));
                }
                Some(Drawn::File(path, saved)) => app.follow_export(&path, saved),
                Some(Drawn::Percent(_)) | None => {}
            }
            false
        });
    }
}

fn percent_of(task: &Task<Drawn>) -> Option<u8> {
    if let Some(&Drawn::Percent(percent)) = task.answer() { Some(percent) } else { None }
}
