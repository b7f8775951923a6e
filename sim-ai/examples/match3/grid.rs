//! The slots, their jelly, and the pieces that fall through them.

use std::collections::{BTreeMap, BTreeSet};

use sim_ai::{Direction, IntVector2D};

pub(crate) const COLOURS: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An ordinary piece. Three of a colour in a line are a match.
    Gem { colour: u64 },
    /// The level's goal piece. A missile hurts it, and so does a match beside it.
    Crate { hp: u32 },
    /// It never falls and never breaks, so the slots below it stay empty.
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) id: u32,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) slots: BTreeSet<IntVector2D>,
    pub(crate) jelly: BTreeSet<IntVector2D>,
    pub(crate) pieces: BTreeMap<IntVector2D, Piece>,
    /// Ids are never used twice, so a lock cannot mistake a new piece for the one it held.
    next_id: u32,
}

impl Grid {
    /// Reads a drawing: a digit is a gem of that colour, `C` a crate, `#` a stone, `~` an empty
    /// slot with jelly, and anything else an empty slot.
    pub(crate) fn new(drawing: &str) -> Self {
        let mut grid = Self::default();
        for (y, row) in (0..).zip(drawing.split_whitespace()) {
            for (x, mark) in (0..).zip(row.chars()) {
                let slot = IntVector2D::new(x, y);
                grid.slots.insert(slot);
                match (mark, mark.to_digit(10)) {
                    (_, Some(colour)) => grid.put(slot, Kind::Gem { colour: colour.into() }),
                    ('C', _) => grid.put(slot, Kind::Crate { hp: 2 }),
                    ('#', _) => grid.put(slot, Kind::Stone),
                    ('~', _) => grid.jelly.extend([slot]),
                    _ => {}
                }
            }
        }
        grid
    }

    pub(crate) fn kind_on(&self, slot: IntVector2D) -> Option<Kind> {
        self.pieces.get(&slot).map(|piece| piece.kind)
    }

    pub(crate) fn colour_on(&self, slot: IntVector2D) -> Option<u64> {
        match self.kind_on(slot)? {
            Kind::Gem { colour } => Some(colour),
            Kind::Crate { .. } | Kind::Stone => None,
        }
    }

    pub(crate) fn find(&self, id: u32) -> Option<(IntVector2D, Kind)> {
        self.pieces
            .iter()
            .find(|(_, piece)| piece.id == id)
            .map(|(&slot, piece)| (slot, piece.kind))
    }

    pub(crate) fn crates(&self) -> impl Iterator<Item = IntVector2D> {
        let is_crate = |slot: &IntVector2D| matches!(self.kind_on(*slot), Some(Kind::Crate { .. }));
        self.slots.iter().copied().filter(is_crate)
    }

    /// Whether `slot` is on the board and has no jelly.
    pub(crate) fn is_bare(&self, slot: IntVector2D) -> bool {
        self.slots.contains(&slot) && !self.jelly.contains(&slot)
    }

    pub(crate) fn hit(&mut self, slot: IntVector2D) {
        match self.pieces.get_mut(&slot).map(|piece| &mut piece.kind) {
            Some(Kind::Crate { hp }) if *hp > 1 => *hp -= 1,
            Some(Kind::Stone) | None => {}
            Some(_) => _ = self.pieces.remove(&slot),
        }
    }

    pub(crate) fn swap(&mut self, a: IntVector2D, b: IntVector2D) {
        let (on_a, on_b) = (self.pieces.remove(&a), self.pieces.remove(&b));
        self.pieces.extend(on_a.map(|piece| (b, piece)));
        self.pieces.extend(on_b.map(|piece| (a, piece)));
    }

    /// Lets everything drop by one slot, with new gems at the top. Says whether anything moved.
    pub(crate) fn fall(&mut self, mut draw: impl FnMut() -> u64) -> bool {
        let mut moved = false;
        for slot in self.slots.clone().into_iter().rev() {
            let above = slot + Direction::North.offset();
            match (self.kind_on(slot), self.kind_on(above)) {
                (None, _) if slot.y == 0 => self.put(slot, Kind::Gem { colour: draw() % COLOURS }),
                (None, Some(Kind::Gem { .. } | Kind::Crate { .. })) => self.swap(above, slot),
                _ => continue,
            }
            moved = true;
        }
        moved
    }

    /// Takes every gem away, so that a fresh lot falls in.
    pub(crate) fn sweep(&mut self) {
        self.pieces.retain(|_, piece| !matches!(piece.kind, Kind::Gem { .. }));
    }

    fn put(&mut self, slot: IntVector2D, kind: Kind) {
        self.pieces.insert(slot, Piece { id: self.next_id, kind });
        self.next_id += 1;
    }
}
