//! A tick of a behaviour tree allocates nothing.

use std::hint::black_box;

use allocation_counter::measure;
use sim_ai::tree::{Status, Tree};

/// Every kind of node. Counting up makes each branch fire, and interrupt the one below it.
fn every_kind_of_node() -> Tree<u32> {
    let multiple_of = |n| Tree::condition("multiple", move |count: &u32| count.is_multiple_of(n));
    let rest = [multiple_of(3), Tree::action("rest", |_| Status::Success)];
    let walk = [Tree::inverter("odd", multiple_of(2)), Tree::action("walk", |_| Status::Running)];
    Tree::selector("root", [Tree::sequence("third", rest), Tree::sequence("odd", walk)])
}

#[test]
fn ticking_and_reading_the_fired_branch_allocate_nothing() {
    let mut tree = every_kind_of_node();
    let mut outcomes = Vec::with_capacity(4);
    let allocations = measure(|| {
        for mut count in [1, 3, 5, 2] {
            outcomes.push((tree.tick(&mut count), tree.fired().count()));
        }
        tree.reset();
    });
    assert_eq!(allocations.count_total, 0);

    use Status::{Failure, Running, Success};
    assert_eq!(outcomes, [(Running, 3), (Success, 3), (Running, 3), (Failure, 0)]);
}

#[test]
fn the_counter_sees_a_leaf_that_does_allocate() {
    let mut tree = Tree::condition("boxes", |count: &u32| *black_box(Box::new(*count)) > 0);
    let allocations = measure(|| assert_eq!(tree.tick(&mut 1), Status::Success));
    assert_eq!(allocations.count_total, 1);
}
