//! What happened, and who wants to know.

use crate::{AttackIntent, Decision, Effect, Hit, Impact, IntVector2D, Refusal};
use crate::{Thought, UnitId, UnitView};

/// One change in the world.
///
/// A frame's events come phase by phase. Within a phase their order is the same on every run, but
/// means nothing: they happen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A unit joined after the first frame had begun. Those who were there from the start are in
    /// [`SimulationManager::units`](crate::SimulationManager::units).
    Spawned(UnitView),
    /// A unit's decision was not carried out.
    Refused {
        /// Who.
        unit: UnitId,
        /// What it wanted to do.
        decision: Decision,
        /// Why it could not.
        cause: Refusal,
    },
    /// A unit spent the frame changing its mode.
    ChangedMode {
        /// Who.
        unit: UnitId,
        /// The new mode.
        mode: &'static str,
    },
    /// A unit cast a spell.
    Cast {
        /// Who.
        unit: UnitId,
        /// The spell's name.
        spell: &'static str,
        /// Where it lands.
        tile: IntVector2D,
    },
    /// A unit took a step.
    Moved {
        /// Who.
        unit: UnitId,
        /// The tile it left.
        from: IntVector2D,
        /// The tile it reached.
        to: IntVector2D,
    },
    /// A collision listener felt an enemy on its tile.
    Collided {
        /// The listener.
        unit: UnitId,
        /// The enemy.
        other: UnitId,
    },
    /// A unit attacked a tile.
    Attacked(AttackIntent),
    /// A hit landed.
    Hit {
        /// The hit as it arrived.
        hit: Hit,
        /// What it came to, up to the HP that the victim had when the frame began.
        damage: u32,
        /// What the victim made of it.
        impact: Impact,
    },
    /// A hit was stopped.
    Absorbed {
        /// The hit as it arrived.
        hit: Hit,
        /// What stopped it.
        by: &'static str,
    },
    /// A system put an effect on a survivor. Its `hp` is what the unit really gained.
    Affected(Effect),
    /// A unit was removed with no HP left.
    Died {
        /// Who.
        unit: UnitId,
        /// Where.
        at: IntVector2D,
    },
}

impl Event {
    /// Who caused it, and who it happened to if that is someone else.
    pub const fn parties(&self) -> (UnitId, Option<UnitId>) {
        match *self {
            Self::Spawned(UnitView { id: unit, .. })
            | Self::Refused { unit, .. }
            | Self::ChangedMode { unit, .. }
            | Self::Cast { unit, .. }
            | Self::Moved { unit, .. }
            | Self::Died { unit, .. } => (unit, None),
            Self::Collided { unit, other } => (other, Some(unit)),
            Self::Attacked(intent) => (intent.attacker, None),
            Self::Hit { hit, .. } | Self::Absorbed { hit, .. } => (hit.attacker, Some(hit.victim)),
            Self::Affected(effect) => (effect.source, Some(effect.target)),
        }
    }
}

/// Hears a battle as it is played. Nothing is stored unless the observer stores it.
///
/// `()` ignores everything, and a `Vec<Event>` collects the events.
pub trait Observer {
    /// Called for each event as it happens.
    fn on_event(&mut self, event: &Event);

    /// Whether to record how `unit` decides in this frame. A copy of the unit is asked, so
    /// watching cannot change a battle.
    fn wants_thought(&self, _unit: UnitId) -> bool {
        false
    }

    /// Called with each thought that was wanted.
    fn on_thought(&mut self, _thought: Thought) {}

    /// Called after the last event of each frame.
    fn on_frame_end(&mut self) {}
}

impl Observer for () {
    fn on_event(&mut self, _: &Event) {}
}

impl Observer for Vec<Event> {
    fn on_event(&mut self, event: &Event) {
        self.push(*event);
    }
}
