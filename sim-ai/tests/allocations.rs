//! What a game may ask for every unit in every frame allocates nothing.

use allocation_counter::measure;
use sim_ai::field::{DistanceField, FieldSearch, Flow};
use sim_ai::geometry::{Bounds, Neighbourhood};
use sim_ai::tree::{Progress, SharedTree, Status};
use sim_ai::{IntVector2D, sight::line_of_sight};

#[test]
fn a_field_is_refilled_and_followed_with_no_allocation() {
    let cost_of = |tile: IntVector2D| Some(1 + (tile.x * 7 + tile.y * 13).unsigned_abs() % 5 * 30);
    let mut field = DistanceField::with_room_for(Bounds::around([0, 0], 8));
    let allocations = measure(|| {
        for x in 0..50 {
            let search = FieldSearch::new(Neighbourhood::Four, Bounds::around([x, 0], 8));
            field.refill(search.until([x, 0]), Flow::Towards, [[x + 7, 5]], cost_of);
            assert!(field.step_towards([x, 0], cost_of).is_some());
            assert!(line_of_sight([x, 0], [x + 7, 5], |tile| cost_of(tile).is_none()));
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_shared_tree_allocates_only_an_agents_first_tick() {
    let leaves =
        [Status::Success, Status::Running].map(|answer| SharedTree::action("leaf", answer));
    let (tree, mut progress) =
        (SharedTree::remembering_sequence("both", leaves), Progress::default());
    let allocations = measure(|| {
        for _ in 0..3 {
            assert_eq!(tree.tick(&mut progress, |&answer| answer), tree.decide(|&answer| answer));
            assert_eq!(tree.fired(&progress).count(), 2);
        }
    });
    assert_eq!(allocations.count_total, 1);
}
