//! What a behaviour tree's tick costs, as the tree grows.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use sim_ai::tree::{Status, Tree};

/// A selector of guarded actions. The context is the number of the one whose guard holds.
fn priorities(branches: u32) -> Tree<u32> {
    let branch = |number| {
        let guard = Tree::condition("chosen", move |chosen: &u32| *chosen == number);
        Tree::sequence("branch", [guard, Tree::action("act", |_| Status::Running)])
    };
    Tree::selector("root", (0..branches).map(branch))
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("tree");
    for branches in [5, 50, 5000] {
        let mut tree = priorities(branches);
        let last = branches - 1;
        // Each iteration is two ticks, so that one can interrupt the other.
        for (name, chosen) in [("first", [0, 0]), ("last", [last, last]), ("interrupt", [last, 0])]
        {
            group.bench_function(BenchmarkId::new(name, branches), |bencher| {
                bencher.iter(|| black_box(chosen).map(|mut chosen| tree.tick(&mut chosen)));
            });
        }
    }
    group.finish();
    criterion.final_summary();
}
