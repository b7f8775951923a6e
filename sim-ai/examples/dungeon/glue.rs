//! What joins the game's types to sim-ai's. Positions go in as `IVec2`, with no conversion.

use sim_ai::{IntVector2D, chain::Candidate};

impl Candidate for crate::creature::Body {
    fn position(&self) -> IntVector2D {
        self.tile.into()
    }

    fn hp(&self) -> u32 {
        self.hp
    }
}
