//! The network thread's ends of its two channels.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::net::{News, WireCommand};
use crate::task::Wake;

/// A line whose letters the window does not take fast enough is closed.
const MOST_NEWS: usize = 512;

pub type Commands = tokio::sync::mpsc::UnboundedReceiver<WireCommand>;

#[derive(Clone)]
pub struct Reporter {
    sender: SyncSender<News>,
    wake: Wake,
}

impl Reporter {
    pub fn channel(wake: &Wake) -> (Self, Receiver<News>) {
        let (sender, news) = sync_channel(MOST_NEWS);
        (Self { sender, wake: Wake::clone(wake) }, news)
    }

    /// Whether there was room for it.
    pub fn tell(&self, news: News) -> bool {
        let is_told = self.sender.try_send(news).is_ok();
        (self.wake)();
        is_told
    }
}
