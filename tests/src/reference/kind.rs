//! The table of units.

use super::{Filter, Rule};

/// The built-in kinds, in the order that breaks ties between them, and then any with no base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the rules describe each kind")]
pub enum Kind {
    Marine,
    Tank,
    Wraith,
    Turret,
    Mine,
    SmartMine,
    Destroyer,
    Medic,
    Shaman,
    Custom,
}

/// Where a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// On the ground.
    Ground,
    /// In the air.
    Air,
}

impl Layer {
    /// The ground and the air.
    pub const BOTH: &[Self] = &[Self::Ground, Self::Air];
}

/// A row of the table. Times and speeds are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stats {
    /// Where it is.
    pub layer: Layer,
    /// Its HP when unhurt.
    pub hp: u32,
    /// How far it sees. A medic or shaman detects needs this far.
    pub vision: i32,
    /// Its damage at the centre of a hit, the HP that it heals, or the per cent that its fury adds.
    pub power: u32,
    /// How far a hit spreads.
    pub splash: i32,
    /// The layers it can attack.
    pub targets: &'static [Layer],
    /// The layers on which it sees others.
    pub sees: &'static [Layer],
    /// The least and greatest distance that it reaches, in place of its kind's own area.
    pub range: Option<(i32, i32)>,
    /// Whether its shots follow their target.
    pub aims_at_units: bool,
    /// The seconds from one attack or spell to the next.
    pub cooldown: u32,
    /// The tiles that it walks in a second.
    pub speed: u32,
    /// What it takes off each hit.
    pub armour: u32,
    /// How many hits each attack makes.
    pub shots: u32,
    /// The seconds that its fury lasts, in place of the usual frames.
    pub duration: Option<u32>,
    /// What it is, besides its base.
    pub tags: &'static [&'static str],
    /// What it adds to its power against each tag.
    pub bonus: &'static [(&'static str, u32)],
    /// How it picks whom to attack, before it goes clockwise.
    pub attack: &'static [Filter],
    /// How it picks whom to chase, likewise.
    pub chase: &'static [Filter],
    /// What it does, if it has no base.
    pub behaviour: &'static [Rule],
}

impl Kind {
    /// Its row of the table.
    pub fn stats(self) -> Stats {
        use Filter::{AirFirst, LowestHp, Nearest};
        use Layer::{Air, Ground};
        let (layer, hp, vision, power, splash, targets): (_, _, _, _, _, &[_]) = match self {
            Self::Marine | Self::Custom => (Ground, 35, 2, 6, 0, &[Ground, Air]),
            Self::Tank => (Ground, 85, 3, 8, 1, &[Ground]),
            Self::Wraith => (Air, 80, 4, 6, 0, &[Ground, Air]),
            Self::Turret => (Ground, 99, 2, 7, 0, &[Air]),
            Self::Mine => (Ground, 1, 0, 10, 0, &[Ground]),
            Self::SmartMine => (Ground, 1, 1, 15, 1, &[Ground]),
            Self::Destroyer => (Ground, 99, 0, u32::MAX, 0, &[Ground, Air]),
            Self::Medic => (Ground, 60, 5, 5, 0, &[]),
            Self::Shaman => (Ground, 45, 5, 50, 0, &[]),
        };
        let (attack, chase): (&[_], &[_]) = match self {
            Self::Wraith => (&[AirFirst, LowestHp], &[AirFirst, Nearest, LowestHp]),
            _ => (&[LowestHp], &[Nearest, LowestHp]),
        };
        Stats {
            layer,
            hp,
            vision,
            power,
            splash,
            targets,
            sees: targets,
            range: None,
            aims_at_units: false,
            cooldown: 1000,
            speed: 1000,
            armour: 0,
            shots: 1,
            duration: None,
            tags: &[],
            bonus: &[],
            attack,
            chase,
            behaviour: if self == Self::Custom { Rule::CHASE } else { &[] },
        }
    }

    /// Its name, which is a tag of every kind that is based on it.
    pub const fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Marine => "marine",
            Self::Tank => "tank",
            Self::Wraith => "wraith",
            Self::Turret => "turret",
            Self::Mine => "mine",
            Self::SmartMine => "smart-mine",
            Self::Destroyer => "destroyer",
            Self::Medic => "medic",
            Self::Shaman => "shaman",
            Self::Custom => return None,
        })
    }

    /// Whether it is a mine or a smart mine.
    pub fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::SmartMine)
    }

    /// Whether it is a medic or a shaman.
    pub fn is_caster(self) -> bool {
        matches!(self, Self::Medic | Self::Shaman)
    }
}
