//! The numbers that all the units of one kind share.

use derive_more::{Display, Error};

use crate::{AttackArea, IntVector2D, KindId, Layer, Layers, Thousandths, Weapon};

/// A kind's row in the table of units. The manager holds each unit to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// The label that its units carry. A registry of kinds sets it.
    pub kind: KindId,
    /// The character that stands for it on a board.
    pub symbol: char,
    /// Its HP when unhurt.
    pub hp: u32,
    /// Where it is.
    pub layer: Layer,
    /// Whether it is a trap, such as a mine. No one sees it, it blocks no one, and a team that had
    /// other units is beaten once only its hidden ones are left.
    pub hidden: bool,
    /// How far it sees, by Chebyshev distance. 0 is its own tile.
    pub vision: u8,
    /// The layers it sees. By default they are those that its weapon hurts, or both if it has none.
    pub sees: Option<Layers>,
    /// What its attack does, if it has one.
    pub weapon: Option<Weapon>,
    /// The tiles that it can attack, or cast a spell on.
    pub attack_area: AttackArea,
    /// The seconds from one attack or spell to the next.
    pub cooldown: Thousandths,
    /// The tiles of open ground that it walks in a second. At 0 it is fixed.
    pub speed: Thousandths,
    /// What it takes off each hit.
    pub armour: u32,
    /// What it is, such as "armoured".
    pub tags: Vec<String>,
    /// What it adds to its power against a victim with each tag.
    pub bonus: Vec<(String, u32)>,
}

/// Why no unit can have some [`Stats`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
pub enum StatsError {
    /// It could never see some of the tiles that it can attack.
    #[display("its attack area has a reach of {reach}, beyond its vision of {vision}")]
    ReachBeyondVision {
        /// The farthest tile of its attack area.
        reach: u32,
        /// How far it sees.
        vision: u8,
    },
    /// It would have to act more than once in a frame.
    #[display("a unit acts once in a frame, so this `{key}` needs `frames_per_second = {needs}`")]
    TooFast {
        /// "speed" or "cooldown".
        key: &'static str,
        /// The lowest frame rate that would do.
        needs: u32,
    },
    /// No frame rate is high enough.
    #[display("its `cooldown` must be more than 0")]
    NoCooldown,
}

impl Stats {
    /// A visible ground unit, unarmed. Fill in the rest with `..Stats::new(symbol, hp)`.
    pub fn new(symbol: char, hp: u32) -> Self {
        Self {
            kind: KindId(0),
            symbol,
            hp,
            layer: Layer::Ground,
            hidden: false,
            vision: 0,
            sees: None,
            weapon: None,
            attack_area: AttackArea::drawn("@"),
            cooldown: Thousandths::ONE,
            speed: Thousandths::ONE,
            armour: 0,
            tags: Vec::new(),
            bonus: Vec::new(),
        }
    }

    /// The layers that its weapon hurts.
    pub fn targets(&self) -> Layers {
        self.weapon.map_or(Layers::NONE, |weapon| weapon.targets)
    }

    /// The layers it sees.
    pub fn seen_layers(&self) -> Layers {
        self.sees.or(self.weapon.map(|weapon| weapon.targets)).unwrap_or(Layers::BOTH)
    }

    /// The offsets of the tiles that it can attack, which are none if it is unarmed.
    pub fn tiles_in_reach(&self) -> impl Iterator<Item = IntVector2D> {
        self.weapon.iter().flat_map(|_| self.attack_area.offsets())
    }

    /// What it adds to its power against `victim`.
    pub fn bonus_against(&self, victim: &Self) -> u32 {
        let earned = self.bonus.iter().filter(|(tag, _)| victim.tags.contains(tag));
        earned.fold(0, |sum, &(_, points)| sum.saturating_add(points))
    }

    /// Refuses an attack area that reaches farther than its owner sees.
    pub fn check_area(&self) -> Result<(), StatsError> {
        let (reach, vision) = (self.attack_area.reach(), self.vision);
        (reach <= vision.into()).ok_or(StatsError::ReachBeyondVision { reach, vision })
    }

    /// The same, unless it is unarmed: a caster may be given less vision than its spell has reach.
    pub fn check_reach(&self) -> Result<(), StatsError> {
        self.weapon.map_or(Ok(()), |_| self.check_area())
    }

    /// Refuses what [`check_reach`](Self::check_reach) does, and a pace that a battle at this frame rate cannot keep.
    pub fn check(&self, frames_per_second: u8) -> Result<(), StatsError> {
        self.check_reach()?;
        if self.cooldown == Thousandths::ZERO {
            return Err(StatsError::NoCooldown);
        }
        let steps = (self.speed.0.div_ceil(Thousandths::ONE.0), "speed");
        let shots = (Thousandths::ONE.0.div_ceil(self.cooldown.0), "cooldown");
        match steps.max(shots) {
            (needs, key) if needs > frames_per_second.into() => {
                Err(StatsError::TooFast { key, needs })
            }
            _ => Ok(()),
        }
    }
}
