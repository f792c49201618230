//! One connection: a stream each way, of letters that each follow their length.

use std::time::{Duration, Instant};

use iroh::endpoint::Connection;
use tokio::io::AsyncReadExt;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::wire::Reporter;
use super::{Letter, LineId, News, PublicKey};

/// In bytes. The longest log takes two thirds of it.
pub const LONGEST_LETTER: u32 = 64 << 10;
/// A line may have so many letters at once, and then one in each `PACE`.
const BURST: u32 = 100;
const PACE: Duration = Duration::from_millis(50);
const LAST_WORDS: Duration = Duration::from_secs(1);

struct Flood;

pub(super) async fn run(
    line: LineId,
    connection: Connection,
    letters: UnboundedReceiver<Letter>,
    reporter: Reporter,
) -> LineId {
    let peer = PublicKey(*connection.remote_id().as_bytes());
    if reporter.tell(News::Opened(line, peer)) {
        let has_flooded = tokio::select! {
            flood = read(line, &connection, peer, &reporter) => flood.is_some(),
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
