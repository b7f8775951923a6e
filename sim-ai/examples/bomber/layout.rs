//! A fresh arena drawn at random.

use rand_pcg::{Pcg32, rand_core::Rng};
use sim_ai::IntVector2D;

use crate::arena::{Arena, Ground, HEIGHT, WIDTH};

/// Where the players start.
pub(crate) const CORNERS: [IntVector2D; 4] = [
    IntVector2D::new(0, 0),
    IntVector2D::new(WIDTH - 1, HEIGHT - 1),
    IntVector2D::new(WIDTH - 1, 0),
    IntVector2D::new(0, HEIGHT - 1),
];
const BOX_PERCENT: u32 = 50;

/// Pillars on every other tile, and boxes at random. Each corner keeps room to dodge a first bomb.
pub(crate) fn random_arena(random: &mut Pcg32, players: usize) -> Arena {
    let ground_at = |tile: IntVector2D| {
        let is_by_a_corner = CORNERS.iter().any(|corner| corner.manhattan_distance(tile) <= 1);
        if tile.x % 2 == 1 && tile.y % 2 == 1 {
            Ground::Wall
        } else if !is_by_a_corner && random.next_u32() % 100 < BOX_PERCENT {
            Ground::Box
        } else {
            Ground::Floor
        }
    };
    Arena::new(ground_at, &CORNERS[..players])
}
