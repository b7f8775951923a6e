//! Sets of tiles, written short.

use sim_core::IntVector2D;

/// Tiles in a row: the `x` and `y` of the leftmost, and how many there are.
pub(super) type Run = [i32; 3];

/// Adds a tile to `runs`, which lengthens the last one if the tile comes next in its row.
pub(super) fn extend(runs: &mut Vec<Run>, tile: IntVector2D) {
    match runs.last_mut() {
        Some([x, y, length]) if *y == tile.y && *x + *length == tile.x => *length += 1,
        _ => runs.push([tile.x, tile.y, 1]),
    }
}

pub(super) fn runs_of(tiles: impl IntoIterator<Item = IntVector2D>) -> Vec<Run> {
    let (mut tiles, mut runs) = (Vec::from_iter(tiles), Vec::new());
    tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
    tiles.into_iter().for_each(|tile| extend(&mut runs, tile));
    runs
}
