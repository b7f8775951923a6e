//! The manager's bookkeeping. It stores, finds and compares units, and no unit ever meets it.
//! Every shortcut here is exact, and a reader can skip it all.

mod asking;
mod bits;
mod clocks;
mod crowd;
mod fighting;
mod flood;
mod grid;
mod kinds;
mod layout;
mod lookalikes;
mod looks;
mod read_ahead;
mod room;
mod roster;
mod rough_work;
mod sight;
mod sketches;
mod slot_set;
mod stalemate;
mod supervised;
mod walking;
mod ways;
mod window;
mod world;

use crate::{Arrival, Battlefield, Body, Countdowns, IntVector2D, Layer, Layers, Notepad, Stats};
use crate::{StatsError, Unit, UnitId, UnitView};
pub(crate) use asking::Choice;
use grid::Search;
use lookalikes::Lookalikes;
pub(crate) use room::RoomFinder;
use roster::Roster;
pub(crate) use rough_work::RoughWork;
pub(crate) use sight::Sight;
use slot_set::Cursor;
pub(crate) use stalemate::RepeatFinder;
pub(crate) use supervised::Supervised;
pub(crate) use walking::Stride;
use world::World;

/// Where a unit is stored. It differs from its id when a big battle has been sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u32);

/// To the manager, a slot is only a quick way to name a unit.
pub(crate) type Handle = Slot;

impl Slot {
    const NONE: Self = Self(u32::MAX);

    const fn index(self) -> usize {
        self.0 as usize
    }

    /// In a set with a bit for each slot, which word it is in.
    const fn word(self) -> usize {
        self.index() / 64
    }

    const fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }

    const fn in_word(word: usize, place: usize) -> Self {
        Self((word * 64 + place) as u32)
    }
}

/// The `roster` owns the units. The `world` has a copy of what can be seen of each, so that one
/// unit can be changed while it looks at the rest.
#[derive(Clone, Debug)]
pub(crate) struct Engine {
    roster: Roster,
    world: World,
    notepad: Notepad,
    lookalikes: Lookalikes,
    /// How far the think or collide phase has come through its units.
    turn: Cursor,
    last_change_of_hp: u64,
}

impl Engine {
    pub(crate) fn new(battlefield: Battlefield) -> Self {
        Self {
            roster: Roster::default(),
            world: World::new(battlefield),
            notepad: Notepad::default(),
            lookalikes: Lookalikes::default(),
            turn: Cursor::default(),
            last_change_of_hp: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        if let Some(crowd) = &mut self.world.crowd {
            self.roster.living_units().for_each(|unit| crowd.leave(unit.body().view()));
        }
        self.roster.clear();
        self.world.clear();
        self.last_change_of_hp = 0;
    }

    /// Checks the stats of a unit that is about to be added, unless they are known already.
    pub(crate) fn learn_kind(&mut self, body: &Body) -> Result<(), StatsError> {
        self.world.kinds.learn(&body.stats, self.world.field.frames_per_second).map(drop)
    }

    /// Gives the unit the next id. It is a newcomer, with no slot, until the next frame begins.
    pub(crate) fn add(&mut self, mut unit: Box<dyn Unit>, arrival: &mut Arrival<'_>) -> UnitView {
        let view = unit.arrive(UnitId(self.spawned()), arrival);
        if let Some(crowd) = &mut self.world.crowd {
            crowd.enter(&view);
        }
        self.roster.add(unit);
        view
    }

    #[inline]
    pub(crate) fn begin_frame(&mut self) {
        if !self.roster.newcomers_mut().is_empty() {
            layout::admit_newcomers(&mut self.roster, &mut self.world);
        }
        self.world.expect_living(self.roster.living_count());
    }

    pub(crate) const fn end_frame(&mut self) {
        self.world.clocks.frames_played += 1;
    }

    pub(crate) const fn frames_played(&self) -> u64 {
        self.world.clocks.frames_played
    }

    pub(crate) const fn last_change_of_hp(&self) -> u64 {
        self.last_change_of_hp
    }

    pub(crate) const fn battlefield(&self) -> &Battlefield {
        &self.world.field
    }

    pub(crate) fn is_free(&self, tile: IntVector2D, layer: Layer) -> bool {
        self.world.is_free(tile, layer)
    }

    pub(crate) fn visible_on(&self, tile: IntVector2D) -> impl Iterator<Item = &UnitView> {
        let records = self.world.grid.on(tile, Search::visible(Layers::BOTH));
        records.map(|(_, record)| &record.view).filter(|view| view.hp > 0)
    }

    pub(crate) fn views_in_play(&self) -> impl Iterator<Item = &UnitView> {
        self.roster.living().map(|slot| self.view(slot)).filter(|view| view.hp > 0)
    }

    // One unit, by its slot

    pub(crate) fn unit(&self, slot: Slot) -> &dyn Unit {
        self.roster.unit(slot)
    }

    pub(crate) fn view(&self, slot: Slot) -> &UnitView {
        self.world.view(slot)
    }

    #[inline(always)]
    pub(crate) fn stats(&self, slot: Slot) -> &Stats {
        self.world.stats(slot)
    }

    pub(crate) fn countdowns(&self, slot: Slot) -> Countdowns {
        self.world.countdowns(slot)
    }

    // One unit, by its id. It may be a newcomer.

    pub(crate) fn spawned(&self) -> u32 {
        self.roster.spawned()
    }

    pub(crate) fn living_view(&self, id: UnitId) -> Option<&UnitView> {
        let in_play = self.world.living_slot(id).map(|slot| self.view(slot));
        in_play.or_else(|| Some(self.roster.newcomer(id)?.body().view()))
    }

    pub(crate) fn living_unit(&self, id: UnitId) -> Option<&dyn Unit> {
        self.world.living_slot(id).map(|slot| self.unit(slot)).or(self.roster.newcomer(id))
    }

    pub(crate) fn countdowns_of(&self, id: UnitId) -> Option<Countdowns> {
        let in_play = self.world.living_slot(id).map(|slot| self.countdowns(slot));
        in_play.or(self.roster.newcomer(id).map(|_| Countdowns::default()))
    }

    /// A living unit's countdowns to the last thousandth.
    pub(crate) fn exact_countdowns_of(&self, id: UnitId) -> Option<impl Ord + use<>> {
        self.world.living_slot(id).map(|slot| self.world.clocks.exactly(slot))
    }

    pub(crate) fn into_unit(self, id: UnitId) -> Option<Box<dyn Unit>> {
        self.roster.into_unit(id)
    }
}
