//! Firing, finding those who are hit, and keeping their HP.

use super::bits::Bits;
use super::grid::Search;
use super::{Engine, Slot};
use crate::{AttackIntent, IntVector2D, Splash, UnitId};

impl Engine {
    /// The unit with this id, if it is an enemy that `viewer` sees.
    pub(crate) fn enemy_in_sight(&self, viewer: Slot, id: UnitId) -> Option<Slot> {
        let (slot, me) = (self.world.living_slot(id)?, self.world.grid.item(viewer));
        let other = self.view(slot);
        let is_seen =
            self.world.grid.is_wanted(slot, Search::visible(me.sees).enemies_of(viewer, &me.view))
                && me.view.position.chebyshev_distance(other.position) <= me.vision.into()
                && !self.world.field.hides(&me.view, other);
        is_seen.then_some(slot)
    }

    #[inline(always)]
    pub(crate) fn start_reload(&mut self, slot: Slot) {
        if self.world.clocks.are_kept() {
            let (cooldown, rate) = (self.stats(slot).cooldown, self.world.field.frames_per_second);
            self.world.clocks.start_reload(slot, cooldown, rate);
        }
    }

    /// Has the unit make an attack that was allowed, and adds it to `intents`. It is written
    /// straight into the list, because to copy it just after would stall the processor.
    #[inline(always)]
    pub(crate) fn fire<'a>(
        &mut self,
        slot: Slot,
        tile: IntVector2D,
        target: Option<Slot>,
        intents: &'a mut Vec<(Slot, AttackIntent)>,
    ) -> &'a mut AttackIntent {
        let target = target.map(|target| self.view(target));
        let weapon = self.stats(slot).weapon.expect("an unarmed unit's attack is refused");
        let (attacker, tile) = (self.view(slot).id, target.map_or(tile, |target| target.position));
        let target = target.map(|target| target.id);
        let (_, intent) = intents.push_mut((
            slot,
            AttackIntent { attacker, tile, target, weapon, self_destructs: false },
        ));
        self.start_reload(slot);
        self.roster.unit_mut(slot).fire(intent);
        intent
    }

    /// Lists the enemies of `attacker` that `intent` reaches.
    #[inline(always)]
    pub(crate) fn find_victims(
        &mut self,
        attacker: Slot,
        intent: &AttackIntent,
        found: &mut Vec<Slot>,
    ) {
        let Self { world, roster, .. } = self;
        world.read_ahead.reach(attacker, |slots| {
            world.grid.touch(slots.clone());
            // Each victim is about to be asked what the hit does to it.
            roster.touch(slots);
        });
        let search = Search::visible(intent.weapon.targets)
            .and_hidden()
            .enemies_of(attacker, world.view(attacker));
        let grid = &world.grid;
        let is_wanted = move |slot: &Slot| grid.is_wanted(*slot, search);
        found.clear();
        match (intent.weapon.splash, intent.target) {
            (Splash::Radius(0), Some(id)) => found.extend(world.living_slot(id).filter(is_wanted)),
            (Splash::Radius(0), None) => {
                grid.on(intent.tile, search).fold((), |(), (slot, _)| found.push(slot));
            }
            (Splash::Radius(radius), _) => {
                grid.within(intent.tile, radius, search).fold((), |(), (slot, _)| found.push(slot));
            }
            (Splash::WholeBoard, _) => found.extend(roster.living().filter(is_wanted)),
        }
    }

    /// Keeps `damage` for the unit until all the frame's hits are in.
    pub(crate) fn set_damage_aside(&mut self, slot: Slot, damage: u32) {
        self.world.hit.insert(slot);
        let record = self.world.grid.item_mut(slot);
        record.pending_damage = record.pending_damage.saturating_add(damage);
    }

    /// Takes what was set aside off each unit's HP, and lists those who have none left.
    #[inline(always)]
    pub(crate) fn take_damage(&mut self, dying: &mut Vec<Slot>) {
        for word in 0..self.world.hit.words() {
            let hit = std::mem::take(self.world.hit.word_mut(word));
            *self.world.asleep.word_mut(word) &= !hit;
            for slot in Bits(hit).map(|bit| Slot::in_word(word, bit)) {
                let record = self.world.grid.item_mut(slot);
                let hp = record.view.hp.saturating_sub(std::mem::take(&mut record.pending_damage));
                self.set_hp(slot, hp);
                self.roster.unit_mut(slot).suffer(hp);
                if hp == 0 {
                    dying.push(slot);
                }
            }
        }
    }

    /// Restores up to `hp` to a survivor, and returns what it gained.
    pub(crate) fn heal(&mut self, id: UnitId, hp: u32) -> Option<u32> {
        let slot = self.world.living_slot(id)?;
        let before = *self.view(slot);
        let gained = hp.min(before.max_hp - before.hp);
        if gained > 0 {
            self.set_hp(slot, before.hp + gained);
            self.world.wake(slot);
            self.roster.unit_mut(slot).body_mut().view.hp = before.hp + gained;
        }
        Some(gained)
    }

    #[inline(always)]
    fn set_hp(&mut self, slot: Slot, hp: u32) {
        let before = std::mem::replace(&mut self.world.grid.item_mut(slot).view.hp, hp);
        if hp != before {
            self.world.total_hp = self.world.total_hp + u64::from(hp) - u64::from(before);
            self.world.grid.mark_changed(slot);
            self.last_change_of_hp = self.frames_played() + 1;
        }
    }

    /// Takes the `dead` off the board and out of the phases.
    #[inline(always)]
    pub(crate) fn bury(&mut self, dead: &[Slot]) {
        for &slot in dead {
            self.roster.bury(slot);
            self.world.grid.remove(slot);
            if let Some(crowd) = &mut self.world.crowd {
                crowd.leave(&self.world.grid.item(slot).view);
            }
        }
    }
}
