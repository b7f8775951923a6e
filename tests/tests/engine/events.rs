//! Everything that small battles report.

use sim_core::Event::{self, Absorbed, Affected, Attacked, Cast, ChangedMode, Collided, Died};
use sim_core::{AttackIntent, Effect, Hit, Impact, Layers, Power, Splash, UnitId, Weapon};

use crate::notation::classic;

const RIFLE: Weapon = Weapon::new(6, 0, Layers::BOTH);
const SHELL: Weapon = Weapon::new(8, 1, Layers::GROUND);
const FLAK: Weapon = Weapon::new(7, 0, Layers::AIR);
const BLAST: Weapon = Weapon::new(10, 0, Layers::GROUND);
const DOOM: Weapon = Weapon {
    power: Power::Lethal,
    splash: Splash::WholeBoard,
    targets: Layers::BOTH,
    ..Weapon::new(0, 0, Layers::NONE)
};

/// The events of each of the first frames.
fn frames<const COUNT: usize>(units: &str) -> [Vec<Event>; COUNT] {
    let mut engine = classic(units).engine();
    [(); COUNT].map(|()| {
        let mut events = Vec::new();
        engine.update_with(&mut events);
        events
    })
}

fn intent(attacker: u32, tile: [i32; 2], weapon: Weapon) -> AttackIntent {
    AttackIntent {
        target: None,
        attacker: UnitId(attacker),
        tile: tile.into(),
        weapon,
        self_destructs: false,
    }
}

fn hit(by: AttackIntent, victim: u32, distance: u32, damage: u32) -> Hit {
    Hit {
        bonus: 0,
        cover: 0,
        armour: 0,
        attacker: by.attacker,
        victim: UnitId(victim),
        weapon: by.weapon,
        distance,
        damage,
    }
}

fn in_full(hit: Hit) -> Event {
    Event::Hit { hit, damage: hit.damage, impact: Impact::Full }
}

fn moved(unit: u32, from: [i32; 2], to: [i32; 2]) -> Event {
    Event::Moved { unit: UnitId(unit), from: from.into(), to: to.into() }
}

fn died(unit: u32, at: [i32; 2]) -> Event {
    Died { unit: UnitId(unit), at: at.into() }
}

#[test]
fn a_marine_walks_up_and_a_hit_counts_only_the_hp_that_was_left() {
    let shot = intent(0, [2, 0], RIFLE);
    let last_hit = Event::Hit { hit: hit(shot, 1, 0, 6), damage: 4, impact: Impact::Full };
    let expected =
        [vec![moved(0, [0, 0], [1, 0])], vec![Attacked(shot), last_hit, died(1, [2, 0])], vec![]];
    assert_eq!(frames("M,0,0 U,2,0 hp=4"), expected);
}

#[test]
fn a_shield_absorbs_one_frame_of_hits() {
    let (flak, shot) = (intent(0, [0, 1], FLAK), intent(1, [0, 0], RIFLE));
    let (on_wraith, on_turret) = (hit(flak, 1, 0, 7), in_full(hit(shot, 0, 0, 6)));
    let expected = [
        [Attacked(flak), Attacked(shot), Absorbed { hit: on_wraith, by: "shield" }, on_turret],
        [Attacked(flak), Attacked(shot), in_full(on_wraith), on_turret],
    ];
    assert_eq!(frames("U,0,0 W,0,1"), expected);
}

#[test]
fn a_tank_sieges_shells_and_moves_on() {
    let mode = |mode| ChangedMode { unit: UnitId(0), mode };
    let shell = intent(0, [2, 0], SHELL);
    let expected = [
        vec![mode("sieged")],
        vec![Attacked(shell), in_full(hit(shell, 1, 0, 8)), died(1, [2, 0])],
        vec![mode("mobile")],
        vec![moved(0, [0, 0], [1, 0])],
    ];
    assert_eq!(frames("T,0,0 U,2,0 hp=8"), expected);
}

#[test]
fn a_hit_says_why_it_was_doubled() {
    let shot = intent(1, [0, 0], RIFLE);
    let impact = Impact::Changed { damage: 12, why: "doubled by siege" };
    let expected = [[
        ChangedMode { unit: UnitId(0), mode: "sieged" },
        Attacked(shot),
        Event::Hit { hit: hit(shot, 0, 0, 6), damage: 12, impact },
    ]];
    assert_eq!(frames("T,0,0 M,0,1"), expected);
}

#[test]
fn a_mine_feels_each_step_and_dies_of_its_own_blast() {
    let step = Collided { unit: UnitId(0), other: UnitId(1) };
    let blast = intent(0, [5, 5], BLAST).self_destructing();
    let expected =
        [vec![step], vec![step, Attacked(blast), in_full(hit(blast, 1, 0, 10)), died(0, [5, 5])]];
    assert_eq!(frames("N,5,5,2 U,5,5"), expected);
}

#[test]
fn a_destroyer_reaches_across_the_board_and_spares_its_team() {
    let doom = intent(0, [0, 0], DOOM);
    let lethal = Event::Hit { hit: hit(doom, 2, 15, u32::MAX), damage: 99, impact: Impact::Full };
    assert_eq!(frames("D,0,0 U,1,1 | U,15,7"), [[Attacked(doom), lethal, died(2, [15, 7])]]);
}

#[test]
fn a_medic_walks_casts_and_reports_the_hp_really_gained() {
    let cast = Cast { unit: UnitId(0), spell: "healing", tile: [2, 0].into() };
    let healed =
        |hp| Affected(Effect { name: "healing", source: UnitId(0), target: UnitId(1), hp });
    let expected =
        [vec![moved(0, [0, 0], [1, 0])], vec![cast, healed(5)], vec![cast, healed(2)], vec![]];
    assert_eq!(frames("H,0,0 U,2,0 hp=92 |"), expected);
}

#[test]
fn fury_lands_after_damage_and_shows_in_the_next_attack() {
    let cast = Cast { unit: UnitId(1), spell: "fury", tile: [0, 1].into() };
    let fury = Affected(Effect { name: "fury", source: UnitId(1), target: UnitId(0), hp: 0 });
    let (calm, furious) =
        (intent(0, [0, 0], RIFLE), intent(0, [0, 0], Weapon::new(9, 0, Layers::BOTH)));
    let expected = [
        vec![Attacked(calm), in_full(hit(calm, 2, 0, 6))],
        vec![cast, Attacked(calm), in_full(hit(calm, 2, 0, 6)), fury],
        vec![Attacked(furious), in_full(hit(furious, 2, 0, 9))],
    ];
    assert_eq!(frames("M,0,1 Z,2,2 | U,0,0"), expected);
}
