//! The unit behind every kind that has no built-in base.

use sim_core::{CollisionListener, Decision, Movable, Notepad, Stats, Thinkable, Unit, WorldView};

use crate::behaviour::Behaviour;
use crate::classic::marine;
use crate::patrol::Patrol;
use crate::{Fighter, Kind, Movement, delegate_to_fighter};

/// The kind that a description with no base starts from.
pub(super) fn blank_kind(name: &str) -> Kind {
    let initial = name.chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
    let marine = marine::kind();
    let stats = Stats { symbol: initial.to_ascii_uppercase(), ..marine.stats().clone() };
    let mut kind = Kind::new(name, stats, |fighter| Custom { fighter, patrol: Patrol::new() });
    (kind.attack, kind.chase) = (marine.attack, marine.chase);
    kind.behaviour = Some(Behaviour::new(Movement::Chase.rules()));
    kind
}

#[derive(Clone, Debug, Hash)]
struct Custom {
    fighter: Fighter,
    patrol: Patrol,
}

fn behaviour_of(fighter: &Fighter) -> &Behaviour {
    fighter.kind.behaviour.as_ref().expect("a kind with no base starts with one")
}

impl Thinkable for Custom {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        behaviour_of(&self.fighter).decide(&self.fighter, &mut self.patrol, world, notepad)
    }
}

impl Unit for Custom {
    delegate_to_fighter!(fighter);

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        behaviour_of(&self.fighter).walks().then_some(&mut self.fighter)
    }

    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        None
    }
}
