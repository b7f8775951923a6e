//! The unit. It shoots whenever it can, and its strategy moves it while it reloads.

use std::hash::{Hash, Hasher};
use std::mem;

use sim_ai::chain::{Clockwise, InVision, LowestHp};
use sim_ai::strategy::RoundResult;
use sim_core::{AttackArea, Board, Body, Decision, Direction, IntVector2D, Layers, Movable};
use sim_core::{Notepad, Stats, Thinkable, Unit, Weapon, WorldView, capabilities};
use sim_units::{Chain, choose};

use crate::footwork::{Hurt, Manager, Situation};

pub(crate) const HP: u32 = 40;
const RIFLE: Weapon = Weapon::new(12, 1, Layers::BOTH);
const RANGE: u32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Veteran {
    body: Body,
    aim: Chain,
    loaded: bool,
    frames_fought: u32,
    /// Its HP before the latest hits.
    last_hp: u32,
    manager: Manager,
    situation: Situation,
}

impl Veteran {
    pub(crate) fn new(board: Board, position: IntVector2D, manager: Manager) -> Self {
        let attack_area = AttackArea::drawn("ooooo\nooooo\noo@oo\nooooo\nooooo");
        let stats = Stats { vision: 16, weapon: Some(RIFLE), attack_area, ..Stats::new('V', HP) };
        Self {
            body: Body::new(stats, position),
            aim: Chain::new().then(InVision(RANGE)).then(LowestHp).then(Clockwise::YDown),
            loaded: true,
            frames_fought: 0,
            last_hp: HP,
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

/// A strategy manager keeps floats, which have no `Hash` to derive from. But it changes in every
/// frame, as it counts them, and so does this count: no two moments of a veteran are alike.
impl Hash for Veteran {
    fn hash<H: Hasher>(&self, record: &mut H) {
        self.frames_fought.hash(record);
    }
}

impl Thinkable for Veteran {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.frames_fought += 1;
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
    capabilities!(thinks: self, moves: self, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn status(&self) -> Option<String> {
        self.manager.active().map(ToString::to_string)
    }

    fn after_hits(&mut self) {
        self.manager.record_damage(self.last_hp.saturating_sub(self.hp()));
        self.last_hp = self.hp();
        self.manager.notify(&Hurt, &mut self.situation);
    }
}
