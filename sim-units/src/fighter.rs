//! The fighting code that all units share.

use std::sync::Arc;

use sim_core::{Aim, Body, Decision, Direction, IntVector2D, Movable, Notepad, Thousandths};
use sim_core::{UnitView, WorldView};

use crate::Kind;
use crate::targeting::{choose, choose_within};

/// The part that every unit here has in common. A unit holds one where Java would extend it, and
/// builds its `think` from these steps. Each gives `None` when it does not apply.
#[derive(Clone, Debug, Hash)]
pub struct Fighter {
    /// Its position, HP and side.
    pub body: Body,
    pub(crate) kind: Arc<Kind>,
    pub(crate) advance: Option<IntVector2D>,
}

impl Fighter {
    /// Its kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The tile it is on.
    pub const fn position(&self) -> IntVector2D {
        self.body.view().position
    }

    /// If an enemy is in reach, attacks the one that its attack chain picks, or waits to reload.
    ///
    /// # Panics
    ///
    /// If its kind was not given a chain with [`Kind::attacking`].
    pub fn shoot(&self, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
        let chain = self.kind.attack_chain().unwrap_or_else(|| self.kind.lacks("attacking"));
        if world.countdowns().reload > 0 {
            return self.hold_fire(world, notepad);
        }
        let target = choose_within(self.kind.reach, "attack", chain, world, notepad)?;
        Some(match self.body.stats().weapon.map(|weapon| weapon.aim) {
            Some(Aim::Unit) => Decision::AttackUnit(target.id),
            _ => Decision::Attack(target.position),
        })
    }

    fn hold_fire(&self, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
        let stats = self.body.stats();
        let is_in_reach = |enemy: &&UnitView| {
            stats.targets().contains(enemy.layer)
                && stats.attack_area.contains(enemy.position - self.position())
        };
        world.enemies_within(self.kind.reach).find(is_in_reach)?;
        notepad.remark(format_args!("An enemy is in reach, so it stays while it reloads."));
        Some(Decision::Wait)
    }

    /// If an enemy is in sight, walks towards the one that its chase chain picks.
    ///
    /// # Panics
    ///
    /// If its kind was not given a chain with [`Kind::chasing`].
    pub fn chase(&self, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
        let chain = self.kind.chase_chain().unwrap_or_else(|| self.kind.lacks("chasing"));
        let prey = choose("chase", chain, world, notepad)?;
        Some(self.unless_idle(Decision::Chase(prey.position)))
    }

    /// Follows its order to advance, if it has one.
    pub fn advance(&self, notepad: &mut Notepad) -> Option<Decision> {
        let tile = self.advance?;
        notepad.remark(format_args!("It has an order to advance to {tile}."));
        Some(self.walk_to(tile))
    }

    /// Goes back to the tile it started on.
    pub fn go_home(&self, notepad: &mut Notepad) -> Decision {
        let home = self.body.home();
        notepad.remark(format_args!("Its home is {home}."));
        self.walk_to(home)
    }

    /// Walks towards `goal`, or waits once it is there.
    pub fn walk_to(&self, goal: IntVector2D) -> Decision {
        self.unless_idle(Decision::MoveTowards(goal))
    }

    /// A unit that is there already, or has no speed, waits instead of taking this `walk`.
    pub(crate) fn unless_idle(&self, walk: Decision) -> Decision {
        let is_fixed = self.body.stats().speed == Thousandths::ZERO;
        if is_fixed || walk.goal() == Some(self.position()) { Decision::Wait } else { walk }
    }
}

/// A unit that moves hands out its fighter as its `Movable`; one that is fixed does not.
impl Movable for Fighter {
    fn step_towards(&self, goal: IntVector2D) -> Direction {
        let gap = goal - self.position();
        // A classic unit closes y first. Two that both do so can swap rows for ever.
        if self.advance.is_none() && gap.y != 0 {
            if gap.y < 0 { Direction::North } else { Direction::South }
        } else {
            Direction::along_longer_axis(gap)
        }
    }
}

/// Writes the two methods of [`Unit`](sim_core::Unit) that only pass the call on to the
/// [`Fighter`] in the named field: `body` and `body_mut`.
#[macro_export]
macro_rules! delegate_to_fighter {
    ($field:ident) => {
        fn body(&self) -> &::sim_core::Body {
            &self.$field.body
        }

        fn body_mut(&mut self) -> &mut ::sim_core::Body {
            &mut self.$field.body
        }
    };
}
