//! The threads that play a study's battles.

use std::num::NonZero;
use std::thread::available_parallelism;

use clap::Args;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::options::Context;
use super::progress::Progress;
use crate::Error;
use crate::study::Crew;

#[derive(Args, Clone, Copy)]
pub(crate) struct Jobs {
    /// The most threads to use; it never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Threads that report to the command's progress bar.
    pub(super) fn crew(self, context: &Context<'_>) -> Result<Threads, Error> {
        let threads = Threads::at_most(self.jobs.map_or(usize::MAX, usize::from))?;
        Ok(Threads { progress: context.progress.clone(), ..threads })
    }
}

/// A [`Crew`] that plays on several cores.
pub struct Threads {
    pool: ThreadPool,
    progress: Progress,
}

impl Threads {
    /// One for each core, or fewer. More than that would only wait for each other.
    pub fn at_most(jobs: usize) -> Result<Self, Error> {
        let threads = jobs.clamp(1, available_parallelism().map_or(1, NonZero::get));
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
            Error::new(format!("cannot start the threads: {error}")).help("use fewer --jobs")
        })?;
        Ok(Self { pool, progress: Progress::default() })
    }
}

impl Crew for Threads {
    fn run(&self, most: usize, work: &(dyn Fn() + Sync)) {
        self.pool.scope(|scope| {
            (1..most.min(self.pool.current_num_threads())).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }

    fn expect(&self, battles: u64) {
        self.progress.expect(battles);
    }

    fn played(&self, battles: u64) {
        self.progress.advance(battles);
    }

    fn reached(&self, frame: u64) {
        self.progress.reach_frame(frame);
    }
}
