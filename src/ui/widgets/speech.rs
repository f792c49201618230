//! Telling screen readers what is new on the screen.
//!
//! Widgets say in each frame what is worth hearing, and what was not there in the frame before is spoken.

use eframe::egui::{Context, Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit, accesskit_root_id};

use crate::text::{Message, msg};
use crate::ui::theme::say;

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

pub struct Announcer {
    pub channel: Channel,
    heard: Vec<Message>,
    /// The last news, and what had the focus then.
    news: Option<(String, Id)>,
    count: usize,
}

impl Announcer {
    pub fn new() -> Self {
        let is_at_spi = cfg!(not(any(windows, target_os = "macos")));
        let channel = if is_at_spi { Channel::FocusDescription } else { Channel::LiveRegion };
        Self { channel, heard: Vec::new(), news: None, count: 0 }
    }

    /// Has `message` spoken even if it was on the screen already.
    pub fn repeat(&mut self, message: &Message) {
        self.heard.retain(|heard| heard != message);
    }

    /// Ends a frame.
    pub fn speak(&mut self, ui: &Ui) {
        let ctx = ui.ctx();
        let shown =
            ctx.data_mut(|data| data.remove_temp::<WorthHearing>(Id::NULL)).unwrap_or_default().0;
        let heard = std::mem::replace(&mut self.heard, shown);
        let focus = ctx.memory(|memory| memory.focused()).filter(|&id| ctx.has_accesskit_node(id));
        let focus = focus.unwrap_or_else(accesskit_root_id);
        let unheard = self.heard.iter().filter(|message| !heard.contains(message)).cloned();
        if let Some(news) = unheard.map(as_sentence).reduce(Message::then) {
            // Readers speak only a change, so the same news twice must differ by something silent.
            self.count += 1;
            self.news = Some((say(news) + ["", "\u{A0}"][self.count % 2], focus));
        }
        match self.channel {
            Channel::LiveRegion => {
                let news = self.news.as_ref().map_or("", |(news, _)| news);
                let region =
                    ui.interact(Rect::ZERO.expand(1.0), Id::unique("news"), Sense::hover());
                region.widget_info(|| WidgetInfo::labeled(Role::Status, true, news));
                ctx.accesskit_node_builder(region.id, |node| {
                    node.set_live(accesskit::Live::Polite)
                });
            }
            Channel::FocusDescription => {
                self.news.take_if(|(_, described)| *described != focus);
                if let Some((news, _)) = &self.news {
                    ctx.accesskit_node_builder(focus, |node| node.set_description(news.as_str()));
                }
            }
        }
    }
}

/// A heading needs a stop before what follows it.
pub fn as_sentence(message: Message) -> Message {
    let lacks_stop = say(&message).ends_with(|c: char| c.is_alphanumeric() || c == ')');
    if lacks_stop { msg!("heading-aloud", heading = message) } else { message }
}
