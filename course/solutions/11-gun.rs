//! A gun that cannot be fired unless the shot has been checked, and then only once.

mod check;

use sim_core::{IntVector2D, Refusal};

mod gun {
    use super::{IntVector2D, Refusal};

    /// It stands on (0, 0).
    pub struct Gun {
        reach: u32,
        shells: u32,
    }

    /// A shot that has been checked. Its fields are private, so only `aim` makes one, and it
    /// borrows the gun, so nothing can spend the shell in the meantime.
    pub struct Aimed<'a> {
        gun: &'a mut Gun,
        tile: IntVector2D,
    }

    impl Gun {
        pub fn new(reach: u32, shells: u32) -> Self {
            Self { reach, shells }
        }

        pub fn shells(&self) -> u32 {
            self.shells
        }

        pub fn aim(&mut self, tile: IntVector2D) -> Result<Aimed<'_>, Refusal> {
            if self.shells == 0 {
                return Err(Refusal::Unarmed);
            }
            if tile.chebyshev_distance(IntVector2D::ZERO) > self.reach {
                return Err(Refusal::OutOfReach);
            }
            Ok(Aimed { gun: self, tile })
        }
    }

    impl Aimed<'_> {
        /// It takes `self`, so one check gives one shot.
        pub fn fire(self) -> IntVector2D {
            self.gun.shells -= 1;
            self.tile
        }
    }
}
