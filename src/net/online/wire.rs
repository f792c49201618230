//! The network as the app sees it: a thread that is told things and has news. Dropping it closes
//! every socket.

use std::sync::mpsc::Receiver;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::network::Network;
use super::reporter::{Commands, Reporter};
use super::{endpoint, nearby};
use crate::net::{News, WireCommand, WireOptions};
use crate::task::Wake;

pub struct Wire {
    commands: UnboundedSender<WireCommand>,
    news: Receiver<News>,
}

impl Wire {
    pub fn open(opening: WireOptions, network: &Network, wake: &Wake) -> Self {
        let network = network.clone();
        Self::start(wake, |commands, reporter| endpoint::run(opening, network, commands, reporter))
    }

    /// Only listens for the games that wait on the local network.
    pub fn look_around(network: &Network, wake: &Wake) -> Self {
        let network = network.clone();
        Self::start(wake, |commands, reporter| nearby::watch(network, commands, reporter))
    }

    pub fn send(&self, command: WireCommand) {
        // A thread that has ended has said why.
        let _ = self.commands.send(command);
    }

    pub fn poll(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    fn start<F: Future<Output = Result<(), String>>>(
        wake: &Wake,
        work: impl FnOnce(Commands, Reporter) -> F + Send + 'static,
    ) -> Self {
        let ((commands, inbox), (reporter, news)) = (unbounded_channel(), Reporter::channel(wake));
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
