//! The unit that a medic and a shaman both are.

use sim_core::capabilities;
use sim_core::{Arrival, Decision, Event, Note, Notepad, Stats, Thinkable, Unit, WorldView};

use super::dispatch::SpellDispatch;
use crate::{Fighter, Kind, Potency, Spell, delegate_to_fighter};

impl Kind {
    /// A kind that casts `spell` with this `power` on the allies who need it. It notices them
    /// within its vision, and walks until they are in its attack area.
    pub fn caster(name: impl Into<String>, stats: Stats, spell: impl Spell, power: u32) -> Self {
        let mut kind = Self::new(name, stats, |fighter| Caster { fighter });
        kind.spell = Some((Box::new(spell), Potency { power, duration: None }));
        kind
    }
}

/// It never looks for work. It waits until the dispatcher gives it an order.
#[derive(Clone, Debug, Hash)]
struct Caster {
    fighter: Fighter,
}

impl Caster {
    fn spell(&self) -> &(Box<dyn Spell>, Potency) {
        self.fighter.kind.spell.as_ref().expect("a caster's kind is made with one")
    }
}

impl Thinkable for Caster {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let (me, spell, area) =
            (&self.fighter, self.spell().0.name(), &self.body().stats().attack_area);
        let Some(order) = world.order() else {
            notepad.remark(format_args!("No ally that needs {spell} was given to it."));
            return me.advance(notepad).unwrap_or(Decision::Wait);
        };
        let (tile, distance) = (order.tile, me.position().chebyshev_distance(order.tile));
        notepad.note(|| {
            Note::Remark(format!(
                "An ally on {tile} needs {spell}, and it is the nearest free caster. \
             That is {distance} away, and it casts at {}.",
                area.reach()
            ))
        });
        if !area.contains(tile - me.position()) {
            me.unless_idle(Decision::Chase(tile))
        } else if world.countdowns().reload > 0 {
            notepad.remark(format_args!("It stays while it reloads."));
            Decision::Wait
        } else {
            Decision::Cast { spell, tile }
        }
    }
}

impl Unit for Caster {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);

    fn on_spawn(&mut self, arrival: &mut Arrival<'_>) {
        let (spell, Potency { power, duration }) = self.spell();
        let frames = duration.map(|seconds| seconds.in_frames(arrival.frames_per_second()));
        let missed = arrival.last_attacks().map(Event::Attacked);
        let dispatch = arrival.system::<SpellDispatch>();
        dispatch.enrol(&self.fighter, spell.as_ref(), (*power, frames), missed);
    }
}
