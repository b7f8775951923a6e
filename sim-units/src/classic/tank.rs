//! The tank patrols its row until it sees an enemy, then digs in and shells a ring around it.

use sim_ai::chain::LowestHp;
use sim_core::{AttackArea, Decision, Hit, Impact, Layers, Notepad, Stats, Thinkable, Unit};
use sim_core::{Weapon, WorldView, capabilities};

use crate::patrol::Patrol;
use crate::{Chain, Fighter, Kind, delegate_to_fighter};

const AREA: &str = "
    .ooo.
    o...o
    o.*.o
    o...o
    .ooo.";

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 3,
        weapon: Some(Weapon::new(8, 1, Layers::GROUND)),
        attack_area: AttackArea::drawn(AREA),
        ..Stats::new('T', 85)
    };
    Kind::new("tank", stats, |fighter| Tank { fighter, mode: Mode::Mobile, patrol: Patrol::new() })
        .attacking(Chain::new().then(LowestHp))
        .acting("sieges and attacks while it sees an enemy; advance; patrol")
}

#[derive(Clone, Copy, Debug, Hash)]
enum Mode {
    Mobile,
    Sieged,
}

impl Mode {
    const fn name(self) -> &'static str {
        match self {
            Self::Mobile => "mobile",
            Self::Sieged => "sieged",
        }
    }
}

#[derive(Clone, Debug, Hash)]
struct Tank {
    fighter: Fighter,
    mode: Mode,
    patrol: Patrol,
}

impl Tank {
    const fn switch_to(&mut self, mode: Mode) -> Decision {
        self.mode = mode;
        Decision::ChangeMode(mode.name())
    }
}

impl Thinkable for Tank {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let sees_an_enemy = world.enemies().next().is_some();
        match (self.mode, sees_an_enemy) {
            (Mode::Mobile, true) => self.switch_to(Mode::Sieged),
            (Mode::Sieged, false) => self.switch_to(Mode::Mobile),
            (Mode::Sieged, true) => self.fighter.shoot(world, notepad).unwrap_or(Decision::Wait),
            (Mode::Mobile, false) => {
                let me = &self.fighter;
                me.advance(notepad).unwrap_or_else(|| self.patrol.next(me, world, notepad))
            }
        }
    }
}

impl Unit for Tank {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);

    fn status(&self) -> Option<String> {
        Some(self.mode.name().to_owned())
    }

    fn on_attacked(&self, hit: &Hit) -> Impact {
        match self.mode {
            Mode::Mobile => Impact::Full,
            Mode::Sieged => {
                Impact::Changed { damage: hit.damage.saturating_mul(2), why: "doubled by siege" }
            }
        }
    }
}
