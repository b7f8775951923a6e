//! What an attack comes to when it reaches a unit.

use crate::{AttackIntent, Power, UnitId, UnitView, Weapon};

/// One shot reaching one unit, with every term of its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Who attacked.
    pub attacker: UnitId,
    /// Who is hit.
    pub victim: UnitId,
    /// With what.
    pub weapon: Weapon,
    /// What the victim's tags add to the weapon's power.
    pub bonus: u32,
    /// The victim's Chebyshev distance from the attacked tile.
    pub distance: u32,
    /// The per cent that the victim's terrain takes off.
    pub cover: u8,
    /// The victim's armour.
    pub armour: u32,
    /// The damage that is left, which is never 0. A lethal hit brings `u32::MAX`.
    pub damage: u32,
}

impl Hit {
    /// The hit of `intent` on `victim`, or `None` if its splash has faded to nothing there.
    pub(crate) fn new(
        intent: &AttackIntent,
        victim: &UnitView,
        bonus: u32,
        cover: u8,
        armour: u32,
    ) -> Option<Self> {
        let AttackIntent { attacker, weapon, tile, .. } = *intent;
        let (victim, distance) = (victim.id, tile.chebyshev_distance(victim.position));
        let hit = Self { attacker, victim, weapon, bonus, distance, cover, armour, damage: 0 };
        let damage = match (weapon.power, hit.after_splash()) {
            (_, 0) => return None,
            (Power::Lethal, damage) => damage,
            (Power::Points(_), damage) => hit.less_cover(damage).saturating_sub(armour).max(1),
        };
        Some(Self { damage, ..hit })
    }

    /// The first steps of its sum: power and bonus, weakened by the distance.
    pub fn after_splash(&self) -> u32 {
        let power = match self.weapon.power {
            Power::Points(power) => Power::Points(power.saturating_add(self.bonus)),
            Power::Lethal => Power::Lethal,
        };
        Weapon { power, ..self.weapon }.damage_at(self.distance)
    }

    /// The next step: what cover lets through, rounded down.
    pub fn after_cover(&self) -> u32 {
        self.less_cover(self.after_splash())
    }

    fn less_cover(&self, damage: u32) -> u32 {
        match self.cover {
            0 => damage,
            cover => (u64::from(damage) * u64::from(100u8.saturating_sub(cover)) / 100) as u32,
        }
    }
}

/// What a hit does to its victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    /// The damage that arrived.
    Full,
    /// Some other amount.
    Changed {
        /// That amount.
        damage: u32,
        /// The cause, such as "doubled by siege".
        why: &'static str,
    },
    /// Nothing at all.
    Absorbed {
        /// What stopped it, such as "shield".
        by: &'static str,
    },
}

impl Impact {
    /// What `hit` comes to.
    pub const fn damage(self, hit: &Hit) -> u32 {
        match self {
            Self::Full => hit.damage,
            Self::Changed { damage, .. } => damage,
            Self::Absorbed { .. } => 0,
        }
    }
}
