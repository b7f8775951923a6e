//! The ground and the air.

use std::fmt;

use derive_more::Display;

/// Where a unit is: on the ground or in the air.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Layer {
    /// Walking, driving or buried.
    #[display("ground")]
    Ground,
    /// Flying.
    #[display("air")]
    Air,
}

/// A set of layers, such as the ones a unit can see or attack.
///
/// ```
/// use sim_core::{Layer, Layers};
///
/// assert!(Layers::BOTH.contains(Layer::Air));
/// assert_eq!([Layer::Air].into_iter().collect::<Layers>(), Layers::AIR);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Vec<Layer>", into = "Vec<Layer>"))]
pub struct Layers(u8);

impl Layers {
    /// Neither layer.
    pub const NONE: Self = Self(0);
    /// The ground only.
    pub const GROUND: Self = Self::only(Layer::Ground);
    /// The air only.
    pub const AIR: Self = Self::only(Layer::Air);
    /// The ground and the air.
    pub const BOTH: Self = Self(Self::GROUND.0 | Self::AIR.0);

    /// The set of one layer.
    pub const fn only(layer: Layer) -> Self {
        Self(1 << layer as u8)
    }

    #[cfg(feature = "engine")]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `layer` is in the set.
    pub const fn contains(self, layer: Layer) -> bool {
        self.0 & Self::only(layer).0 != 0
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        Self(layers.into_iter().fold(0, |bits, layer| bits | Self::only(layer).0))
    }
}

impl From<Vec<Layer>> for Layers {
    fn from(layers: Vec<Layer>) -> Self {
        layers.into_iter().collect()
    }
}

impl From<Layers> for Vec<Layer> {
    fn from(layers: Layers) -> Self {
        [Layer::Ground, Layer::Air].into_iter().filter(|&layer| layers.contains(layer)).collect()
    }
}

impl fmt::Display for Layers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::BOTH => "ground, air",
            Self::GROUND => "ground",
            Self::AIR => "air",
            _ => "nothing",
        })
    }
}
