//! The index of a small battle, in which any set of units fits in one word, a bit for each slot.
//!
//! It keeps who is west of each column and who is north of each row. Those in a square of any size
//! are then four loads away, and a step changes one bit.

use super::{Search, Slot};
use crate::engine::bits::Bits;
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

    pub(super) fn new(board: Board) -> Box<Self> {
        Box::new(Self {
            west_of: Axis(vec![0; board.width() as usize + 1]),
            north_of: Axis(vec![0; board.height() as usize + 1]),
            visible: [0; 4],
            hidden: [0; 4],
            alive: 0,
            changed: 0,
            moved: 0,
            sides: [0; Self::ROOM],
            tiles: [IntVector2D::ZERO; Self::ROOM],
        })
    }

    pub(super) fn clear(&mut self) {
        (self.visible, self.hidden, self.alive) = ([0; 4], [0; 4], 0);
        self.forget_changes();
    }

    /// `ally` is any earlier unit of its side. Call [`line_up`](Self::line_up) after the last.
    pub(super) fn add(&mut self, slot: Slot, unit: &UnitView, ally: Option<Slot>) {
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

    /// Works out both axes for the units in the first `count` slots.
    pub(super) fn line_up(&mut self, count: usize) {
        self.west_of.fill(self.tiles[..count].iter().map(|tile| tile.x));
        self.north_of.fill(self.tiles[..count].iter().map(|tile| tile.y));
    }

    /// `to` is next to where it is.
    #[inline(always)]
    pub(super) fn step(&mut self, slot: Slot, to: IntVector2D) {
        let from = std::mem::replace(&mut self.tiles[place(slot)], to);
        self.west_of.0[from.x.max(to.x) as usize] ^= u64::from(from.x != to.x) << place(slot);
        self.north_of.0[from.y.max(to.y) as usize] ^= u64::from(from.y != to.y) << place(slot);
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

    /// Those within `radius` of `centre` whom `search` wants. It may be off the board.
    #[inline(always)]
    pub(super) fn find(&self, centre: IntVector2D, radius: u8, search: Search) -> u64 {
        self.in_square(centre, radius.into()) & self.wanted(search)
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
        let [x, y] = <[i32; 2]>::from(self.tiles[place(slot)]).map(|it| it as u32 as usize);
        let (west, north) = (&self.west_of.0[x..x + 2], &self.north_of.0[y..y + 2]);
        (west[0] ^ west[1]) & (north[0] ^ north[1]) & self.alive == bit(slot)
    }

    #[inline(always)]
    pub(super) fn stacked_among(&self, units: u64) -> u64 {
        slots(units)
            .fold(0, |stacked, slot| stacked | u64::from(!self.is_alone(slot)) << place(slot))
    }
}

/// For each column and one more, or each row and one more, those who are before it.
#[derive(Clone, Debug)]
struct Axis(Vec<u64>);

impl Axis {
    /// `lines` has the column or row of each slot in turn.
    fn fill(&mut self, lines: impl Iterator<Item = i32>) {
        self.0.fill(0);
        lines.zip(0..).for_each(|(line, slot)| self.0[line as usize + 1] |= bit(Slot(slot)));
        let mut so_far = 0;
        for units in &mut self.0 {
            so_far |= *units;
            *units = so_far;
        }
    }

    #[inline(always)]
    fn between(&self, start: i32, end: i32) -> u64 {
        let before = |line: i32| self.0[(line.max(0) as usize).min(self.0.len() - 1)];
        before(start) ^ before(end)
    }

    #[inline(always)]
    fn near(&self, middle: i32, radius: i32) -> u64 {
        self.between(middle - radius, middle + radius + 1)
    }
}

const fn place(slot: Slot) -> usize {
    slot.index() % Roll::ROOM
}

const fn bit(slot: Slot) -> u64 {
    1 << place(slot)
}

/// The slots of a set.
#[inline(always)]
pub(super) fn slots(units: u64) -> impl Iterator<Item = Slot> {
    Bits(units).map(|place| Slot(place as u32))
}
