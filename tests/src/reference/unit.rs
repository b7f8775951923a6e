//! One record for every kind of unit.

use super::{Kind, Stats, Tile};

/// A unit. Each kind uses the fields that concern it, and leaves the rest as they began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    /// Its place in spawn order.
    pub id: u32,
    /// The tile it is on.
    pub at: Tile,
    /// The HP it has left.
    pub hp: u32,
    /// Its countdown to the next attack or spell, in thousandths.
    pub reload: u32,
    /// Its countdown to the next step, in thousandths.
    pub rest: u32,
    /// The fury that it holds.
    pub fury: Option<Fury>,
    /// How many more steps set off a mine.
    pub steps: u32,
    pub(super) sieged: bool,
    pub(super) heading: i32,
    pub(super) shield: bool,
    pub(super) attacked: bool,
    /// How it behaves.
    pub kind: Kind,
    /// Its numbers: those of its kind, unless a test changes them.
    pub stats: Stats,
    /// Its team, if any.
    pub team: Option<u16>,
    /// What objectives know it by.
    pub group: u32,
    /// The tile it walks to when it sees no one.
    pub advance: Option<Tile>,
    /// How many enemies in sight set off a smart mine.
    pub enemies: u32,
    /// The tile it started on.
    pub home: Tile,
    /// The frame at whose end it appears, or 0 if it is there from the start.
    pub arrives: u64,
}

/// What is left of a shaman's spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fury {
    /// For how many more frames it lasts.
    pub frames: u32,
    /// What it adds to the power.
    pub per_cent: u32,
}

impl Unit {
    /// An unhurt unit with no team and no orders.
    pub fn new(kind: Kind, at: Tile) -> Self {
        Self {
            id: 0,
            at,
            hp: kind.stats().hp,
            reload: 0,
            rest: 0,
            fury: None,
            steps: 1,
            sieged: false,
            heading: 1,
            shield: kind == Kind::Wraith,
            attacked: false,
            kind,
            stats: kind.stats(),
            team: None,
            group: 0,
            advance: None,
            enemies: 1,
            home: at,
            arrives: 0,
        }
    }

    /// Its kind's place among all kinds. Those with changed numbers follow the built-in ones.
    pub fn kind_order(&self) -> (bool, Kind, Stats) {
        (self.kind == Kind::Custom || self.stats != self.kind.stats(), self.kind, self.stats)
    }

    /// Whether, where units do not stack, it keeps `other` off its tile.
    pub fn blocks(&self, other: &Self) -> bool {
        self.stats.layer == other.stats.layer && !self.kind.is_mine() && !other.kind.is_mine()
    }

    pub(super) fn is_ally_of(&self, other: &Self) -> bool {
        self.id != other.id && self.team.is_some() && self.team == other.team
    }

    pub(super) fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && !self.is_ally_of(other)
    }

    pub(super) fn has_tag(&self, tag: &str) -> bool {
        self.kind.name() == Some(tag) || self.stats.tags.contains(&tag)
    }

    pub(super) const fn is_reloading(&self) -> bool {
        self.reload >= 1000
    }

    /// With speed 0 it never is.
    pub(super) const fn is_rested(&self) -> bool {
        self.rest < self.stats.speed
    }

    /// Its countdowns as the frames that it must still wait, and then the thousandths left over.
    pub fn countdowns(&self) -> [u32; 4] {
        let speed = self.stats.speed.max(1);
        [self.reload / 1000, self.rest / speed, self.reload % 1000, self.rest % speed]
    }

    /// Whether it could attack or cast on `tile` if it stood on `from`.
    pub(super) fn reaches(&self, from: Tile, tile: Tile) -> bool {
        if let Some((least, most)) = self.stats.range {
            return (least..=most).contains(&from.rounded_distance(tile));
        }
        match self.kind {
            Kind::Marine | Kind::Wraith | Kind::Custom => from.manhattan(tile) <= 1,
            Kind::Tank => from.chebyshev(tile) == 2 && from.manhattan(tile) < 4,
            Kind::Turret | Kind::Medic => from.chebyshev(tile) <= 1,
            Kind::Shaman => from.chebyshev(tile) <= 2,
            Kind::Mine | Kind::SmartMine | Kind::Destroyer => from == tile,
        }
    }
}
