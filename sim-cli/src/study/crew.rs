//! Who plays the battles. A study is handed a crew, and so knows nothing of threads or terminals.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

const UNPOISONED: &str = "no thread panics while it holds the lock";

/// A way to get battles played. It decides how long they take, and never how they come out.
pub trait Crew: Sync {
    /// Calls `work` on at least one thread and at most `most`, and waits for them all.
    fn run(&self, most: usize, work: &(dyn Fn() + Sync));

    /// Hears that about this many battles are going to be played.
    fn expect(&self, _battles: u64) {}

    /// Hears that this many more have been played.
    fn played(&self, _battles: u64) {}

    /// Hears now and then how far a long battle has got.
    fn reached(&self, _frame: u64) {}
}

/// The calling thread, with no one to help it.
#[derive(Clone, Copy, Debug)]
pub struct Alone;

impl Crew for Alone {
    fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// Hands out `0..count` in pieces, and returns the workers. Each thread hires one worker and keeps
/// it, so memory does not grow with the count. Which one gets which piece is up to chance.
pub(super) fn share<W: Send>(
    crew: &dyn Crew,
    count: u64,
    hire: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, Range<u64>) + Sync,
) -> Vec<W> {
    let size = (count / 256).clamp(1, 256);
    let (taken, workers) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let next_piece = || {
        let start = taken.fetch_add(size, Ordering::Relaxed);
        (start < count).then(|| start..count.min(start + size))
    };
    crew.run(count.div_ceil(size).max(1) as usize, &|| {
        let mut worker = None;
        while let Some(piece) = next_piece() {
            work(worker.get_or_insert_with(&hire), piece);
        }
        workers.lock().expect(UNPOISONED).extend(worker);
    });
    workers.into_inner().expect(UNPOISONED)
}

/// What `work` makes of each of the `items`, in their order.
pub(super) fn each<T: Send, R: Send>(
    crew: &dyn Crew,
    items: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (count, waiting) = (items.len() as u64, Mutex::new(items.enumerate()));
    let next = || waiting.lock().expect(UNPOISONED).next();
    let shares = share(crew, count, Vec::new, |done, piece| {
        done.extend(piece.filter_map(|_| next()).map(|(place, item)| (place, work(item))));
    });
    let mut done: Vec<_> = shares.into_iter().flatten().collect();
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, result)| result).collect()
}
