//! What 10,000 casters cost in a frame: woken by a dispatcher, or each polling for work.

mod common;

use std::hint::black_box;

use criterion::BenchmarkId;
use sim_ai::IntVector2D;
use sim_ai::autocast::{Answer, Dispatcher, Event, Policy, Spellbook, Subscription};

const CASTERS: usize = 10_000;
const HEALING: Subscription<()> = Subscription { topic: (), detection_range: 5, casting_range: 1 };

type Need = Event<usize, ()>;

/// Counts the needs that were answered.
struct Answered(usize);

impl Spellbook<usize, ()> for Answered {
    fn has_effect(&self, _: &Need) -> bool {
        false
    }

    fn answer(&mut self, _: &Need, _: Answer<usize>) -> Option<Need> {
        self.0 += 1;
        None
    }
}

fn dispatch(dispatcher: &mut Dispatcher<usize, ()>, needs: &[Need]) -> usize {
    let mut answered = Answered(0);
    needs.iter().for_each(|&need| dispatcher.publish(need));
    dispatcher.dispatch(&mut answered);
    answered.0
}

/// Polling at its cheapest: a caster reads a ready list of needs, rather than every unit near it.
/// It takes the first one in range that no other caster has taken.
fn poll(casters: &[IntVector2D], needs: &[Need]) -> usize {
    let mut open = needs.to_vec();
    for caster in casters {
        let detects =
            |need: &Need| caster.chebyshev_distance(need.at) <= HEALING.detection_range.into();
        // Without the black box, the compiler would skip the whole loop when there are no needs.
        if let Some(index) = black_box(&open).iter().position(detects) {
            open.swap_remove(index);
        }
    }
    needs.len() - open.len()
}

fn main() {
    let mut criterion = common::brisk().configure_from_args();
    let mut group = criterion.benchmark_group("autocast");
    let casters: Vec<_> =
        (0..CASTERS as i32).map(|n| IntVector2D::new(n % 100, n / 100) * 4).collect();
    let mut dispatcher = Dispatcher::new(Policy::Nearest);
    casters.iter().enumerate().for_each(|(id, &at)| dispatcher.subscribe(id, at, HEALING));
    for count in [0, 10, 100] {
        let need = |n| Need { topic: (), target: CASTERS + n, at: casters[n * 997 % CASTERS] };
        let needs: Vec<_> = (0..count).map(need).collect();
        assert_eq!([dispatch(&mut dispatcher, &needs), poll(&casters, &needs)], [count; 2]);
        let events = format!("{count} events");
        group.bench_function(BenchmarkId::new("dispatcher", &events), |bencher| {
            bencher.iter(|| dispatch(&mut dispatcher, black_box(&needs)));
        });
        group.bench_function(BenchmarkId::new("polling", &events), |bencher| {
            bencher.iter(|| poll(&casters, black_box(&needs)));
        });
    }
    group.finish();
    criterion.final_summary();
}
