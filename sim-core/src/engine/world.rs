//! A copy of every body, side by side in memory, so that looking around calls no unit.

use super::Slot;
use super::grid::{Grid, Planes};
use crate::{AttackIntent, Board, Body, IntVector2D, Layers, Splash, Unit, UnitId, UnitView};

#[derive(Clone, Debug)]
struct Record {
    body: Body,
    asleep: bool,
    attacking: bool,
    hit: bool,
    pending_damage: u32,
}

impl Record {
    const fn new(body: Body) -> Self {
        Self { body, asleep: false, attacking: false, hit: false, pending_damage: 0 }
    }

    fn hurt(&mut self, slot: Slot, damage: u32, hits_on: &mut Vec<Slot>) {
        if !std::mem::replace(&mut self.hit, true) {
            hits_on.push(slot);
        }
        self.pending_damage = self.pending_damage.saturating_add(damage);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    board: Board,
    /// By slot.
    records: Vec<Record>,
    /// By id. Where the dead have been dropped, it points past the records.
    slots: Vec<Slot>,
    grid: Grid,
    total_hp: u64,
}

impl World {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, records: Vec::new(), slots: Vec::new(), grid: Grid::new(board), total_hp: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.records.clear();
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

    pub(super) const fn total_hp(&self) -> u64 {
        self.total_hp
    }

    pub(crate) fn body(&self, slot: Slot) -> &Body {
        &self.records[slot.index()].body
    }

    pub(crate) fn living_slot(&self, id: UnitId) -> Option<Slot> {
        let slot = *self.slots.get(id.index())?;
        (self.records.get(slot.index())?.body.view.hp > 0).then_some(slot)
    }

    pub(crate) fn living_view(&self, id: UnitId) -> Option<&UnitView> {
        Some(&self.body(self.living_slot(id)?).view)
    }

    // Arriving, changing and leaving

    /// The body reaches the grid when the next frame begins.
    pub(crate) fn add(&mut self, body: Body) {
        self.slots.push(Slot(self.records.len() as u32));
        self.records.push(Record::new(body));
        self.total_hp += u64::from(body.view.hp);
    }

    pub(super) fn newcomers(&self) -> usize {
        self.records.len() - self.grid.slots()
    }

    pub(super) fn place_newcomers(&mut self) {
        let newcomers = &self.records[self.grid.slots()..];
        self.grid.extend(newcomers.iter().map(|record| &record.body.view));
    }

    /// Starts again from the living `bodies`, in their new slots.
    pub(super) fn reload(&mut self, bodies: impl Iterator<Item = Body>) {
        self.grid.clear();
        self.records.clear();
        self.records.extend(bodies.map(Record::new));
        self.slots.fill(Slot(u32::MAX));
        for (slot, record) in (0..).zip(&self.records) {
            self.slots[record.body.view.id.index()] = Slot(slot);
        }
    }

    pub(crate) fn set_position(&mut self, slot: Slot, unit: &mut dyn Unit, to: IntVector2D) {
        let view = &mut self.records[slot.index()].body.view;
        self.grid.remove(slot, view.position);
        self.grid.insert(slot, to);
        view.position = to;
        unit.body_mut().view.position = to;
    }

    pub(crate) fn set_hp(&mut self, slot: Slot, unit: &mut dyn Unit, hp: u32) {
        let record = &mut self.records[slot.index()];
        self.total_hp = self.total_hp + u64::from(hp) - u64::from(record.body.view.hp);
        self.grid.mark_changed(slot, record.body.view.position);
        record.asleep = false;
        record.body.view.hp = hp;
        unit.body_mut().view.hp = hp;
    }

    pub(crate) fn remove(&mut self, slot: Slot) {
        self.grid.remove(slot, self.body(slot).view.position);
    }

    // Looking around

    pub(crate) fn for_each_in_sight(&self, me: &Body, mut visit: impl FnMut(&UnitView)) {
        let planes = Planes::visible(me.sees);
        self.grid.for_each_near(me.view.position, me.vision, planes, |slot| {
            visit(&self.body(slot).view);
        });
    }

    pub(crate) fn find_enemies_in_sight(&self, me: &Body, found: &mut Vec<UnitView>) {
        found.clear();
        self.for_each_in_sight(me, |other| {
            if other.is_enemy_of(&me.view) {
                found.push(*other);
            }
        });
    }

    pub(crate) fn for_each_visible_on(&self, tile: IntVector2D, mut visit: impl FnMut(&UnitView)) {
        self.grid.for_each_near(tile, 0, Planes::visible(Layers::BOTH), |slot| {
            let view = &self.body(slot).view;
            if view.hp > 0 {
                visit(view);
            }
        });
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

    // Sleeping

    /// Whether the unit is asleep, and nothing has changed in its sight since the last think phase.
    pub(crate) fn sleeps_on(&self, slot: Slot) -> bool {
        let Record { body, asleep, .. } = &self.records[slot.index()];
        *asleep
            && !self.grid.changed_near(body.view.position, body.vision, Planes::visible(body.sees))
    }

    pub(crate) fn set_asleep(&mut self, slot: Slot, asleep: bool) {
        self.records[slot.index()].asleep = asleep;
    }

    pub(crate) fn wake(&mut self, id: UnitId) {
        if let Some(slot) = self.living_slot(id) {
            self.set_asleep(slot, false);
        }
    }

    pub(crate) fn forget_changes(&mut self) {
        self.grid.forget_changes();
    }

    // Fighting

    /// Uses up the unit's one attack of this frame, and tells whether it still had it.
    pub(crate) fn claim_attack(&mut self, slot: Slot) -> bool {
        !std::mem::replace(&mut self.records[slot.index()].attacking, true)
    }

    pub(crate) fn release_attack(&mut self, slot: Slot) {
        self.records[slot.index()].attacking = false;
    }

    /// Sets `damage` aside for the unit, and lists it in `hits_on` the first time in a frame.
    pub(crate) fn hurt(&mut self, slot: Slot, damage: u32, hits_on: &mut Vec<Slot>) {
        self.records[slot.index()].hurt(slot, damage, hits_on);
    }

    /// Hurts each enemy that `intent` reaches by what `hit` returns. `None` is no hit.
    pub(crate) fn hurt_victims(
        &mut self,
        attacker: Slot,
        intent: &AttackIntent,
        living: &[Slot],
        hits_on: &mut Vec<Slot>,
        mut hit: impl FnMut(Slot, &UnitView) -> Option<u32>,
    ) {
        let (attacker, targets) = (self.body(attacker).view, intent.weapon.targets);
        let mut reach = |slot: Slot| {
            let record = &mut self.records[slot.index()];
            let victim = &record.body.view;
            if targets.contains(victim.layer)
                && victim.is_enemy_of(&attacker)
                && let Some(damage) = hit(slot, victim)
            {
                record.hurt(slot, damage, hits_on);
            }
        };
        match intent.weapon.splash {
            Splash::Radius(radius) => {
                self.grid.for_each_near(intent.tile, radius, Planes::with_hidden(targets), reach);
            }
            Splash::WholeBoard => living.iter().for_each(|&slot| reach(slot)),
        }
    }

    pub(crate) fn take_pending_damage(&mut self, slot: Slot) -> u32 {
        let record = &mut self.records[slot.index()];
        (record.hit, record.asleep) = (false, false);
        std::mem::take(&mut record.pending_damage)
    }
}
