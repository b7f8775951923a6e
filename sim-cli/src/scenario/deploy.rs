//! From a scenario and a seed to a battle.

use sim_core::{SimulationManager, Unit};
use sim_units::{Recruit, Registry};

use super::dice::Dice;
use super::placing::Placer;
use super::{Cohort, Group, Scenario};

impl Scenario {
    /// The battle for `seed`, before its first frame.
    pub fn battle(&self, seed: u64) -> SimulationManager {
        let mut battle = SimulationManager::new(self.battlefield());
        self.populate(&mut battle, &self.kinds, seed, |_| {});
        battle
    }

    /// Gives an empty battle on its [battlefield](Self::battlefield) the objectives, and the units
    /// for `seed`, built from `kinds`, which are this scenario's or a clone. `on_spawn` hears of
    /// each unit in order of id, even if it is still to come.
    pub(crate) fn populate(
        &self,
        battle: &mut SimulationManager,
        kinds: &Registry,
        seed: u64,
        mut on_spawn: impl FnMut(Cohort),
    ) {
        for (index, unit) in self.draw_units(kinds, seed) {
            let Group { team, arrives, .. } = self.groups[index];
            on_spawn(Cohort { team, kind: unit.body().view().kind });
            let joined = match arrives {
                0 => battle.spawn(unit).map(|_| ()),
                frame => battle.schedule(frame, unit),
            };
            joined.expect("tiles, HP and speeds were checked when the scenario was read");
        }
        for mission in &self.missions {
            battle.add_ending(Box::new(mission.objective.clone()));
        }
    }

    /// Every unit in order of id, with the index of its group.
    ///
    /// Stored seeds depend on the order of the draws: for each unit its kind, x, y, and then its
    /// parameters by name. Each group has its own dice, so changing one moves no other.
    fn draw_units(&self, kinds: &Registry, seed: u64) -> Vec<(usize, Box<dyn Unit>)> {
        let mut groups: Vec<_> = self.groups.iter().enumerate().collect();
        if !self.stacking {
            groups.sort_by_key(|(_, group)| group.turn_to_draw());
        }
        let (mut placer, mut arguments) = (Placer::new(self), Vec::new());
        let mut units = Vec::with_capacity(self.units() as usize);
        for (index, group) in groups {
            let mut dice = Dice::new(seed, index as u64);
            let Group { team, hp, advance, id, .. } = *group;
            placer.begin(group);
            for _ in 0..group.count {
                let kind = kinds.get(dice.one_of(&group.kinds));
                let position = placer.place(group, kind.stats(), &mut dice);
                arguments.clear();
                arguments
                    .extend(group.parameters.iter().map(|(name, all)| (*name, dice.one_of(all))));
                arguments.retain(|(name, _)| kind.takes(name));
                let recruit =
                    Recruit { position, team, hp, advance, arguments: &arguments, group: id };
                units.push((index, kind.build(&recruit)));
            }
        }
        units.sort_by_key(|&(index, _)| (self.groups[index].arrives, index));
        units
    }
}
