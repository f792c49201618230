//! The connections. Each has a stream each way, of letters that each follow their length.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use iroh::EndpointId;
use iroh::endpoint::Connection;
use tokio::io::AsyncReadExt;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::reporter::Reporter;
use crate::net::traffic::Peer;
use crate::net::{Letter, LineId, News, PublicKey};

/// Of the friend's lines and of strangers' each, and of calls that are being answered.
pub const MOST_LINES: usize = 4;
/// In bytes. The longest log takes two thirds of it.
pub const LONGEST_LETTER: u32 = 64 << 10;
/// A line may have so many letters at once, and then one in each `PACE`.
const BURST: u32 = 100;
const PACE: Duration = Duration::from_millis(50);
const LAST_WORDS: Duration = Duration::from_secs(1);

struct Flood;

pub struct Lines {
    open: BTreeMap<LineId, (EndpointId, UnboundedSender<Letter>)>,
    running: JoinSet<LineId>,
    count: u64,
    reporter: Reporter,
}

impl Lines {
    pub fn new(reporter: Reporter) -> Self {
        Self { open: BTreeMap::new(), running: JoinSet::new(), count: 0, reporter }
    }

    /// The oldest of its kind makes room, so strangers never push the friend out.
    pub fn add(&mut self, connection: Connection, is_nearby: bool, friend: Option<EndpointId>) {
        let id = connection.remote_id();
        let alike = self
            .open
            .iter()
            .filter(|(_, (other, _))| (Some(*other) == friend) == (Some(id) == friend));
        if let Some(oldest) = alike.rev().nth(MOST_LINES - 1).map(|(&line, _)| line) {
            self.close(oldest);
        }
        self.count += 1;
        let (line, (sender, letters)) = (LineId(self.count), unbounded_channel());
        self.open.insert(line, (id, sender));
        let peer = Peer { key: PublicKey(*id.as_bytes()), is_nearby };
        self.running.spawn(run(line, connection, peer, letters, self.reporter.clone()));
    }

    pub fn reach(&self, peer: EndpointId) -> bool {
        self.open.values().any(|(other, _)| *other == peer)
    }

    pub fn send(&self, line: LineId, letter: Letter) {
        if let Some((_, letters)) = self.open.get(&line) {
            // A line that has ended has said so.
            let _ = letters.send(letter);
        }
    }

    /// After what was sent on it.
    pub fn close(&mut self, line: LineId) {
        self.open.remove(&line);
    }

    /// `None` at once if there are no lines.
    pub async fn next_to_end(&mut self) -> Option<()> {
        self.running.join_next().await?.into_iter().for_each(|line| self.close(line));
        Some(())
    }

    pub async fn close_all(mut self) {
        self.open.clear();
        self.running.join_all().await;
    }
}

async fn run(
    line: LineId,
    connection: Connection,
    peer: Peer,
    letters: UnboundedReceiver<Letter>,
    reporter: Reporter,
) -> LineId {
    if reporter.tell(News::Opened(line, peer)) {
        let has_flooded = tokio::select! {
            flood = read(line, &connection, peer.key, &reporter) => flood.is_some(),
            _ = write(&connection, letters) => false,
        };
        connection.close(0_u32.into(), b"");
        while !reporter.tell(News::Closed { line, has_flooded }) {
            tokio::time::sleep(LAST_WORDS).await;
        }
    }
    line
}

/// `None` when the line ends in any other way.
async fn read(
    line: LineId,
    connection: &Connection,
    peer: PublicKey,
    reporter: &Reporter,
) -> Option<Flood> {
    let mut stream = connection.accept_uni().await.ok()?;
    let mut paid_until = Instant::now();
    loop {
        let length = stream.read_u32().await.ok()?;
        paid_until = paid_until.max(Instant::now()) + PACE;
        if length > LONGEST_LETTER || paid_until > Instant::now() + BURST * PACE {
            return Some(Flood);
        }
        let mut bytes = vec![0; length as usize];
        stream.read_exact(&mut bytes).await.ok()?;
        if !reporter.tell(News::Letter(line, Letter::decode(&bytes, peer))) {
            return Some(Flood);
        }
    }
}

/// Until `letters` is closed, and its last has arrived.
async fn write(connection: &Connection, mut letters: UnboundedReceiver<Letter>) -> Option<()> {
    // A peer that takes no stream, or reads nothing, must not hold the line for ever.
    let patience = 8 * LAST_WORDS;
    let mut stream = timeout(patience, connection.open_uni()).await.ok()?.ok()?;
    while let Some(letter) = letters.recv().await {
        let bytes = letter.encode();
        let framed = [&(bytes.len() as u32).to_be_bytes()[..], &bytes].concat();
        timeout(patience, stream.write_all(&framed)).await.ok()?.ok()?;
    }
    stream.finish().ok()?;
    timeout(LAST_WORDS, connection.closed()).await.ok().map(drop)
}
