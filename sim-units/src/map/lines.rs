//! The lines of sight that were asked for lately. Units that stand and fight ask for the same ones
//! in every frame.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sim_core::{Board, IntVector2D};

const ROOM_BITS: u32 = 15;
const COORDINATE_BITS: u32 = Board::MAX_SIDE.ilog2() + 1;

/// Each entry is a line's two ends, and in its lowest bit whether it is clear. A new line takes the
/// place of an old one. The entries are atomic only because a `Terrain` is asked through `&self`.
#[derive(Default)]
pub(super) struct Lines(OnceLock<Box<[AtomicU64]>>);

impl Lines {
    /// What `walk` says of the line between two tiles of a board.
    pub(super) fn is_clear(&self, ends: [IntVector2D; 2], walk: impl FnOnce() -> bool) -> bool {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let empty = || (0..1 << ROOM_BITS).map(|_| AtomicU64::new(0)).collect();
        let coordinates = [ends[0].x, ends[0].y, ends[1].x, ends[1].y];
        // The leading 1 tells any line from an empty entry.
        let line = coordinates.iter().fold(1, |line, &it| line << COORDINATE_BITS | it as u64);
        let place = line.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - ROOM_BITS);
        let entry = &self.0.get_or_init(empty)[place as usize];
        let known = entry.load(Relaxed);
        if known >> 1 == line {
            return known & 1 == 1;
        }
        let is_clear = walk();
        entry.store(line << 1 | u64::from(is_clear), Relaxed);
        is_clear
    }
}

/// Each clone of a map has its own, so that threads share nothing.
impl Clone for Lines {
    fn clone(&self) -> Self {
        Self::default()
    }
}
