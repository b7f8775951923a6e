use rstest::rstest;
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

#[rstest]
#[case::the_middle_of_a_line(&[[1, 0], [2, 0], [3, 0]], &[1])]
#[case::a_diagonal_is_one_tile(&[[-3, 0], [1, 1], [2, 2], [3, 3]], &[2])]
#[case::ties_are_kept(&[[-3, 0], [2, 0], [2, 0]], &[1, 2])]
#[case::those_out_of_sight_still_count(&[[-3, 0], [5, 0], [6, 0]], &[1])]
fn it_keeps_the_most_crowded(#[case] tiles: &[[i32; 2]], #[case] kept: &[usize]) {
    let goblins: Vec<_> = tiles.iter().copied().map(Goblin).collect();
    let chain = FilterChain::new().then(InVision(5)).then(InACrowd);

    let trace = chain.trace([0, 0], &goblins, goblins.as_slice());

    assert_eq!(trace.stages[1].left, kept);
}
