//! What a stranger can add to a battle: systems, endings, spells and late units.

use rstest::rstest;
use sim_core::{
    AttackArea, BattleView, Body, Decision, Effect, Ending, Event, IntVector2D, Outcome,
};
use sim_core::{
    Refusal, Side, SimulationManager, Stats, System, TeamId, Thousandths, UnitId, UnitView,
};
use sim_tests::setup::Workshop;
use sim_units::{Kind, KindSpec, Recruit, Registry, Spell};

use crate::notation::classic;
use crate::probe::{Probe, armed};

fn events_of_a_frame(engine: &mut SimulationManager) -> Vec<Event> {
    let mut events = Vec::new();
    engine.update_with(&mut events);
    events
}

/// It carries out "pray", which restores 1 HP to the caster.
#[derive(Clone, Debug, Default, Hash)]
struct Shrine {
    praying: Vec<UnitId>,
}

impl System for Shrine {
    fn carries_out(&self, _: UnitId, spell: &str, _: IntVector2D) -> bool {
        spell == "pray"
    }

    fn on_event(&mut self, event: &Event) {
        if let Event::Cast { unit, .. } = *event {
            self.praying.push(unit);
        }
    }

    fn give_effects(&mut self, _: BattleView<'_>, effects: &mut Vec<Effect>) {
        let blessing = |unit| Effect { name: "blessing", source: unit, target: unit, hp: 1 };
        effects.extend(self.praying.drain(..).map(blessing));
    }
}

fn battle_with_a_prayer_for(tile: [i32; 2], cooldown: u32) -> SimulationManager {
    let mut engine = classic("U,9,5").engine();
    let body = Body::new(Stats { cooldown: Thousandths::whole(cooldown), ..armed() }, [0, 0]);
    let prayer = Decision::Cast { spell: "pray", tile: tile.into() };
    engine.spawn(Probe::new(body.with_hp(10), prayer).0).unwrap();
    engine
}

#[test]
fn a_system_that_is_added_reopens_a_stalemate_and_is_dropped_by_clear() {
    let mut engine = battle_with_a_prayer_for([0, 0], 1);
    assert_eq!((engine.play(999, &mut ()), engine.length()), (Outcome::Stalemate { period: 1 }, 0));
    let start = engine.frame();
    engine.add_system(Box::new(Shrine::default()));
    assert_eq!(engine.play(999, &mut ()), Outcome::Stalemate { period: 1 });
    assert_eq!((engine.unit(UnitId(1)).unwrap().hp, engine.length()), (50, start + 40));

    engine.clear();
    let prayer = Decision::Cast { spell: "pray", tile: IntVector2D::ZERO };
    engine.spawn(Probe::new(Body::new(armed(), [0, 0]), prayer).0).unwrap();
    let events = events_of_a_frame(&mut engine);
    std::assert_matches!(events[..], [Event::Refused { cause: Refusal::NoSystem, .. }]);
}

#[rstest]
#[case([5, 0], 1, Refusal::OutOfReach)]
#[case([0, 0], 2, Refusal::Reloading)]
fn a_strangers_spell_is_held_to_reach_and_cooldown(
    #[case] tile: [i32; 2],
    #[case] cooldown: u32,
    #[case] expected: Refusal,
) {
    let mut engine = battle_with_a_prayer_for(tile, cooldown);
    engine.add_system(Box::new(Shrine::default()));
    engine.update();
    let events = events_of_a_frame(&mut engine);
    assert!(
        matches!(events[..], [Event::Refused { cause, .. }] if cause == expected),
        "{events:?}"
    );
}

/// Its team wins once any unit is hurt, or else in this frame.
#[derive(Clone, Debug)]
struct FirstBlood(u16, u64);

impl Ending for FirstBlood {
    fn team(&self) -> TeamId {
        TeamId(self.0)
    }

    fn is_met(&self, battle: &SimulationManager) -> bool {
        battle.units().any(|unit| unit.hp < unit.max_hp) || battle.frame() >= self.1
    }

    fn deadline(&self) -> Option<u64> {
        Some(self.1)
    }
}

const TEAM_1_WINS: Outcome = Outcome::Victory(Side::Team(TeamId(1)));

#[rstest]
#[case::when_it_is_met("M,0,0 | U,0,2", &[1], TEAM_1_WINS, 2)]
#[case::before_the_first_frame("M,0,0 hp=1 | U,9,5", &[1], TEAM_1_WINS, 0)]
#[case::before_the_last_side_standing("M,0,0 hp=1 |", &[1], TEAM_1_WINS, 0)]
#[case::at_a_deadline_that_holds_off_a_stalemate("U,0,0 | U,9,5", &[1], TEAM_1_WINS, 70)]
#[case::for_a_team_that_meets_two("M,0,0 | U,0,2", &[1, 1], TEAM_1_WINS, 2)]
#[case::in_a_draw_if_two_teams_meet_one("M,0,0 | U,0,2", &[1, 0], Outcome::Draw, 2)]
fn a_strangers_ending_ends_the_battle(
    #[case] units: &str,
    #[case] teams: &[u16],
    #[case] outcome: Outcome,
    #[case] frame: u64,
) {
    let mut engine = classic(units).engine();
    teams.iter().for_each(|&team| engine.add_ending(Box::new(FirstBlood(team, 70))));
    assert_eq!((engine.play(999, &mut ()), engine.frame()), (outcome, frame));
    assert!(engine.endings_met().eq(0..teams.len()));
}

#[test]
fn a_wave_is_announced_last_in_its_frame_and_acts_from_the_next() {
    let mut setup = classic("M,0,0 | M,0,1 U,1,0");
    setup.units[1].arrives = 2;
    let mut engine = setup.engine();
    let [first, second] = [(); 2].map(|()| events_of_a_frame(&mut engine));
    let newcomer = *engine.unit(UnitId(2)).unwrap();
    assert_eq!(second, [&first[..], &[Event::Spawned(newcomer)]].concat());
    let third = events_of_a_frame(&mut engine);
    assert!(third.iter().any(|it| matches!(it, Event::Attacked(by) if by.attacker == newcomer.id)));
}

#[test]
fn a_unit_spawned_between_frames_is_announced_once_before_it_acts() {
    let mut engine = classic("U,0,0").engine();
    assert_eq!(events_of_a_frame(&mut engine), []);
    Workshop::new().spawn(&classic("M,0,1").units, &mut engine);
    let newcomer = *engine.unit(UnitId(1)).unwrap();
    let [first, second] = [(); 2].map(|()| events_of_a_frame(&mut engine));
    assert_eq!(first, [&[Event::Spawned(newcomer)], &second[..]].concat());
}

/// It restores its power in per cent to an ally that is down to half.
#[derive(Clone, Debug, Hash)]
struct Rescue;

impl Spell for Rescue {
    fn name(&self) -> &'static str {
        "rescue"
    }

    fn needed_by(&mut self, battle: BattleView<'_>, needy: &mut Vec<UnitId>) {
        needy.extend(battle.units().filter(|it| it.hp * 2 <= it.max_hp).map(|it| it.id));
    }

    fn land_on(&mut self, ally: &UnitView, power: u32, _: Option<u64>) -> Option<u32> {
        Some(ally.max_hp * power / 100)
    }
}

/// The marine loses 6 HP in each frame. The priest takes a step to it, and the bishop need not.
#[rstest]
#[case("priest", [29, 23, 17, 11, 19, 13, 21])]
#[case("bishop", [29, 23, 17, 35, 29, 23, 17])]
fn a_strangers_spell_is_dispatched_and_can_be_varied(#[case] kind: &str, #[case] hp: [u32; 7]) {
    let stats = Stats { vision: 6, attack_area: AttackArea::ring(0, 1), ..Stats::new('P', 30) };
    let mut kinds = Registry::built_in();
    kinds.register(Kind::caster("priest", stats, Rescue, 40)).unwrap();
    let (base, range) = (Some("priest".into()), Some(0..=3));
    kinds
        .define(&[KindSpec { base, range, power: Some(100), ..KindSpec::named("bishop") }])
        .unwrap();

    let mut setup = classic("M,0,0 | M,0,1");
    (setup.units[1].hp, setup.units[1].stats.hp) = (999, 999);
    let mut engine = setup.engine();
    let recruit = Recruit { team: Some(TeamId(0)), ..Recruit::at([2, 0]) };
    engine.spawn(kinds.find(kind).unwrap().build(&recruit)).unwrap();
    let found = [(); 7].map(|()| {
        engine.update();
        engine.unit(UnitId(0)).map_or(0, |unit| unit.hp)
    });
    assert_eq!(found, hp);
}
