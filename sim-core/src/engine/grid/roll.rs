//! The index of a small battle, in which any set of units fits in one word, a bit for each slot.
//!
//! It keeps who is west of each column and who is north of each row. Those in a square of any size
//! are then four loads away, and a step changes one bit.

use super::{Search, Slot};
use crate::{Board, IntVector2D, Layer, Layers, UnitView};

#[derive(Clone, Debug)]
pub(super) struct Roll {
    /// The dead stay where they fell.
    west_of: Axis,
    north_of: Axis,
    /// By the bits of a set of layers, those who are on one of them.
    visible: [u64; 4],
    hidden: [u64; 4],
    alive: u64,
    /// Since the sleepers last looked.
    changed: u64,
    moved: u64,
    /// By slot: its side, itself included.
    sides: [u64; Self::ROOM],
    tiles: [IntVector2D; Self::ROOM],
}

impl Roll {
    pub(super) const ROOM: usize = 64;

    /// Adding a unit writes to every column and row, so a large board is left to the blocks.
    pub(super) fn new(board: Board) -> Option<Box<Self>> {
        Some(Box::new(Self {
            west_of: Axis { before: [0; 256], length: board.width().try_into().ok()? },
            north_of: Axis { before: [0; 256], length: board.height().try_into().ok()? },
            visible: [0; 4],
            hidden: [0; 4],
            alive: 0,
            changed: 0,
            moved: 0,
            sides: [0; Self::ROOM],
            tiles: [IntVector2D::ZERO; Self::ROOM],
        }))
    }

    pub(super) fn clear(&mut self) {
        self.west_of.lines_after(0).fill(0);
        self.north_of.lines_after(0).fill(0);
        (self.visible, self.hidden, self.alive) = ([0; 4], [0; 4], 0);
        self.forget_changes();
    }

    /// `ally` is any earlier unit of its side.
    pub(super) fn add(&mut self, slot: Slot, unit: &UnitView, ally: Option<Slot>) {
        let IntVector2D { x, y } = unit.position;
        self.west_of.lines_after(x).iter_mut().for_each(|units| *units |= bit(slot));
        self.north_of.lines_after(y).iter_mut().for_each(|units| *units |= bit(slot));
        let by_layers = if unit.hidden { &mut self.hidden } else { &mut self.visible };
        let own = if unit.layer == Layer::Ground { Layers::GROUND } else { Layers::AIR };
        [own, Layers::BOTH]
            .iter()
            .for_each(|layers| by_layers[usize::from(layers.bits())] |= bit(slot));
        let side = bit(slot) | ally.map_or(0, |ally| self.sides[place(ally)]);
        slots(side).for_each(|member| self.sides[place(member)] = side);
        self.tiles[place(slot)] = unit.position;
        self.alive |= bit(slot);
        self.mark_changed(slot);
    }

    /// `to` is next to where it is.
    #[inline(always)]
    pub(super) fn step(&mut self, slot: Slot, to: IntVector2D) {
        let from = std::mem::replace(&mut self.tiles[place(slot)], to);
        self.west_of.before[usize::from(from.x.max(to.x) as u8)] ^=
            u64::from(from.x != to.x) << place(slot);
        self.north_of.before[usize::from(from.y.max(to.y) as u8)] ^=
            u64::from(from.y != to.y) << place(slot);
        self.moved |= bit(slot);
    }

    pub(super) const fn remove(&mut self, slot: Slot) {
        self.alive &= !bit(slot);
        self.mark_changed(slot);
    }

    pub(super) const fn mark_changed(&mut self, slot: Slot) {
        self.changed |= bit(slot);
    }

    pub(super) const fn forget_changes(&mut self) {
        (self.changed, self.moved) = (0, 0);
    }

    /// The living, each with its tile.
    pub(super) fn living(&self) -> impl Iterator<Item = (Slot, IntVector2D)> {
        slots(self.alive).map(|slot| (slot, self.tiles[place(slot)]))
    }

    #[inline(always)]
    fn in_square(&self, centre: IntVector2D, radius: i32) -> u64 {
        self.west_of.near(centre.x, radius) & self.north_of.near(centre.y, radius)
    }

    /// Those within `radius` of a tile on the board whom `search` wants.
    #[inline(always)]
    pub(super) fn find(&self, centre: IntVector2D, radius: u8, search: Search) -> u64 {
        self.in_square(centre, radius.into()) & self.wanted(search)
    }

    /// The same for any `centre`.
    #[inline(always)]
    pub(super) fn find_anywhere(&self, centre: IntVector2D, radius: u8, search: Search) -> u64 {
        let radius = radius.into();
        self.west_of.near_any(centre.x, radius)
            & self.north_of.near_any(centre.y, radius)
            & self.wanted(search)
    }

    #[inline(always)]
    fn wanted(&self, search: Search) -> u64 {
        let layers = usize::from(search.layers.bits()) % 4;
        let classes =
            self.visible[layers] | if search.hidden_too { self.hidden[layers] } else { 0 };
        let own_side = search.enemies_of.map_or(0, |(slot, _)| self.sides[place(slot)]);
        self.alive & classes & !own_side
    }

    /// One who has just stepped out of the square is a tile beyond it.
    #[inline(always)]
    pub(super) fn has_changed(&self, centre: IntVector2D, radius: u8, layers: Layers) -> bool {
        let seen = self.visible[usize::from(layers.bits()) % 4];
        let [inside, beside] = [0, 1].map(|more| self.in_square(centre, i32::from(radius) + more));
        (inside & self.changed | beside & self.moved) & seen != 0
    }

    #[inline(always)]
    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        let IntVector2D { x, y } = self.tiles[place(slot)];
        self.west_of.between(x, x + 1) & self.north_of.between(y, y + 1) & self.alive == bit(slot)
    }
}

/// For each column, or each row, those who are before it.
#[derive(Clone, Debug)]
struct Axis {
    /// A `u8` as the index needs no check.
    before: [u64; 256],
    length: u8,
}

impl Axis {
    fn lines_after(&mut self, line: i32) -> &mut [u64] {
        &mut self.before[line as usize + 1..=usize::from(self.length)]
    }

    #[inline(always)]
    fn between(&self, start: i32, end: i32) -> u64 {
        self.before[usize::from(start as u8)] ^ self.before[usize::from(end as u8)]
    }

    /// Those within `radius` of `middle`, which is on the board.
    #[inline(always)]
    fn near(&self, middle: i32, radius: i32) -> u64 {
        self.between((middle - radius).max(0), (middle + radius + 1).min(self.length.into()))
    }

    /// The same for any `middle`.
    fn near_any(&self, middle: i32, radius: i32) -> u64 {
        let [start, end] =
            [middle - radius, middle + radius + 1].map(|it| it.clamp(0, self.length.into()));
        self.between(start, end)
    }
}

const fn place(slot: Slot) -> usize {
    slot.index() % Roll::ROOM
}

const fn bit(slot: Slot) -> u64 {
    1 << place(slot)
}

/// The slots of a set.
pub(super) fn slots(mut units: u64) -> impl Iterator<Item = Slot> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let slot = Slot(std::num::NonZero::new(units)?.trailing_zeros());
            units &= units - 1;
            Some(slot)
        },
    )
}
