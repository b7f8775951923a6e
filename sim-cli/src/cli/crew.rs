//! Sharing seeds among threads.

use std::sync::atomic::{AtomicU64, Ordering};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;
use crate::words::thousands;

const MOST_BATTLES: u64 = 1_000_000_000;

/// Consecutive seeds, at least one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seeds {
    pub(crate) first: u64,
    pub(crate) count: u64,
}

impl Seeds {
    pub(crate) fn new(first: u64, count: u64) -> Result<Self, Error> {
        if !(1..=MOST_BATTLES).contains(&count) {
            return Err(Error::new(format!(
                "--battles is {count}, but must be from 1 to the limit of {}",
                thousands(MOST_BATTLES)
            )));
        }
        if first.checked_add(count - 1).is_none() {
            return Err(Error::new(format!(
                "{count} battles from seed {first} would pass the last seed, {}",
                u64::MAX
            ))
            .help("use a lower --seed"));
        }
        Ok(Self { first, count })
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Jobs {
    /// How many threads to use; it never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

/// The threads, and their progress bar. The bar shows only on a terminal.
pub(crate) struct Crew {
    pool: ThreadPool,
    progress: ProgressBar,
}

impl Crew {
    /// A crew that is going to play `seeds` `rounds` times over.
    pub(crate) fn new(jobs: Jobs, seeds: Seeds, rounds: usize) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new().num_threads(jobs.jobs.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| {
            Error::new(format!("cannot start the threads: {error}")).help("use fewer --jobs")
        })?;
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
            .expect("the template is valid");
        let progress = ProgressBar::new(seeds.count * rounds as u64).with_style(style);
        Ok(Self { pool, progress: progress.with_finish(ProgressFinish::AndClear) })
    }

    /// Calls `work` once for each seed, and returns the workers. Each thread hires one worker and
    /// keeps it, so memory does not grow with the seeds. Which one gets which seed is up to chance.
    pub(crate) fn share<W: Send>(
        &self,
        seeds: Seeds,
        hire: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, u64) + Sync,
    ) -> Vec<W> {
        let chunk = (seeds.count / 256).clamp(1, 256);
        let taken = AtomicU64::new(0);
        let workers = self.pool.broadcast(|_| {
            let mut worker = None;
            loop {
                let start = taken.fetch_add(chunk, Ordering::Relaxed);
                let end = seeds.count.min(start + chunk);
                if start >= end {
                    return worker;
                }
                let worker = worker.get_or_insert_with(&hire);
                (start..end).for_each(|offset| work(worker, seeds.first + offset));
                self.progress.inc(end - start);
            }
        });
        workers.into_iter().flatten().collect()
    }
}
