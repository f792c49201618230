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

enum Finished {
    Image(ColorImage),
    File(PathBuf, Result<(), SystemError>),
}

#[derive(Default)]
pub struct Pictures(Vec<Task<Finished>>);

impl Pictures {
    pub fn copy(&mut self, shot: Shot, settings: &Settings, wake: &Wake) {
        let settings = settings.clone();
        self.0.push(Task::start(wake, move |_| {
            Some(Finished::Image(offscreen::still(&shot, &settings)))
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
        self.0.push(Task::start(wake, move |_| {
            let bytes = match format {
                PictureFormat::Png => offscreen::png(&shot, &settings),
                PictureFormat::Gif => offscreen::gif(&shot, &settings),
            };
            let saved = store::export_picture(&bytes?, &path);
            Some(Finished::File(path, saved))
        }));
    }

    pub fn deliver(&mut self, ctx: &Context, app: &mut App) {
        self.0.retain_mut(|task| {
            if task.poll() == Polled::Failed {
                app.shared.feedback.refuse(msg!("drawing-failed"));
            }
            match task.take_answer() {
                Some(Finished::Image(image)) => {
                    ctx.copy_image(image);
                    app.shared.feedback.tell(msg!("picture-copied"));
                }
                Some(Finished::File(path, saved)) => app.follow_export(&path, saved),
                None => {}
            }
            task.is_working()
        });
    }
}
