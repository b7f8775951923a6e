//! The world as a frame begins, from which everyone decides.

use super::{Field, Layer, Tile, Unit};

#[derive(Clone, Copy)]
pub(super) struct World<'a> {
    pub(super) field: &'a Field,
    pub(super) units: &'a [Unit],
}

impl<'a> World<'a> {
    pub(super) fn enemies_seen_by(self, me: &Unit) -> Vec<&'a Unit> {
        self.units.iter().filter(|other| self.sees(me, other) && me.is_enemy_of(other)).collect()
    }

    pub(super) fn allies_seen_by(self, me: &Unit) -> Vec<&'a Unit> {
        self.units.iter().filter(|other| self.sees(me, other) && me.is_ally_of(other)).collect()
    }

    fn sees(self, me: &Unit, other: &Unit) -> bool {
        me.at.chebyshev(other.at) <= me.stats.vision
            && me.stats.sees.contains(&other.stats.layer)
            && !other.kind.is_mine()
            && (me.stats.layer == Layer::Air
                || other.stats.layer == Layer::Air
                || self.field.is_clear(me.at, other.at))
    }

    /// Whether neither the terrain nor a unit keeps `me` off `tile`.
    pub(super) fn is_free(self, me: &Unit, tile: Tile) -> bool {
        self.field.admits(tile, me.stats.layer)
            && (self.field.stacking || !self.units.iter().any(|it| it.at == tile && it.blocks(me)))
    }
}
