//! What a danger map is made from.

use crate::IntVector2D;

/// Something of yours that will hit some tiles, in a world of type `W`.
pub trait Hazard<W: ?Sized = ()> {
    /// The tick on which it goes off if nothing sets it off sooner. 0 is now.
    fn fuse(&self) -> u32;

    /// The tile on which another blast sets it off, in the same tick: for a bomb, its own.
    /// `None` is for what cannot be hurried, such as a falling rock.
    fn trigger(&self) -> Option<IntVector2D>;

    /// The tiles it hits.
    ///
    /// `was_hit(tile)` says whether a blast will have hit that tile on an earlier tick. A box
    /// there will be gone by then, so it must not stop this blast.
    fn blast(&self, world: &W, was_hit: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D>;

    /// How many ticks the blast lasts. 0 counts as 1, and `u32::MAX` is for ever.
    fn duration(&self) -> u32 {
        1
    }
}
