//! Which of several units that look alike is shot at.
//!
//! A shooter can tell units on one tile apart only by kind and HP. Among the rest it would take
//! whoever came first in a list, and so spawn order would decide who dies.

use super::grid::Search;
use super::stalemate::Bytes;
use super::{Engine, Slot};
use crate::{Layers, System, UnitView};

#[derive(Clone, Debug, Default)]
pub(super) struct Lookalikes {
    /// Rough work: what two units remember.
    states: [Bytes; 2],
}

impl Engine {
    /// Turns each of these `(shooter, target)` to the first of the target's lookalikes. Call it
    /// once everyone has thought, so that it does not matter who thought first.
    #[inline]
    pub(crate) fn choose_among_lookalikes<'a>(
        &mut self,
        shots: impl Iterator<Item = (Slot, &'a mut Slot)>,
        systems: &[Box<dyn System>],
    ) {
        if !self.world.field.stacking {
            return;
        }
        // An army that fires into one stack is given the same answer again and again.
        let mut last = None;
        for (shooter, target) in shots {
            if self.world.grid.is_alone(*target) {
                continue;
            }
            let question = (*target, self.view(shooter).side_key());
            let answer = match last {
                Some((asked, answer)) if asked == question => answer,
                _ => self.first_lookalike(shooter, *target, systems),
            };
            (*target, last) = (answer, Some((question, answer)));
        }
    }

    #[inline(never)]
    fn first_lookalike(
        &mut self,
        shooter: Slot,
        target: Slot,
        systems: &[Box<dyn System>],
    ) -> Slot {
        let Self { world, roster, lookalikes, .. } = self;
        let looks = |unit: &UnitView| (unit.kind, unit.hp, unit.layer);
        let chosen = world.view(target);
        let search = Search::visible(Layers::BOTH).enemies_of(shooter, world.view(shooter));
        let alike = world
            .grid
            .on(chosen.position, search)
            .filter(|(_, it)| looks(&it.view) == looks(chosen));

        let facts = |slot: Slot| {
            let body = roster.unit(slot).body();
            let effects: Vec<_> =
                systems.iter().flat_map(|it| it.effects_on(body.view.id)).collect();
            let errand = world.order(slot).map(|order| order.tile);
            (body.group(), body.view.team, errand, world.clocks.exactly(slot), effects)
        };
        let first = alike.map(|(slot, _)| slot).min_by(|&a, &b| {
            let by_memory = || {
                for (state, slot) in lookalikes.states.iter_mut().zip([a, b]) {
                    state.clear();
                    roster.unit(slot).save_state(state);
                }
                lookalikes.states[0].cmp(&lookalikes.states[1])
            };
            let origin = |slot| (roster.unit(slot).body().home(), world.view(slot).id);
            facts(a).cmp(&facts(b)).then_with(by_memory).then_with(|| origin(a).cmp(&origin(b)))
        });
        first.unwrap_or(target)
    }
}
