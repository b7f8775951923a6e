//! Tags, behaviours and replacing a kind: what `Registry::define` takes and what it refuses.

use rstest::rstest;
use sim_core::{Event, KindId, UnitId};
use sim_tests::reference::Condition::{EnemyWithin, HpBelow, Outnumbered, Reloading};
use sim_tests::reference::Deed::{Advance, Attack, Chase, FirstOf, GoHome, Patrol, Retreat, Wait};
use sim_tests::reference::Rule;
use sim_tests::setup::rules;
use sim_units::{KindError, KindProblem, KindSpec, Rank, Recruit, Registry};

use crate::data_kinds::{based, scout};
use crate::notation::classic;

fn define_with(behaviour: &[Rule]) -> Result<(), KindError> {
    Registry::built_in().define(&[KindSpec { behaviour: Some(rules(behaviour)), ..scout() }])
}

#[rstest]
#[case::after_waiting(&[Rule(Wait, &[]), Rule(Attack, &[])], &[1], "`wait` above it")]
#[case::after_going_home(&[Rule(GoHome, &[]), Rule(Advance, &[])], &[1], "`go-home` above it")]
#[case::after_a_patrol(&[Rule(Patrol, &[]), Rule(Chase, &[])], &[1], "`patrol` above it")]
#[case::twice(&[Rule(Attack, &[]), Rule(Advance, &[]), Rule(Attack, &[HpBelow(9)])], &[2], "`attack` above it")]
#[case::an_attack_after_a_chase(&[Rule(Chase, &[]), Rule(Attack, &[])], &[1], "`chase` above it")]
#[case::a_near_enemy_after_a_chase(&[Rule(Chase, &[]), Rule(Wait, &[EnemyWithin(2)])], &[1], "`chase` above it")]
#[case::outnumbered_after_a_chase(&[Rule(Chase, &[]), Rule(GoHome, &[Outnumbered(true)])], &[1], "`chase` above it")]
#[case::a_lower_hp(&[Rule(Wait, &[HpBelow(50)]), Rule(Retreat, &[HpBelow(20)])], &[1], "HP below 50%")]
#[case::a_nearer_enemy(&[Rule(Wait, &[EnemyWithin(3)]), Rule(Attack, &[EnemyWithin(3)])], &[1], "within 3")]
#[case::after_both_cases(&[Rule(Wait, &[Reloading(true)]), Rule(Patrol, &[Reloading(false)]), Rule(Attack, &[])], &[2], "above it")]
#[case::after_a_list(&[Rule(FirstOf(&[Rule(Attack, &[]), Rule(Wait, &[])]), &[]), Rule(Chase, &[])], &[1], "`wait` above it")]
#[case::inside_a_list(&[Rule(Attack, &[]), Rule(FirstOf(&[Rule(Chase, &[]), Rule(Attack, &[])]), &[HpBelow(9)])], &[1, 1], "`attack` above it")]
#[case::against_its_list(&[Rule(FirstOf(&[Rule(Wait, &[Reloading(false)])]), &[Reloading(true)])], &[0, 0], "contradict")]
#[case::with_no_hp(&[Rule(Retreat, &[HpBelow(0)])], &[0], "HP below 0%")]
#[case::an_empty_list(&[Rule(Attack, &[]), Rule(FirstOf(&[]), &[])], &[1], "empty")]
fn an_unreachable_rule_is_refused(
    #[case] behaviour: &[Rule],
    #[case] place: &[usize],
    #[case] cause: &str,
) {
    let KindError { key, problem, .. } = define_with(behaviour).unwrap_err();
    let KindProblem::UnreachableRule { path, why } = problem else { panic!("{problem}") };
    assert_eq!((key, &path[..]), (Some("behaviour"), place));
    assert!(why.contains(cause), "{why}");
}

#[rstest]
#[case::no_rules(&[])]
#[case::after_an_order_it_may_not_have(&[Rule(Advance, &[]), Rule(Attack, &[])])]
#[case::cornered(&[Rule(Retreat, &[]), Rule(Attack, &[]), Rule(Chase, &[])])]
#[case::with_no_one_to_chase(&[Rule(Chase, &[]), Rule(Wait, &[Outnumbered(false)])])]
#[case::a_higher_hp(&[Rule(Wait, &[HpBelow(20)]), Rule(Wait, &[HpBelow(21)])])]
#[case::unhurt(&[Rule(Wait, &[HpBelow(100)]), Rule(Attack, &[])])]
#[case::a_farther_enemy(&[Rule(Wait, &[EnemyWithin(1)]), Rule(Attack, &[EnemyWithin(2)])])]
#[case::in_a_corner_of_its_vision(&[Rule(Wait, &[EnemyWithin(3)]), Rule(Chase, &[])])]
#[case::the_other_case(&[Rule(Attack, &[Reloading(false)]), Rule(Attack, &[])])]
#[case::the_last_of_four_cases(&[Rule(Wait, &[Reloading(true)]), Rule(Wait, &[Outnumbered(true)]), Rule(Attack, &[])])]
#[case::outside_a_list(&[Rule(FirstOf(&[Rule(Wait, &[])]), &[HpBelow(50)]), Rule(Wait, &[])])]
fn a_rule_that_can_be_reached_is_accepted(#[case] behaviour: &[Rule]) {
    assert_eq!(define_with(behaviour), Ok(()));
}

/// Whom a scout with these weights shoots, of one of each kind in `enemies`. With no preference
/// it would be the first.
fn preferred<'a>(weights: &[(&str, i64)], enemies: [&'a str; 2]) -> &'a str {
    let weights = weights.iter().map(|&(tag, weight)| (tag.into(), weight)).collect();
    let mut kinds = Registry::built_in();
    let specs = [
        KindSpec { attack: Some(vec![Rank::Prefer(weights)]), ..scout() },
        KindSpec { tags: Some(vec!["armoured".into()]), ..based("heavy", "tank") },
        based("heavier", "heavy"),
    ];
    kinds.define(&specs).unwrap();
    let (mut engine, mut events) = (classic("").engine(), Vec::new());
    for (kind, tile) in [enemies[0], enemies[1], "scout"].into_iter().zip([[1, 0], [1, 2], [1, 1]])
    {
        engine.spawn(kinds.find(kind).unwrap().build(&Recruit::at(tile))).unwrap();
    }
    engine.update_with(&mut events);
    let victim = events.iter().find_map(|event| match event {
        Event::Hit { hit, .. } if hit.attacker == UnitId(2) => Some(hit.victim),
        _ => None,
    });
    enemies[victim.unwrap().index()]
}

#[rstest]
#[case::as_its_base(&[("tank", 1)], ["turret", "heavy"])]
#[case::as_the_base_of_its_base(&[("tank", 1)], ["turret", "heavier"])]
#[case::as_its_nearest_named_base(&[("tank", 9), ("heavy", 1), ("turret", 2)], ["heavier", "turret"])]
#[case::by_its_name_before_all_else(&[("tank", 9), ("armoured", 9), ("heavy", -1)], ["heavy", "turret"])]
#[case::by_a_tag_that_outweighs_its_base(&[("tank", 1), ("Armoured", 2)], ["tank", "heavy"])]
#[case::by_a_base_that_outweighs_its_tag(&[("tank", 3), ("armoured", 1), ("turret", 2)], ["turret", "heavy"])]
#[case::by_a_tag_of_its_base(&[("armoured", 1)], ["tank", "heavier"])]
fn prefer_weighs_a_kind(#[case] weights: &[(&str, i64)], #[case] enemies: [&str; 2]) {
    assert_eq!(preferred(weights, enemies), enemies[1]);
}

#[test]
fn a_kind_based_on_its_own_name_replaces_the_built_in_one_for_all_who_name_it() {
    let mut kinds = Registry::built_in();
    let veteran = KindSpec { hp: Some(70), ..based("marine", "marine") };
    kinds.define(&[based("a", "marine"), veteran]).unwrap();
    let [marine, variant] = ["marine", "a"].map(|name| kinds.find(name).unwrap());
    assert_eq!((marine.id(), marine.stats().hp, marine.stats().vision), (KindId(0), 70, 2));
    assert_eq!(variant.stats().hp, 70);
    assert_eq!(kinds.kinds().len(), Registry::built_in().kinds().len() + 1);
}

#[test]
fn a_kind_with_no_base_keeps_nothing_of_the_one_it_replaces() {
    let mut kinds = Registry::built_in();
    let id = kinds.find("mine").unwrap().id();
    kinds.define(&[KindSpec { name: "Mine".into(), ..scout() }]).unwrap();
    let mine = kinds.get(id);
    assert_eq!((mine.stats().hp, mine.stats().hidden, mine.parameters()), (50, false, &[][..]));
}

/// The name of a replaced kind is both its own and its base's.
#[test]
fn a_bonus_against_a_replaced_kind_counts_once() {
    let mut kinds = Registry::built_in();
    let hunter = KindSpec { bonus: Some(vec![("Marine".into(), 4)]), ..scout() };
    kinds.define(&[hunter, based("marine", "marine")]).unwrap();
    let [hunter, marine] = ["scout", "marine"].map(|name| kinds.find(name).unwrap().stats());
    assert_eq!(hunter.bonus_against(marine), 4);
}
