//! Seeded random battles under the rules of tactics.

use sim_core::Board;

use super::Setup;
use super::dice::Dice;
use super::roster::random_stats;
use crate::reference::Kind::{
    self, Custom, Destroyer, Marine, Medic, Mine, Shaman, SmartMine, Tank, Turret, Wraith,
};
use crate::reference::{Field, Goal, Terrain, Tile, Unit};

/// What sort of battle to draw. Its units come in a few squads of a few kinds, as in a scenario
/// file, so that many look alike. The shares are percentages.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// The kinds to draw from. One that is listed twice is twice as likely.
    pub kinds: &'static [Kind],
    /// The share of kinds with numbers of their own.
    pub altered: u32,
    /// The share of battles that have a map.
    pub terrain: u32,
    /// The share of battles in which units do not stack.
    pub blocking: u32,
    /// The share of squads that arrive late.
    pub late: u32,
    /// The share of battles that have objectives.
    pub objectives: u32,
    /// How far a squad's units may start from its centre, each as likely as the others.
    pub spreads: &'static [u32],
}

impl Tactics {
    /// Rosters and behaviours on open ground.
    pub const ROSTERS: Self = Self {
        kinds: &[
            Custom, Custom, Custom, Custom, Custom, Marine, Tank, Wraith, Turret, Mine, SmartMine,
            Medic, Shaman,
        ],
        altered: 80,
        terrain: 0,
        blocking: 0,
        late: 0,
        objectives: 0,
        spreads: &[0, 1, 3, 9],
    };

    /// The same, with each squad on one tile.
    pub const STACKS: Self = Self { spreads: &[0], ..Self::ROSTERS };

    /// The same on a map.
    pub const TERRAIN: Self = Self { terrain: 100, ..Self::ROSTERS };

    /// Units that do not stack, on a map in half the battles.
    pub const CROWDS: Self =
        Self { terrain: 50, blocking: 100, spreads: &[2, 3, 9], ..Self::ROSTERS };

    /// A mixture of all that, with waves and objectives.
    pub const MISSIONS: Self =
        Self { terrain: 50, blocking: 50, late: 35, objectives: 70, ..Self::ROSTERS };

    /// Missions for many medics and shamans.
    pub const CASTERS: Self =
        Self { kinds: &[Custom, Marine, Medic, Medic, Shaman], ..Self::MISSIONS };

    /// Missions for the built-in kinds, most of them just as they are.
    pub const BUILT_IN: Self = Self {
        kinds: &[Marine, Marine, Tank, Wraith, Turret, Mine, SmartMine, Destroyer, Medic, Shaman],
        altered: 20,
        ..Self::MISSIONS
    };

    /// A battle of `count` units, less those who find no room.
    pub fn battle(&self, board: Board, count: usize, seed: u64) -> Setup {
        self.battle_of(board, &Dice::new(seed).seeds(count), seed)
    }

    /// The same, with a seed for each unit. To leave one out changes no other.
    pub fn battle_of(&self, board: Board, units: &[u64], seed: u64) -> Setup {
        let dice = &mut Dice::new(seed);
        let field = self.field(board, dice);
        let roster: Vec<_> = (0..2 + dice.below(5)).map(|_| self.kind(&field, dice)).collect();
        let teams = 2 + dice.below(3);
        let squads: Vec<_> = (0..2 + dice.below(7))
            .map(|_| {
                (self.leader(dice.one_of(&roster), teams, board, dice), dice.one_of(self.spreads))
            })
            .collect();
        let count = if dice.chance(self.objectives) { 1 + dice.below(3) } else { 0 };
        let objectives =
            (0..count).map(|_| (dice.below(teams) as u16, goal(board, dice))).collect();

        let mut setup = Setup { field, objectives, units: Vec::new() };
        for &seed in units {
            let dice = &mut Dice::new(seed);
            let (leader, spread) = dice.one_of(&squads);
            let unit = follower(leader, spread, dice);
            if setup.has_room_for(&unit) {
                setup.units.push(unit);
            }
        }
        setup
    }

    fn field(&self, board: Board, dice: &mut Dice) -> Field {
        let open = Field::classic(board.width(), board.height());
        let roughness = dice.one_of(&[5, 20, 40]);
        let kinds: Vec<_> = (0..3).map(|_| dice.below(Terrain::ALL.len() as u32) as u8).collect();
        let has_a_map = dice.chance(self.terrain);
        let terrain = |_| if dice.chance(roughness) { dice.one_of(&kinds).max(1) } else { 0 };
        let map = has_a_map.then(|| open.tiles().map(terrain).collect());
        let (frames_per_second, stacking) =
            (dice.one_of(&[1, 1, 2, 5]), !dice.chance(self.blocking));
        Field { frames_per_second, stacking, map, ..open }
    }

    fn kind(&self, field: &Field, dice: &mut Dice) -> Unit {
        let mut unit = Unit::new(dice.one_of(self.kinds), Tile::new(0, 0));
        if dice.chance(self.altered) {
            unit.stats = random_stats(unit.kind, field.frames_per_second, dice);
        }
        unit
    }

    /// What the units of one squad have in common. It stands at their centre.
    fn leader(&self, mut unit: Unit, teams: u32, board: Board, dice: &mut Dice) -> Unit {
        let centre = Tile::new(board.width() / 2, board.height() / 2);
        let elsewhere = dice.tile(board);
        unit.at = dice.tile(board);
        unit.team = dice.chance(93).then(|| dice.below(teams) as u16);
        unit.group = dice.below(GROUPS);
        unit.advance = dice.one_of(&[None, Some(centre), Some(centre), Some(elsewhere)]);
        unit.arrives = if dice.chance(self.late) { dice.one_of(&[1, 4, 4, 25]) } else { 0 };
        (unit.steps, unit.enemies) = (1 + dice.below(4), 1 + dice.below(3));
        unit
    }
}

const GROUPS: u32 = 3;

fn follower(mut unit: Unit, spread: u32, dice: &mut Dice) -> Unit {
    let [x, y] = [(); 2].map(|()| dice.below(2 * spread + 1) as i32 - spread as i32);
    unit.at = Tile::new(unit.at.x + x, unit.at.y + y);
    unit.home = unit.at;
    unit.hp = unit.stats.hp - if dice.chance(20) { dice.below(unit.stats.hp) } else { 0 };
    unit
}

fn goal(board: Board, dice: &mut Dice) -> Goal {
    let (corner, group) = (dice.tile(board), dice.below(GROUPS));
    let area =
        [corner, Tile::new(corner.x + dice.below(3) as i32, corner.y + dice.below(3) as i32)];
    let deadline = dice.one_of(&[10, 30, 30, 90]);
    let goals = [
        Goal::Survive(deadline),
        Goal::Reach(area, None),
        Goal::Reach(area, Some(group)),
        Goal::Destroy(group),
    ];
    dice.one_of(&goals)
}
