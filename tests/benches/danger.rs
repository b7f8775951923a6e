//! What danger maps and escapes cost, as the map grows.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use sim_ai::IntVector2D;
use sim_ai::danger::{DangerMap, EscapeSearch, Hazard};
use sim_ai::geometry::{Neighbourhood, diamond_ring};

/// It hits the tiles within two steps, which sets off its neighbours.
struct Mine {
    tile: IntVector2D,
    fuse: u32,
}

impl Hazard for Mine {
    fn fuse(&self) -> u32 {
        self.fuse
    }

    fn trigger(&self) -> Option<IntVector2D> {
        Some(self.tile)
    }

    fn blast(&self, (): &(), _: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
        (0..=2).flat_map(diamond_ring).map(|offset| self.tile + offset).collect()
    }
}

/// A mine on every other tile of every other row, all in one chain reaction.
fn minefield(side: i32) -> Vec<Mine> {
    let row = |y| (0..side).step_by(2).map(move |x| IntVector2D::new(x, y));
    let tiles = (0..side).step_by(2).flat_map(row);
    tiles.zip(1_000_000..).map(|(tile, fuse)| Mine { tile, fuse }).collect()
}

fn bench<T>(criterion: &mut Criterion, name: &str, side: i32, mut run: impl FnMut() -> T) {
    let id = BenchmarkId::new(name, format!("{side}x{side}"));
    criterion.benchmark_group("danger").bench_function(id, |bencher| bencher.iter(&mut run));
}

fn bench_danger(criterion: &mut Criterion, side: i32) {
    let mines = minefield(side);
    bench(criterion, "danger map", side, || DangerMap::new(black_box(&mines), &()));

    let (danger, search) = (DangerMap::new(&mines, &()), EscapeSearch::new(Neighbourhood::Four));
    bench(criterion, "escape", side, || {
        search.find(black_box([side / 2; 2]), &danger, |_| true).expect("the fuses are long")
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for side in [15, 63, 255] {
        bench_danger(&mut criterion, side);
    }
    criterion.final_summary();
}
