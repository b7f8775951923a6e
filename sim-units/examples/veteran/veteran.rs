//! The unit. It shoots whenever it can, and its strategy moves it while it reloads.

use std::mem;

use sim_ai::chain::{Clockwise, InVision, LowestHp};
use sim_ai::strategy::RoundResult;
use sim_core::{AttackIntent, Board, Body, Decision, Direction, IntVector2D, Layers, Movable};
use sim_core::{Notepad, Profile, State, Thinkable, Unit, Weapon, WorldView};
use sim_units::{Chain, choose};

use crate::footwork::{Hurt, Manager, Situation};

pub(crate) const PROFILE: Profile = Profile { vision: 16, ..Profile::new('V', 40) };
const RIFLE: Weapon = Weapon::new(12, 1, Layers::BOTH);
const RANGE: u32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Veteran {
    body: Body,
    aim: Chain,
    loaded: bool,
    /// Its HP before the latest hits.
    last_hp: u32,
    manager: Manager,
    situation: Situation,
}

impl Veteran {
    pub(crate) fn new(board: Board, position: IntVector2D, manager: Manager) -> Self {
        Self {
            body: Body::new(&PROFILE, position),
            aim: Chain::new().then(InVision(RANGE)).then(LowestHp).then(Clockwise::YDown),
            loaded: true,
            last_hp: PROFILE.max_hp,
            manager,
            situation: Situation::new(board, position),
        }
    }

    /// Tells its manager how the round ended, and gives it up for the next.
    pub(crate) fn retire(mut self, result: RoundResult) -> Manager {
        self.manager.end_round(result, &mut self.situation);
        self.manager
    }

    fn look(&mut self, world: &WorldView<'_>) {
        let now = &mut self.situation;
        (now.position, now.goal) = (world.me().position, None);
        now.enemies.clear();
        now.enemies.extend(world.enemies().map(|enemy| enemy.position));
        now.enemies.sort_unstable();
    }
}

impl Thinkable for Veteran {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.look(world);
        if let Some(choice) = self.manager.execute(&mut self.situation) {
            notepad.remark(format_args!("Its strategy is {choice}."));
        }
        let hurries = mem::take(&mut self.situation.hurry);
        let target =
            choose("attack", &self.aim, world, notepad).filter(|_| self.loaded && !hurries);
        self.loaded = target.is_none();
        match (target, self.situation.goal) {
            (Some(target), _) => Decision::Attack(target.position),
            (None, Some(goal)) if goal != self.position() => Decision::MoveTowards(goal),
            // Never `Sleep`, or the manager would miss frames and overrate the damage in each.
            (None, _) => Decision::Wait,
        }
    }
}

impl Movable for Veteran {
    fn step_towards(&self, goal: IntVector2D) -> Direction {
        let gap = goal - self.position();
        match gap.x.abs() > gap.y.abs() {
            true if gap.x > 0 => Direction::East,
            true => Direction::West,
            false if gap.y > 0 => Direction::South,
            false => Direction::North,
        }
    }
}

impl Unit for Veteran {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    /// The manager's running totals are left out: they decide nothing until the round has ended.
    fn save_state(&self, state: &mut State) {
        let strategy = self.manager.active().map(|choice| &choice.picked.name);
        state.record((self.loaded, self.situation.hurry, strategy));
    }

    fn status(&self) -> Option<String> {
        self.manager.active().map(ToString::to_string)
    }

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        Some(AttackIntent::new(&self.body, tile, RIFLE))
    }

    fn after_hits(&mut self) {
        self.manager.record_damage(self.last_hp.saturating_sub(self.hp()));
        self.last_hp = self.hp();
        self.manager.notify(&Hurt, &mut self.situation);
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(self)
    }
}
