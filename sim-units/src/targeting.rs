//! Filter chains, joined to the engine's views and notepad.

use sim_ai::chain::{Clockwise, FilterChain, InArea, OnLayers, Stage};
use sim_core::{Aim, Notepad, Shortlist, Stats, UnitView, WorldView};

/// A chain that picks among units. Its filters get the unit that is choosing as their context.
pub type Chain = FilterChain<UnitView, UnitView>;

/// The name of every chain's first stage. The world view has already applied it, because a unit is
/// shown only the enemies in its vision.
pub const IN_VISION: &str = "in vision";

/// Picks one of the enemies in sight with `chain`.
///
/// When someone is reading the `notepad`, each stage goes on it under `purpose`, and that is all
/// that `sim explain` needs.
pub fn choose(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    if notepad.is_read() {
        write_down(purpose, chain, world, notepad);
    }
    pick(chain, world.me(), world.enemies(), notepad).copied()
}

/// The one of `enemies` that `chain` picks for `me`.
pub(crate) fn pick<'a, 'n>(
    chain: &Chain,
    me: &UnitView,
    enemies: impl Iterator<Item = &'a UnitView>,
    notepad: &'n mut Notepad,
) -> Option<&'n UnitView> {
    notepad.pick_from(enemies, |enemies, left| chain.pick_index(me.position, enemies, me, left))
}

/// Tells a reader who is left of everyone in sight after each stage of `chain`.
pub(crate) fn write_down(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) {
    let enemies: Vec<UnitView> = world.enemies().copied().collect();
    if enemies.is_empty() {
        return;
    }
    let shortlist = |Stage { name, left }| Shortlist {
        filter: name,
        left: left.into_iter().map(|index| enemies[index].id).collect(),
    };
    let in_vision = Stage { name: IN_VISION.to_owned(), left: (0..enemies.len()).collect() };
    let stages = chain.trace(world.me().position, &enemies, world.me()).stages;
    notepad.choice(purpose, [in_vision].into_iter().chain(stages).map(shortlist).collect());
}

/// A kind's own ranks, between the stages that every attack chain begins and ends with.
#[derive(Clone, Debug)]
pub(crate) struct AttackChain {
    /// All of it, which picks among the enemies in sight.
    pub(crate) whole: Chain,
    /// Without the first stages, for enemies who are known to pass them.
    pub(crate) rest: Chain,
}

impl AttackChain {
    pub(crate) fn new(stats: &Stats, ranks: Chain) -> Self {
        let mut in_reach = Chain::new();
        if stats.seen_layers() != stats.targets() {
            in_reach = in_reach.then(OnLayers(stats.targets()));
        }
        let mut rest = ranks.then(Clockwise::YDown);
        if stats.weapon.is_some_and(|weapon| weapon.aim == Aim::Unit) {
            rest = rest.keep_lowest("weakest on the tile", |unit, _, _| (unit.hp, unit.kind));
        }
        Self {
            whole: in_reach.then(InArea(stats.attack_area.clone())).followed_by(rest.clone()),
            rest,
        }
    }
}

/// A kind's own ranks, and the stage that breaks a tie.
pub(crate) fn chase_chain(ranks: Chain) -> Chain {
    ranks.then(Clockwise::YDown)
}
