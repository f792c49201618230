//! Makes the book: solves its deepest positions and derives the rest by minimax.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::book::{DISCS, code, packing};
use super::budget::Budget;
use super::score::Score;
use super::solver::Solver;
use crate::rules::Board;

/// Positions that one thread solves between two writes to the journal.
const BATCH: usize = 200;

/// In the journal: a big-endian code and a signed score.
type JournalEntry = [u8; 5];

fn encode(code: u32, score: Score) -> JournalEntry {
    let [a, b, c, d] = code.to_be_bytes();
    [a, b, c, d, score.0 as u8]
}

fn decode([a, b, c, d, score]: JournalEntry) -> (u32, Score) {
    (u32::from_be_bytes([a, b, c, d]), Score(score.cast_signed().into()))
}

/// The bytes of the book from `root` on. Every solved batch is appended to `journal`, and a later run
/// with the same journal goes on from there. `progress` gets the positions done and their total.
pub fn generate(
    root: &Board,
    journal: &Path,
    threads: usize,
    table_bytes: usize,
    progress: impl Fn(usize, usize) + Sync,
) -> io::Result<Vec<u8>> {
    let mut file =
        OpenOptions::new().create(true).truncate(false).read(true).write(true).open(journal)?;
    let solved = read_journal(&mut file)?;
    let mut leaves = Vec::new();
    collect_leaves(root, &mut HashSet::new(), &mut leaves);
    let total = leaves.len();
    leaves.retain(|board| !solved.contains_key(&code(board)));

    let solver = Solver::new().with_threads(1).without_book().with_table(table_bytes);
    let (next, shared) = (AtomicUsize::new(0), Mutex::new((file, solved)));
    let work = || -> io::Result<()> {
        while let Some(batch) = leaves.chunks(BATCH).nth(next.fetch_add(1, Ordering::Relaxed)) {
            let solve = |board| Some(encode(code(board), solver.score(board, &Budget::default())?));
            let entries: Vec<JournalEntry> = batch.iter().filter_map(solve).collect();
            let (file, solved) = &mut *shared.lock().expect("no thread panics while it writes");
            file.write_all(entries.as_flattened())?;
            solved.extend(entries.into_iter().map(decode));
            progress(solved.len(), total);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("the solver does not panic"))
    })?;

    let (_, solved) = shared.into_inner().expect("no thread panics while it writes");
    let mut book = BTreeMap::new();
    minimax(root, &solved, &mut book);
    Ok(packing::pack(&book.into_iter().collect::<Vec<_>>()))
}

/// Leaves the file's position after its last whole entry, so that a torn one is written over.
fn read_journal(file: &mut File) -> io::Result<HashMap<u32, Score>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let (entries, torn) = bytes.as_chunks();
    io::Seek::seek_relative(file, -(torn.len() as i64))?;
    Ok(entries.iter().copied().map(decode).collect())
}

/// Depth first, so that neighbours are solved in turn and share what is in the table.
fn collect_leaves(board: &Board, seen: &mut HashSet<u32>, leaves: &mut Vec<Board>) {
    if board.outcome().is_some() || !seen.insert(code(board)) {
        return;
    }
    if board.discs() < DISCS {
        board.successors().for_each(|(_, next)| collect_leaves(&next, seen, leaves));
    } else if Score::evident(board).is_none() {
        leaves.push(board.clone());
    }
}

fn minimax(board: &Board, leaves: &HashMap<u32, Score>, book: &mut BTreeMap<u32, Score>) -> Score {
    let evident = Score::evident(board);
    if let Some(&score) = book.get(&code(board)) {
        return score;
    }
    // Players miss wins, so the positions after a missed one are needed too.
    let searched = if board.outcome().is_some() || board.discs() == DISCS {
        leaves.get(&code(board)).copied()
    } else {
        board.successors().map(|(_, next)| -minimax(&next, leaves, book)).max()
    };
    evident.unwrap_or_else(|| {
        *book.entry(code(board)).or_insert(searched.expect("every leaf was solved"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::book::look_up;
    use crate::rules::testing::board;

    #[test]
    fn an_interrupted_run_resumes_and_agrees_with_the_shipped_book() {
        let folder = tempfile::tempdir().unwrap();
        let journal = folder.path().join("journal");
        let root = board("444444121");
        let whole = generate(&root, &journal, 2, 0, |_, _| {}).unwrap();

        // Two whole entries and part of a third.
        OpenOptions::new().write(true).open(&journal).unwrap().set_len(12).unwrap();
        assert_eq!(generate(&root, &journal, 1, 0, |_, _| {}).unwrap(), whole);
        assert_eq!(std::fs::metadata(&journal).unwrap().len() % 5, 0);

        let searched = root.successors().map(|(_, next)| next).chain([root.clone()]);
        for board in searched.filter(|board| Score::evident(board).is_none()) {
            assert_eq!(packing::find(&whole, code(&board)), Some(look_up(&board).unwrap()));
        }
        assert!(whole.len() > 15);
    }
}
