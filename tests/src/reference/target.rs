//! Whom a unit attacks or chases.

use super::{Layer, Tile, Unit};

/// One stage of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the rules describe each filter")]
pub enum Filter {
    AirFirst,
    Nearest,
    Farthest,
    LowestHp,
    HighestHp,
    Prefer(&'static [(&'static str, i64)]),
}

impl Filter {
    /// It keeps those with the lowest mark.
    fn mark(self, me: &Unit, enemy: &Unit) -> i64 {
        match self {
            Self::AirFirst => (enemy.stats.layer == Layer::Ground).into(),
            Self::Nearest => me.at.manhattan(enemy.at).into(),
            Self::Farthest => (-me.at.manhattan(enemy.at)).into(),
            Self::LowestHp => enemy.hp.into(),
            Self::HighestHp => -i64::from(enemy.hp),
            Self::Prefer(weights) => {
                let its_own = weights.iter().filter(|(tag, _)| enemy.has_tag(tag));
                -its_own.map(|&(_, weight)| weight).max().unwrap_or(0)
            }
        }
    }
}

/// The one of `enemies` that `chain` picks.
pub(super) fn choose<'a>(
    me: &Unit,
    chain: &[Filter],
    mut enemies: Vec<&'a Unit>,
) -> Option<&'a Unit> {
    for filter in chain {
        let best = enemies.iter().map(|enemy| filter.mark(me, enemy)).min()?;
        enemies.retain(|enemy| filter.mark(me, enemy) == best);
    }
    enemies.into_iter().min_by(|a, b| {
        let on_one_tile = || (a.hp, a.kind_order()).cmp(&(b.hp, b.kind_order()));
        me.at.clockwise(a.at, b.at).then_with(on_one_tile)
    })
}

/// The one that is shot at, of `target` and the enemies on its tile that look like it.
pub(super) fn first_lookalike(
    shooter: &Unit,
    target: &Unit,
    units: &[Unit],
    errands: &[Option<Tile>],
) -> u32 {
    let looks_like_it = |(it, _): &(&Unit, _)| {
        (it.at, it.hp) == (target.at, target.hp)
            && it.kind_order() == target.kind_order()
            && it.is_enemy_of(shooter)
    };
    let first = units.iter().zip(errands).filter(looks_like_it).min_by_key(|&(it, errand)| {
        // The rules ask only for some fixed order of memories. This one is the engine's.
        let memory = (it.advance.map(|it| (it.x, it.y)), it.sieged, it.heading < 0, it.shield);
        (it.group, it.team, errand, it.countdowns(), it.fury, memory, it.home, it.id)
    });
    first.expect("the target looks like itself").0.id
}
