//! What every unit is.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::{
    Arrival, AttackIntent, Body, CollisionListener, Hit, Impact, IntVector2D, Movable, State,
    Thinkable,
};

/// Anything that stands on the board.
///
/// Three methods are required. The rest describe a rock, which never acts and takes every hit in
/// full; a unit overrides those in which it differs.
pub trait Unit: Any + DynClone + Debug + Send {
    /// Its position, HP and side.
    fn body(&self) -> &Body;

    /// The same body, for the manager to move, hurt and heal.
    fn body_mut(&mut self) -> &mut Body;

    /// Records every field that can change during a battle, the body aside.
    ///
    /// The manager calls a stalemate when all of this has come round again, so there is no
    /// default: a forgotten field could end a battle that is still going somewhere.
    fn save_state(&self, state: &mut State);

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

    /// Hands in its attack on `tile`, in a frame in which it chose to attack there.
    fn attack(&mut self, _tile: IntVector2D) -> Option<AttackIntent> {
        None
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

    /// Itself, or the part of it that thinks. The answer must not change after it is spawned.
    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        None
    }

    /// Itself, or the part of it that moves.
    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        None
    }

    /// Itself, or the part of it that feels who is on its tile. The answer must not change either.
    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        None
    }
}

dyn_clone::clone_trait_object!(Unit);
