use sim_ai::IntVector2D;
use sim_ai::chain::{Candidate, FilterChain, InVision};

use super::InACrowd;

struct Goblin([i32; 2]);

impl Candidate for Goblin {
    fn position(&self) -> IntVector2D {
        self.0.into()
    }

    fn hp(&self) -> u32 {
        1
    }
}

/// The places in the list of those who are kept, by a chooser on (0, 0) who sees 5 tiles.
fn kept(tiles: &[[i32; 2]]) -> Vec<usize> {
    let goblins: Vec<_> = tiles.iter().copied().map(Goblin).collect();
    let chain = FilterChain::new().then(InVision(5)).then(InACrowd);
    chain.trace([0, 0], &goblins, goblins.as_slice()).stages[1].left.clone()
}

#[test]
fn it_keeps_the_middle_of_a_line() {
    assert_eq!(kept(&[[1, 0], [2, 0], [3, 0]]), [1]);
}

#[test]
fn a_diagonal_is_one_tile() {
    assert_eq!(kept(&[[-3, 0], [1, 1], [2, 2], [3, 3]]), [2]);
}

#[test]
fn ties_are_left_for_the_next_stage() {
    assert_eq!(kept(&[[-3, 0], [2, 0], [2, 0]]), [1, 2]);
}

#[test]
fn those_that_an_earlier_stage_dropped_still_count() {
    assert_eq!(kept(&[[-3, 0], [5, 0], [6, 0]]), [1]);
}
