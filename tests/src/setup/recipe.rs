//! Seeded random battles under the classic rules.

use sim_core::Board;

use super::Setup;
use super::dice::Dice;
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
        let seeds = Dice::new(seed).seeds(count);
        Setup::classic(board, seeds.into_iter().map(|seed| self.unit(board, seed)).collect())
    }

    /// One unit, anywhere on `board`.
    pub fn unit(&self, board: Board, seed: u64) -> Unit {
        let dice = &mut Dice::new(seed);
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
    let (layer, targets) = (dice.one_of(Layer::BOTH), dice.layers());
    let body = Stats { layer, hp: 1 + dice.below(200), targets, sees: targets, ..kind.stats() };
    let armed = Stats { power: dice.below(20), splash: dice.radius(), ..body };
    match kind {
        Medic | Shaman => kind.stats(),
        Destroyer => body,
        Mine => armed,
        // It must see as far as it reaches, and a tank reaches 2.
        _ => Stats { vision: dice.radius().max(2), sees: dice.layers(), ..armed },
    }
}
