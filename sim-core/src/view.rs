//! A read-only picture of the world.

use crate::engine::{Sight, World};
use crate::{Board, Order, UnitView};

/// The world as one unit sees it when a frame begins.
///
/// It lends out only shared references, so thinking cannot change the world:
///
/// ```compile_fail,E0594
/// fn cheat(world: &sim_core::WorldView<'_>) {
///     world.enemies().for_each(|enemy| enemy.hp = 0);
/// }
/// ```
///
/// Units come in no meaningful order. Choose among them by what they are and where they stand,
/// never by id or place in a list, and spawn order will decide nothing.
#[derive(Clone, Copy, Debug)]
pub struct WorldView<'a> {
    pub(crate) world: &'a World,
    pub(crate) sight: &'a Sight<'a>,
    pub(crate) order: Option<Order>,
}

impl<'a> WorldView<'a> {
    /// The unit that is looking.
    pub const fn me(&self) -> &'a UnitView {
        self.sight.me.view()
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.world.board()
    }

    /// The enemies in sight: within vision, on a layer it sees, and not hidden.
    #[inline(always)]
    pub fn enemies(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.enemies_within(u8::MAX)
    }

    /// The enemies in sight that are within `range`, by Chebyshev distance.
    #[inline(always)]
    pub fn enemies_within(&self, range: u8) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.sight.enemies_within(range)
    }

    /// Calls `visit` with each ally in sight.
    pub fn for_each_ally(&self, mut visit: impl FnMut(&UnitView)) {
        self.world.for_each_in_sight(self.sight.me, |other| {
            if other.is_ally_of(self.me()) {
                visit(other);
            }
        });
    }

    /// The order that a [`System`](crate::System) left for this unit in this frame.
    pub const fn order(&self) -> Option<Order> {
        self.order
    }
}
