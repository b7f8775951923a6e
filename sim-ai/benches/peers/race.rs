//! Timing by turns, so that a busy moment cannot favour one side.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::maps::Course;

const ROUNDS: usize = 5;

pub(crate) fn heading(course: &Course) {
    let (name, bounds, problems) = (&course.name, course.map.bounds, course.problems.len());
    println!("\n{name}: {} x {}, {problems} problems", bounds.width, bounds.height);
    println!("{:<56}{:>10}{:>10}{:>7}", "", "sim-ai", "peer", "ratio");
}

#[expect(clippy::disallowed_methods, reason = "a benchmark is what a clock is for")]
pub(crate) fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Prints the mean over `cases` of each side's best time in several rounds. A round goes through
/// all the cases, so that none is run twice in a row and learnt by the processor.
pub(crate) fn race<C, A, B>(
    name: &str,
    cases: &[C],
    mut ours: impl FnMut(&C) -> A,
    mut theirs: impl FnMut(&C) -> B,
) {
    let mut best = [(); 2].map(|()| vec![Duration::MAX; cases.len()]);
    for _ in 0..ROUNDS {
        for (case, best) in cases.iter().zip(&mut best[0]) {
            *best = time(|| ours(black_box(case))).min(*best);
        }
        for (case, best) in cases.iter().zip(&mut best[1]) {
            *best = time(|| theirs(black_box(case))).min(*best);
        }
    }
    let [ours, theirs] = best.map(|times| times.iter().sum::<Duration>() / cases.len() as u32);
    println!("{name:<56}{ours:>10.1?}{theirs:>10.1?}{:>7.1}", theirs.div_duration_f64(ours));
}
