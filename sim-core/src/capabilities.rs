//! What only some units can do. A unit, or a part of it, implements a trait here, and the matching
//! `as_` method of [`Unit`](crate::Unit) hands that out.

use crate::{Direction, IntVector2D, Layers, Notepad, UnitView, WorldView};

/// A unit that decides what to do.
pub trait Thinkable {
    /// Chooses the one thing to do in this frame. Reasons go on the `notepad`.
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision;
}

/// The one thing a unit does in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Attack this tile, through [`Unit::attack`](crate::Unit::attack).
    Attack(IntVector2D),
    /// Take a step towards this tile, through [`Movable`]. Any other unit stays where it is.
    MoveTowards(IntVector2D),
    /// Spend the frame going into the mode with this name.
    ChangeMode(&'static str),
    /// Cast a spell on a tile. What it does is up to a [`System`](crate::System).
    Cast {
        /// The spell's name.
        spell: &'static str,
        /// Where it lands.
        tile: IntVector2D,
    },
    /// Do nothing, and be asked again in the next frame.
    Wait,
    /// Do nothing until something that it can see changes, or something happens to it.
    ///
    /// This is a promise that thinking again about the same picture would change nothing, so the
    /// manager may save itself the call. A unit that counts frames must [`Wait`](Self::Wait).
    Sleep,
}

/// A unit that can move.
pub trait Movable {
    /// The way it steps to get nearer to `goal`, which is never its own tile.
    /// A step off the board is not taken.
    fn step_towards(&self, goal: IntVector2D) -> Direction;
}

/// A unit that feels the enemies on its tile, hidden ones too, after everyone has moved.
pub trait CollisionListener {
    /// The layers it feels.
    fn collides_with(&self) -> Layers;

    /// Called in each frame in which there are any such `others`, whether they moved or not.
    fn on_collision(&mut self, others: &[UnitView]) -> Reaction;
}

/// What a unit does about a collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// Nothing.
    Ignore,
    /// Attack its own tile, unless it is already attacking in this frame.
    Attack,
}
