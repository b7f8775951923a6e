//! What one unit sees as it thinks.

use super::Slot;
use super::grid::masks::{self, Masks, NEAR};
use super::grid::{Grid, Patch, Search};
use super::world::Record;
use crate::{Body, Layers, UnitView};

/// It holds only the tiles that are worth a look. A unit in a crowd that finds someone in reach
/// never pays for the rest of what it could see.
#[derive(Debug)]
pub(crate) struct Sight<'a> {
    pub(crate) me: &'a Body,
    patch: Patch<'a, Record>,
    tiles: Masks,
    /// For a vision too wide for one patch, the enemies themselves instead of the tiles.
    listed: &'a [UnitView],
}

impl<'a> Sight<'a> {
    /// What the unit in `slot` sees, or `None` if it is `asleep` and none of that has changed.
    #[inline(always)]
    pub(super) fn of(
        grid: &'a Grid<Record>,
        slot: Slot,
        asleep: bool,
        list: &'a mut Vec<UnitView>,
    ) -> Option<Self> {
        let me = &grid.item(slot).body;
        let (centre, patch) = (me.view.position, grid.patch_around(me.view.position));
        if me.vision > NEAR {
            return Some(Self {
                me,
                patch,
                tiles: [0; 4],
                listed: look_far(grid, me, asleep, list)?,
            });
        }
        let in_vision = masks::around(centre, me.vision);
        if asleep && !patch.has_changed(in_vision, me.sees) {
            return None;
        }
        let mut tiles = patch.occupied(in_vision, enemies_of(me));
        if grid.is_alone(slot) {
            let own = masks::around(centre, 0);
            tiles = std::array::from_fn(|place| tiles[place] & !own[place]);
        }
        Some(Self { me, patch, tiles, listed: &[] })
    }

    #[inline(always)]
    pub(crate) fn enemies_within(&self, range: u8) -> impl Iterator<Item = &'a UnitView> {
        let (centre, mut tiles) = (self.me.view.position, self.tiles);
        if range < NEAR {
            let in_range = masks::around(centre, range);
            tiles = std::array::from_fn(|place| tiles[place] & in_range[place]);
        }
        let mut near = self.patch.units(tiles, enemies_of(self.me));
        let mut listed = self.listed.iter();
        std::iter::from_fn(
            #[inline(always)]
            move || match near.next() {
                Some((_, record)) => Some(&record.body.view),
                None => listed.find(|it| it.position.chebyshev_distance(centre) <= range.into()),
            },
        )
    }
}

const fn enemies_of(me: &Body) -> Search {
    Search::visible(me.sees).enemies_of(&me.view)
}

#[inline(never)]
fn look_far<'a>(
    grid: &Grid<Record>,
    me: &Body,
    asleep: bool,
    list: &'a mut Vec<UnitView>,
) -> Option<&'a [UnitView]> {
    let (centre, blind) = (me.view.position, me.sees == Layers::NONE);
    if asleep && (blind || !grid.has_changed(centre, me.vision, me.sees)) {
        return None;
    }
    list.clear();
    grid.for_each_near(centre, me.vision, enemies_of(me), |_, record| list.push(record.body.view));
    Some(list)
}
