//! Every call in which a unit can change itself, with the checks around it.
//!
//! The blanket implementation is compiled once for each type of unit, so the checks are inlined
//! with the unit's own code, and one dynamic call does for all of it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{Arrival, AttackIntent, Body, Decision, Direction, Notepad, Reaction, Thousandths};
use crate::{Unit, UnitId, UnitView, WorldView};

/// What came of asking a unit to think.
pub struct Turn {
    pub(super) decision: Decision,
    /// The step that it would take on an empty board, if it wants to walk and can.
    pub(super) usual_step: Option<Direction>,
    /// Whether it waits, and is just as it was. Shown the same again, it would do the same.
    pub(super) is_idle: bool,
}

/// The engine's side of a unit. Any unit that derives `Hash` has it.
#[doc(hidden)]
pub trait Supervised {
    fn arrive(&mut self, id: UnitId, arrival: &mut Arrival<'_>) -> UnitView;

    /// Whether it thinks, and whether it feels collisions.
    fn roles(&mut self) -> (bool, bool);

    fn take_turn(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Turn;

    fn feel(&mut self, others: &[UnitView]) -> Reaction;

    fn fire(&mut self, intent: &mut AttackIntent);

    /// It has been hit, and has `hp` left.
    fn suffer(&mut self, hp: u32);
}

impl<T: Unit + Hash> Supervised for T {
    fn arrive(&mut self, id: UnitId, arrival: &mut Arrival<'_>) -> UnitView {
        self.body_mut().view.id = id;
        watching(self, |unit| unit.on_spawn(arrival));
        self.body().view
    }

    fn roles(&mut self) -> (bool, bool) {
        (self.as_thinkable().is_some(), self.as_collision_listener().is_some())
    }

    fn take_turn(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Turn {
        let before = Fingerprint::of(self);
        let decision = watching(self, |unit| {
            unit.as_thinkable().map_or(Decision::Wait, |thinker| thinker.think(world, notepad))
        });
        let can_walk = |goal: &_| {
            *goal != self.body().view.position && self.body().stats.speed > Thousandths::ZERO
        };
        let goal = decision.goal().filter(can_walk);
        Turn {
            decision,
            usual_step: goal.and_then(|goal| Some(self.as_movable()?.step_towards(goal))),
            is_idle: matches!(decision, Decision::Wait) && before.is_that_of(self),
        }
    }

    fn feel(&mut self, others: &[UnitView]) -> Reaction {
        watching(self, |unit| {
            let listener = unit.as_collision_listener();
            listener.map_or(Reaction::Ignore, |listener| listener.on_collision(others))
        })
    }

    fn fire(&mut self, intent: &mut AttackIntent) {
        let aim = |intent: &AttackIntent| (intent.attacker, intent.tile, intent.target);
        let made = watching(self, |unit| unit.attack(*intent));
        if aim(&made) != aim(intent) {
            stop::<T>("aimed its attack again, after the manager had checked it");
        }
        *intent = made;
    }

    fn suffer(&mut self, hp: u32) {
        self.body_mut().view.hp = hp;
        watching(self, T::after_hits);
    }
}

/// Lets `unit` act, and stops the program if it changes what the engine has taken as fixed.
#[inline(always)]
fn watching<T: Unit, R>(unit: &mut T, act: impl FnOnce(&mut T) -> R) -> R {
    // The rest of a body follows from its stats.
    let body = |unit: &T| {
        let Body { view, stats, .. } = unit.body();
        (view.id, view.position, view.hp, view.team, unit.body().group(), Arc::as_ptr(stats))
    };
    let (body_before, roles_before) = (body(unit), unit.roles());
    let result = act(unit);
    if body(unit) != body_before {
        stop::<T>("replaced its own body, which only the manager may change");
    }
    if unit.roles() != roles_before {
        stop::<T>("changed whether it thinks or feels, which is fixed when it is spawned");
    }
    result
}

#[cold]
fn stop<T>(misdeed: &str) -> ! {
    panic!("a `{}` has {misdeed}", std::any::type_name::<T>())
}

/// The first fields of a unit's state, a word for each, so that the compiler can keep them in
/// registers. A unit with more than fit is never taken to be unchanged.
struct Fingerprint {
    words: [u64; Self::ROOM],
    length: usize,
}

impl Fingerprint {
    const ROOM: usize = 16;

    #[inline(always)]
    fn of(unit: &impl Hash) -> Self {
        let mut fingerprint = Self { words: [0; Self::ROOM], length: 0 };
        unit.hash(&mut fingerprint);
        fingerprint
    }

    #[inline(always)]
    fn is_that_of(&self, unit: &impl Hash) -> bool {
        let now = Self::of(unit);
        self.length <= Self::ROOM
            && self.length == now.length
            && (0..Self::ROOM).all(|place| self.words[place] == now.words[place])
    }
}

impl Hasher for Fingerprint {
    /// A word holds up to seven bytes, and their count.
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(7) {
            let mut word = [part.len() as u8; 8];
            word[..part.len()].copy_from_slice(part);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        if let Some(room) = self.words.get_mut(self.length) {
            *room = word;
        }
        self.length += 1;
    }

    /// Lengths, and which variant an enum is.
    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    /// `Hash::hash` only writes, so no one asks for a result.
    fn finish(&self) -> u64 {
        0
    }
}
