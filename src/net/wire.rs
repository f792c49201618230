//! The network as the app sees it: a thread that is told things and has news. Dropping it closes
//! every socket.

#![cfg_attr(
    not(feature = "online"),
    expect(dead_code, reason = "nothing sends news or takes commands")
)]

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::{Address, Letter, PublicKey, Reach, Rebuff, SecretKey, Token, Unreadable};
use crate::session::Name;
use crate::task::Wake;

/// A line whose letters the window does not take fast enough is closed.
const MOST_NEWS: usize = 512;

/// One connection. A friend may have several for a while, as both sides dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineId(pub(super) u64);

pub struct Opening {
    /// `None` makes a new one.
    pub key: Option<SecretKey>,
    /// 0 for any.
    pub port: u16,
    pub reach: Reach,
    /// An invitation cannot be put right later, so it waits to know the relay.
    pub is_inviting: bool,
}

pub enum Command {
    /// Dials this address whenever there is no line to it, and makes room for its lines.
    Seek(Address),
    Send(LineId, Letter),
    /// After what was sent on it.
    Close(LineId),
    /// Shows a waiting game on the local network, or stops showing it.
    List(Option<Name>),
    /// Ends at once and tells nobody, as a kill does.
    #[cfg(test)]
    Vanish,
}

#[derive(Debug)]
pub enum News {
    /// With a token that nobody can guess.
    Ready {
        key: SecretKey,
        port: u16,
        token: Token,
        address: Address,
    },
    /// This side's own address has changed.
    Moved(Address),
    Opened(LineId, PublicKey),
    Letter(LineId, Result<Letter, Unreadable>),
    /// Whether that was for sending too much.
    Closed {
        line: LineId,
        has_flooded: bool,
    },
    /// The games that wait on the local network.
    Nearby(Vec<(Name, Address)>),
    /// With what the system said.
    Failed(String),
}

#[derive(Clone)]
pub(super) struct Reporter {
    sender: SyncSender<News>,
    wake: Wake,
}

impl Reporter {
    /// Whether there was room for it.
    pub fn tell(&self, news: News) -> bool {
        let is_told = self.sender.try_send(news).is_ok();
        (self.wake)();
        is_told
    }
}

#[cfg(feature = "online")]
pub(super) type Commands = tokio::sync::mpsc::UnboundedReceiver<Command>;

pub struct Wire {
    #[cfg(feature = "online")]
    commands: tokio::sync::mpsc::UnboundedSender<Command>,
    news: Receiver<News>,
}

impl Wire {
    pub fn poll(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    pub fn rebuff(&self, line: LineId, rebuff: Rebuff) {
        self.send(Command::Send(line, Letter::Rebuff(rebuff)));
        self.send(Command::Close(line));
    }

    fn channel(wake: &Wake) -> (Reporter, Receiver<News>) {
        let (sender, news) = sync_channel(MOST_NEWS);
        (Reporter { sender, wake: Wake::clone(wake) }, news)
    }
}

#[cfg(feature = "online")]
impl Wire {
    pub fn open(opening: Opening, wake: &Wake) -> Self {
        Self::start(wake, move |commands, reporter| {
            super::endpoint::run(opening, commands, reporter)
        })
    }

    /// Only listens for the games that wait on the local network.
    pub fn look_around(wake: &Wake) -> Self {
        Self::start(wake, super::nearby::watch)
    }

    pub fn send(&self, command: Command) {
        // A thread that has ended has said why.
        let _ = self.commands.send(command);
    }

    fn start<F: Future<Output = Result<(), String>>>(
        wake: &Wake,
        work: impl FnOnce(Commands, Reporter) -> F + Send + 'static,
    ) -> Self {
        let ((commands, inbox), (reporter, news)) =
            (tokio::sync::mpsc::unbounded_channel(), Self::channel(wake));
        let spare = reporter.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let ran = runtime
                .map_err(|it| it.to_string())
                .and_then(|it| it.block_on(work(inbox, reporter.clone())));
            ran.err().map(|cause| reporter.tell(News::Failed(cause)))
        });
        thread.err().map(|error| spare.tell(News::Failed(error.to_string())));
        Self { commands, news }
    }
}

#[cfg(not(feature = "online"))]
impl Wire {
    pub fn open(_: Opening, wake: &Wake) -> Self {
        Self::look_around(wake)
    }

    pub fn look_around(wake: &Wake) -> Self {
        let (reporter, news) = Self::channel(wake);
        reporter.tell(News::Failed("this program was built without the feature \"online\"".into()));
        Self { news }
    }

    pub fn send(&self, _: Command) {}
}
