//! The unit behind every kind that has no built-in base.

use sim_core::{Decision, IntVector2D, Movable, Notepad, State, Thinkable, Unit, WorldView};

use crate::classic::marine;
use crate::patrol::Patrol;
use crate::{Fighter, Kind, Movement, Stats, delegate_to_fighter};

/// The kind that a description with no base starts from.
pub(super) fn blank_kind(name: &str) -> Kind {
    let initial = name.chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
    let stats = Stats { symbol: initial.to_ascii_uppercase(), ..marine::kind().stats().clone() };
    let mut kind = Kind::new(name, stats, |fighter, recruit| {
        let movement = fighter.kind().movement.unwrap_or(Movement::Hold);
        Box::new(Custom { fighter, movement, home: recruit.position, patrol: Patrol::new() })
    });
    kind.movement = Some(Movement::Chase);
    kind
}

#[derive(Clone, Debug)]
struct Custom {
    fighter: Fighter,
    movement: Movement,
    home: IntVector2D,
    patrol: Patrol,
}

impl Thinkable for Custom {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        let decision = me.shoot(world, notepad).or_else(|| match self.movement {
            Movement::Hold => None,
            Movement::Chase | Movement::Guard => {
                me.chase(world, notepad).or_else(|| me.advance(notepad))
            }
            Movement::Patrol => me.advance(notepad),
        });
        decision.unwrap_or_else(|| match self.movement {
            Movement::Hold | Movement::Chase => Decision::Sleep,
            Movement::Guard => me.go_home(self.home, notepad),
            Movement::Patrol => self.patrol.next(world, notepad),
        })
    }
}

impl Unit for Custom {
    delegate_to_fighter!(fighter);

    fn save_state(&self, state: &mut State) {
        state.record(self.patrol);
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        (self.movement != Movement::Hold).then_some(&mut self.fighter)
    }
}
