//! The largest input that is accepted. A board's limit is `Board::MAX_SIDE`.

/// A scenario and all that it includes.
pub(crate) const FILE_MIB: u64 = 64;
/// The entries of all its `include` lists together.
pub(crate) const INCLUDES: usize = 1_000;
/// Files that include files that include files.
pub(crate) const INCLUDE_DEPTH: usize = 100;
pub(crate) const UNITS: u32 = 2_000_000;
/// Vision and splash. Reach cannot be more than vision.
pub(crate) const RANGE: u8 = 32;
/// HP and power.
pub(crate) const POINTS: u32 = 1_000_000;
/// The course leaves the destroyer's HP open, and students give it up to the largest Java `int`.
pub(crate) const HP_IN_A_DUMP: u32 = i32::MAX as u32;
/// Pairs of enemies within range of each other, which is what a frame costs.
pub(crate) const PAIRS: u64 = 200_000_000;
pub(crate) const DEFINED_KINDS: usize = 1_000;
pub(crate) const FILTERS: usize = 100;
/// Tiles in the drawing of an attack area. The longest reach needs 65 x 65.
pub(crate) const DRAWN_TILES: usize = 10_000;
pub(crate) const TEAMS: usize = 10_000;
/// In a kind's `tags`, its `bonus` or one `prefer`. There is room to name every kind.
pub(crate) const TAGS: usize = 2_000;
/// The combinations of values in one sweep.
pub(crate) const SETTINGS: usize = 1_000;
/// A `map_file` has a limit of its own, with room for the largest board in any encoding.
pub(crate) const MAP_MIB: u64 = 256;
pub(crate) const FRAMES_PER_SECOND: u8 = 60;
/// Any time that a file gives.
pub(crate) const SECONDS: u32 = 1_000_000;
/// A rule's `enemy_within`. It is past the corner of the widest vision.
pub(crate) const DISTANCE: u8 = 100;
/// The rules of one behaviour, at every depth.
pub(crate) const RULES: usize = 256;
pub(crate) const RULE_DEPTH: usize = 16;
/// A map has a byte for each tile.
pub(crate) const TERRAINS: usize = 256;
pub(crate) const OBJECTIVES: usize = 1_000;
/// The different areas of one wave without stacking. Each is compared with every other.
pub(crate) const AREAS: usize = 10_000;
