use approx::assert_abs_diff_eq;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rstest::rstest;

use super::*;

#[rstest]
#[case(1, 12.706)]
#[case(6, 2.447)]
#[case(10, 2.228)]
#[case(30, 2.042)]
#[case(1000, 1.962)]
fn t_matches_the_tables(#[case] degrees_of_freedom: u64, #[case] expected: f64) {
    assert_abs_diff_eq!(t(degrees_of_freedom), expected, epsilon = 0.002);
}

#[rstest]
#[case(50, 100, [0.4038, 0.5962])]
#[case(3, 30, [0.0346, 0.2562])]
#[case(0, 10, [0.0, 0.2775])]
#[case(1, 1, [0.2065, 1.0])]
fn a_rate_has_wilsons_interval(#[case] times: u64, #[case] of: u64, #[case] expected: [f64; 2]) {
    assert_abs_diff_eq!(rate(times, of).ends()[..], expected[..], epsilon = 0.0001);
}

#[test]
fn two_battles_that_agree_prove_nothing() {
    let mut margins = Mean::default();
    (0..2).for_each(|_| margins.add(40));
    assert!(margins.margin(100).side_of(0.0).is_eq());
    (0..20).for_each(|_| margins.add(40));
    assert!(margins.margin(100).side_of(0.0).is_gt());
}

/// How often the interval of an `experiment` includes the `truth`. It is handed a die of 100 sides.
fn coverage(truth: f64, experiment: impl Fn(&mut dyn FnMut() -> u64) -> Estimate) -> f64 {
    let mut dice = Pcg32::new(1, 1);
    let mut roll = || u64::from(dice.next_u32() % 100);
    (0..4000).filter(|_| experiment(&mut roll).side_of(truth).is_eq()).count() as f64 / 4000.0
}

#[rstest]
fn the_interval_of_a_score_covers_the_truth(
    #[values([45, 10], [10, 88], [80, 15], [0, 98])] percent_won_and_drawn: [u64; 2],
    #[values(10, 50, 400)] battles: u64,
) {
    let [won, drawn] = percent_won_and_drawn;
    let covered = coverage((won as f64 + drawn as f64 / 2.0) / 100.0, |roll| {
        let rolls: Vec<_> = (0..battles).map(|_| roll()).collect();
        let below = |mark| rolls.iter().filter(|&&roll| roll < mark).count() as u64;
        Sample::of_scores(below(won), below(won + drawn) - below(won), battles).share(Z)
    });
    assert!(covered >= 0.93, "{covered}");
}

/// Most battles stall with no one hurt, so that a small batch often has nothing but zeros.
#[rstest]
fn the_intervals_of_a_margin_and_a_length_cover_the_truth(
    #[values(1, 5, 20, 50)] percent_fought: u64,
    #[values(5, 10, 30, 300)] battles: u32,
    #[values(true, false)] is_length: bool,
) {
    let truth = percent_fought as f64 * if is_length { 0.6 } else { 0.006 };
    let covered = coverage(truth, |roll| {
        let mut mean = Mean::default();
        (0..battles).for_each(|_| mean.add(if roll() < percent_fought { 60 } else { 0 }));
        let longest = if mean.sum() > 0 { 60 } else { 0 };
        if is_length { mean.length(longest, 1000) } else { mean.margin(100) }
    });
    assert!(covered >= 0.93, "{covered}");
}

/// Whole squads live or die together, which is the worst case for counting units as trials.
#[rstest]
fn the_interval_of_a_ratio_covers_the_truth(
    #[values(5, 50)] percent_alive: u64,
    #[values(30, 300)] battles: u32,
) {
    let covered = coverage(percent_alive as f64 / 100.0, |roll| {
        let mut ratio = Ratio::default();
        for _ in 0..battles {
            let squad = 5 + roll() % 10;
            ratio.add(if roll() < percent_alive { squad } else { 0 }, squad);
        }
        ratio.estimate().unwrap()
    });
    assert_abs_diff_eq!(covered, 0.96, epsilon = 0.025);
}
