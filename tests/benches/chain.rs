//! What a pick costs, with and without a trace.

mod common;

use std::hint::black_box;

use criterion::BenchmarkId;
use sim_ai::IntVector2D;
use sim_ai::chain::{Candidate, Clockwise, FilterChain, InVision, LowestHp, Nearest};

/// Its number decides its place on a 21 x 21 field, and its HP.
struct Orc(i32);

impl Candidate for Orc {
    fn position(&self) -> IntVector2D {
        IntVector2D::new(self.0 * 8 % 21, self.0 * 13 / 3 % 21)
    }

    fn hp(&self) -> u32 {
        self.0.unsigned_abs() % 4
    }
}

fn main() {
    let mut criterion = common::brisk().configure_from_args();
    let mut group = criterion.benchmark_group("chain");
    let chain = FilterChain::new().then(InVision(8)).then(LowestHp).then(Nearest);
    let chain = chain.then(Clockwise::YDown);
    for count in [10, 10_000] {
        let (orcs, mut scratch): (Vec<_>, _) = ((0..count).map(Orc).collect(), Vec::new());
        group.bench_function(BenchmarkId::new("pick", count), |bencher| {
            bencher.iter(|| chain.pick_index([10, 10], black_box(&orcs), &(), &mut scratch));
        });
        group.bench_function(BenchmarkId::new("trace", count), |bencher| {
            bencher.iter(|| chain.trace([10, 10], black_box(&orcs), &()));
        });
    }
    group.finish();
    criterion.final_summary();
}
