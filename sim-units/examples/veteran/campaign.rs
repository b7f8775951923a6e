//! Round after round on the real `SimulationManager`.

use std::{any::Any, io};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sim_ai::strategy::{RoundResult, Statistics};
use sim_core::{Outcome, Side, SimulationManager, UnitId};
use sim_units::Registry;

use crate::Result;
use crate::footwork::{self, Manager};
use crate::opponents::{BOARD, CAMP, OPPONENTS};
use crate::veteran::Veteran;

pub(crate) const ROUNDS: u32 = 30;
const MAX_FRAMES: u64 = 200;

/// One frame of one round, for whoever is watching.
pub(crate) struct Scene<'a> {
    pub(crate) opponent: &'a str,
    pub(crate) round: u32,
    pub(crate) battle: &'a SimulationManager,
    pub(crate) veteran: UnitId,
    /// What it knew when the round began.
    pub(crate) statistics: &'a Statistics,
}

/// The managers after a campaign each.
pub(crate) struct Lessons {
    pub(crate) learner: Manager,
    pub(crate) fixed: Vec<Manager>,
}

/// Plays the same campaign with the learner, which `watch` sees, and with each strategy alone.
pub(crate) fn compare(
    kinds: &Registry,
    seed: u64,
    watch: impl FnMut(&Scene<'_>) -> io::Result<()>,
) -> Result<Lessons> {
    let learner = campaign(footwork::learner()?, kinds, seed, watch)?;
    let fixed = footwork::fixed()?.map(|manager| campaign(manager, kinds, seed, |_| Ok(())));
    Ok(Lessons { learner, fixed: fixed.into_iter().collect::<Result<_>>()? })
}

fn campaign(
    mut manager: Manager,
    kinds: &Registry,
    seed: u64,
    mut watch: impl FnMut(&Scene<'_>) -> io::Result<()>,
) -> Result<Manager> {
    let mut generator = Pcg64::seed_from_u64(seed);
    for opponent in &OPPONENTS {
        manager.set_opponent(Some(opponent.name));
        for round in 1..=ROUNDS {
            let battle = opponent.deploy(kinds, || generator.next_u64())?;
            let statistics = &manager.statistics().clone();
            manager = fight(battle, manager, |battle, veteran| {
                watch(&Scene { opponent: opponent.name, round, battle, veteran, statistics })
            })?;
        }
    }
    Ok(manager)
}

/// Lends `manager` to a new veteran for one round, and returns it wiser.
fn fight(
    mut battle: SimulationManager,
    manager: Manager,
    mut after_frame: impl FnMut(&SimulationManager, UnitId) -> io::Result<()>,
) -> Result<Manager> {
    let veteran = battle.spawn(Box::new(Veteran::new(BOARD, CAMP, manager)))?;
    let result = loop {
        match battle.outcome(MAX_FRAMES) {
            Some(Outcome::Victory(side)) if side == Side::Unit(veteran) => break RoundResult::Win,
            Some(Outcome::Victory(_)) => break RoundResult::Loss,
            Some(_) => break RoundResult::Draw,
            None => battle.update(),
        }
        after_frame(&battle, veteran)?;
    };
    let unit: Box<dyn Any> = battle.into_unit(veteran).expect("it was spawned above");
    Ok(unit.downcast::<Veteran>().expect("it was spawned as a veteran").retire(result))
}
