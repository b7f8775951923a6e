//! How battles end.

use std::cell::Cell;

use proptest::strategy::Strategy;
use rstest::rstest;
use sim_core::{Outcome, Side, TeamId, UnitId};
use sim_tests::reference;
use sim_tests::setup::{Recipe, Setup, Tactics, Workshop};

use crate::compare::translate;
use crate::notation::classic;
use crate::random::{any_battle, battles_of, check, tactical_battles_of};

#[rstest]
#[case::classic(300, battles_of(Recipe::CLASSIC))]
#[case::teams(300, battles_of(Recipe::TEAMS))]
#[case::support(300, battles_of(Recipe::SUPPORT))]
#[case::everything(300, battles_of(Recipe::EVERYTHING))]
#[case::rosters(100, tactical_battles_of(Tactics::ROSTERS))]
#[case::missions(200, tactical_battles_of(Tactics::MISSIONS))]
#[case::built_in(200, tactical_battles_of(Tactics::BUILT_IN))]
fn a_battle_ends_as_it_does_in_the_reference(
    #[case] cases: u32,
    #[case] battles: impl Strategy<Value = Setup>,
) {
    const LIMIT: u64 = 1000;
    let (decided, stalled) = (Cell::new(0), Cell::new(0));
    check(cases, battles, |setup| {
        let (mut engine, mut reference) = (setup.engine(), setup.reference());
        let expected = reference.play(LIMIT);
        if !matches!(expected, reference::Outcome::Stalemate { .. }) {
            assert_eq!(engine.play(LIMIT, &mut ()), translate(expected));
            assert_eq!((engine.frame(), engine.length()), (reference.frame, reference.length));
            decided.set(decided.get() + 1);
            return;
        }
        // The gaps between saved states grow fourfold, which bounds how late the proof comes.
        assert_eq!(engine.play(5 * reference.frame + 5, &mut ()), translate(expected));
        // The reference remembers who has just attacked even when no shaman cares, and may need
        // one more frame for that to repeat.
        assert!(reference.frame <= engine.frame() + 1, "called before anything had repeated");
        while reference.frame < engine.frame() {
            reference.update();
        }
        assert_eq!(engine.length(), reference.length);
        stalled.set(stalled.get() + 1);
    });
    assert!(decided.get() >= 20 && stalled.get() >= 20, "{decided:?} and {stalled:?}");
}

#[test]
fn a_proved_stalemate_really_repeats() {
    let proved = Cell::new(0);
    check(400, any_battle(), |setup| {
        let mut engine = setup.engine();
        let Outcome::Stalemate { period } = engine.play(600, &mut ()) else { return };
        let [first, second, third] = [(); 3].map(|()| {
            let mut events = Vec::new();
            (0..period).for_each(|_| engine.update_with(&mut events));
            assert_eq!(engine.outcome(u64::MAX), Some(stalemate(period)));
            (events, engine.units().copied().collect::<Vec<_>>())
        });
        assert_eq!([&second, &third], [&first; 2]);
        proved.set(proved.get() + 1);
    });
    assert!(proved.get() >= 100, "{proved:?}");
}

const fn unit_wins(id: u32) -> Outcome {
    Outcome::Victory(Side::Unit(UnitId(id)))
}

const fn team_wins(team: u16) -> Outcome {
    Outcome::Victory(Side::Team(TeamId(team)))
}

const fn stalemate(period: u64) -> Outcome {
    Outcome::Stalemate { period }
}

#[rstest]
#[case::no_units("", Outcome::Draw, 0)]
#[case::one_unit("M,0,0", unit_wins(0), 0)]
#[case::one_team("M,0,0 M,0,1 |", team_wins(0), 0)]
#[case::both_die("M,0,0 M,0,1", Outcome::Draw, 6)]
#[case::a_mine_with_no_team_can_win("M,0,0 M,0,1 N,9,5", unit_wins(2), 6)]
#[case::mines_do_not_save_a_team("M,0,0 hp=1 N,9,5 | M,0,1", team_wins(1), 1)]
#[case::both_teams_are_down_to_mines("M,0,0 N,9,5 | M,0,1 N,9,6", Outcome::Draw, 6)]
#[case::a_team_of_mines_only_stays_in("N,9,5 | M,0,1", stalemate(1), 0)]
#[case::a_turret_on_a_slow_mine_is_no_stalemate("U,5,5 N,5,5,500", unit_wins(0), 500)]
#[case::marines_that_swap_rows("M,0,0 M,2,1", stalemate(2), 0)]
#[case::a_patrol("T,0,0 U,0,7", stalemate(30), 0)]
fn hand_made_endings(#[case] units: &str, #[case] outcome: Outcome, #[case] length: u64) {
    let setup = classic(units);
    let (mut engine, mut reference) = (setup.engine(), setup.reference());
    assert_eq!((engine.play(1000, &mut ()), engine.length()), (outcome, length));
    assert_eq!((translate(reference.play(1000)), reference.length), (outcome, length));
}

/// Frame 1 sets the lowest total HP, so the states after frames 2, 5, 17 and 65 are saved.
#[rstest]
#[case::standing("U,0,0 U,9,0", 2 + 1)]
#[case::swapping_rows("M,0,0 M,2,1", 2 + 2)]
#[case::patrolling("T,0,0 U,0,7", 17 + 30)]
fn a_stalemate_is_noticed_on_a_fixed_schedule(#[case] units: &str, #[case] frame: u64) {
    let mut engine = classic(units).engine();
    std::assert_matches!(engine.play(1000, &mut ()), Outcome::Stalemate { .. });
    assert_eq!(engine.frame(), frame);
}

#[rstest]
#[case::before_the_first_frame("M,0,0 M,0,1", 0, Outcome::Timeout)]
#[case::one_frame_short("M,0,0 M,0,1", 5, Outcome::Timeout)]
#[case::a_draw_in_the_last_frame("M,0,0 M,0,1", 6, Outcome::Draw)]
#[case::a_stalemate_in_the_last_frame("U,0,0 U,9,0", 3, stalemate(1))]
fn the_frame_limit_is_tested_last(#[case] units: &str, #[case] limit: u64, #[case] end: Outcome) {
    let mut engine = classic(units).engine();
    assert_eq!((engine.play(limit, &mut ()), engine.frame()), (end, limit));
}

#[test]
fn a_newcomer_reopens_a_stalemate() {
    let mut engine = classic("U,0,0 U,9,0").engine();
    assert_eq!(engine.play(1000, &mut ()), stalemate(1));
    Workshop::new().spawn(&classic("D,5,5").units, &mut engine);
    assert_eq!(engine.outcome(1000), None);
    assert_eq!(engine.play(1000, &mut ()), unit_wins(2));
}

#[test]
fn a_wound_healed_in_the_same_frame_adds_to_the_length() {
    let mut setup = classic("U,0,0 hp=50 H,1,1 | W,0,0");
    (setup.units[0].stats.power, setup.units[2].stats.power) = (0, 5);
    let (mut engine, mut reference) = (setup.engine(), setup.reference());
    engine.update();
    reference.update();
    assert_eq!((engine.unit(UnitId(0)).unwrap().hp, engine.length()), (50, 1));
    assert_eq!((reference.units[0].hp, reference.length), (50, 1));
}
