//! How weighted targeting scales with the board and with the missiles in flight.

use std::{hint::black_box, iter};

use criterion::{BatchSize, BenchmarkId, Criterion};
use sim_ai::IntVector2D;
use sim_ai::chain::FilterChain;
use sim_ai::weighted::{Board, Heaviest, Lock, Target, Targeter};

/// A square with one piece on each slot, whose id is that slot.
struct Square {
    side: i32,
}

impl Board for Square {
    type PieceId = IntVector2D;
    type Purpose = ();

    fn slots(&self) -> impl Iterator<Item = IntVector2D> {
        (0..self.side).flat_map(|y| (0..self.side).map(move |x| IntVector2D::new(x, y)))
    }

    fn pieces_on(&self, slot: IntVector2D) -> impl Iterator<Item = IntVector2D> {
        iter::once(slot)
    }

    fn slot_of(&self, piece: IntVector2D) -> Option<IntVector2D> {
        Some(piece)
    }

    fn weight(&self, piece: IntVector2D, (): &()) -> i64 {
        ((piece.x * 31 + piece.y * 17) % 101).into()
    }

    fn suits(&self, target: Target<IntVector2D>, (): &()) -> bool {
        matches!(target, Target::Piece(_))
    }

    fn hp(&self, _: Target<IntVector2D>) -> u32 {
        1
    }
}

fn targeter() -> Targeter<Square> {
    Targeter::new().with_fn("low", |_, _, slots| slots.add_to_each(|slot| (slot.y % 8).into()))
}

fn pick(criterion: &mut Criterion) {
    let targeter = targeter();
    for side in [8, 64, 512] {
        let square = Square { side };
        criterion.bench_function(&format!("weighted/pick/{} slots", side * side), |bencher| {
            bencher.iter(|| targeter.pick(black_box(&square), &(), || 7));
        });
    }
}

fn locks(criterion: &mut Criterion) {
    let (targeter, square) = (targeter(), Square { side: 64 });
    let mut group = criterion.benchmark_group("weighted/locks on 4096 slots");
    for missiles in [10, 100, 1000] {
        let mut locks = vec![Lock::new((), 1); missiles];
        group.bench_function(BenchmarkId::new("new", missiles), |bencher| {
            let aim = |locks: &mut Vec<_>| targeter.update(&square, locks, || 7);
            bencher.iter_batched_ref(|| locks.clone(), aim, BatchSize::SmallInput);
        });
        targeter.update(&square, &mut locks, || 7);
        group.bench_function(BenchmarkId::new("held", missiles), |bencher| {
            bencher.iter(|| targeter.update(black_box(&square), &mut locks, || 7));
        });
    }
}

fn chain_stage(criterion: &mut Criterion) {
    let chain = FilterChain::new().then(Heaviest::new("prefer", |n: &i64| n * 31 % 101));
    for count in [8, 10_000] {
        let (candidates, mut scratch): (Vec<_>, _) = ((0..count).collect(), Vec::new());
        criterion.bench_function(&format!("weighted/heaviest/{count} candidates"), |bencher| {
            bencher.iter(|| chain.pick_index([0, 0], black_box(&candidates), &(), &mut scratch));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    pick(&mut criterion);
    locks(&mut criterion);
    chain_stage(&mut criterion);
    criterion.final_summary();
}
