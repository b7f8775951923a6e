mod least_harm;

use std::collections::BTreeSet;

use rand_pcg::{Pcg32, rand_core::Rng};
use rstest::rstest;

use super::*;
use crate::geometry::Neighbourhood::{self, Eight, EightCuttingCorners, Four};
use crate::{Direction, IntVector2D};

type Tiles = BTreeSet<IntVector2D>;

/// A cross of four rays. Each stops at the first box, and the world is the set of boxes.
#[derive(Clone, Copy)]
struct Bomb {
    at: IntVector2D,
    fuse: u32,
    range: i32,
    duration: u32,
}

impl Hazard<Tiles> for Bomb {
    fn fuse(&self) -> u32 {
        self.fuse
    }

    fn trigger(&self) -> Option<IntVector2D> {
        Some(self.at)
    }

    fn blast(&self, boxes: &Tiles, was_hit: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
        let ray = |way: Direction| {
            let tile = move |distance| self.at + way.offset() * distance;
            let stop = (1..self.range).find(|&n| boxes.contains(&tile(n)) && !was_hit(tile(n)));
            (0..=stop.unwrap_or(self.range)).map(tile)
        };
        Direction::ALL.into_iter().flat_map(ray).collect()
    }

    fn duration(&self) -> u32 {
        self.duration
    }
}

fn bomb(x: i32, fuse: u32, range: i32) -> Bomb {
    Bomb { at: IntVector2D::new(x, 0), fuse, range, duration: 1 }
}

fn in_the_open(bombs: &[Bomb]) -> DangerMap {
    DangerMap::new(bombs, &Tiles::new())
}

fn corridor(tile: IntVector2D) -> bool {
    tile.y == 0 && tile.x >= 0
}

#[test]
fn a_chain_reaction_runs_at_once_and_is_explained() {
    let danger =
        in_the_open(&[bomb(4, 9, 2), Bomb { duration: 3, ..bomb(2, 7, 2) }, bomb(0, 3, 2)]);
    let expected =
        "tick 3 to 5: hazard 1, set off by 2\ntick 3: hazard 0, set off by 1, set off by 2\n";
    assert_eq!(danger.explain([4, 0]), expected);
    assert_eq!(danger.detonation(2), Some(Detonation { tick: 3, set_off_by: None }));
    assert_eq!(danger.detonation(3), None);
    assert!(!danger.is_threatened([7, 0]));
}

#[rstest]
#[case::box_broken_earlier(2, Some(5))]
#[case::box_broken_on_the_same_tick(5, None)]
#[case::box_broken_later(8, None)]
fn a_blast_passes_where_a_box_used_to_be(#[case] other_fuse: u32, #[case] hit: Option<u32>) {
    let other = Bomb { at: IntVector2D::new(1, 1), ..bomb(0, other_fuse, 1) };
    let danger = DangerMap::new(&[bomb(0, 5, 3), other], &Tiles::from([[1, 0].into()]));
    assert_eq!(danger.next_hit([2, 0], 0), hit);
}

#[rstest]
#[case(4, 0, 4)]
#[case(0, u32::MAX, u32::MAX)]
#[case(u32::MAX, 9, u32::MAX)]
fn extreme_durations_stay_in_range(#[case] fuse: u32, #[case] duration: u32, #[case] last: u32) {
    let danger = in_the_open(&[Bomb { duration, ..bomb(0, fuse, 1) }]);
    assert_eq!(danger.hits([0, 0]), [Hit { first: fuse, last, hazard: 0 }]);
}

/// The walker is in a dead end that is hit on tick 9, and has to get past `(1, 0)`.
#[rstest]
#[case::crosses_first(2, 1, Some("(1, 0) at tick 1, (2, 0) at tick 2"))]
#[case::waits(1, 3, Some("(1, 0) at tick 4"))]
#[case::leaves_on_the_last_tick(1, 8, Some("(1, 0) at tick 9"))]
#[case::a_tick_too_late(1, 9, None)]
#[case::shut_for_ever(0, u32::MAX, None)]
fn a_threatened_tile_is_crossed_only_in_time(
    #[case] fuse: u32,
    #[case] duration: u32,
    #[case] expected: Option<&str>,
) {
    let danger = in_the_open(&[bomb(0, 9, 0), Bomb { duration, ..bomb(1, fuse, 0) }]);
    let escape = EscapeSearch::new(Four).find([0, 0], &danger, corridor);
    assert_eq!(escape.map(|escape| escape.to_string()).as_deref(), expected);
}

#[rstest]
#[case(Four, "(0, -1) at tick 1, (1, -1) at tick 2")]
#[case(Eight, "(1, -1) at tick 1")]
fn ties_go_clockwise_from_north(#[case] neighbourhood: Neighbourhood, #[case] expected: &str) {
    let escape =
        EscapeSearch::new(neighbourhood).find([0, 0], &in_the_open(&[bomb(0, 5, 3)]), |_| true);
    assert_eq!(escape.unwrap().to_string(), expected);
}

#[rstest]
#[case(0, Some(3))]
#[case(2, Some(3))]
#[case(3, None)]
#[case::after_the_blast(5, Some(0))]
#[case::at_the_end_of_time(u32::MAX, Some(0))]
fn a_late_start_leaves_less_time(#[case] start: u32, #[case] steps: Option<usize>) {
    let search = EscapeSearch::new(Four).ticks_per_step(0).starting_at(start);
    let escape = search.find([0, 0], &in_the_open(&[bomb(0, 5, 2)]), corridor);
    assert_eq!(escape.map(|escape| escape.steps.len()), steps);
}

#[test]
fn a_long_wait_is_not_searched_tick_by_tick() {
    let gate = Bomb { duration: u32::MAX - 1, ..bomb(1, 0, 0) };
    let danger = in_the_open(&[bomb(0, u32::MAX, 0), gate]);
    let escape = EscapeSearch::new(Four).find([0, 0], &danger, corridor).unwrap();
    assert_eq!([0, u32::MAX - 2].map(|tick| escape.step_at(tick)), [None, Some([1, 0].into())]);
}

/// Every random blast is over by this tick.
const HORIZON: u32 = 16;

fn random_field(seed: u64) -> (Vec<Bomb>, Tiles) {
    let mut random = Pcg32::new(seed, 0);
    let mut below = |limit| random.next_u32() % limit;
    let tile = |n: u32| IntVector2D::new(n.cast_signed() % 5 - 2, n.cast_signed() / 5 - 2);
    let boxes = (0..6).map(|_| tile(below(25))).collect();
    let bomb =
        |_| Bomb { at: tile(below(25)), fuse: 1 + below(9), range: 3, duration: 1 + below(3) };
    ((0..7).map(bomb).collect(), boxes)
}

/// The tiles hit on each tick, found by playing the bombs out.
fn play_out(mut bombs: Vec<Bomb>, mut boxes: Tiles) -> Vec<Tiles> {
    let mut hit = vec![Tiles::new(); 2 * HORIZON as usize];
    for tick in 0..HORIZON {
        let now = tick as usize;
        while let Some(due) = bombs.iter().position(|b| b.fuse == tick || hit[now].contains(&b.at))
        {
            let bomb = bombs.remove(due);
            for tiles in &mut hit[now..now + bomb.duration as usize] {
                tiles.extend(bomb.blast(&boxes, |_| false));
            }
        }
        boxes.retain(|tile| !hit[now].contains(tile));
    }
    hit
}

#[test]
fn the_map_foretells_what_happens() {
    for seed in 0..500 {
        let (bombs, boxes) = random_field(seed);
        let danger = DangerMap::new(&bombs, &boxes);
        for (tick, hit) in (0..).zip(play_out(bombs, boxes)) {
            assert_eq!(danger.tiles_hit_at(tick).collect::<Tiles>(), hit, "seed {seed}");
        }
    }
}

#[rstest]
fn an_escape_is_safe_and_none_is_quicker(
    #[values(Four, Eight, EightCuttingCorners)] neighbourhood: Neighbourhood,
    #[values(1, 2)] pace: u32,
) {
    let mut outcomes = BTreeSet::new();
    for seed in 0..500 {
        let (bombs, boxes) = random_field(seed);
        let danger = DangerMap::new(&bombs, &boxes);
        let is_open = |tile| Eight.distance(tile, [0, 0]) <= 2 && !boxes.contains(&tile);
        let hit = play_out(bombs, boxes.clone());
        let calm = |tile, from: u32, to: u32| (from..=to).all(|t| !hit[t as usize].contains(&tile));

        // Try every wait and every step, tick by tick.
        let mut reached = vec![Tiles::new(); hit.len()];
        reached[0].insert(IntVector2D::ZERO);
        let quickest = (0..HORIZON).find(|&now| {
            for here in reached[now as usize].clone() {
                reached[now as usize + 1].extend(calm(here, now + 1, now + 1).then_some(here));
                let can_leave = calm(here, now + 1, now + pace - 1);
                let steps = neighbourhood.steps(here, is_open);
                let safe = steps.filter(|&to| can_leave && calm(to, now + 1, now + pace));
                reached[(now + pace) as usize].extend(safe);
            }
            reached[now as usize].iter().any(|&tile| calm(tile, now + 1, HORIZON))
        });

        let escape =
            EscapeSearch::new(neighbourhood).ticks_per_step(pace).find([0, 0], &danger, is_open);
        let arrival = escape.map(|escape| {
            let (mut here, mut now) = (IntVector2D::ZERO, 0);
            for Step { to, departs, arrives } in escape.steps {
                assert!(neighbourhood.steps(here, is_open).any(|tile| tile == to), "seed {seed}");
                assert!(departs >= now && arrives == departs + pace, "seed {seed}");
                assert!(calm(here, now + 1, arrives - 1), "seed {seed}");
                assert!(calm(to, departs + 1, arrives), "seed {seed}");
                (here, now) = (to, arrives);
            }
            assert!(calm(here, now + 1, HORIZON), "seed {seed}");
            now
        });
        assert_eq!(arrival, quickest, "seed {seed}");
        outcomes.insert(arrival);
    }
    assert!(outcomes.contains(&None) && outcomes.len() > 4, "too little variety: {outcomes:?}");
}
