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
pub fn choose(
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &mut Notepad,
) -> Option<UnitView> {
    choose_within(u8::MAX, purpose, chain, world, notepad).copied()
}

/// The same, for a chain that picks no one beyond `range`, which saves looking any farther.
#[inline(always)]
pub(crate) fn choose_within<'n>(
    range: u8,
    purpose: &'static str,
    chain: &Chain,
    world: &WorldView<'_>,
    notepad: &'n mut Notepad,
) -> Option<&'n UnitView> {
    let (me, is_read) = (world.me(), notepad.is_read());
    let (enemies, left) = notepad.scratch();
    enemies.clear();
    // A reader is told of everyone in sight.
    for enemy in world.enemies_within(if is_read { u8::MAX } else { range }) {
        enemies.extend_from_slice(std::slice::from_ref(enemy));
    }
    if enemies.is_empty() {
        return None;
    }
    let index = if is_read {
        pick_aloud(purpose, chain, me, notepad)
    } else {
        chain.pick_index(me.position, enemies, me, left)
    };
    Some(&notepad.scratch().0[index?])
}

/// Picks among the enemies in the notepad's list, and writes down each stage.
#[cold]
fn pick_aloud(
    purpose: &'static str,
    chain: &Chain,
    me: &UnitView,
    notepad: &mut Notepad,
) -> Option<usize> {
    let (enemies, _) = notepad.scratch();
    let trace = chain.trace(me.position, enemies, me);
    let shortlist = |Stage { name, left }| Shortlist {
        filter: name,
        left: left.into_iter().map(|index| enemies[index].id).collect(),
    };
    let in_vision = Stage { name: IN_VISION.to_owned(), left: (0..enemies.len()).collect() };
    let stages = [in_vision].into_iter().chain(trace.stages).map(shortlist).collect();
    notepad.choice(purpose, stages);
    trace.picked
}
