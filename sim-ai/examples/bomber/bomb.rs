//! A water bomb, as a hazard on the danger map.

use sim_ai::{Direction, IntVector2D, danger::Hazard};

use crate::arena::{Arena, Ground};

/// The ticks from dropping a bomb to its blast.
pub(crate) const FUSE: u32 = 6;
/// How far the water goes each way.
const RANGE: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bomb {
    pub(crate) tile: IntVector2D,
    pub(crate) fuse: u32,
    pub(crate) owner: usize,
}

impl Hazard<Arena> for Bomb {
    fn fuse(&self) -> u32 {
        self.fuse
    }

    fn trigger(&self) -> Option<IntVector2D> {
        Some(self.tile)
    }

    /// A cross. Each arm stops short of a wall, and at the first box, which it breaks.
    fn blast(&self, arena: &Arena, was_hit: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
        let mut tiles = vec![self.tile];
        for direction in Direction::ALL {
            for tile in (1..=RANGE).map(|distance| self.tile + direction.offset() * distance) {
                let ground = arena.ground(tile);
                if ground == Ground::Wall {
                    break;
                }
                tiles.push(tile);
                if ground == Ground::Box && !was_hit(tile) {
                    break;
                }
            }
        }
        tiles
    }
}
