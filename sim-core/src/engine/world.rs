//! A copy of what can be seen of every unit, side by side in memory, so that looking around calls
//! no unit.

use super::Slot;
use super::clocks::Clocks;
use super::crowd::Crowd;
use super::grid::Grid;
use super::kinds::Kinds;
use super::read_ahead::ReadAhead;
use super::sketches::Sketches;
use super::slot_set::SlotSet;
use crate::{Battlefield, Body, Countdowns, IntVector2D, Layer, Layers, Order, Stats};
use crate::{UnitId, UnitView};

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) view: UnitView,
    pub(super) vision: u8,
    pub(super) sees: Layers,
    /// Whether it chose to, when it last thought.
    pub(super) is_attacking: bool,
    pub(super) pending_damage: u32,
    /// Its place in [`Kinds`].
    pub(super) kind: u32,
}

#[derive(Clone, Debug)]
pub(super) struct World {
    pub(super) field: Battlefield,
    pub(super) grid: Grid<Record>,
    pub(super) kinds: Kinds,
    pub(super) clocks: Clocks,
    /// Only where units do not stack.
    pub(super) crowd: Option<Crowd>,
    pub(super) sketches: Sketches,
    pub(super) read_ahead: ReadAhead,
    pub(super) total_hp: u64,
    /// Each waited, and thinking changed nothing in it, so it will wait until something else does.
    pub(super) asleep: SlotSet,
    /// Those who have been hit in this frame.
    pub(super) hit: SlotSet,
    /// By id.
    slots: Vec<Slot>,
    /// By slot, as far as the last unit that has ever had one.
    orders: Vec<Option<IntVector2D>>,
    /// Those who have one now.
    ordered: Vec<Slot>,
}

impl World {
    pub(super) fn new(field: Battlefield) -> Self {
        let mapped = field.terrain.as_ref().map_or(field.board, |terrain| terrain.board());
        assert_eq!(mapped, field.board, "a battlefield's terrain must be the size of its board");
        Self {
            grid: Grid::new(field.board),
            kinds: Kinds::default(),
            clocks: Clocks::default(),
            crowd: (!field.stacking).then(|| Crowd::new(&field)),
            sketches: Sketches::default(),
            read_ahead: ReadAhead::default(),
            total_hp: 0,
            asleep: SlotSet::default(),
            hit: SlotSet::default(),
            slots: Vec::new(),
            orders: Vec::new(),
            ordered: Vec::new(),
            field,
        }
    }

    pub(super) fn clear(&mut self) {
        self.grid.clear();
        self.kinds.end_battle();
        self.clocks.clear();
        self.total_hp = 0;
        self.asleep.clear();
        self.hit.clear();
        self.slots.clear();
        self.orders.clear();
        self.ordered.clear();
    }

    /// Prepares for the units with the next `more` ids, which may then be added in any order.
    pub(super) fn make_room(&mut self, more: usize) {
        if self.grid.reserve(more, self.kinds.longest_look()) {
            self.asleep.clear();
        }
        self.slots.resize(self.slots.len() + more, Slot::NONE);
        self.asleep.make_room(self.slots.len());
        self.hit.make_room(self.slots.len());
        if self.field.terrain.is_some() || self.kinds.any_has_its_own_pace() {
            self.clocks.keep_for(self.slots.len());
        }
    }

    /// Gives the body the next slot.
    pub(super) fn add(&mut self, body: &Body) {
        let kind = self.kinds.learn(&body.stats, self.field.frames_per_second);
        let record = Record {
            view: body.view,
            vision: body.stats.vision,
            sees: body.stats.seen_layers(),
            is_attacking: false,
            pending_damage: 0,
            kind: kind.expect("its stats were checked when it was spawned"),
        };
        self.slots[body.view.id.index()] = self.grid.add(&body.view, record);
        self.total_hp += u64::from(body.view.hp);
    }

    pub(super) fn expect_living(&mut self, living: usize) {
        self.read_ahead.adapt(living, self.slots.len());
    }

    /// Notes that a phase has come to `slot`.
    #[inline(always)]
    pub(super) fn come_to(&mut self, slot: Slot) {
        self.read_ahead.reach(slot, |slots| self.grid.touch(slots));
    }

    pub(super) fn view(&self, slot: Slot) -> &UnitView {
        &self.grid.item(slot).view
    }

    pub(super) fn stats(&self, slot: Slot) -> &Stats {
        &self.kinds.get(self.grid.item(slot).kind).stats
    }

    #[inline(always)]
    pub(super) fn countdowns(&self, slot: Slot) -> Countdowns {
        self.clocks.countdowns(slot)
    }

    pub(super) fn living_slot(&self, id: UnitId) -> Option<Slot> {
        self.slots.get(id.index()).copied().filter(|&slot| self.view(slot).hp > 0)
    }

    pub(super) fn is_free(&self, tile: IntVector2D, layer: Layer) -> bool {
        match &self.crowd {
            Some(crowd) => self.field.board.contains(tile) && !crowd.on(layer).is_shut(tile),
            None => self.field.admits(tile, layer),
        }
    }

    pub(super) fn wake(&mut self, slot: Slot) {
        self.asleep.remove(slot);
    }

    pub(super) fn order(&self, slot: Slot) -> Option<Order> {
        let tile = (*self.orders.get(slot.index())?)?;
        Some(Order { unit: self.view(slot).id, tile })
    }

    pub(super) const fn has_orders(&self) -> bool {
        !self.ordered.is_empty()
    }

    /// To lose an order is as much of a change as to get one, so both wake a unit.
    #[inline(never)]
    pub(super) fn replace_orders(&mut self, orders: impl Iterator<Item = Order>) {
        while let Some(slot) = self.ordered.pop() {
            self.orders[slot.index()] = None;
            self.wake(slot);
        }
        for Order { unit, tile } in orders {
            let Some(slot) = self.living_slot(unit) else { continue };
            self.orders.resize(self.slots.len(), None);
            let order = &mut self.orders[slot.index()];
            *order = Some(order.map_or(tile, |other| other.min(tile)));
            self.ordered.push(slot);
            self.wake(slot);
        }
    }
}
