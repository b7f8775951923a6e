//! A kind's row in the table of units.

use sim_ai::geometry::AttackArea;
use sim_core::{IntVector2D, Layer, Layers, Weapon};

use crate::Chain;

/// The numbers and preferences of a kind of unit.
#[derive(Clone, Debug)]
pub struct Stats {
    /// The character that stands for it on a board.
    pub symbol: char,
    /// Its HP when unhurt.
    pub hp: u32,
    /// Where it is.
    pub layer: Layer,
    /// Whether no one can see it.
    pub hidden: bool,
    /// How far it sees, by Chebyshev distance.
    pub vision: u8,
    /// The layers it sees. By default they are those that its weapon hurts, or both if it has none.
    pub sees: Option<Layers>,
    /// What its attack does, if it has one.
    pub weapon: Option<Weapon>,
    /// The tiles it can attack.
    pub attack_area: AttackArea,
    /// How it ranks those it could attack, if it picks targets. It is shown only those in
    /// vision; the kind puts "in attack area" before these filters, and "clockwise" after them.
    pub attack: Option<Chain>,
    /// How it ranks those it could chase, if it chases. The kind puts "clockwise" after these.
    pub chase: Option<Chain>,
}

impl Stats {
    /// A visible ground unit, unarmed. Fill in the rest with `..Stats::new(symbol, hp)`.
    pub fn new(symbol: char, hp: u32) -> Self {
        Self {
            symbol,
            hp,
            layer: Layer::Ground,
            hidden: false,
            vision: 0,
            sees: None,
            weapon: None,
            attack_area: AttackArea::drawn("@"),
            attack: None,
            chase: None,
        }
    }

    /// The layers that its weapon hurts.
    pub fn targets(&self) -> Layers {
        self.weapon.map_or(Layers::NONE, |weapon| weapon.targets)
    }

    /// The offsets of the tiles that it can attack, which are none if it is unarmed.
    pub fn tiles_in_reach(&self) -> impl Iterator<Item = IntVector2D> {
        self.weapon.iter().flat_map(|_| self.attack_area.offsets())
    }

    /// The layers it sees.
    pub fn seen_layers(&self) -> Layers {
        self.sees.or(self.weapon.map(|weapon| weapon.targets)).unwrap_or(Layers::BOTH)
    }
}
