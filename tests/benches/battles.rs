//! What battles cost in the engine, and in the plain reference simulator as a baseline.
//!
//! An iteration plays the first frames of a battle that is already set up.

mod common;

use criterion::{BatchSize, BenchmarkId, Criterion, SamplingMode, Throughput};
use sim_core::{Board, SimulationManager};
use sim_tests::reference::Battle;
use sim_tests::setup::{Recipe, Setup, Workshop};

/// Battles to play in turn, so that the processor cannot learn one by heart.
struct Work {
    name: &'static str,
    setups: Vec<Setup>,
    frames: u64,
}

impl Work {
    fn new(name: &'static str, recipe: Recipe, [width, height]: [i32; 2], units: usize) -> Self {
        let board = Board::new(width, height).expect("the board is within the limit");
        let seeds = 0..(10_000 / units) as u64;
        let setups = seeds.map(|seed| recipe.battle(board, units, seed)).collect();
        // A frame of the reference simulator costs the square of the number of units.
        Self { name, setups, frames: if units < 10_000 { 50 } else { 10 } }
    }

    fn time<T>(
        &self,
        criterion: &mut Criterion,
        simulator: &str,
        mut build: impl FnMut(&Setup) -> T,
        update: impl Fn(&mut T),
    ) {
        let mut group = criterion.benchmark_group("battles");
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(self.frames));
        let mut setups = self.setups.iter().cycle();
        group.bench_function(BenchmarkId::new(simulator, self.name), |bencher| {
            let next = || build(setups.next().expect("there is at least one battle"));
            let play = |battle: &mut T| (0..self.frames).for_each(|_| update(battle));
            bencher.iter_batched_ref(next, play, BatchSize::PerIteration);
        });
    }

    fn time_engine(&self, criterion: &mut Criterion, mut workshop: Workshop) {
        let build = |setup: &Setup| setup.engine_from(&mut workshop);
        self.time(criterion, "engine", build, SimulationManager::update);
    }
}

fn main() {
    let mut criterion = common::brisk().sample_size(10).configure_from_args();
    for work in [
        Work::new("16 on 16x8", Recipe::CLASSIC, [16, 8], 16),
        Work::new("1000 on 128x64", Recipe::CLASSIC, [128, 64], 1000),
        Work::new("10000 on 400x200", Recipe::CLASSIC, [400, 200], 10_000),
    ] {
        work.time_engine(&mut criterion, Workshop::new());
        work.time(&mut criterion, "reference", Setup::reference, Battle::update);
    }
    // Each of these has 10,000 units, and differs from the last one above in what its name says.
    for (name, recipe, size) in [
        ("crowded", Recipe::CLASSIC, [100, 50]),
        ("sparse", Recipe::CLASSIC, [4000, 2000]),
        ("strip", Recipe::CLASSIC, [8000, 10]),
        ("teams", Recipe::TEAMS, [400, 200]),
        ("support", Recipe::SUPPORT, [400, 200]),
    ] {
        Work::new(name, recipe, size, 10_000).time_engine(&mut criterion, Workshop::new());
    }
    Work::new("data-defined", Recipe::CLASSIC, [400, 200], 10_000)
        .time_engine(&mut criterion, Workshop::with_marine_and_turret_as_data());
    criterion.final_summary();
}
