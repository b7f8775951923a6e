//! A raider remembers each tower that it has seen, and takes the way that is least under fire.

use std::collections::BTreeSet;

use sim_ai::chain::{LowestHp, Nearest};
use sim_ai::field::FieldSearch;
use sim_ai::geometry::{Bounds, Neighbourhood};
use sim_core::{Aim, AttackArea, Decision, Direction, IntVector2D, Layers, Notepad, Stats};
use sim_core::{Thinkable, Unit, UnitView, Weapon, WorldView, capabilities};
use sim_units::{Chain, Fighter, Kind, delegate_to_fighter};

/// What one raider costs.
pub const PRICE: u32 = 144;

/// How many raiders you send.
pub const COUNT: u32 = 4;

const TOWER_RANGE: u32 = 3;
/// It would walk this many more tiles to avoid one that a tower covers.
const DETOUR: u32 = 25;

pub fn kind() -> Kind {
    let stats = Stats {
        vision: 7,
        weapon: Some(Weapon { aim: Aim::Unit, ..Weapon::new(9, 0, Layers::GROUND) }),
        attack_area: AttackArea::ring(0, 3),
        ..Stats::new('R', 65)
    };
    let no_towers = || Chain::new().keep_if("no tower", |enemy, _, _| !is_tower(enemy));
    Kind::new("raider", stats, |fighter| Raider { fighter, towers: BTreeSet::new() })
        .attacking(no_towers().then(LowestHp))
        .chasing(no_towers().then(Nearest))
        .acting("attack and chase anything but a tower; advance out of the towers' range")
}

fn is_tower(unit: &UnitView) -> bool {
    unit.symbol == 'T'
}

#[derive(Clone, Debug, Hash)]
struct Raider {
    fighter: Fighter,
    /// Without them it would turn back to a tower as soon as that was out of sight.
    towers: BTreeSet<IntVector2D>,
}

impl Raider {
    fn towers_covering(&self, tile: IntVector2D) -> u32 {
        let covers = |tower: &&IntVector2D| tower.rounded_distance(tile) <= TOWER_RANGE;
        self.towers.iter().filter(covers).count() as u32
    }

    /// The next tile of a safest way to `goal`, and a free one if it has the choice.
    fn sneak_towards(&self, goal: IntVector2D, world: &WorldView<'_>) -> Option<IntVector2D> {
        let (here, board) = (self.position(), world.board());
        let cost_of = |tile| {
            let is_open = !self.towers.contains(&tile);
            is_open.then(|| 1 + DETOUR * self.towers_covering(tile))
        };
        let bounds = Bounds::new(board.width() as u16, board.height() as u16);
        let search = FieldSearch::new(Neighbourhood::Four, bounds).until(here);
        let field = search.towards([goal], cost_of);
        let is_blocked = |&tile: &_| !world.is_free(Direction::along_longer_axis(tile - here));
        field.steps_towards(here, cost_of).min_by_key(is_blocked)
    }
}

impl Thinkable for Raider {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.towers.extend(world.enemies().filter(|it| is_tower(it)).map(|it| it.position));
        let me = &self.fighter;
        let plain = me
            .shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or(Decision::Wait);
        let Some(goal) = plain.goal().filter(|_| !self.towers.is_empty()) else { return plain };
        notepad.remark(format_args!("It keeps clear of {} known towers.", self.towers.len()));
        self.sneak_towards(goal, world).map_or(Decision::Wait, Decision::MoveTowards)
    }
}

impl Unit for Raider {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);

    fn status(&self) -> Option<String> {
        Some(format!("towers known: {}", self.towers.len()))
    }
}
