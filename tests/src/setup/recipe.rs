//! Seeded random battles.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sim_core::Board;

use super::Setup;
use crate::reference::Kind::{
    self, Destroyer, Marine, Medic, Mine, Shaman, SmartMine, Tank, Turret, Wraith,
};
use crate::reference::{Layer, Stats, Tile, Unit};

/// What sort of units a random battle has. The shares are percentages.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The kinds to draw from. One that is listed twice is twice as likely.
    pub kinds: &'static [Kind],
    /// How many teams there are. One unit in ten has no team even so.
    pub teams: u32,
    /// The share with an order to advance.
    pub advancing: u32,
    /// The share that start with any HP up to their maximum.
    pub wounded: u32,
    /// The share with other layers and numbers, up to a vision and splash of 32.
    pub altered: u32,
}

impl Recipe {
    /// Everyone against everyone, with the classic units but the destroyer.
    pub const CLASSIC: Self = Self {
        kinds: &[Marine, Tank, Wraith, Turret, Mine, SmartMine],
        teams: 0,
        advancing: 0,
        wounded: 0,
        altered: 0,
    };

    /// Three teams of those units, half of them advancing.
    pub const TEAMS: Self = Self { teams: 3, advancing: 50, wounded: 30, ..Self::CLASSIC };

    /// Two teams with medics and shamans.
    pub const SUPPORT: Self = Self {
        kinds: &[Marine, Marine, Tank, Wraith, Turret, Mine, Medic, Medic, Shaman, Shaman],
        teams: 2,
        ..Self::TEAMS
    };

    /// Teams in which half the units are of kinds defined as data.
    pub const ALTERED: Self = Self { altered: 50, ..Self::TEAMS };

    /// Every kind and every feature. A destroyer ends most of these battles quickly.
    pub const EVERYTHING: Self = Self {
        kinds: &[Marine, Tank, Wraith, Turret, Mine, SmartMine, Destroyer, Medic, Shaman],
        teams: 2,
        ..Self::ALTERED
    };

    /// A battle of `count` units spread over `board`.
    pub fn battle(&self, board: Board, count: usize, seed: u64) -> Setup {
        let mut seeds = Pcg64::seed_from_u64(seed);
        Setup { board, units: (0..count).map(|_| self.unit(board, seeds.next_u64())).collect() }
    }

    /// One unit, anywhere on `board`.
    pub fn unit(&self, board: Board, seed: u64) -> Unit {
        let dice = &mut Dice(Pcg64::seed_from_u64(seed));
        let mut unit = Unit::new(dice.one_of(self.kinds), dice.tile(board));
        if dice.chance(self.altered) {
            unit.stats = altered_stats(unit.kind, dice);
        }
        unit.hp = unit.stats.hp;
        if dice.chance(self.wounded) {
            unit.hp -= dice.below(unit.hp);
        }
        if self.teams > 0 && dice.chance(90) {
            unit.team = Some(dice.below(self.teams) as u16);
        }
        if dice.chance(self.advancing) {
            let centre = Tile::new(board.width() / 2, board.height() / 2);
            unit.advance = Some(if dice.chance(50) { centre } else { dice.tile(board) });
        }
        (unit.steps, unit.enemies) = (1 + dice.below(4), 1 + dice.below(3));
        unit
    }
}

/// Changes only what a kind with this base may change.
fn altered_stats(kind: Kind, dice: &mut Dice) -> Stats {
    const LAYERS: [&[Layer]; 3] = [&[Layer::Ground], &[Layer::Air], &[Layer::Ground, Layer::Air]];
    let (layer, targets) = (dice.one_of(LAYERS[2]), dice.one_of(&LAYERS));
    let body = Stats { layer, hp: 1 + dice.below(200), targets, sees: targets, ..kind.stats() };
    let armed = Stats { power: dice.below(20), splash: dice.radius(), ..body };
    match kind {
        Medic | Shaman => kind.stats(),
        Destroyer => body,
        Mine => armed,
        // It must see as far as it reaches, and a tank reaches 2.
        _ => Stats { vision: dice.radius().max(2), sees: dice.one_of(&LAYERS), ..armed },
    }
}

struct Dice(Pcg64);

impl Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len() as u32) as usize]
    }

    fn tile(&mut self, board: Board) -> Tile {
        let [x, y] = [board.width(), board.height()].map(|side| self.below(side as u32) as i32);
        Tile::new(x, y)
    }

    /// From 0 to 32, and more often small.
    fn radius(&mut self) -> i32 {
        let most = self.one_of(&[1, 6, 32]);
        self.below(most + 1) as i32
    }
}
