//! What only some units can do. A unit, or a part of it, implements a trait here, and the matching
//! `as_` method of [`Unit`](crate::Unit) hands that out.

use crate::{Decision, Direction, IntVector2D, Layers, Notepad, UnitView, WorldView};

/// A unit that decides what to do.
pub trait Thinkable {
    /// Chooses the one thing to do in this frame. Reasons go on the `notepad`.
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision;
}

/// A unit that can move.
pub trait Movable {
    /// The way it would step on an empty board to get nearer to `goal`, which is never its own
    /// tile. Where terrain or other units are in the way, the manager finds a better step.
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

/// Writes the three `as_` methods of a [`Unit`](crate::Unit). Each of them gets an answer: `self`,
/// `self.field` for a part that has the capability, or `no`.
///
/// ```text
/// capabilities!(thinks: self, moves: self.fighter, feels: no);
/// ```
#[macro_export]
macro_rules! capabilities {
    (
        thinks: $thinker:ident $(.$thinking_part:tt)?,
        moves: $mover:ident $(.$moving_part:tt)?,
        feels: $feeler:ident $(.$feeling_part:tt)?
    ) => {
        $crate::capabilities!(as_thinkable, Thinkable, $thinker $(.$thinking_part)?);
        $crate::capabilities!(as_movable, Movable, $mover $(.$moving_part)?);
        $crate::capabilities!(as_collision_listener, CollisionListener, $feeler $(.$feeling_part)?);
    };
    ($method:ident, $capability:ident, no) => {
        fn $method(&mut self) -> Option<&mut dyn $crate::$capability> {
            None
        }
    };
    ($method:ident, $capability:ident, self $(.$part:tt)?) => {
        fn $method(&mut self) -> Option<&mut dyn $crate::$capability> {
            Some(&mut (*self)$(.$part)?)
        }
    };
}
