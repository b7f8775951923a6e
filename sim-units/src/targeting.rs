//! Filter chains, joined to the engine's views and notepad.

use sim_ai::chain::{FilterChain, Stage};
use sim_core::{Notepad, Shortlist, UnitView, WorldView};

/// A chain that picks among units. Its filters get the unit that is choosing as their context.
pub type Chain = FilterChain<UnitView, UnitView>;

/// The name of every chain's first stage. The world view has already applied it, because a unit is
/// shown only the enemies in its vision.
pub const IN_VISION: &str = "in vision";

/// Picks one of the enemies in sight with `chain`.
///
/// When someone is reading the `notepad`, each stage goes on it under `purpose`, and that is all
/// that `sim explain` needs.
#[inline(always)]
pub fn choose(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    choose_within(u8::MAX, purpose, chain, world, notepad)
}

/// The plain way: trace the chain over all the enemies in sight.
#[cold]
fn choose_aloud(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    let (me, enemies) = (world.me(), &world.enemies().copied().collect::<Vec<_>>());
    if enemies.is_empty() {
        return None;
    }
    let trace = chain.trace(me.position, enemies, me);
    let shortlist = |Stage { name, left }| Shortlist {
        filter: name,
        left: left.into_iter().map(|index| enemies[index].id).collect(),
    };
    let in_vision = Stage { name: IN_VISION.to_owned(), left: (0..enemies.len()).collect() };
    notepad.choice(purpose, [in_vision].into_iter().chain(trace.stages).map(shortlist).collect());
    Some(enemies[trace.picked?])
}

/// [`choose`], for a chain that never picks anyone beyond `range`. When no one is reading, it saves
/// time by looking no farther, and by working in the notepad's lists.
#[inline(always)]
pub(crate) fn choose_within(
    range: u8,
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    if notepad.is_read() {
        return choose_aloud(purpose, chain, world, notepad);
    }
    let (me, (enemies, left)) = (world.me(), notepad.scratch());
    enemies.clear();
    for enemy in world.enemies_within(range) {
        enemies.push(*enemy);
    }
    if enemies.is_empty() {
        return None;
    }
    Some(enemies[chain.pick_index(me.position, enemies, me, left)?])
}
