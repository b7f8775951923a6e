//! The index of a small battle, in which any set of units fits in a few words, a bit for each slot.
//!
//! It keeps who is west of each column and who is north of each row. Those in a square of any size
//! are then four loads away for each word, and a step changes one bit.
//!
//! With one word it answers everything. With more, only a long look is quicker than in the blocks.

use super::{Search, Slot};
use crate::engine::bits::{Bits, Words};
use crate::engine::looks::Each;
use crate::{Board, IntVector2D, Layer, Layers, UnitView};

const WORDS: usize = 4;

type Units = [u64; WORDS];

const NO_ONE: Units = [0; WORDS];

#[derive(Clone, Debug)]
pub(super) struct Roll {
    /// The last word of each set that is in use.
    last_word: usize,
    /// The dead stay where they fell.
    west_of: Axis,
    north_of: Axis,
    /// By the bits of a set of layers, those who are on one of them.
    visible: [Units; 4],
    hidden: [Units; 4],
    alive: Units,
    /// Since the sleepers last looked, in a battle that fits in the first word.
    changed: u64,
    moved: u64,
    /// By slot: its side, itself included.
    sides: [Units; Self::ROOM],
    tiles: [IntVector2D; Self::ROOM],
}

impl Roll {
    pub(super) const ROOM: usize = 64 * WORDS;

    pub(super) fn new(board: Board) -> Box<Self> {
        Box::new(Self {
            last_word: 0,
            west_of: Axis(vec![NO_ONE; board.width() as usize + 1]),
            north_of: Axis(vec![NO_ONE; board.height() as usize + 1]),
            visible: [NO_ONE; 4],
            hidden: [NO_ONE; 4],
            alive: NO_ONE,
            changed: 0,
            moved: 0,
            sides: [NO_ONE; Self::ROOM],
            tiles: [IntVector2D::ZERO; Self::ROOM],
        })
    }

    pub(super) fn clear(&mut self) {
        (self.visible, self.hidden, self.alive) = ([NO_ONE; 4], [NO_ONE; 4], NO_ONE);
        self.forget_changes();
    }

    /// `ally` is any earlier unit of its side. Call [`line_up`](Self::line_up) after the last.
    pub(super) fn add(&mut self, slot: Slot, unit: &UnitView, ally: Option<Slot>) {
        let by_layers = if unit.hidden { &mut self.hidden } else { &mut self.visible };
        let own = if unit.layer == Layer::Ground { Layers::GROUND } else { Layers::AIR };
        for layers in [own, Layers::BOTH] {
            insert(&mut by_layers[usize::from(layers.bits())], slot);
        }
        let mut side = ally.map_or(NO_ONE, |ally| self.sides[place(ally)]);
        insert(&mut side, slot);
        self.last_word = word_of(slot);
        members(self.last_word, |word| side[word]).for_each(|it| self.sides[place(it)] = side);
        self.tiles[place(slot)] = unit.position;
        insert(&mut self.alive, slot);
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
        self.west_of.step(slot, from.x, to.x);
        self.north_of.step(slot, from.y, to.y);
        self.moved |= slot.bit();
    }

    pub(super) const fn remove(&mut self, slot: Slot) {
        self.alive[word_of(slot)] &= !slot.bit();
        self.mark_changed(slot);
    }

    pub(super) const fn mark_changed(&mut self, slot: Slot) {
        self.changed |= slot.bit();
    }

    pub(super) const fn forget_changes(&mut self) {
        (self.changed, self.moved) = (0, 0);
    }

    /// Where a unit is, if it is alive.
    pub(super) fn tile_of(&self, slot: Slot) -> Option<IntVector2D> {
        (self.alive[word_of(slot)] & slot.bit() != 0).then_some(self.tiles[place(slot)])
    }

    /// Each word of those within `radius` of `centre`.
    #[inline(always)]
    fn in_square(&self, centre: IntVector2D, radius: i32) -> impl Fn(usize) -> u64 {
        let [west, east] = self.west_of.around(centre.x, radius);
        let [north, south] = self.north_of.around(centre.y, radius);
        #[inline(always)]
        move |word| (west[word] ^ east[word]) & (north[word] ^ south[word])
    }

    /// The same of those whom `search` wants. The centre may be off the board.
    #[inline(always)]
    fn wanted(&self, centre: IntVector2D, radius: u8, search: Search) -> impl Fn(usize) -> u64 {
        let (inside, layers) = (self.in_square(centre, radius.into()), search.layers.bits() % 4);
        let [visible, hidden] = [&self.visible, &self.hidden].map(|it| &it[usize::from(layers)]);
        let own_side = search.enemies_of.map_or(&NO_ONE, |(slot, _)| &self.sides[place(slot)]);
        #[inline(always)]
        move |word| {
            let classes = visible[word] | if search.hidden_too { hidden[word] } else { 0 };
            inside(word) & self.alive[word] & classes & !own_side[word]
        }
    }

    /// Those within `radius` of `centre` whom `search` wants.
    #[inline(always)]
    pub(super) fn find_in_all_words(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
    ) -> impl Iterator<Item = Slot> {
        members(self.last_word, self.wanted(centre, radius, search))
    }

    // The rest is for a battle that fits in the first word.

    #[inline(always)]
    pub(super) fn find(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
    ) -> impl Iterator<Item = Slot> {
        Each::of(Bits(self.wanted(centre, radius, search)(0)), |bit| Slot::in_word(0, bit))
    }

    /// One who has just stepped out of the square is a tile beyond it.
    #[inline(always)]
    pub(super) fn has_changed(&self, centre: IntVector2D, radius: u8, layers: Layers) -> bool {
        let seen = self.visible[usize::from(layers.bits()) % 4][0];
        let beside = self.in_square(centre, i32::from(radius) + 1)(0) & seen;
        beside & (self.changed | self.moved) != 0
            && beside & (self.moved | self.in_square(centre, radius.into())(0) & self.changed) != 0
    }

    #[inline(always)]
    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        let IntVector2D { x, y } = self.tiles[place(slot)];
        self.west_of.on(x) & self.north_of.on(y) & self.alive[0] == slot.bit()
    }

    /// Those of `units` who share their tile.
    #[inline(always)]
    pub(super) fn stacked_among(&self, units: u64) -> u64 {
        let mut stacked = 0;
        for bit in Bits(units) {
            stacked |= u64::from(!self.is_alone(Slot::in_word(0, bit))) << bit;
        }
        stacked
    }
}

/// For each column and one more, or each row and one more, those who are before it.
#[derive(Clone, Debug)]
struct Axis(Vec<Units>);

impl Axis {
    /// `lines` has the column or row of each slot in turn.
    fn fill(&mut self, lines: impl Iterator<Item = i32>) {
        self.0.fill(NO_ONE);
        lines.zip(0..).for_each(|(line, slot)| insert(&mut self.0[line as usize + 1], Slot(slot)));
        let mut so_far = NO_ONE;
        for units in &mut self.0 {
            so_far = std::array::from_fn(|word| so_far[word] | units[word]);
            *units = so_far;
        }
    }

    #[inline(always)]
    fn step(&mut self, slot: Slot, from: i32, to: i32) {
        self.0[from.max(to) as usize][word_of(slot)] ^= if from == to { 0 } else { slot.bit() };
    }

    /// The first word of those on a line of the board.
    #[inline(always)]
    fn on(&self, line: i32) -> u64 {
        let pair = &self.0[line as u32 as usize..][..2];
        pair[0][0] ^ pair[1][0]
    }

    /// Those before the lines within `radius` of `middle`, and those before their end.
    #[inline(always)]
    fn around(&self, middle: i32, radius: i32) -> [&Units; 2] {
        let before = |line: i32| &self.0[(line.max(0) as usize).min(self.0.len() - 1)];
        [before(middle - radius), before(middle + radius + 1)]
    }
}

const fn place(slot: Slot) -> usize {
    slot.index() % Roll::ROOM
}

const fn word_of(slot: Slot) -> usize {
    slot.word() % WORDS
}

const fn insert(units: &mut Units, slot: Slot) {
    units[word_of(slot)] |= slot.bit();
}

/// The slots of the set that has each `word`.
#[inline(always)]
fn members(last_word: usize, word: impl Fn(usize) -> u64) -> impl Iterator<Item = Slot> {
    let words = Words::new(
        (0, word(0)),
        #[inline(always)]
        move |last| {
            if last < last_word { Some((last + 1, word((last + 1) % WORDS))) } else { None }
        },
    );
    Each::of(words, |(word, bit)| Slot::in_word(word, bit))
}
