//! The strategy manager, through its public API.

use std::ops::RangeInclusive;

use approx::assert_relative_eq;
use rstest::rstest;
use sim_ai::strategy::RoundResult::{Draw, Loss, Win};
use sim_ai::strategy::{Reason, Record, RoundResult, Statistics, Strategy, StrategyManager};

struct Arena {
    opponents: u32,
    calls: Vec<String>,
}

/// Writes down each call it gets, and subscribes to events that start with its name.
#[derive(Clone)]
struct Spy {
    name: &'static str,
    opponents: RangeInclusive<u32>,
    frames: u32,
}

impl Strategy<Arena, &str> for Spy {
    fn name(&self) -> &str {
        self.name
    }

    fn is_valid(&self, arena: &Arena) -> bool {
        self.opponents.contains(&arena.opponents)
    }

    fn enable(&mut self, arena: &mut Arena) {
        arena.calls.push(format!("enable {}", self.name));
    }

    fn execute(&mut self, arena: &mut Arena) {
        self.frames += 1;
        arena.calls.push(format!("{} {}", self.name, self.frames));
    }

    fn disable(&mut self, arena: &mut Arena) {
        arena.calls.push(format!("disable {}", self.name));
    }

    fn subscribes_to(&self, event: &&str) -> bool {
        event.starts_with(self.name)
    }

    fn hear(&mut self, event: &&str, arena: &mut Arena) {
        arena.calls.push(format!("hear {event}"));
    }
}

type Manager = StrategyManager<Arena, &'static str>;

fn spy(name: &'static str, opponents: RangeInclusive<u32>) -> Spy {
    Spy { name, opponents, frames: 0 }
}

fn arena(opponents: u32) -> Arena {
    Arena { opponents, calls: Vec::new() }
}

fn a_and_b() -> Manager {
    Manager::new().with(spy("a", 1..=9)).unwrap().with(spy("b", 1..=9)).unwrap()
}

fn melee_and_duel() -> Manager {
    Manager::new().with(spy("melee", 2..=9)).unwrap().with(spy("duel", 1..=1)).unwrap()
}

/// Plays rounds of one frame that only `winner` wins, and returns who played them.
fn play(manager: &mut Manager, rounds: u32, winner: &str) -> String {
    let round = |_| {
        let name = manager.execute(&mut arena(1)).unwrap().picked.name.clone();
        manager.end_round(if name == winner { Win } else { Loss }, &mut arena(1));
        name
    };
    (0..rounds).map(round).collect()
}

fn record([wins, losses, draws, damage, frames]: [u64; 5]) -> Record {
    Record { wins, losses, draws, damage, frames }
}

const BIG: u64 = 1 << 60;

#[rstest]
// Each record is wins, losses, draws, damage, frames.
#[case::trial_beats_success([9, 0, 0, 0, 9], [0, 2, 0, 99, 2], "b", Reason::OnTrial)]
#[case::no_judging_on_trial([0, 2, 0, 99, 2], [2, 0, 0, 0, 2], "a", Reason::OnTrial)]
#[case::draws_end_a_trial([0, 0, 3, 0, 3], [1, 9, 0, 99, 9], "b", Reason::BestRatio)]
#[case::ratio_not_wins([10, 5, 0, 0, 9], [3, 1, 0, 99, 9], "b", Reason::BestRatio)]
#[case::unbeaten([99, 1, 0, 0, 9], [1, 0, 2, 0, 9], "b", Reason::BestRatio)]
#[case::both_unbeaten([1, 0, 2, 0, 9], [3, 0, 0, 99, 9], "b", Reason::MostWinsPerRound)]
#[case::none_has_won([0, 0, 3, 10, 10], [0, 3, 0, 50, 100], "b", Reason::LeastDamage)]
#[case::same_ratio([4, 2, 0, 9, 9], [2, 1, 0, 8, 9], "b", Reason::LeastDamage)]
#[case::no_frames([0, 3, 0, 5, 0], [0, 3, 0, 0, 0], "b", Reason::LeastDamage)]
#[case::draws_beat_losses([0, 3, 0, 0, 9], [0, 0, 3, 0, 9], "b", Reason::FewestLossesPerRound)]
#[case::all_equal([2, 1, 0, 1, 3], [4, 2, 0, 2, 6], "a", Reason::AddedFirst)]
#[case::ratio_past_floats([BIG, BIG, 0, 0, 1], [BIG + 1, BIG, 0, 0, 1], "b", Reason::BestRatio)]
#[case::damage_past_floats([0, 3, 0, BIG + 1, BIG], [0, 3, 0, 1, 1], "b", Reason::LeastDamage)]
#[case::no_overflow([u64::MAX; 5], [u64::MAX, u64::MAX - 1, 9, 9, 9], "b", Reason::BestRatio)]
fn the_better_record_is_picked(
    #[case] a: [u64; 5],
    #[case] b: [u64; 5],
    #[case] name: &str,
    #[case] reason: Reason,
) {
    let mut statistics = Statistics::default();
    statistics.add("a", None, record(a));
    statistics.add("b", None, record(b));
    let choice = a_and_b().with_statistics(statistics).choose(&arena(1)).unwrap();
    assert_eq!((choice.picked.name.as_str(), choice.reason), (name, reason));
    assert_eq!(choice.passed_over[0].record, record(if name == "a" { b } else { a }));
}

#[test]
fn each_gets_three_rounds_and_so_does_a_latecomer() {
    let mut manager = a_and_b();
    assert_eq!(play(&mut manager, 9, "b"), "abababbbb");
    assert_eq!(play(&mut manager.with(spy("c", 1..=9)).unwrap(), 5, "b"), "cccbb");
}

#[test]
fn it_changes_its_mind_when_the_best_starts_losing() {
    let mut manager = a_and_b();
    play(&mut manager, 2, "a");
    assert_eq!(play(&mut manager, 4, "b"), "abab");
    assert_eq!(play(&mut manager, 6, "a"), "bbbaaa");
}

#[test]
fn it_learns_each_opponent_apart_and_keeps_a_total() {
    let mut manager = a_and_b();
    for (opponent, winner, played) in [("x", "a", "abababa"), ("y", "b", "abababb")] {
        manager.set_opponent(Some(opponent));
        assert_eq!(play(&mut manager, 7, winner), played);
    }
    manager.set_opponent(Some("x"));
    assert_eq!(play(&mut manager, 1, "a"), "a");

    let statistics = manager.statistics();
    assert_eq!(statistics.opponents().collect::<Vec<_>>(), ["x", "y"]);
    assert_eq!(statistics.record("a", Some("y")), record([0, 3, 0, 0, 3]));
    let overall: Vec<_> = statistics.records(None).collect();
    assert_eq!(overall, [("a", record([5, 3, 0, 0, 8])), ("b", record([4, 3, 0, 0, 7]))]);
}

#[rstest]
#[case(Win, [1, 0, 0])]
#[case(Loss, [0, 1, 0])]
#[case(Draw, [0, 0, 1])]
fn it_picks_again_as_opponents_come_and_go_and_all_who_played_share_the_result(
    #[case] result: RoundResult,
    #[case] counts: [u64; 3],
) {
    let (mut manager, mut arena) = (melee_and_duel(), arena(0));
    for (opponents, damage) in [(3, 1), (2, 2), (1, 40), (0, 500), (2, 4)] {
        arena.opponents = opponents;
        assert_eq!(manager.execute(&mut arena).is_some(), opponents > 0);
        manager.record_damage(damage);
    }
    assert_eq!(manager.active().unwrap().to_string(), "melee: it is the only valid strategy");
    manager.end_round(result, &mut arena);
    assert_eq!(
        arena.calls.join(", "),
        "enable melee, melee 1, melee 2, disable melee, enable duel, duel 1, disable duel, \
         enable melee, melee 3, disable melee"
    );

    let [wins, losses, draws] = counts;
    let [melee, duel] = ["melee", "duel"].map(|name| manager.statistics().record(name, None));
    assert_eq!(melee, record([wins, losses, draws, 7, 3]));
    assert_eq!(duel, record([wins, losses, draws, 40, 1]));
    assert_relative_eq!(melee.damage_per_frame(), 7.0 / 3.0);
}

#[test]
fn a_valid_strategy_is_not_interrupted() {
    let mut manager =
        Manager::new().with(spy("duel", 1..=1)).unwrap().with(spy("any", 1..=9)).unwrap();
    manager.execute(&mut arena(2));
    assert_eq!(manager.choose(&arena(1)).unwrap().picked.name, "duel");
    assert_eq!(manager.execute(&mut arena(1)).unwrap().picked.name, "any");
}

#[test]
fn only_the_active_strategy_hears_and_only_what_it_subscribes_to() {
    let (mut manager, mut arena) = (a_and_b(), arena(1));
    manager.notify(&"a early", &mut arena);
    manager.execute(&mut arena);
    manager.notify(&"a hit", &mut arena);
    manager.notify(&"b hit", &mut arena);
    manager.end_round(Win, &mut arena);
    manager.notify(&"a late", &mut arena);
    assert_eq!(arena.calls, ["enable a", "a 1", "hear a hit", "disable a"]);
}

#[rstest]
#[case::no_strategies(Manager::new())]
#[case::none_valid(a_and_b())]
fn a_round_that_no_one_played_teaches_nothing(#[case] mut manager: Manager) {
    let mut arena = arena(0);
    assert_eq!(manager.execute(&mut arena), None);
    manager.record_damage(5);
    manager.end_round(Loss, &mut arena);
    assert_eq!(manager.statistics(), &Statistics::default());
}

#[test]
fn a_clone_goes_on_by_itself() {
    let (mut original, mut arena) = (a_and_b(), arena(1));
    original.execute(&mut arena);
    let mut clone = original.clone();
    clone.execute(&mut arena);
    clone.end_round(Win, &mut arena);
    original.execute(&mut arena);
    assert_eq!(arena.calls, ["enable a", "a 1", "a 2", "disable a", "a 2"]);
    assert_eq!(clone.statistics().record("a", None).frames, 2);
    assert_eq!(original.statistics(), &Statistics::default());
}

#[test]
fn a_name_cannot_be_used_twice() {
    assert_eq!(a_and_b().with(spy("a", 1..=1)).unwrap_err().name, "a");
}

#[test]
fn totals_stop_at_the_limit() {
    let mut statistics = Statistics::default();
    statistics.add("a", None, record([u64::MAX; 5]));
    statistics.add("a", None, record([1; 5]));
    assert_eq!(statistics.record("a", None), record([u64::MAX; 5]));
}

#[test]
fn an_abandoned_round_counts_for_nothing() {
    let (mut manager, mut arena) = (a_and_b(), arena(1));
    manager.execute(&mut arena);
    manager.record_damage(500);
    manager.abandon_round(&mut arena);
    assert_eq!(arena.calls, ["enable a", "a 1", "disable a"]);
    play(&mut manager, 1, "a");
    assert_eq!(manager.statistics().record("a", None), record([1, 0, 0, 0, 1]));
}

#[test]
fn a_resumed_round_counts_as_if_it_had_never_stopped() {
    let new_manager = || Manager::new().with(spy("crowd", 2..=9))?.with(spy("duel", 1..=1));
    let (mut playing, mut loaded) = (new_manager().unwrap(), new_manager().unwrap());
    playing.set_opponent(Some("Ada"));
    for opponents in [3, 3, 1] {
        playing.execute(&mut arena(opponents));
        playing.record_damage(opponents);
    }

    let mut last_one = arena(1);
    loaded.resume(playing.round(), &mut last_one);
    assert_eq!(last_one.calls, ["enable duel"]);
    for manager in [&mut playing, &mut loaded] {
        manager.execute(&mut last_one);
        manager.end_round(Win, &mut last_one);
    }
    assert_eq!(loaded.statistics(), playing.statistics());
    assert_eq!(loaded.statistics().record("crowd", Some("Ada")).damage, 6);
}
