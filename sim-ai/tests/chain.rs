//! Filter chains and their geometry, on a game's own type.

use std::f64::consts::TAU;

use rstest::rstest;
use sim_ai::chain::{Candidate, Clockwise, Filter, FilterChain, InArea, InVision};
use sim_ai::chain::{LayerFirst, LowestHp, Nearest, OnLayers};
use sim_ai::geometry::{AttackArea, clockwise_order, diamond_index, diamond_ring};
use sim_ai::{IntVector2D, Layer, Layers};

#[derive(Debug, PartialEq)]
struct Monster {
    at: [i32; 2],
    hp: u32,
    layer: Layer,
}

impl Candidate for Monster {
    fn position(&self) -> IntVector2D {
        self.at.into()
    }

    fn hp(&self) -> u32 {
        self.hp
    }

    fn layer(&self) -> Layer {
        self.layer
    }
}

const fn walker(at: [i32; 2], hp: u32) -> Monster {
    Monster { at, hp, layer: Layer::Ground }
}

const HERO: [i32; 2] = [10, 20];

/// ```text
/// . . . . 0
/// . . . . .
/// . 1 * . 2      1 and 4 fly; 5 shares the tile of 3
/// . . 3 . .
/// . . . . .
/// . . 4 . .
/// ```
const MONSTERS: [Monster; 6] = [
    walker([12, 18], 9),
    Monster { layer: Layer::Air, ..walker([9, 20], 7) },
    walker([12, 20], 3),
    walker([10, 21], 7),
    Monster { layer: Layer::Air, ..walker([10, 23], 3) },
    walker([10, 21], 5),
];

#[rstest]
#[case::vision_is_a_square(InVision(2), "in vision: [0, 1, 2, 3, 5]")]
#[case::vision_0_is_its_own_tile(InVision(0), "in vision: []")]
#[case::area(InArea(AttackArea::drawn("*.o\no..")), "in attack area: [2, 3, 5]")]
#[case::one_layer(OnLayers(Layers::AIR), "on a target layer: [1, 4]")]
#[case::no_layer(OnLayers(Layers::NONE), "on a target layer: []")]
#[case::air_first(LayerFirst(Layer::Air), "air first: [1, 4]")]
#[case::ground_first(LayerFirst(Layer::Ground), "ground first: [0, 2, 3, 5]")]
#[case::nearest(Nearest, "nearest: [1, 3, 5]")]
#[case::lowest_hp(LowestHp, "lowest HP: [2, 4]")]
#[case::y_down(Clockwise::YDown, "clockwise: [0]")]
#[case::y_up(Clockwise::YUp, "clockwise: [3, 5]")]
fn each_filter_keeps_its_own(#[case] filter: impl Filter<Monster> + 'static, #[case] left: &str) {
    let trace = FilterChain::new().then(filter).trace(HERO, &MONSTERS, &());
    assert_eq!(trace.to_string().trim_end(), left);
}

#[test]
fn a_layer_that_no_one_is_on_keeps_everyone() {
    let chain = FilterChain::new().then(LayerFirst(Layer::Air));
    assert_eq!(chain.trace(HERO, &MONSTERS[2..4], &()).stages[0].left, [0, 1]);
}

#[test]
fn nearest_counts_a_diagonal_as_two_steps() {
    let monsters = [walker([2, 2], 1), walker([0, 3], 1)];
    assert_eq!(FilterChain::new().then(Nearest).pick([0, 0], &monsters), Some(&monsters[1]));
}

#[test]
fn the_last_candidate_skips_ranking_but_can_still_be_excluded() {
    let chain = FilterChain::new().then(InVision(1)).then(LowestHp).then(Clockwise::YDown);
    let chain = chain.then(OnLayers(Layers::AIR)).then(InVision(9));
    let trace = chain.trace(HERO, &MONSTERS, &());
    assert_eq!(trace.to_string(), "in vision: [1, 3, 5]\nlowest HP: [5]\non a target layer: []\n");
    assert_eq!((trace.picked, chain.pick(HERO, &MONSTERS)), (None, None));
}

#[test]
fn a_tie_goes_to_the_first_in_the_list_and_an_empty_list_to_no_one() {
    for chain in [FilterChain::new(), FilterChain::new().then(Nearest)] {
        assert_eq!(chain.pick(HERO, &MONSTERS[1..]), Some(&MONSTERS[1]));
        assert_eq!(chain.pick(HERO, &[]), None);
    }
}

#[test]
fn a_clone_grows_without_changing_the_original() {
    let near = FilterChain::new().then(Nearest);
    let near_and_weak = near.clone().followed_by(FilterChain::new().then(LowestHp));
    assert_eq!(near_and_weak.names().collect::<Vec<_>>(), ["nearest", "lowest HP"]);
    assert_eq!(near_and_weak.pick(HERO, &MONSTERS), Some(&MONSTERS[5]));
    assert_eq!(near.pick(HERO, &MONSTERS), Some(&MONSTERS[1]));
}

#[test]
fn closures_get_the_chooser_and_the_context() {
    let chain = FilterChain::new()
        .keep_if("to the east", |it: &&Monster, from, _: &u32| it.at[0] > from.x)
        .keep_lowest("least overkill", |it, _, power| it.hp.abs_diff(*power));
    let query: Vec<&Monster> = MONSTERS.iter().collect();
    assert_eq!(chain.pick_with(HERO, &query, &8), Some(&&MONSTERS[0]));
    assert_eq!(chain.pick_with(HERO, &query, &4), Some(&&MONSTERS[2]));
}

/// The lengths pass the 8 that a chain starts with, and come back down with one scratch list.
#[test]
fn a_pick_equals_the_minimum_of_a_plain_key_at_every_length() {
    let chain = FilterChain::new().then(InVision(2)).then(LowestHp).then(Nearest);
    let monster = |n: i32| walker([n * 5 % 7 - 3, n * n % 5 - 2], (40 - n) as u32 / 6);
    let (monsters, mut scratch): (Vec<_>, _) = ((0..40).map(monster).collect(), Vec::new());
    for length in (0..=40).chain((0..40).rev()) {
        let list = &monsters[..length];
        let seen = (0..length).filter(|&i| list[i].at[0].abs() <= 2);
        let best = seen.min_by_key(|&i| (list[i].hp, list[i].at[0].abs() + list[i].at[1].abs()));
        assert_eq!(chain.pick_index([0, 0], list, &(), &mut scratch), best);
        assert_eq!(chain.trace([0, 0], list, &()).picked, best);
    }
}

#[rstest]
#[case::y_down(Clockwise::YDown, -1)]
#[case::y_up(Clockwise::YUp, 1)]
fn clockwise_agrees_with_real_angles_on_every_pair(#[case] filter: Clockwise, #[case] up: i32) {
    let key = |[x, y]: [i32; 2]| {
        let angle = f64::from(x).atan2(f64::from(y * up)).rem_euclid(TAU);
        // Rounded, so that two tiles on one ray tie. The centre has angle 0.
        ((angle * 1e9).round() as i64, x.abs() + y.abs())
    };
    let chain = FilterChain::new().then(filter);
    let offsets = || (-7..=7).flat_map(|y| (-7..=7).map(move |x| [x, y]));
    for pair in offsets().flat_map(|a| offsets().map(move |b| [a, b])) {
        let monsters = pair.map(|[x, y]| walker([HERO[0] + x, HERO[1] + y], 1));
        let first = usize::from(key(pair[1]) < key(pair[0]));
        assert_eq!(chain.pick(HERO, &monsters), Some(&monsters[first]), "{pair:?}");
    }
}

#[test]
fn clockwise_tells_apart_the_longest_offsets() {
    const FAR: i32 = 1_000_000_000;
    let in_order = [[FAR - 1, -FAR], [FAR, -FAR], [-FAR, FAR], [-FAR, -FAR], [1 - FAR, -FAR]];
    assert!(in_order.map(IntVector2D::from).is_sorted_by(|a, b| clockwise_order(*a, *b).is_lt()));
}

#[test]
fn a_ring_follows_the_four_edges_of_its_diamond() {
    for d in 1..10 {
        for offset @ IntVector2D { x: dx, y: dy } in diamond_ring(d as u16) {
            let index = match (dx, dy) {
                (0.., ..=-1) => dx,
                (1.., 0..) => d + dy,
                (..=0, 1..) => 2 * d - dx,
                _ => 3 * d - dy,
            };
            assert_eq!((dx.abs() + dy.abs(), diamond_index(offset)), (d, index as u64));
        }
    }
}

#[rstest]
#[case::nothing("*", &[], 0)]
#[case::own_tile("@", &[[0, 0]], 0)]
#[case::lopsided("o..\n..*", &[[-2, -1]], 2)]
#[case::padding_is_not_reach("....\n.*o.\n....", &[[1, 0]], 1)]
fn an_area_holds_what_is_drawn_and_nothing_around_it(
    #[case] drawing: &'static str,
    #[case] offsets: &[[i32; 2]],
    #[case] reach: u32,
) {
    let area = AttackArea::drawn(drawing);
    let around = (-6..=6).flat_map(|y| (-6..=6).map(move |x| [x, y]));
    assert_eq!(around.filter(|&offset| area.contains(offset)).collect::<Vec<_>>(), offsets);
    assert_eq!((area.reach(), area.to_string().as_str()), (reach, drawing));
}

#[test]
#[should_panic(expected = "the attack area has no unit in it")]
fn a_bad_drawing_in_source_code_panics_with_its_cause() {
    AttackArea::drawn("ooo");
}
