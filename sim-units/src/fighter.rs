//! The fighting code that all units share.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use sim_core::WorldView;
use sim_core::{Aim, Body, Decision, Direction, IntVector2D, Movable, Notepad, Thousandths};

use crate::Kind;
use crate::targeting::{choose, pick, write_down};

/// The part that every unit here has in common. A unit holds one where Java would extend it, and
/// builds its `think` from these steps. Each gives `None` when it does not apply.
#[derive(Clone, Debug)]
pub struct Fighter {
    /// Its position, HP and side.
    pub body: Body,
    pub(crate) kind: Arc<Kind>,
    /// Half the size of a tile, since every unit has one and no board is wider.
    advance: Option<[i16; 2]>,
}

impl Fighter {
    pub(crate) fn new(body: Body, kind: Arc<Kind>, advance: Option<IntVector2D>) -> Self {
        let narrow = |it: i32| it.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { body, kind, advance: advance.map(|tile| [narrow(tile.x), narrow(tile.y)]) }
    }

    pub(crate) fn advance_tile(&self) -> Option<IntVector2D> {
        self.advance.map(|tile| tile.map(i32::from).into())
    }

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
        let chain =
            &self.kind.attack.as_ref().unwrap_or_else(|| self.kind.lacks("attacking")).chain;
        if world.countdowns().reload > 0 {
            world.enemies_in_reach().next()?;
            notepad.remark(format_args!("An enemy is in reach, so it stays while it reloads."));
            return Some(Decision::Wait);
        }
        if notepad.is_read() {
            write_down("attack", &chain.whole, world, notepad);
        }
        let target = pick(&chain.rest, world.me(), world.enemies_in_reach(), notepad)?;
        Some(match self.body.stats().weapon?.aim {
            Aim::Unit => Decision::AttackUnit(target.id),
            Aim::Tile => Decision::Attack(target.position),
        })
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
        let tile = self.advance_tile()?;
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

/// Nothing in a fighter changes but its body. Its order is all that tells it from another.
impl Hash for Fighter {
    fn hash<H: Hasher>(&self, record: &mut H) {
        (self.advance.is_some(), self.advance_tile().unwrap_or_default()).hash(record);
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
