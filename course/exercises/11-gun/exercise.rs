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

    // TODO: turn the promise on `fire` into a rule. Replace `check` and `fire` with
    //
    //     gun.aim(tile)  ->  Result<Aimed<'_>, Refusal>
    //     aimed.fire()   ->  IntVector2D
    //
    // so that no code outside this module can fire unchecked, or twice on one check.
    impl Gun {
        pub fn new(reach: u32, shells: u32) -> Self {
            Self { reach, shells }
        }

        pub fn shells(&self) -> u32 {
            self.shells
        }

        pub fn check(&self, tile: IntVector2D) -> Result<(), Refusal> {
            if self.shells == 0 {
                return Err(Refusal::Unarmed);
            }
            if tile.chebyshev_distance(IntVector2D::ZERO) > self.reach {
                return Err(Refusal::OutOfReach);
            }
            Ok(())
        }

        /// Callers must call `check` first, with the same tile, and once for each shot.
        pub fn fire(&mut self, tile: IntVector2D) -> IntVector2D {
            self.shells -= 1;
            tile
        }
    }
}
