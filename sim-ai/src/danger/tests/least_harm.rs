use std::collections::BTreeSet;

use super::{Bomb, Tiles, bomb, corridor, in_the_open};
use crate::IntVector2D;
use crate::danger::{DangerMap, EscapeSearch, Hazard, Step};
use crate::geometry::Neighbourhood::Four;
use crate::test_maps::TestMap;

const LAST_TICK: u32 = 90;

/// A bomb that no other sets off.
struct Fire(Bomb);

impl Hazard<Tiles> for Fire {
    fn fuse(&self) -> u32 {
        self.0.fuse
    }

    fn trigger(&self) -> Option<IntVector2D> {
        None
    }

    fn blast(&self, boxes: &Tiles, was_hit: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
        self.0.blast(boxes, was_hit)
    }

    fn duration(&self) -> u32 {
        self.0.duration
    }
}

/// The ticks hit in going from one tile to another, or in waiting if they are the same.
fn harm(danger: &DangerMap, from: IntVector2D, Step { to, departs, arrives }: Step) -> u32 {
    let is_hit = |tile, tick| danger.next_hit(tile, tick) == Some(tick);
    let ticks = departs + 1..=arrives;
    ticks.filter(|&tick| is_hit(to, tick) || (tick < arrives && is_hit(from, tick))).count() as u32
}

/// The least harm, and then the earliest tick of safety, by trying everything on every tick.
fn tick_by_tick(map: &TestMap, danger: &DangerMap, pace: u32) -> Option<(u32, u32)> {
    let mut waiting = BTreeSet::from([(0, 0, IntVector2D::ZERO)]);
    let mut seen = BTreeSet::new();
    while let Some((so_far, now, here)) = waiting.pop_first() {
        if danger.next_hit(here, now + 1).is_none() {
            return Some((so_far, now));
        }
        if now < LAST_TICK && seen.insert((now, here)) {
            let steps = Four.steps(here, |tile| map.costs.contains_key(&tile)).map(|to| (to, pace));
            for (to, ticks) in steps.chain([(here, 1)]) {
                let step = Step { to, departs: now, arrives: now + ticks };
                waiting.insert((so_far + harm(danger, here, step), step.arrives, to));
            }
        }
    }
    None
}

#[test]
fn the_way_of_least_harm_is_the_best_there_is_and_costs_what_it_says() {
    let mut harmed = 0;
    for seed in 0..3000 {
        let mut map = TestMap::new(seed, 2, &[None, Some(1), Some(1), Some(1)]);
        let mut any_bomb = |_| Bomb {
            at: map.any_tile(),
            fuse: map.pick(&[0, 0, 1, 2, 4, 7, 12, 20]),
            range: map.pick(&[1, 2, 4]),
            duration: map.pick(&[1, 2, 3, 6, 15, u32::MAX]),
        };
        let fires: Vec<_> = (0..14).map(&mut any_bomb).map(Fire).collect();
        let (danger, pace) = (DangerMap::new(&fires, &BTreeSet::new()), map.pick(&[1, 1, 2, 3]));

        let walker = EscapeSearch::new(Four).ticks_per_step(pace);
        let found = walker.find_least_harm([0, 0], &danger, |tile| map.costs.contains_key(&tile));
        let replayed = found.as_ref().map(|way| {
            let (mut here, mut now, mut total) = (IntVector2D::ZERO, 0, 0);
            let wait = |to, departs, arrives| harm(&danger, to, Step { to, departs, arrives });
            for &step in &way.escape.steps {
                assert!(now <= step.departs && step.arrives == step.departs + pace);
                total += wait(here, now, step.departs) + harm(&danger, here, step);
                (here, now) = (step.to, step.arrives);
            }
            let safe_at = danger.hits(here).iter().map(|hit| hit.last).fold(now, u32::max);
            assert_eq!(way.ticks_hit, total + wait(here, now, safe_at), "seed {seed}");
            (way.ticks_hit, safe_at)
        });
        assert_eq!(replayed, tick_by_tick(&map, &danger, pace), "seed {seed}");
        harmed += u32::from(found.is_some_and(|way| way.ticks_hit > 0));
    }
    assert!(harmed > 1000, "only {harmed} of the walkers were hit");
}

#[test]
fn a_long_fire_is_sat_out_without_counting_its_ticks() {
    let walker = EscapeSearch::new(Four);
    let cell = |tile: IntVector2D| corridor(tile) && tile.x < 3;
    let way = |duration| {
        let danger = in_the_open(&[Bomb { duration, ..bomb(0, 1, 5) }]);
        walker.find_least_harm([0, 0], &danger, cell).map(|way| way.to_string())
    };
    assert_eq!(way(4_000_000_000).as_deref(), Some("stay; ticks hit: 4000000000"));
    assert_eq!(way(u32::MAX), None);
}
