//! How the strategy manager scales with its strategies and with the opponents on record.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use sim_ai::strategy::{Record, RoundResult, Statistics, Strategy, StrategyManager};

/// Does next to nothing, so that the manager is what is measured.
#[derive(Clone)]
struct Count(String);

impl Strategy<u64> for Count {
    fn name(&self) -> &str {
        &self.0
    }

    fn is_valid(&self, _: &u64) -> bool {
        true
    }

    fn execute(&mut self, frames: &mut u64) {
        *frames += 1;
    }
}

/// A manager whose strategies have all had their trial against every opponent.
fn seasoned(strategies: u64, opponents: u64) -> StrategyManager<u64> {
    let (mut manager, mut statistics) = (StrategyManager::new(), Statistics::default());
    for number in 0..strategies {
        let name = format!("strategy {number}");
        let record = Record { wins: number * 31 % 101, losses: 3, ..Record::default() };
        for opponent in 0..opponents {
            statistics.add(&name, Some(&format!("opponent {opponent}")), record);
        }
        manager = manager.with(Count(name)).expect("the names differ");
    }
    manager.set_opponent(Some("opponent 0"));
    manager.with_statistics(statistics)
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("strategy");
    for (strategies, opponents) in [(3, 1), (3, 10_000), (1000, 1)] {
        let size = format!("{strategies} strategies, {opponents} opponents");
        let (mut manager, mut frames) = (seasoned(strategies, opponents), 0);
        group.bench_function(BenchmarkId::new("frame", &size), |bencher| {
            bencher.iter(|| {
                manager.execute(black_box(&mut frames));
                manager.record_damage(1);
            });
        });
        group.bench_function(BenchmarkId::new("pick and end a round", &size), |bencher| {
            bencher.iter(|| {
                manager.execute(black_box(&mut frames));
                manager.end_round(RoundResult::Win, &mut frames);
            });
        });
        group.bench_function(BenchmarkId::new("save and load", &size), |bencher| {
            bencher.iter(|| {
                let saved = serde_json::to_string(manager.statistics()).expect("it can be saved");
                serde_json::from_str::<Statistics>(&saved).expect("it can be loaded")
            });
        });
    }
    group.finish();
    criterion.final_summary();
}
