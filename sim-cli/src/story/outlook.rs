//! What the viewers show of a selected unit: what it sees and reaches, and how ready it is.

use sim_ai::geometry::Measure;
use sim_ai::sight::Vision;
use sim_core::{IntVector2D, Layer, Layers, Note, Terrain, Thought, UnitView};
use sim_units::Kind;

use crate::Scenario;
use crate::words::printable;

/// The tiles on which `unit` would see a ground unit. It is `None` if the terrain has no say in
/// what it sees, so that it sees its whole square.
pub(crate) fn field_of_view(scenario: &Scenario, unit: &UnitView) -> Option<Vec<IntVector2D>> {
    let (map, stats) = (scenario.map.as_ref()?, scenario.kinds.get(unit.kind).stats());
    if unit.layer == Layer::Air || stats.seen_layers() == Layers::AIR {
        return None;
    }
    let is_on_board = |tile| scenario.board.contains(tile);
    let blocks = |tile| !is_on_board(tile) || map.ground(tile).blocks_sight;
    let vision = Vision::new(Measure::Chebyshev, stats.vision.into());
    let mut tiles = vision.field_of_view(unit.position, blocks);
    tiles.retain(|&tile| is_on_board(tile));
    Some(tiles)
}

/// The offsets of the tiles that a kind can attack, or cast its spell on.
pub(crate) fn reach(kind: &Kind) -> impl Iterator<Item = IntVector2D> {
    let acts = kind.stats().weapon.is_some() || kind.spell().is_some();
    kind.stats().attack_area.offsets().filter(move |_| acts)
}

/// The most frames that a kind sits out after an attack or a spell.
pub(crate) fn longest_reload(scenario: &Scenario, kind: &Kind) -> u64 {
    reach(kind)
        .next()
        .map_or(0, |_| kind.stats().cooldown.in_frames(scenario.frames_per_second) - 1)
}

/// A kind's rules in order, safe for a terminal.
pub(crate) fn behaviour(kind: &Kind) -> Vec<String> {
    kind.behaviour().unwrap_or_default().iter().map(|rule| printable(&rule.to_string())).collect()
}

/// The place in its [`behaviour`] of the rule that decided for a unit.
pub(crate) fn rule_that_fired(thought: &Thought) -> Option<usize> {
    thought.notes.iter().rev().find_map(|note| match note {
        Note::Rule { path, why_not: None, .. } => path.first().copied(),
        _ => None,
    })
}
