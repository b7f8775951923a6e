//! From a scenario and a seed to a battle.

use sim_core::{SimulationManager, Unit};
use sim_units::{Recruit, Registry};

use super::dice::Dice;
use super::placing::Placer;
use super::{Group, Scenario};

impl Scenario {
    /// The battle for `seed`, before its first frame.
    pub fn battle(&self, seed: u64) -> SimulationManager {
        let mut battle = SimulationManager::new(self.battlefield());
        self.populate(&mut battle, &self.kinds, seed);
        battle
    }

    /// Gives an empty battle on its [battlefield](Self::battlefield) the objectives, and the units
    /// for `seed`, built from `kinds`, which are this scenario's or a clone.
    pub(crate) fn populate(&self, battle: &mut SimulationManager, kinds: &Registry, seed: u64) {
        let mut join = |group: &Group, unit| {
            let joined = match group.arrives {
                0 => battle.spawn(unit).map(|_| ()),
                frame => battle.schedule(frame, unit),
            };
            joined.expect("tiles, HP and speeds were checked when the scenario was read");
        };
        let groups = self.groups.iter().enumerate();
        if self.stacking {
            self.draw_units(groups, kinds, seed, |index, unit| join(&self.groups[index], unit));
        } else {
            // Tiles are drawn in one order, and ids given in another.
            let (mut groups, mut units) = (Vec::from_iter(groups), Vec::new());
            groups.sort_by_key(|(_, group)| group.turn_to_draw());
            self.draw_units(groups, kinds, seed, |index, unit| units.push((index, unit)));
            units.sort_by_key(|&(index, _)| index);
            units.into_iter().for_each(|(index, unit)| join(&self.groups[index], unit));
        }
        for mission in &self.missions {
            battle.add_ending(Box::new(mission.objective.clone()));
        }
    }

    /// Hands `take` every unit of these `groups`, with the index of its group.
    ///
    /// Stored seeds depend on the order of the draws: for each unit its kind, x, y, and then its
    /// parameters by name. Each group has its own dice, so changing one moves no other.
    fn draw_units<'a>(
        &'a self,
        groups: impl IntoIterator<Item = (usize, &'a Group)>,
        kinds: &Registry,
        seed: u64,
        mut take: impl FnMut(usize, Box<dyn Unit>),
    ) {
        let (mut placer, mut arguments) = (Placer::new(self), Vec::new());
        for (index, group) in groups {
            let mut dice = Dice::new(seed, index as u64);
            let Group { team, hp, advance, id, .. } = *group;
            placer.begin(group);
            for _ in 0..group.count {
                let kind = kinds.get(dice.one_of(&group.kinds));
                let position = placer.place(group, kind.stats(), &mut dice);
                arguments.clear();
                for (name, values) in &group.parameters {
                    let value = dice.one_of(values);
                    arguments.extend(kind.takes(name).then_some((*name, value)));
                }
                let recruit =
                    Recruit { position, team, hp, advance, arguments: &arguments, group: id };
                take(index, kind.build(&recruit));
            }
        }
    }
}
