//! Hexes on a screen.

use crate::IntVector2D;

/// Which way up a game draws its hexes. Only "straight up" depends on it.
///
/// ```text
/// Pointy                       Flat       (0,-1)
///     (0,-1)  (1,-1)             (-1,0)            (1,-1)
/// (-1,0)    *     (1,0)                     *
///     (-1,1)  (0,1)              (-1,1)            (1,0)
///                                         (0,1)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HexTop {
    /// A corner is on top, and the hexes lie in rows.
    Pointy,
    /// A side is on top, and the hexes stand in columns.
    Flat,
}

impl HexTop {
    /// Where an axial offset lies on the screen, with the axes stretched to make whole numbers.
    /// That keeps the order of angles, so [`clockwise_order`](super::clockwise_order) can take it.
    /// Keep q and r of the offset within ±500,000,000.
    ///
    /// ```
    /// use sim_ai::geometry::HexTop;
    ///
    /// assert_eq!(HexTop::Pointy.on_screen([1, -2]), [0, -2].into());
    /// ```
    pub fn on_screen(self, offset: impl Into<IntVector2D>) -> IntVector2D {
        let IntVector2D { x: q, y: r } = offset.into();
        match self {
            Self::Pointy => IntVector2D::new(2 * q + r, r),
            Self::Flat => IntVector2D::new(q, 2 * r + q),
        }
    }
}
