//! Kinds defined as data: what is refused, and what each word does.

use rstest::rstest;
use sim_ai::geometry::AttackArea;
use sim_core::{Aim, Event, Layer, Layers, SimulationManager, Thousandths};
use sim_units::{KindSpec, Movement, Rank, Recruit, Registry};

use crate::notation::classic;

pub(crate) fn scout() -> KindSpec {
    KindSpec { hp: Some(50), power: Some(9), vision: Some(3), ..KindSpec::named("scout") }
}

pub(crate) fn based(name: &str, base: &str) -> KindSpec {
    KindSpec { base: Some(base.into()), ..KindSpec::named(name) }
}

#[rstest]
#[case::reach_beyond_vision(
    vec![KindSpec { attack_area: Some(AttackArea::drawn("*...o")), ..scout() }],
    "kind `scout`: its attack area has a reach of 4, beyond its vision of 3"
)]
#[case::vision_short_of_the_base_reach(
    vec![KindSpec { vision: Some(1), ..based("a", "tank") }],
    "kind `a`: its attack area has a reach of 2, beyond its vision of 1"
)]
#[case::its_own_base(vec![based("a", "A")], "kind `a`: its bases form a cycle: a -> a")]
#[case::a_cycle_of_bases(
    vec![based("a", "b"), based("b", "c"), based("c", "a")],
    "kind `a`: its bases form a cycle: a -> b -> c -> a"
)]
#[case::an_unknown_base(vec![based("a", "ogre")], "kind `a`: there is no kind `ogre`")]
#[case::an_unknown_preference(
    vec![KindSpec { attack: Some(vec![Rank::Prefer(vec![("ogre".into(), 1)])]), ..scout() }],
    "kind `scout`: there is no kind or tag `ogre`"
)]
#[case::one_name_twice(
    vec![scout(), based("SCOUT", "mine")],
    "kind `SCOUT`: the name `scout` is already taken"
)]
#[case::a_missing_number(
    vec![KindSpec { power: None, ..scout() }],
    "kind `scout`: a kind with no `base` needs `power`"
)]
#[case::a_mine_that_sees(
    vec![KindSpec { vision: Some(2), ..based("a", "mine") }],
    "kind `a`: its base `mine` cannot use `vision`"
)]
#[case::a_turret_that_chases(
    vec![KindSpec { chase: Some(vec![Rank::Nearest]), ..based("a", "turret") }],
    "kind `a`: its base `turret` cannot use `chase`"
)]
#[case::a_tank_with_a_movement(
    vec![KindSpec { movement: Some(Movement::Chase), ..based("a", "tank") }],
    "kind `a`: its base `tank` cannot use `movement`"
)]
#[case::a_destroyer_with_power(
    vec![KindSpec { power: Some(1), ..based("a", "destroyer") }],
    "kind `a`: its base `destroyer` cannot use `power`"
)]
#[case::an_armed_medic(
    vec![KindSpec { targets: Some(Layers::AIR), ..based("a", "medic") }],
    "kind `a`: its base `medic` cannot use `targets`"
)]
#[case::a_patrol_that_chases(
    vec![KindSpec { movement: Some(Movement::Patrol), chase: Some(vec![Rank::Nearest]), ..scout() }],
    "kind `scout`: a kind that holds or patrols cannot use `chase`"
)]
#[case::a_range_beyond_vision(
    vec![KindSpec { range: Some(0..=4), ..scout() }],
    "kind `scout`: its attack area has a reach of 4, beyond its vision of 3"
)]
#[case::a_spell_beyond_vision(
    vec![KindSpec { range: Some(0..=6), ..based("a", "medic") }],
    "kind `a`: its attack area has a reach of 6, beyond its vision of 5"
)]
#[case::range_and_attack_area(
    vec![KindSpec { range: Some(0..=1), attack_area: Some(AttackArea::ring(0, 1)), ..scout() }],
    "kind `scout`: `range` stands for `attack_area`"
)]
#[case::behaviour_and_movement(
    vec![KindSpec { behaviour: Some(vec![]), movement: Some(Movement::Hold), ..scout() }],
    "kind `scout`: `behaviour` stands for `movement`"
)]
#[case::an_unknown_bonus(
    vec![KindSpec { bonus: Some(vec![("ogre".into(), 1)]), ..scout() }],
    "kind `scout`: there is no kind or tag `ogre`"
)]
#[case::an_unknown_prey(
    vec![KindSpec { chase: Some(vec![Rank::Prefer(vec![("ogre".into(), 1)])]), ..scout() }],
    "kind `scout`: there is no kind or tag `ogre`"
)]
#[case::a_chase_in_reach(
    vec![KindSpec { chase: Some(vec![Rank::InAttackArea]), ..scout() }],
    "kind `scout`: a chase chain cannot use `in-attack-area`"
)]
#[case::a_chain_for_no_chase(
    vec![KindSpec { behaviour: Some(vec![]), chase: Some(vec![Rank::Nearest]), ..scout() }],
    "kind `scout`: a kind that never chases cannot use `chase`"
)]
#[case::a_marine_with_a_behaviour(
    vec![KindSpec { behaviour: Some(vec![]), ..based("a", "marine") }],
    "kind `a`: its base `marine` cannot use `behaviour`"
)]
#[case::a_turret_with_speed(
    vec![KindSpec { speed: Some(Thousandths::ONE), ..based("a", "turret") }],
    "kind `a`: its base `turret` cannot use `speed`"
)]
#[case::healing_that_lasts(
    vec![KindSpec { duration: Some(Thousandths::ONE), ..based("a", "medic") }],
    "kind `a`: its base `medic` cannot use `duration`"
)]
#[case::a_medic_with_shots(
    vec![KindSpec { shots: Some(2), ..based("a", "medic") }],
    "kind `a`: its base `medic` cannot use `shots`"
)]
#[case::a_mine_with_range(
    vec![KindSpec { range: Some(0..=0), ..based("a", "mine") }],
    "kind `a`: its base `mine` cannot use `range`"
)]
#[case::a_mine_that_aims(
    vec![KindSpec { aim: Some(Aim::Unit), ..based("a", "mine") }],
    "kind `a`: its base `mine` cannot use `aim`"
)]
#[case::a_destroyer_with_a_bonus(
    vec![KindSpec { bonus: Some(vec![]), ..based("a", "destroyer") }],
    "kind `a`: its base `destroyer` cannot use `bonus`"
)]
fn a_refusal_names_its_cause(#[case] specs: Vec<KindSpec>, #[case] cause: &str) {
    let mut registry = Registry::built_in();
    let message = registry.define(&specs).unwrap_err().to_string();
    assert!(message.starts_with(cause), "{message}");
    assert_eq!(registry.kinds().len(), Registry::built_in().kinds().len());
}

#[rstest]
#[case::none("ooo", "has no unit in it")]
#[case::two("*o\no@", "has a second unit in row 2")]
fn an_attack_area_needs_one_unit(#[case] drawing: &str, #[case] cause: &str) {
    let message = drawing.parse::<AttackArea>().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_kind_may_come_before_its_base() {
    let mut registry = Registry::built_in();
    let base = KindSpec { hp: Some(120), ..based("z", "tank") };
    registry.define(&[KindSpec { power: Some(1), ..based("a", "z") }, base]).unwrap();
    let stats = registry.find("a").unwrap().stats();
    assert_eq!((stats.hp, stats.vision), (120, 3));
}

/// A battle of `others`, and last a unit of this kind on (5,4).
fn battle_with(spec: KindSpec, others: &str) -> SimulationManager {
    let (mut registry, mut engine) = (Registry::built_in(), classic(others).engine());
    registry.define(&[spec]).unwrap();
    engine.spawn(registry.find("scout").unwrap().build(&Recruit::at([5, 4]))).unwrap();
    engine
}

/// The turret is two steps out of reach, and falls to one shot.
#[rstest]
#[case(Movement::Hold, [5, 5, 5, 5, 5, 5])]
#[case(Movement::Chase, [6, 7, 7, 7, 7, 7])]
#[case(Movement::Guard, [6, 7, 7, 6, 5, 5])]
#[case(Movement::Patrol, [6, 7, 7, 8, 9, 10])]
fn each_movement_goes_its_own_way(#[case] movement: Movement, #[case] columns: [i32; 6]) {
    let mut engine = battle_with(KindSpec { movement: Some(movement), ..scout() }, "U,8,4 hp=1");
    let walked = [(); 6].map(|()| {
        engine.update();
        engine.units().last().unwrap().position.x
    });
    assert_eq!(walked, columns);
}

#[rstest]
#[case(Rank::Clockwise, [5, 2])]
#[case(Rank::Nearest, [6, 4])]
#[case(Rank::Farthest, [7, 6])]
#[case(Rank::LowestHp, [5, 6])]
#[case(Rank::HighestHp, [3, 5])]
#[case(Rank::LayerFirst(Layer::Air), [3, 4])]
#[case(Rank::Prefer(vec![("Tank".into(), 3), ("wraith".into(), 1)]), [4, 3])]
#[case(Rank::Prefer(vec![("turret".into(), -1)]), [3, 4])]
fn each_rank_picks_its_own_target(#[case] rank: Rank, #[case] expected: [i32; 2]) {
    let attack_area = Some(AttackArea::drawn("ooooo\nooooo\noo@oo\nooooo\nooooo"));
    let others = "U,5,2 hp=50 U,6,4 hp=50 U,7,6 hp=50 U,5,6 hp=9 U,3,5 W,3,4 T,4,3";
    let mut engine =
        battle_with(KindSpec { attack: Some(vec![rank]), attack_area, ..scout() }, others);
    let (scout, mut events) = (engine.units().last().unwrap().id, Vec::new());
    engine.update_with(&mut events);
    let aim = events.iter().find_map(|event| match event {
        Event::Attacked(intent) if intent.attacker == scout => Some(intent.tile),
        _ => None,
    });
    assert_eq!(aim, Some(expected.into()));
}

#[test]
fn a_kind_can_give_back_the_vision_that_its_base_took_away() {
    let variant = |name, base, vision| KindSpec { vision: Some(vision), ..based(name, base) };
    let mut kinds = Registry::built_in();
    kinds.define(&[variant("blind", "smart-mine", 0), variant("keen", "blind", 2)]).unwrap();
    assert_eq!(kinds.find("keen").unwrap().stats().vision, 2);
}
