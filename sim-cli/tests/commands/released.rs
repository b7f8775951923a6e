//! The built-in scenarios play as they did in release 0.1.0, frame for frame.

use sim_cli::InputFormat;
use sim_core::{Outcome, Side, SimulationManager};

use crate::support::*;

/// A scenario, a seed, and what that release made of them. Stored seeds depend on these rows.
const RELEASED: &str = include_str!("../cases/released.tsv");

/// Plays to the end. The digest is FNV-1a, a word at a time, of every unit in every frame.
fn summary(mut battle: SimulationManager) -> String {
    let mut digest = 0xCBF2_9CE4_8422_2325_u64;
    let mut record = |word: u64| digest = (digest ^ word).wrapping_mul(0x0100_0000_01B3);
    let outcome = loop {
        record(battle.frame());
        for unit in battle.units() {
            let [x, y] = <[i32; 2]>::from(unit.position).map(i32::unsigned_abs);
            [unit.id.0, x, y, unit.hp].into_iter().for_each(|word| record(word.into()));
        }
        match battle.outcome(10_000) {
            Some(outcome) => break outcome,
            None => battle.update(),
        }
    };
    let ending = match outcome {
        Outcome::Victory(Side::Team(team)) => format!("victory for team {}", team.index()),
        Outcome::Victory(Side::Unit(unit)) => format!("victory for unit {unit}"),
        Outcome::Stalemate { period } => format!("stalemate of period {period}"),
        other => other.to_string(),
    };
    let (frame, length) = (battle.frame(), battle.length());
    format!("{ending} in frame {frame}, length {length}, digest {digest:016x}")
}

#[test]
fn no_released_battle_has_moved() {
    for row in RELEASED.lines() {
        let [name, seed, released] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("`{row}` should have three columns")
        };
        let scenario = read(&sim(&format!("scenarios {name}")).text(), InputFormat::Toml).unwrap();
        let battle = scenario.battle(seed.parse().unwrap());
        assert_eq!(summary(battle), released, "{name}, seed {seed}");
    }
}
