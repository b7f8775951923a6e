//! What a chain needs to know about your entities.

use sim_core::{IntVector2D, Layer, UnitView};

/// What the built-in filters need to know about one of your entities.
pub trait Candidate {
    /// The tile it is on. `[x, y].into()` makes one.
    fn position(&self) -> IntVector2D;

    /// Its hit points.
    fn hp(&self) -> u32;

    /// Its layer. A game without flying things leaves this out.
    fn layer(&self) -> Layer {
        Layer::Ground
    }
}

/// A chain that lives no longer than a borrow can pick among references.
impl<T: Candidate + ?Sized> Candidate for &T {
    fn position(&self) -> IntVector2D {
        (**self).position()
    }

    fn hp(&self) -> u32 {
        (**self).hp()
    }

    fn layer(&self) -> Layer {
        (**self).layer()
    }
}

/// Rust lets only this crate or `sim-core` join the two, and `sim-core` knows nothing of chains.
impl Candidate for UnitView {
    fn position(&self) -> IntVector2D {
        self.position
    }

    fn hp(&self) -> u32 {
        self.hp
    }

    fn layer(&self) -> Layer {
        self.layer
    }
}
