//! From a scenario and a seed to a battle.

use sim_core::SimulationManager;
use sim_units::{Recruit, Registry};

use super::dice::Dice;
use super::{Cohort, Group, Scenario};

impl Scenario {
    /// The battle for `seed`, before its first frame.
    pub fn battle(&self, seed: u64) -> SimulationManager {
        let mut battle = SimulationManager::new(self.board);
        self.populate(&mut battle, &self.kinds, seed, |_| {});
        battle
    }

    /// Spawns the units for `seed`, built from `kinds`, which are this scenario's or a clone.
    ///
    /// Stored seeds depend on the order of the draws: for each unit its kind, x, y, and then its
    /// parameters by name. Each group has its own dice, so changing one moves no other.
    pub(crate) fn populate(
        &self,
        battle: &mut SimulationManager,
        kinds: &Registry,
        seed: u64,
        mut on_spawn: impl FnMut(Cohort),
    ) {
        let mut arguments = Vec::new();
        for (index, group) in (0..).zip(&self.groups) {
            let mut dice = Dice::new(seed, index);
            let Group { team, hp, advance, .. } = *group;
            for _ in 0..group.count {
                let kind = dice.one_of(&group.kinds);
                let position = dice.tile_in(group.area);
                arguments.clear();
                for (name, values) in &group.parameters {
                    let value = dice.one_of(values);
                    arguments.extend(kinds.get(kind).takes(name).then_some((*name, value)));
                }
                let recruit =
                    Recruit { team, hp, advance, arguments: &arguments, ..Recruit::at(position) };
                let unit = kinds.get(kind).build(&recruit);
                battle.spawn(unit).expect("tiles and HP were checked when the scenario was read");
                on_spawn(Cohort { team, kind });
            }
        }
    }
}
