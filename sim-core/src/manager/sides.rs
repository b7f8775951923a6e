//! Which sides are still unbeaten.

use crate::{Side, UnitView};

#[derive(Clone, Copy, Debug, Default)]
struct Team {
    visible: u32,
    hidden: u32,
    had_visible: bool,
}

impl Team {
    /// Mines alone keep a team in the battle only if it never had anything else.
    const fn is_unbeaten(self) -> bool {
        self.visible > 0 || (self.hidden > 0 && !self.had_visible)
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

    pub(super) const fn unbeaten(&self) -> u32 {
        self.unbeaten
    }

    /// Counts `unit` in, with a `change` of 1, or out, with -1.
    pub(super) fn count(&mut self, unit: &UnitView, change: i32) {
        let Some(id) = unit.team else {
            self.unbeaten = self.unbeaten.wrapping_add_signed(change);
            return;
        };
        if self.teams.len() <= id.index() {
            self.teams.resize(id.index() + 1, Team::default());
        }
        let team = &mut self.teams[id.index()];
        self.unbeaten -= u32::from(team.is_unbeaten());
        let members = if unit.hidden { &mut team.hidden } else { &mut team.visible };
        *members = members.wrapping_add_signed(change);
        team.had_visible |= !unit.hidden;
        self.unbeaten += u32::from(team.is_unbeaten());
    }

    /// The side of a living unit, unless that side is beaten.
    pub(super) fn unbeaten_side_of(&self, unit: &UnitView) -> Option<Side> {
        match unit.team {
            Some(team) => self.teams[team.index()].is_unbeaten().then_some(Side::Team(team)),
            None => Some(Side::Unit(unit.id)),
        }
    }
}
