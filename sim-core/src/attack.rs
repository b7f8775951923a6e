//! Weapons, and the attacks made with them.

use derive_more::Display;

use crate::{IntVector2D, Layers, UnitId};

/// How hard an attack hits.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Power {
    /// This much damage on the tile itself.
    Points(u32),
    /// More than any unit's HP, at any distance.
    #[display("lethal")]
    Lethal,
}

/// How far an attack spreads from its tile.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Splash {
    /// This far by Chebyshev distance, getting weaker on the way.
    Radius(u8),
    /// Everywhere, at full power.
    #[display("whole board")]
    WholeBoard,
}

/// What a weapon is pointed at.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Aim {
    /// A tile, so a target that walks away is missed and one that walks in is hit.
    #[display("tile")]
    Tile,
    /// A unit, which the shot follows. With no splash it hits no one else.
    #[display("unit")]
    Unit,
}

/// What an attack does, wherever it is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    /// How hard it hits.
    pub power: Power,
    /// How far it spreads.
    pub splash: Splash,
    /// The layers it hurts.
    pub targets: Layers,
    /// What it is pointed at.
    pub aim: Aim,
    /// How many separate hits it lands on each victim.
    pub shots: u8,
}

impl Weapon {
    /// A weapon that fires one shot at a tile.
    pub const fn new(power: u32, splash: u8, targets: Layers) -> Self {
        let (power, splash) = (Power::Points(power), Splash::Radius(splash));
        Self { power, splash, targets, aim: Aim::Tile, shots: 1 }
    }

    /// The damage at `distance` from the tile: `power * (radius + 1 - distance) / (radius + 1)`,
    /// rounded down.
    ///
    /// ```
    /// use sim_core::{Layers, Weapon};
    ///
    /// let shell = Weapon::new(10, 4, Layers::GROUND);
    /// assert_eq!([0, 1, 4, 5].map(|distance| shell.damage_at(distance)), [10, 8, 2, 0]);
    /// ```
    pub fn damage_at(&self, distance: u32) -> u32 {
        match (self.power, self.splash) {
            (_, Splash::Radius(radius)) if distance > radius.into() => 0,
            (Power::Lethal, _) => u32::MAX,
            // In integers, because floating point turns the 2 in the example above into 1.
            (Power::Points(power), Splash::Radius(radius)) if distance > 0 => {
                let rings = u64::from(radius) + 1;
                (u64::from(power) * (rings - u64::from(distance)) / rings) as u32
            }
            (Power::Points(power), _) => power,
        }
    }
}

/// An attack that the manager has allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackIntent {
    /// Who attacks. It is never hit by its own attack.
    pub attacker: UnitId,
    /// Where the attack lands.
    pub tile: IntVector2D,
    /// The unit that it has followed there, if it was aimed at one.
    pub target: Option<UnitId>,
    /// What it does there.
    pub weapon: Weapon,
    /// Whether the attacker dies of it.
    pub self_destructs: bool,
}

impl AttackIntent {
    /// The same attack, at the cost of the attacker's life.
    #[must_use]
    pub const fn self_destructing(self) -> Self {
        Self { self_destructs: true, ..self }
    }
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn splash_is_the_real_valued_curve_rounded_down(
        #[values(1, 8, 10, 15, 1_000_000, u32::MAX)] power: u32,
    ) {
        for radius in 0..=32 {
            let weapon = Weapon::new(power, radius, Layers::BOTH);
            for distance in 0..=u32::from(radius) + 1 {
                let real = f64::from(power) * (1.0 - f64::from(distance) / f64::from(radius + 1));
                // Rounding down loses from 0 to radius / (radius + 1), and never a whole point.
                let half_the_most_lost = f64::from(radius) / f64::from(radius + 1) / 2.0;
                let lost = real - f64::from(weapon.damage_at(distance));
                assert_abs_diff_eq!(lost, half_the_most_lost, epsilon = half_the_most_lost + 1e-5);
            }
        }
    }
}
