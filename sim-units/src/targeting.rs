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
    choose_within(world.vision(), purpose, chain, world, notepad)
}

/// The same, for a chain that picks no one beyond `range`.
pub(crate) fn choose_within(
    range: u8,
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    if notepad.is_read() {
        write_down(purpose, chain, world, notepad);
    }
    let me = world.me();
    notepad
        .pick_from(world, range, |enemies, left| chain.pick_index(me.position, enemies, me, left))
}

/// Tells a reader who is left of everyone in sight after each stage.
fn write_down(purpose: &'static str, chain: &Chain, world: &WorldView<'_>, notepad: &mut Notepad) {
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

/// The whole chain of a kind with these `stats`, which `ranks` those in its reach.
pub(crate) fn attack_chain(stats: &Stats, ranks: Chain) -> Chain {
    let mut chain = Chain::new();
    if stats.seen_layers() != stats.targets() {
        chain = chain.then(OnLayers(stats.targets()));
    }
    chain = chain.then(InArea(stats.attack_area.clone())).followed_by(ranks).then(Clockwise::YDown);
    if stats.weapon.is_some_and(|weapon| weapon.aim == Aim::Unit) {
        chain = chain.keep_lowest("weakest on the tile", |unit, _, _| (unit.hp, unit.kind));
    }
    chain
}

/// The whole chain of a kind that `ranks` those it could chase.
pub(crate) fn chase_chain(ranks: Chain) -> Chain {
    ranks.then(Clockwise::YDown)
}
