//! Which sides are still unbeaten.

use crate::{Side, SimulationManager, TeamId, UnitId, UnitView};

#[derive(Clone, Copy, Debug, Default)]
struct Team {
    visible: u32,
    hidden: u32,
    expected: u32,
    had_visible: bool,
}

impl Team {
    /// Mines alone keep a team in the battle only if it never had anything else.
    const fn is_unbeaten(self) -> bool {
        self.visible > 0 || self.expected > 0 || (self.hidden > 0 && !self.had_visible)
    }

    const fn members_like(&mut self, unit: &UnitView) -> &mut u32 {
        if unit.hidden { &mut self.hidden } else { &mut self.visible }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sides {
    teams: Vec<Team>,
    unbeaten: u32,
}

impl Sides {
    pub(super) fn clear(&mut self) {
        self.teams.clear();
        self.unbeaten = 0;
    }

    pub(super) fn join(&mut self, unit: &UnitView) {
        self.update(unit, |team| {
            *team.members_like(unit) += 1;
            team.had_visible |= !unit.hidden;
        });
        self.unbeaten += u32::from(unit.team.is_none());
    }

    pub(super) fn leave(&mut self, unit: &UnitView) {
        self.update(unit, |team| *team.members_like(unit) -= 1);
        self.unbeaten -= u32::from(unit.team.is_none());
    }

    /// Counts a unit that is still to come in, with a `change` of 1, or out, with -1.
    pub(super) fn expect(&mut self, unit: &UnitView, change: i32) {
        self.update(unit, |team| team.expected = team.expected.wrapping_add_signed(change));
        if unit.team.is_none() {
            self.unbeaten = self.unbeaten.wrapping_add_signed(change);
        }
    }

    /// Changes the team of `unit`, if it has one.
    fn update(&mut self, unit: &UnitView, change: impl FnOnce(&mut Team)) {
        let Some(id) = unit.team else { return };
        if self.teams.len() <= id.index() {
            self.teams.resize(id.index() + 1, Team::default());
        }
        let team = &mut self.teams[id.index()];
        self.unbeaten -= u32::from(team.is_unbeaten());
        change(team);
        self.unbeaten += u32::from(team.is_unbeaten());
    }

    pub(super) const fn unbeaten(&self) -> u32 {
        self.unbeaten
    }

    pub(super) fn is_unbeaten(&self, team: TeamId) -> bool {
        self.teams.get(team.index()).is_some_and(|team| team.is_unbeaten())
    }

    pub(super) fn first_unbeaten(&self, battle: &SimulationManager) -> Option<Side> {
        let here = battle.units().map(|unit| (unit.id, unit.team));
        let teams_to_come = battle.expected().map(|(_, body)| body.view().team);
        let to_come = (battle.spawned()..).map(UnitId).zip(teams_to_come);
        here.chain(to_come).find_map(|(id, team)| match team {
            Some(team) => self.is_unbeaten(team).then_some(Side::Team(team)),
            None => Some(Side::Unit(id)),
        })
    }
}
