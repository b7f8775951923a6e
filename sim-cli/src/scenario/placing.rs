//! Draws a tile for each unit.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::{IntVector2D, Layer, Stats};

use super::dice::Dice;
use super::{Group, Scenario};

/// Nearly every draw is good, so the good tiles are listed only after this many were not.
const TRIES: usize = 32;

/// Places the groups, which it must be given in their [order](Group::turn_to_draw).
pub(super) struct Placer<'a> {
    scenario: &'a Scenario,
    /// The frame in which those that it is placing arrive.
    wave: u64,
    taken: BTreeSet<(IntVector2D, Layer)>,
    /// For this group, by layer and need of room, the tiles that were good when they were listed.
    listed: BTreeMap<(Layer, bool), Vec<IntVector2D>>,
}

impl<'a> Placer<'a> {
    pub(super) const fn new(scenario: &'a Scenario) -> Self {
        Self { scenario, wave: 0, taken: BTreeSet::new(), listed: BTreeMap::new() }
    }

    pub(super) fn begin(&mut self, group: &Group) {
        self.listed.clear();
        // Where earlier units will stand by then is not known. The engine moves a newcomer aside.
        if std::mem::replace(&mut self.wave, group.arrives) != group.arrives {
            self.taken.clear();
        }
    }

    /// A tile of the group's area that a unit with these `stats` can have, each as likely as the next.
    pub(super) fn place(&mut self, group: &Group, stats: &Stats, dice: &mut Dice) -> IntVector2D {
        let (scenario, layer) = (self.scenario, stats.layer);
        let blocks = scenario.blocks(stats);
        let needs_room = blocks && !group.spills();
        let is_good = |&tile: &IntVector2D| {
            scenario.admits(tile, layer) && !(needs_room && self.taken.contains(&(tile, layer)))
        };
        let tile =
            (0..TRIES).map(|_| dice.tile_in(group.area)).find(is_good).unwrap_or_else(|| {
                let list = || group.area.tiles().filter(is_good).collect();
                let tiles = self.listed.entry((layer, needs_room)).or_insert_with(list);
                loop {
                    let index = dice.below(tiles.len());
                    if is_good(&tiles[index]) {
                        break tiles[index];
                    }
                    tiles.swap_remove(index);
                }
            });
        if blocks {
            self.taken.insert((tile, layer));
        }
        tile
    }
}
