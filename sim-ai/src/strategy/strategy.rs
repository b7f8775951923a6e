//! One way of playing.

use dyn_clone::DynClone;

/// One way of playing, which acts on your context `C` and may hear your events `E`.
///
/// Each [`enable`](Self::enable) is followed by one or more calls of [`execute`](Self::execute),
/// and then by one [`disable`](Self::disable) before any other strategy is enabled.
pub trait Strategy<C: ?Sized, E = ()>: DynClone + Send + Sync {
    /// The name under which its record is kept and saved, so it should never change.
    fn name(&self) -> &str;

    /// Whether it makes sense now. A strategy for duels, say, is valid with one opponent left.
    fn is_valid(&self, context: &C) -> bool;

    /// Called when it becomes the active strategy.
    fn enable(&mut self, _context: &mut C) {}

    /// Plays one frame.
    fn execute(&mut self, context: &mut C);

    /// Called when it stops being valid, or the round ends.
    fn disable(&mut self, _context: &mut C) {}

    /// Whether it wants to [`hear`](Self::hear) this event. By default it subscribes to none.
    fn subscribes_to(&self, _event: &E) -> bool {
        false
    }

    /// Called, while it is active, with each event that it [subscribes to](Self::subscribes_to).
    fn hear(&mut self, _event: &E, _context: &mut C) {}
}

dyn_clone::clone_trait_object!(<C, E> Strategy<C, E> where C: ?Sized);
