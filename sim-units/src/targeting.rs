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
pub fn choose<'w>(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'w>,
    notepad: &mut Notepad,
) -> Option<&'w UnitView> {
    let (me, enemies) = (world.me(), world.enemies());
    if enemies.is_empty() {
        return None;
    }
    let index = if notepad.is_read() {
        choose_aloud(purpose, chain, world, notepad)
    } else {
        chain.pick_index(me.position, enemies, me, notepad.scratch())
    };
    Some(&enemies[index?])
}

#[cold]
fn choose_aloud(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<usize> {
    let (me, enemies) = (world.me(), world.enemies());
    let trace = chain.trace(me.position, enemies, me);
    let shortlist = |Stage { name, left }| Shortlist {
        filter: name,
        left: left.into_iter().map(|index| enemies[index].id).collect(),
    };
    let in_vision = Stage { name: IN_VISION.to_owned(), left: (0..enemies.len()).collect() };
    notepad.choice(purpose, [in_vision].into_iter().chain(trace.stages).map(shortlist).collect());
    trace.picked
}
