//! What the rules promise of units that do not stack.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rstest::rstest;
use sim_core::{Event, Outcome, SimulationManager};
use sim_tests::reference::{Field, Kind, Layer, Stats, Tile, Unit};
use sim_tests::setup::{Setup, Tactics};

use crate::notation::blocking;
use crate::random::{check, tactical_battles_of};

const AT_REST: Outcome = Outcome::Stalemate { period: 1 };

/// A marine of team 0 whose shots do nothing, so that whoever it attacks stays put.
fn walker(at: Tile, goal: Tile, range: Option<i32>, vision: i32) -> Unit {
    let mut unit = Unit::new(Kind::Marine, at);
    (unit.team, unit.advance) = (Some(0), Some(goal));
    unit.stats = Stats { power: 0, range: range.map(|most| (0, most)), vision, ..unit.stats };
    unit
}

fn open_ground(width: i32, height: i32, units: Vec<Unit>) -> Setup {
    let field = Field { stacking: false, ..Field::classic(width, height) };
    Setup { field, objectives: Vec::new(), units }
}

/// How many of a formation, `files` wide, end up attacking a turret that it marches on.
fn attackers(count: i32, files: i32, range: Option<i32>, vision: i32) -> usize {
    let target = Tile::new(45, 15);
    let place = |index| Tile::new(30 - index / files, 15 - files / 2 + index % files);
    let army = (0..count).map(|index| walker(place(index), target, range, vision));
    let units = army.chain([Unit::new(Kind::Turret, target)]).collect();
    let (mut engine, mut events) = (open_ground(60, 31, units).engine(), Vec::new());
    assert_eq!(engine.play(1000, &mut ()), AT_REST, "{count} units");
    engine.update_with(&mut events);
    events.iter().filter(|event| matches!(event, Event::Attacked(_))).count()
}

#[rstest]
#[case::on_four_sides(None, 4)]
#[case::at_the_corners_too(Some(1), 8)]
fn melee_units_surround_a_target(
    #[case] range: Option<i32>,
    #[case] places: i32,
    #[values(1, 3, 5)] files: i32,
    #[values(2, 9)] vision: i32,
) {
    let counts = 1..=25;
    let found: Vec<_> =
        counts.clone().map(|count| attackers(count, files, range, vision)).collect();
    assert_eq!(found, Vec::from_iter(counts.map(|count| count.min(places) as usize)));
}

/// Up to `room` of them all fire. Any more may find no gap within a detour.
#[rstest]
#[case(4, 18)]
#[case(5, 18)]
#[case(7, 24)]
fn ranged_units_spread_until_they_are_in_range(
    #[case] range: i32,
    #[case] room: usize,
    #[values(1, 3, 5)] files: i32,
) {
    let firing: Vec<_> = (6..=25).map(|n| attackers(n, files, Some(range), range + 3)).collect();
    assert!((6..).zip(&firing).all(|(count, &firing)| firing >= room.min(count)), "{firing:?}");
}

#[rstest]
fn with_no_vision_to_spare_eight_still_get_in_range(
    #[values(4, 5, 7)] range: i32,
    #[values(1, 3, 5)] files: i32,
) {
    let firing: Vec<_> = (6..=25).map(|n| attackers(n, files, Some(range), range)).collect();
    assert!((6..).zip(&firing).all(|(count, &firing)| firing >= 8.min(count)), "{firing:?}");
}

/// Where each unit is after 60 frames, in which each has walked to its goal if it has one.
fn walked(map: &str, units: &str, goals: &[[i32; 2]]) -> Vec<[i32; 2]> {
    let mut setup = blocking(map, units);
    for (unit, &[x, y]) in setup.units.iter_mut().zip(goals) {
        unit.advance = Some(Tile::new(x, y));
    }
    let mut engine = setup.engine();
    (0..60).for_each(|_| engine.update());
    engine.units().map(|unit| [unit.position.x, unit.position.y]).collect()
}

#[rstest]
fn a_column_passes_a_fixed_ally(#[values(2, 3)] width: usize) {
    let map = vec![".".repeat(20); width].join("\n");
    let ends = walked(&map, "M,0,0 M,1,0 M,2,0 M,3,0 M,4,0 M,5,0 U,8,0 |", &[[19, 0]; 6]);
    assert!(ends[..6].iter().all(|&[x, _]| x >= 16), "{ends:?}");
}

#[rstest]
fn two_who_meet_head_on_pass(#[values(2, 3)] width: usize, #[values(0, 1)] y: i32) {
    let map = vec![".".repeat(20); width].join("\n");
    for x in 6..=15 {
        let goals = [[19, y], [0, y]];
        assert_eq!(walked(&map, &format!("M,5,{y} M,{x},{y} |"), &goals), goals, "from {x}");
    }
}

/// The first has to walk away from its goal, round the end of the wall.
#[test]
fn two_pass_in_a_passage_that_winds() {
    let (map, goals) = ("............\n###########.\n............\n............", [[0, 0], [0, 2]]);
    assert_eq!(walked(map, "M,4,2 M,5,2 |", &goals), goals);
}

#[test]
fn two_columns_pass_in_a_corridor() {
    let (map, units) =
        (vec![".".repeat(24); 2].join("\n"), "M,4,0 M,5,0 M,6,0 M,15,0 M,16,0 M,17,0 |");
    let ends = walked(&map, units, &[[23, 0], [23, 0], [23, 0], [0, 0], [0, 0], [0, 0]]);
    assert!(
        ends[..3].iter().all(|&[x, _]| x >= 22) && ends[3..].iter().all(|&[x, _]| x <= 1),
        "{ends:?}"
    );
}

#[test]
fn two_who_meet_in_a_tunnel_wait() {
    assert_eq!(walked("......", "M,0,0 M,5,0 |", &[[5, 0], [0, 0]]), [[2, 0], [3, 0]]);
}

/// A crowd that walks to one goal, on a map with this share of walls, water and forest. With a
/// `prey` on the goal, they chase and attack that.
fn crowds(roughness: u32, prey: bool) -> impl Strategy<Value = Setup> {
    const SIDE: i32 = 16;
    let tile = || (0..SIDE, 0..SIDE).prop_map(|(x, y)| Tile::new(x, y)).no_shrink();
    let terrain = prop_oneof![100 - roughness => Just(0), roughness => 1..=3_u8];
    let map = prop::collection::vec(terrain, (SIDE * SIDE) as usize).no_shrink();
    let weapon = prop::sample::select(vec![(None, 2), (Some(1), 9), (Some(3), 3), (Some(5), 9)]);
    let starts = prop::collection::vec(tile(), 1..60);
    (map, tile(), weapon.no_shrink(), starts).prop_map(move |(map, goal, weapon, starts)| {
        // It takes a second side to make a stalemate. A flier is neither seen nor in the way.
        let mut enemy = Unit::new(Kind::Turret, goal);
        enemy.stats.layer = if prey { Layer::Ground } else { Layer::Air };
        let mut setup = open_ground(SIDE, SIDE, vec![enemy]);
        let goal_place = (goal.y * SIDE + goal.x) as usize;
        let map = setup.field.map.insert(map);
        if prey {
            map[goal_place] = 0;
        }
        for start in starts {
            let mut unit = walker(start, goal, weapon.0, weapon.1);
            unit.stats.sees = &[Layer::Ground];
            if setup.has_room_for(&unit) {
                setup.units.push(unit);
            }
        }
        setup
    })
}

/// On a map, a chase knows only the ways within its vision and an advance knows them all, so a unit
/// that keeps losing sight of its prey can go to and fro, crowd or no crowd.
#[rstest]
#[case::on_open_ground(0, false)]
#[case::on_open_ground_round_a_prey(0, true)]
#[case::on_rough_ground(15, false)]
#[case::in_a_maze(35, false)]
fn no_one_shuffles_for_ever_beside_a_goal(#[case] roughness: u32, #[case] prey: bool) {
    let crowds = crowds(roughness, prey).prop_filter("a crowd", |setup| setup.units.len() > 1);
    check(100, crowds, |setup| assert_eq!(setup.engine().play(3000, &mut ()), AT_REST));
}

fn assert_no_two_share_a_tile(engine: &SimulationManager) {
    let mut taken = BTreeSet::new();
    for unit in engine.units() {
        assert!(engine.battlefield().admits(unit.position, unit.layer), "{unit:?}");
        assert!(unit.hidden || taken.insert((unit.position, unit.layer as u8)), "{unit:?}");
    }
}

#[test]
fn no_two_ever_share_a_tile_and_no_one_enters_a_wall() {
    check(300, tactical_battles_of(Tactics { late: 35, ..Tactics::CROWDS }), |setup| {
        let mut engine = setup.engine();
        for _ in 0..60 {
            engine.update();
            assert_no_two_share_a_tile(&engine);
        }
    });
}
