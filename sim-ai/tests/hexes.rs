//! Hexes, checked against hexx.

use std::f32::consts::TAU;

use hexx::algorithms::{a_star, field_of_movement};
use hexx::{Hex, HexLayout};
use rand_pcg::{Pcg32, rand_core::Rng};
use rstest::rstest;
use sim_ai::chain::{Candidate, Clockwise, ClockwiseOnHexes, FilterChain};
use sim_ai::geometry::{Bounds, HexTop, Measure, Neighbourhood};
use sim_ai::{IntVector2D, field::FieldSearch, path::PathSearch};

fn hex(tile: IntVector2D) -> Hex {
    Hex::new(tile.x, tile.y)
}

#[test]
fn distances_and_neighbours_agree() {
    let from = IntVector2D::new(3, -7);
    for to in Bounds::around([0, 0], 12).tiles() {
        assert_eq!(Measure::Hex.distance(from, to), hex(from).unsigned_distance_to(hex(to)).into());
    }
    // hexx winds the same way, from the east.
    let mut neighbours = hex(from).all_neighbors();
    neighbours.rotate_right(2);
    assert!(Neighbourhood::Hex.steps(from, |_| true).map(hex).eq(neighbours));
}

#[test]
fn paths_and_ranges_agree() {
    let (bounds, mut found) = (Bounds::around([0, 0], 8), 0);
    for seed in 0..200 {
        let mut random = Pcg32::new(seed, 0);
        let costs: Vec<_> = bounds.tiles().map(|_| random.next_u32() % 4).collect();
        let cost = |at: Hex| {
            Some(costs[bounds.index_of((at.x, at.y))?])
                .filter(|&cost| cost > 0 || at == Hex::ZERO)
                .map(|cost| cost.max(1))
        };
        let (from, to) = (IntVector2D::ZERO, IntVector2D::new(6, seed as i32 % 17 - 8));

        let ours = PathSearch::new(Neighbourhood::Hex, 300).find(from, to, |tile| cost(hex(tile)));
        let theirs = a_star(hex(from), hex(to), |_, next| cost(next));
        let price =
            |hexes: Vec<Hex>| hexes[1..].iter().filter_map(|&at| cost(at)).sum::<u32>().into();
        assert_eq!(ours.as_ref().ok().map(|path| path.cost), theirs.map(price), "seed {seed}");
        found += u32::from(ours.is_ok());

        // hexx adds 1 to the cost of each step.
        let theirs = field_of_movement(hex(from), 5, |at| Some(cost(at)? - 1));
        let ours = FieldSearch::new(Neighbourhood::Hex, bounds)
            .up_to(5)
            .outwards([from], |tile| cost(hex(tile)));
        for tile in bounds.tiles() {
            assert_eq!(
                ours.cost(tile).is_some(),
                theirs.contains(&hex(tile)),
                "seed {seed}, {tile}"
            );
        }
    }
    assert!(found > 100);
}

struct Piece(IntVector2D);

impl Candidate for Piece {
    fn position(&self) -> IntVector2D {
        self.0
    }

    fn hp(&self) -> u32 {
        1
    }
}

#[rstest]
fn clockwise_follows_the_angle_on_the_screen(
    #[values((HexTop::Pointy, HexLayout::pointy()), (HexTop::Flat, HexLayout::flat()))] top: (
        HexTop,
        HexLayout,
    ),
    #[values((Clockwise::YDown, -1.0), (Clockwise::YUp, 1.0))] y: (Clockwise, f32),
) {
    let ((top, layout), (clockwise, up)) = (top, y);
    let chain = FilterChain::new().then(ClockwiseOnHexes(top, clockwise));
    let mut pieces: Vec<_> = Bounds::around([0, 0], 6).tiles().map(Piece).collect();
    let mut angles = Vec::new();
    while let Some(first) = chain.pick_index([0, 0], &pieces, &(), &mut Vec::new()) {
        let at = layout.hex_to_world_pos(hex(pieces.remove(first).0));
        angles.push((at.x.atan2(at.y * up) + 1e-4).rem_euclid(TAU));
    }
    // The first is the chooser's own hex, which has no angle.
    assert!(angles[1] < 1e-3 && angles[1..].windows(2).all(|pair| pair[0] <= pair[1] + 1e-4));
}
