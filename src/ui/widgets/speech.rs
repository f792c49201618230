//! Telling screen readers what is new on the screen.
//!
//! Widgets say in each frame what is worth hearing, and what was not there in the frame before is spoken.

use std::time::Duration;

use eframe::egui::{Context, Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit, accesskit_root_id};

use crate::text::{Message, msg};
use crate::ui::theme::say;

pub const IS_AT_SPI: bool = cfg!(not(any(windows, target_os = "macos")));

#[derive(Clone, Default)]
struct WorthHearing(Vec<Message>);

pub fn announce(ctx: &Context, message: Message) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<WorthHearing>(Id::NULL).0.push(message));
}

/// How news reaches a screen reader. Only one way is used, so nothing is said twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    LiveRegion,
    /// Orca ignored live regions before version 45. Every version speaks a change in the description
    /// of what has the focus.
    FocusDescription,
}

/// In seconds. A reader takes in a new focus with its description, and would hear news there twice.
const FOCUS_SETTLES: f64 = 0.3;
/// Before that, it must get through an event for each widget that a dialog had disabled.
const FOCUS_SETTLES_AFTER_DIALOG: f64 = 1.2;

pub struct Announcer {
    pub channel: Channel,
    shown: Vec<Message>,
    unspoken: Vec<Message>,
    /// The last news, and what had the focus then.
    news: Option<(String, Id)>,
    count: usize,
    settling_time: f64,
    /// What has the focus, and since when.
    focus: (Id, Option<f64>),
}

impl Announcer {
    pub fn new() -> Self {
        let channel = if IS_AT_SPI { Channel::FocusDescription } else { Channel::LiveRegion };
        let focus = (accesskit_root_id(), Some(0.0));
        Self {
            channel,
            shown: Vec::new(),
            unspoken: Vec::new(),
            news: None,
            count: 0,
            settling_time: FOCUS_SETTLES,
            focus,
        }
    }

    /// Has `message` spoken even if it was on the screen already.
    pub fn repeat(&mut self, message: &Message) {
        self.shown.retain(|shown| shown != message);
    }

    /// Says again where the player is.
    pub fn follow_closed_dialog(&mut self) {
        self.settling_time = FOCUS_SETTLES_AFTER_DIALOG;
        self.shown.clear();
    }

    /// Ends a frame.
    pub fn speak(&mut self, ui: &Ui) {
        let ctx = ui.ctx();
        let shown =
            ctx.data_mut(|data| data.remove_temp::<WorthHearing>(Id::NULL)).unwrap_or_default().0;
        let before = std::mem::replace(&mut self.shown, shown);
        if !ctx.has_accesskit_node(accesskit_root_id()) {
            return;
        }
        let is_new =
            |message: &&Message| !before.contains(message) && !self.unspoken.contains(message);
        self.unspoken.extend(self.shown.iter().filter(is_new).cloned().collect::<Vec<_>>());

        let focus = ctx.memory(|memory| memory.focused()).filter(|&id| ctx.has_accesskit_node(id));
        let (focus, now) = (focus.unwrap_or_else(accesskit_root_id), ctx.input(|input| input.time));
        // A reader learns of a new focus only when its frame is out, which on a slow machine is much later.
        let wait = if focus == self.focus.0 {
            *self.focus.1.get_or_insert(now) + self.settling_time - now
        } else {
            self.focus = (focus, None);
            f64::EPSILON
        };
        if self.channel == Channel::FocusDescription && wait > 0.0 {
            ctx.request_repaint_after(Duration::from_secs_f64(wait));
        } else if let Some(news) = self.unspoken.drain(..).map(as_sentence).reduce(Message::then) {
            // Readers speak only a change, so the same news twice must differ by something silent.
            (self.count, self.settling_time) = (self.count + 1, FOCUS_SETTLES);
            self.news = Some((say(news) + ["", "\u{A0}"][self.count % 2], focus));
        } else if self.channel == Channel::FocusDescription {
            // No sooner, or the return of its own description would be spoken as news.
            self.news.take_if(|(_, described)| *described != focus);
        }
        self.publish(ui);
    }

    fn publish(&self, ui: &Ui) {
        match (self.channel, &self.news) {
            (Channel::LiveRegion, news) => {
                let news = news.as_ref().map_or("", |(news, _)| news);
                let region =
                    ui.interact(Rect::ZERO.expand(1.0), Id::unique("news"), Sense::hover());
                region.widget_info(|| WidgetInfo::labeled(Role::Status, true, news));
                ui.ctx().accesskit_node_builder(region.id, |node| {
                    node.set_live(accesskit::Live::Polite)
                });
            }
            (Channel::FocusDescription, Some((news, id))) if ui.ctx().has_accesskit_node(*id) => {
                ui.ctx().accesskit_node_builder(*id, |node| node.set_description(news.as_str()));
            }
            (Channel::FocusDescription, _) => {}
        }
    }
}

/// A heading needs a stop before what follows it.
pub fn as_sentence(message: Message) -> Message {
    let lacks_stop =
        say(&message).ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '）'));
    if lacks_stop { msg!("heading-aloud", heading = message) } else { message }
}
