//! Timing by turns and by the thread's own clock, so that a busy machine favours neither side.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

use crate::maps::Course;

const ROUNDS: usize = 7;

pub(crate) fn heading(course: &Course) {
    let (name, bounds, problems) = (&course.name, course.map.bounds, course.problems.len());
    println!("\n{name}: {} x {}, {problems} problems", bounds.width, bounds.height);
    println!("{:<56}{:>10}{:>10}{:>7}", "", "sim-ai", "peer", "ratio");
}

pub(crate) fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}

/// Prints each side's time for a case, in its best of several rounds. A round goes through
/// all the cases, so that none is run twice in a row and learnt by the processor.
pub(crate) fn race<C, A, B>(
    name: &str,
    cases: &[C],
    mut ours: impl FnMut(&C) -> A,
    mut theirs: impl FnMut(&C) -> B,
) {
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        best[0] = best[0].min(time(|| cases.iter().for_each(|case| drop(black_box(ours(case))))));
        best[1] = best[1].min(time(|| cases.iter().for_each(|case| drop(black_box(theirs(case))))));
    }
    let [ours, theirs] = best.map(|round| round / cases.len() as u32);
    println!("{name:<56}{ours:>10.1?}{theirs:>10.1?}{:>7.1}", theirs.div_duration_f64(ours));
}
