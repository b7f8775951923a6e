//! Chains that measure distance, and that rank by floats.

use rstest::rstest;
use sim_ai::IntVector2D;
use sim_ai::chain::{Candidate, FarthestBy, Filter, FilterChain, HighestHp, InRange, NearestBy};
use sim_ai::geometry::Measure::{self, *};

struct Imp((i32, i32), u32);

impl Candidate for Imp {
    fn position(&self) -> IntVector2D {
        self.0.into()
    }

    fn hp(&self) -> u32 {
        self.1
    }
}

const IMPS: [Imp; 5] =
    [Imp((3, 3), 1), Imp((4, -3), 7), Imp((4, 1), 7), Imp((0, 4), 2), Imp((5, 0), 3)];

fn left_by(filter: impl Filter<Imp> + 'static) -> Vec<usize> {
    FilterChain::new().then(filter).trace((0, 0), &IMPS, &()).stages.remove(0).left
}

#[rstest]
#[case(Manhattan, &[3], &[1], &[3])]
#[case(Chebyshev, &[0], &[4], &[1, 2, 3])]
#[case(Euclidean, &[3], &[1, 4], &[0, 2, 3])]
#[case(Hex, &[1, 3], &[0], &[1, 3])]
fn each_measure_has_its_own_nearest_farthest_and_range(
    #[case] measure: Measure,
    #[case] nearest: &[usize],
    #[case] farthest: &[usize],
    #[case] at_four: &[usize],
) {
    assert_eq!(left_by(NearestBy(measure)), nearest);
    assert_eq!(left_by(FarthestBy(measure)), farthest);
    assert_eq!(left_by(InRange(measure, 4..=4)), at_four);
    assert_eq!(left_by(InRange(measure, 0..=u32::MAX)).len(), IMPS.len());
}

#[test]
fn the_highest_keeps_its_ties() {
    assert_eq!(left_by(HighestHp), [1, 2]);
}

#[rstest]
#[case(&[f64::NAN, 2.0, -0.0, 0.0, f64::NAN], &[2, 3], &[1])]
#[case(&[f64::INFINITY, f64::NAN], &[0], &[0])]
#[case(&[f64::NAN, f64::NAN], &[0, 1], &[0, 1])]
fn nan_comes_last_either_way(
    #[case] keys: &[f64],
    #[case] lowest: &[usize],
    #[case] highest: &[usize],
) {
    let left = |chain: FilterChain<f64>| chain.trace((0, 0), keys, &()).stages.remove(0).left;
    assert_eq!(left(FilterChain::new().keep_lowest("", |key, _, _| *key)), lowest);
    assert_eq!(left(FilterChain::new().keep_highest("", |key, _, _| *key)), highest);
}
