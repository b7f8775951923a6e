//! Read-only pictures of the world.

use crate::engine::{Sight, World};
use crate::{Board, IntVector2D, KindId, Layer, Order, TeamId, UnitId};

/// What anyone can know about a unit. It is a copy, so changing it changes no unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitView {
    /// Which unit it is.
    pub id: UnitId,
    /// Its kind.
    pub kind: KindId,
    /// The character that stands for it on a board.
    pub symbol: char,
    /// The tile it is on.
    pub position: IntVector2D,
    /// The HP it has left.
    pub hp: u32,
    /// Its HP when unhurt.
    pub max_hp: u32,
    /// Whether it is on the ground or in the air.
    pub layer: Layer,
    /// Whether it is hidden from every other unit.
    pub hidden: bool,
    /// Its team. A unit with none is a side of its own.
    pub team: Option<TeamId>,
}

impl UnitView {
    /// Whether `other` is another unit on the same team.
    pub fn is_ally_of(&self, other: &Self) -> bool {
        self.id != other.id && !self.is_enemy_of(other)
    }

    /// Whether `other` is another unit, and not on the same team.
    pub const fn is_enemy_of(&self, other: &Self) -> bool {
        self.side_key() != other.side_key()
    }

    /// A number that only its allies share. Teams count down from the top, and ids up from 0.
    pub(crate) const fn side_key(&self) -> u32 {
        match self.team {
            Some(team) => u32::MAX - team.0 as u32,
            None => self.id.0,
        }
    }
}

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
