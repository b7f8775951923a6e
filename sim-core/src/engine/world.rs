//! A copy of every body, side by side in memory, so that looking around calls no unit.

use super::grid::{Grid, Search};
use super::read_ahead::ReadAhead;
use super::{Roster, Sight, Slot};
use crate::{AttackIntent, Board, Body, IntVector2D, Layers, Splash, Unit, UnitId, UnitView};

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) body: Body,
    asleep: bool,
    hit: bool,
    pending_damage: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    board: Board,
    /// By id.
    slots: Vec<Slot>,
    grid: Grid<Record>,
    total_hp: u64,
    /// Those who have been hit in this frame, once each.
    hit: Vec<Slot>,
    read_ahead: ReadAhead,
}

impl World {
    pub(crate) fn new(board: Board) -> Self {
        Self {
            board,
            slots: Vec::new(),
            grid: Grid::new(board),
            total_hp: 0,
            hit: Vec::new(),
            read_ahead: ReadAhead::default(),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.slots.clear();
        self.grid.clear();
        self.total_hp = 0;
    }

    // Who is there

    pub(crate) const fn board(&self) -> Board {
        self.board
    }

    pub(crate) fn spawned(&self) -> u32 {
        self.slots.len() as u32
    }

    pub(crate) const fn total_hp(&self) -> u64 {
        self.total_hp
    }

    pub(crate) fn body(&self, slot: Slot) -> &Body {
        &self.grid.item(slot).body
    }

    pub(crate) fn living_slot(&self, id: UnitId) -> Option<Slot> {
        self.slots.get(id.index()).copied().filter(|&slot| self.body(slot).view.hp > 0)
    }

    pub(crate) fn living_view(&self, id: UnitId) -> Option<&UnitView> {
        Some(&self.body(self.living_slot(id)?).view)
    }

    // Arriving, changing and leaving

    /// Prepares for the units with the next `more` ids, which may then be added in any order.
    pub(super) fn make_room(&mut self, more: usize) {
        self.slots.resize(self.slots.len() + more, Slot(0));
        self.grid.reserve(more);
    }

    /// Gives the body the next slot.
    pub(super) fn add(&mut self, body: Body) {
        let record = Record { body, asleep: false, hit: false, pending_damage: 0 };
        self.slots[body.view.id.index()] = self.grid.add(&body.view, record);
        self.total_hp += u64::from(body.view.hp);
    }

    pub(super) fn expect_living(&mut self, living: usize) {
        self.read_ahead.adapt(living, self.slots.len());
    }

    pub(crate) fn set_position(&mut self, slot: Slot, unit: &mut dyn Unit, to: IntVector2D) {
        self.read_ahead.reach(slot, |slots| self.grid.touch(slots));
        self.grid.remove(slot);
        self.grid.insert(slot, to);
        self.grid.item_mut(slot).body.view.position = to;
        unit.body_mut().view.position = to;
    }

    #[inline(always)]
    pub(crate) fn set_hp(&mut self, slot: Slot, unit: &mut dyn Unit, hp: u32) {
        let record = self.grid.item_mut(slot);
        self.total_hp = self.total_hp + u64::from(hp) - u64::from(record.body.view.hp);
        record.asleep = false;
        record.body.view.hp = hp;
        self.grid.mark_changed(slot);
        unit.body_mut().view.hp = hp;
    }

    pub(crate) fn remove(&mut self, slot: Slot) {
        self.grid.remove(slot);
    }

    // Looking around

    pub(crate) fn for_each_in_sight(&self, me: &Body, mut visit: impl FnMut(&UnitView)) {
        let search = Search::visible(me.sees);
        self.grid.for_each_near(me.view.position, me.vision, search, |_, record| {
            visit(&record.body.view)
        });
    }

    /// What the unit sees, or `None` if it is asleep and has no cause to wake.
    #[inline(always)]
    pub(crate) fn sight<'a>(
        &'a self,
        slot: Slot,
        list: &'a mut Vec<UnitView>,
    ) -> Option<Sight<'a>> {
        Sight::of(&self.grid, slot, self.grid.item(slot).asleep, list)
    }

    pub(crate) fn visible_on(&self, tile: IntVector2D) -> impl Iterator<Item = &UnitView> {
        let records = self.grid.on(tile, Search::visible(Layers::BOTH));
        records.map(|(_, record)| &record.body.view).filter(|view| view.hp > 0)
    }

    pub(crate) fn is_alone(&self, slot: Slot) -> bool {
        self.grid.is_alone(slot)
    }

    pub(crate) fn find_enemies_on_tile(&self, me: Slot, layers: Layers, found: &mut Vec<UnitView>) {
        let my_view = &self.body(me).view;
        let others = self.grid.tile_mates(me).map(|slot| self.body(slot).view);
        found.clear();
        found.extend(others.filter(|it| layers.contains(it.layer) && it.is_enemy_of(my_view)));
    }

    /// Notes that the think phase has come to `slot`.
    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, slot: Slot) {
        self.read_ahead.reach(slot, |slots| self.grid.touch(slots));
    }

    // Sleeping

    pub(crate) fn set_asleep(&mut self, slot: Slot, asleep: bool) {
        self.grid.item_mut(slot).asleep = asleep;
    }

    pub(crate) fn wake(&mut self, slot: Slot) {
        self.set_asleep(slot, false);
    }

    pub(crate) fn wake_by_id(&mut self, id: UnitId) {
        if let Some(slot) = self.living_slot(id) {
            self.wake(slot);
        }
    }

    /// From now on, only a new change wakes a sleeper.
    pub(crate) fn forget_changes(&mut self) {
        self.grid.forget_changes();
    }

    // Fighting

    /// Sets `damage` aside for the unit, until all the frame's hits are in.
    pub(crate) fn hurt(&mut self, slot: Slot, damage: u32) {
        let record = self.grid.item_mut(slot);
        if !std::mem::replace(&mut record.hit, true) {
            self.hit.push(slot);
        }
        record.pending_damage = record.pending_damage.saturating_add(damage);
    }

    /// Lists the enemies of `attacker` that `intent` reaches.
    #[inline(always)]
    pub(crate) fn find_victims(
        &mut self,
        attacker: Slot,
        intent: &AttackIntent,
        roster: &Roster,
        found: &mut Vec<Slot>,
    ) {
        self.read_ahead.reach(attacker, |slots| {
            self.grid.touch(slots.clone());
            // Each victim is about to be asked what the hit does to it.
            roster.touch(slots);
        });
        let search = Search::visible(intent.weapon.targets)
            .and_hidden()
            .enemies_of(&self.body(attacker).view);
        found.clear();
        match intent.weapon.splash {
            Splash::Radius(0) => {
                self.grid.on(intent.tile, search).for_each(|(slot, _)| found.push(slot));
            }
            Splash::Radius(radius) => {
                self.grid.for_each_near(intent.tile, radius, search, |slot, _| found.push(slot))
            }
            Splash::WholeBoard => {
                let everyone = roster.living().iter();
                found.extend(everyone.filter(|&&slot| self.grid.is_wanted(slot, search)));
            }
        }
    }

    /// Lists those who have been hit in this frame.
    pub(crate) fn take_hit_units(&mut self, found: &mut Vec<Slot>) {
        found.clear();
        found.append(&mut self.hit);
        self.read_ahead.prepare(found);
    }

    pub(crate) fn take_pending_damage(&mut self, slot: Slot) -> u32 {
        self.read_ahead.reach(slot, |slots| self.grid.touch(slots));
        let record = self.grid.item_mut(slot);
        (record.hit, record.asleep) = (false, false);
        std::mem::take(&mut record.pending_damage)
    }
}
