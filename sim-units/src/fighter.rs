//! The fighting code that all units share.

use std::sync::Arc;

use sim_core::{AttackIntent, Body, Decision, Direction, IntVector2D, Movable, Notepad, WorldView};

use crate::Kind;
use crate::targeting::choose_within;

/// The part that every unit here has in common. A unit holds one where Java would extend it, and
/// builds its `think` from these steps.
#[derive(Clone, Debug)]
pub struct Fighter {
    /// Its position, HP and side.
    pub body: Body,
    kind: Arc<Kind>,
    advance: Option<IntVector2D>,
}

impl Fighter {
    pub(crate) const fn new(body: Body, kind: Arc<Kind>, advance: Option<IntVector2D>) -> Self {
        Self { body, kind, advance }
    }

    /// Its kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The tile it is on.
    pub const fn position(&self) -> IntVector2D {
        self.body.view().position
    }

    pub(crate) const fn advance_tile(&self) -> Option<IntVector2D> {
        self.advance
    }

    /// Attacks the enemy that its attack chain picks, if any is in reach.
    #[inline(always)]
    pub fn shoot(&self, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
        let target =
            choose_within(self.kind.reach, "attack", self.kind.attack_chain(), world, notepad)?;
        Some(Decision::Attack(target.position))
    }

    /// Walks towards the enemy that its chase chain picks, if any is in sight.
    #[inline(always)]
    pub fn chase(&self, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
        let prey = choose_within(u8::MAX, "chase", self.kind.chase_chain(), world, notepad)?;
        Some(self.walk_to(prey.position))
    }

    /// Follows its order to advance, if it has one.
    #[inline]
    pub fn advance(&self, notepad: &mut Notepad) -> Option<Decision> {
        let tile = self.advance?;
        notepad.remark(format_args!("It has an order to advance to {tile}."));
        Some(self.walk_to(tile))
    }

    /// Goes back to the tile it started on.
    #[inline]
    pub fn go_home(&self, home: IntVector2D, notepad: &mut Notepad) -> Decision {
        notepad.remark(format_args!("Its home is {home}."));
        self.walk_to(home)
    }

    /// Walks towards `goal`, or sleeps once it is there.
    #[inline]
    pub fn walk_to(&self, goal: IntVector2D) -> Decision {
        if goal == self.position() { Decision::Sleep } else { Decision::MoveTowards(goal) }
    }

    /// Its kind's weapon, fired at `tile`.
    #[inline]
    pub fn attack(&self, tile: IntVector2D) -> Option<AttackIntent> {
        Some(AttackIntent::new(&self.body, tile, self.kind.stats().weapon?))
    }
}

/// A unit that moves hands out its fighter as its `Movable`; one that is fixed does not.
impl Movable for Fighter {
    fn step_towards(&self, goal: IntVector2D) -> Direction {
        let IntVector2D { x: dx, y: dy } = goal - self.position();
        let closes_y = match self.advance {
            None => dy != 0,
            // Two units that both close y first can swap rows for ever. With this rule, two that
            // are diagonal to each other always take different axes.
            Some(_) => dy.abs() > dx.abs() || dy == dx.abs(),
        };
        match closes_y {
            true if dy < 0 => Direction::North,
            true => Direction::South,
            false if dx < 0 => Direction::West,
            false => Direction::East,
        }
    }
}

/// Writes the three methods of [`Unit`](sim_core::Unit) that only pass the call on to the
/// [`Fighter`] in the named field: `body`, `body_mut` and `attack`.
#[macro_export]
macro_rules! delegate_to_fighter {
    ($field:ident) => {
        fn body(&self) -> &::sim_core::Body {
            &self.$field.body
        }

        fn body_mut(&mut self) -> &mut ::sim_core::Body {
            &mut self.$field.body
        }

        fn attack(&mut self, tile: ::sim_core::IntVector2D) -> Option<::sim_core::AttackIntent> {
            self.$field.attack(tile)
        }
    };
}
