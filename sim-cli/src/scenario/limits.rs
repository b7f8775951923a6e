//! The largest input that is accepted. A board's limit is `Board::MAX_SIDE`.

pub(crate) const FILE_MIB: u64 = 64;
pub(crate) const UNITS: u32 = 2_000_000;
/// Vision and splash. Reach cannot be more than vision.
pub(crate) const RANGE: u8 = 32;
/// HP and power.
pub(crate) const POINTS: u32 = 1_000_000;
/// Pairs of units within range of each other, which is what a frame costs.
pub(crate) const PAIRS: u64 = 200_000_000;
pub(crate) const DEFINED_KINDS: usize = 1_000;
pub(crate) const FILTERS: usize = 100;
/// Tiles in the drawing of an attack area. The longest reach needs 65 x 65.
pub(crate) const DRAWN_TILES: usize = 10_000;
pub(crate) const TEAMS: usize = 10_000;
