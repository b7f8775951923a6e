//! What every unit is.

use std::any::Any;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

use dyn_clone::DynClone;

use crate::engine::Supervised;
use crate::{Arrival, AttackIntent, Body, CollisionListener, Hit, Impact, IntVector2D, Movable};
use crate::{SaveState, Thinkable};

/// Anything that stands on the board.
///
/// `#[derive(Clone, Debug, Hash)]` gives a type all the supertraits. It must then show its body and
/// say which capabilities it has. The other methods describe an ordinary unit, and it overrides
/// those in which it differs.
///
/// A unit that leaves out a capability, or the derive that saves its state, does not compile:
///
/// ```compile_fail,E0046
/// # use sim_core::*;
/// #[derive(Clone, Debug, Hash)]
/// struct Rock(Body);
///
/// impl Unit for Rock {
///     fn body(&self) -> &Body { &self.0 }
///     fn body_mut(&mut self) -> &mut Body { &mut self.0 }
/// }
/// ```
///
/// ```compile_fail,E0277
/// # use sim_core::*;
/// #[derive(Clone, Debug)]
/// struct Rock(Body);
///
/// impl Unit for Rock {
///     fn body(&self) -> &Body { &self.0 }
///     fn body_mut(&mut self) -> &mut Body { &mut self.0 }
///     capabilities!(thinks: no, moves: no, feels: no);
/// }
/// ```
pub trait Unit: Any + DynClone + SaveState + Supervised + Debug + Send {
    /// Its position, HP and side.
    fn body(&self) -> &Body;

    /// The same body, for the manager to move, hurt and heal.
    fn body_mut(&mut self) -> &mut Body;

    /// Itself, or the part of it that thinks, if any.
    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable>;

    /// Itself, or the part of it that moves, if any.
    fn as_movable(&mut self) -> Option<&mut dyn Movable>;

    /// Itself, or the part of it that feels who is on its tile, if any.
    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener>;

    /// The tile it is on.
    fn position(&self) -> IntVector2D {
        self.body().view().position
    }

    /// The HP it has left.
    fn hp(&self) -> u32 {
        self.body().view().hp
    }

    /// The character that stands for it on a board.
    fn symbol(&self) -> char {
        self.body().view().symbol
    }

    /// Its own state in a few words, such as "sieged", for people to read.
    fn status(&self) -> Option<String> {
        None
    }

    /// Called once, when it joins a battle and has its id.
    fn on_spawn(&mut self, _arrival: &mut Arrival<'_>) {}

    /// Makes an attack that the manager has allowed. It may change the weapon, or die of it, but
    /// not aim again.
    fn attack(&mut self, intent: AttackIntent) -> AttackIntent {
        intent
    }

    /// Says what `hit` does to it.
    ///
    /// It takes `&self` because the hits of a frame land at once: none may change what the next
    /// one does. Change state in [`after_hits`](Self::after_hits).
    fn on_attacked(&self, _hit: &Hit) -> Impact {
        Impact::Full
    }

    /// Called once after all the hits of a frame, if there were any.
    fn after_hits(&mut self) {}
}

dyn_clone::clone_trait_object!(Unit);

/// So that a unit which wraps a `Box<dyn Unit>` can derive `Hash` too.
impl Hash for dyn Unit {
    fn hash<H: Hasher>(&self, record: &mut H) {
        self.save_state(record);
    }
}
