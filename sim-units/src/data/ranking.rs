//! How a kind ranks its enemies, from a chain in code or a list of names.

use std::cmp::Reverse;

use sim_ai::chain::{Clockwise, LayerFirst, LowestHp, Nearest};
use sim_ai::weighted::Heaviest;
use sim_core::{Layer, UnitView};

use crate::Chain;

/// One stage of a chain, as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Every chain begins with this, written or not.
    InVision,
    /// Every attack chain has this, written or not.
    InAttackArea,
    /// Those on this layer, if there are any.
    LayerFirst(Layer),
    /// The least Manhattan distance.
    Nearest,
    /// The greatest Manhattan distance.
    Farthest,
    /// The fewest HP.
    LowestHp,
    /// The most HP.
    HighestHp,
    /// Every chain ends with this, written or not.
    Clockwise,
    /// The greatest weight, by name or tag. A kind that is not named weighs the most that its
    /// nearest named base or any of its tags does, or else 0.
    Prefer(Vec<(String, i64)>),
}

impl Rank {
    /// Each stage that is only a name, with that name.
    pub const NAMED: [(&str, Self); 9] = [
        ("in-vision", Self::InVision),
        ("in-attack-area", Self::InAttackArea),
        ("air-first", Self::LayerFirst(Layer::Air)),
        ("ground-first", Self::LayerFirst(Layer::Ground)),
        ("nearest", Self::Nearest),
        ("farthest", Self::Farthest),
        ("lowest-hp", Self::LowestHp),
        ("highest-hp", Self::HighestHp),
        ("clockwise", Self::Clockwise),
    ];

    pub(super) fn preferred(&self) -> &[(String, i64)] {
        if let Self::Prefer(named) = self { named } else { &[] }
    }
}

/// One of a kind's two chains. A variant builds its own from the same ranks and its own stats.
#[derive(Clone, Debug)]
pub(crate) struct Ranking<C> {
    ranks: Ranks,
    pub(crate) chain: C,
}

#[derive(Clone, Debug)]
enum Ranks {
    InCode(Chain),
    AsData(Vec<Rank>),
}

impl<C> Ranking<C> {
    pub(crate) const fn in_code(ranks: Chain, chain: C) -> Self {
        Self { ranks: Ranks::InCode(ranks), chain }
    }

    pub(super) fn describe(&mut self, ranks: &[Rank]) {
        self.ranks =
            Ranks::AsData(ranks.strip_suffix(&[Rank::Clockwise]).unwrap_or(ranks).to_vec());
    }

    /// The ranks as a chain. `weigh` turns a `prefer` into the weight of each kind, by id.
    pub(super) fn ranks(&self, weigh: impl Fn(&[(String, i64)]) -> Vec<i64>) -> Chain {
        let ranks = match &self.ranks {
            Ranks::InCode(chain) => return chain.clone(),
            Ranks::AsData(ranks) => ranks,
        };
        ranks.iter().fold(Chain::new(), |chain, rank| match rank {
            Rank::InVision | Rank::InAttackArea => chain,
            Rank::LayerFirst(layer) => chain.then(LayerFirst(*layer)),
            Rank::Nearest => chain.then(Nearest),
            Rank::LowestHp => chain.then(LowestHp),
            Rank::Clockwise => chain.then(Clockwise::YDown),
            Rank::HighestHp => chain.keep_lowest("highest HP", |unit, _, _| Reverse(unit.hp)),
            Rank::Farthest => chain.keep_lowest("farthest", |unit, from, _| {
                Reverse(from.manhattan_distance(unit.position))
            }),
            Rank::Prefer(named) => {
                // A clone of the chain shares the weights.
                let weights: std::sync::Arc<[i64]> = weigh(named).into();
                let weight =
                    move |unit: &UnitView| weights.get(unit.kind.index()).copied().unwrap_or(0);
                chain.then(Heaviest::new("prefer", weight))
            }
        })
    }
}
