//! One record for every kind of unit, and what a hit does.

use super::{Kind, Stats, Tile};

/// A unit. Each kind uses the fields that concern it, and leaves the rest as they began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    /// How it behaves.
    pub kind: Kind,
    /// Its numbers: those of its kind, unless a test changes them.
    pub stats: Stats,
    /// Its team, if any.
    pub team: Option<u16>,
    /// The tile it is on.
    pub at: Tile,
    /// The HP it has left.
    pub hp: u32,
    /// The tile it walks to when it sees no one.
    pub advance: Option<Tile>,
    /// How many more steps set off a mine.
    pub steps: u32,
    /// How many enemies in sight set off a smart mine.
    pub enemies: u32,
    /// Its place in spawn order.
    pub id: u32,
    /// The tile it started on.
    pub home: Tile,
    pub(super) sieged: bool,
    pub(super) heading: i32,
    pub(super) shield: bool,
    pub(super) attacked: bool,
    pub(super) frames_of_fury: u32,
}

impl Unit {
    /// An unhurt unit with no team and no orders.
    pub fn new(kind: Kind, at: Tile) -> Self {
        Self {
            kind,
            stats: kind.stats(),
            team: None,
            at,
            hp: kind.stats().hp,
            advance: None,
            steps: 1,
            enemies: 1,
            id: 0,
            home: at,
            sieged: false,
            heading: 1,
            shield: kind == Kind::Wraith,
            attacked: false,
            frames_of_fury: 0,
        }
    }

    pub(super) fn is_ally_of(&self, other: &Self) -> bool {
        self.id != other.id && self.team.is_some() && self.team == other.team
    }

    pub(super) fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && !self.is_ally_of(other)
    }

    pub(super) fn sees_enemy(&self, other: &Self) -> bool {
        self.at.chebyshev(other.at) <= self.stats.vision
            && self.stats.sees.contains(&other.stats.layer)
            && !other.kind.is_mine()
            && self.is_enemy_of(other)
    }

    /// How hard its attack on `tile` hits `victim`. A hit of 0 is no hit.
    pub(super) fn hit_on(&self, victim: &Self, tile: Tile) -> u32 {
        let Stats { power, splash, targets, .. } = self.stats;
        if !self.is_enemy_of(victim) || !targets.contains(&victim.stats.layer) {
            return 0;
        }
        if self.kind == Kind::Destroyer {
            return power;
        }
        let power = if self.frames_of_fury > 0 { power + power / 2 } else { power };
        let share = (splash + 1 - tile.chebyshev(victim.at)).max(0);
        power * share as u32 / (splash + 1) as u32
    }

    /// The HP that `hit` costs it.
    pub(super) fn damage_from(&self, hit: u32) -> u32 {
        match self.kind {
            Kind::Wraith if self.shield => 0,
            Kind::Tank if self.sieged => hit.saturating_mul(2),
            Kind::Destroyer => 1,
            _ => hit,
        }
    }
}
