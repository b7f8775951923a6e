//! What a unit knows of the world when it thinks.

use std::fmt;

use crate::engine::Sight;
use crate::{Board, Countdowns, Direction, Order, UnitView};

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
#[derive(Clone, Copy)]
pub struct WorldView<'a>(pub(crate) &'a Sight<'a>);

impl<'a> WorldView<'a> {
    /// The unit that is looking.
    pub const fn me(&self) -> &'a UnitView {
        self.0.me()
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.0.board()
    }

    /// The enemies in sight: within vision, on a layer it sees, not hidden, and not behind a wall.
    pub fn enemies(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.enemies_within(self.0.vision())
    }

    /// The enemies in sight that are within `range`, by Chebyshev distance.
    pub fn enemies_within(&self, range: u8) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.0.enemies_within(range)
    }

    /// The enemies in sight that it could attack: in its attack area, on a layer that it hurts.
    pub fn enemies_in_reach(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.0.enemies_in_reach()
    }

    /// The allies in sight.
    pub fn allies(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.0.allies()
    }

    /// Calls `visit` with each of them.
    pub fn for_each_ally(&self, visit: impl FnMut(&UnitView)) {
        self.allies().for_each(visit);
    }

    /// How long it must still reload and rest.
    pub fn countdowns(&self) -> Countdowns {
        self.0.countdowns()
    }

    /// Whether the board and the terrain let it step this way.
    pub fn can_enter(&self, direction: Direction) -> bool {
        self.0.can_enter(direction)
    }

    /// Whether they do, and no unit blocks that tile.
    pub fn is_free(&self, direction: Direction) -> bool {
        self.0.is_free(direction)
    }

    /// The order that a [`System`](crate::System) left for this unit in this frame.
    pub fn order(&self) -> Option<Order> {
        self.0.order()
    }
}

/// A derive would print the whole world, hidden units and all.
impl fmt::Debug for WorldView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorldView")
            .field("me", self.me())
            .field("enemies", &self.enemies().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
