//! Estimates with 95% intervals. The battle is always the sample.
//!
//! Sums are integers, so they come out the same in any order. What is done with them afterwards
//! uses only + - * / and the square root, which every platform rounds alike.

use derive_more::AddAssign;
use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_964;

/// The same for Student's t distribution, which allows for a spread judged from few battles.
fn t(degrees_of_freedom: u64) -> f64 {
    let (first, df) = ([12.706, 4.303, 3.182, 2.776, 2.571], degrees_of_freedom as f64);
    let series = Z + 2.3723 / df + 2.8225 / (df * df) + 2.5558 / (df * df * df);
    first.get(degrees_of_freedom as usize - 1).copied().unwrap_or(series)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    /// Its lowest and highest, when there is chance to allow for and enough battles to judge it by.
    pub(crate) interval: Option<[f64; 2]>,
}

impl Estimate {
    /// A share of `trials` independent ones, with Wilson's interval.
    pub(crate) fn share(value: f64, trials: f64) -> Self {
        let pull = Z * Z / trials;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let half = Z * ((value * (1.0 - value) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
        let [low, high] = [(centre - half).clamp(0.0, value), (centre + half).clamp(value, 1.0)];
        Self { value, interval: Some([low, high]) }
    }

    /// The same, with its interval only if anything was left to chance.
    pub(crate) fn if_random(self, random: bool) -> Self {
        Self { interval: self.interval.filter(|_| random), ..self }
    }

    /// The same, for something that cannot be less than zero.
    pub(crate) fn never_negative(self) -> Self {
        Self { interval: self.interval.map(|ends| ends.map(|end| end.max(0.0))), ..self }
    }

    /// Whether the whole interval lies to one side of zero.
    pub(crate) fn is_clear_of_zero(&self) -> bool {
        self.interval.is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }
}

/// The sums behind the mean of one number a battle.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(crate) struct Mean {
    battles: u64,
    sum: i128,
    squares: i128,
}

impl Mean {
    pub(crate) fn add(&mut self, value: i64) {
        let value = i128::from(value);
        *self += Self { battles: 1, sum: value, squares: value * value };
    }

    pub(crate) fn sum(&self) -> i128 {
        self.sum
    }

    /// The mean of the negated numbers.
    pub(crate) fn negated(self) -> Self {
        Self { sum: -self.sum, ..self }
    }

    /// The mean and its t interval.
    pub(crate) fn estimate(&self) -> Estimate {
        let (n, value) = (self.battles as f64, self.sum as f64 / self.battles as f64);
        let interval = (self.battles > 1).then(|| {
            let variance = (self.squares as f64 - value * self.sum as f64).max(0.0) / (n - 1.0);
            let half = t(self.battles - 1) * (variance / n).sqrt();
            [value - half, value + half]
        });
        Estimate { value, interval }
    }

    /// The mean of numbers from `-unit` to `unit`, on a scale from -1 to 1.
    pub(crate) fn margin(&self, unit: i64) -> Estimate {
        let Estimate { value, interval } = self.estimate();
        let (value, n) = (value / unit as f64, self.battles as f64);
        let widen = |[low, high]: [f64; 2]| {
            let half = (high - low) / 2.0 / unit as f64;
            // A rare result may be missing from the sample. So the spread allows for one more
            // battle at the extreme, and even if all agree, up to 3 in n could go that way.
            let reach = |room: f64| {
                let one_more = Z * room / n;
                (half * half + one_more * one_more).sqrt().max(3.0 * room / n).min(room)
            };
            [value - reach(1.0 + value), value + reach(1.0 - value)]
        };
        Estimate { value, interval: interval.map(widen) }
    }
}

/// The sums behind a share of units, such as those that survive, when units come in battles.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(crate) struct Ratio {
    battles: u64,
    parts: u64,
    wholes: u64,
    parts_squared: u128,
    products: u128,
    wholes_squared: u128,
}

impl Ratio {
    /// Adds a battle in which `part` of `whole` units had the property.
    pub(crate) fn add(&mut self, part: u64, whole: u64) {
        let [parts_squared, products, wholes_squared] =
            [part * part, part * whole, whole * whole].map(u128::from);
        *self += Self {
            battles: (whole > 0).into(),
            parts: part,
            wholes: whole,
            parts_squared,
            products,
            wholes_squared,
        };
    }

    /// Units in one battle live and die together, so they are worth fewer independent trials than
    /// their number. How many follows from the spread between battles (Korn and Graubard's method).
    pub(crate) fn estimate(&self) -> Option<Estimate> {
        let (n, units) = (self.battles as f64, self.wholes as f64);
        let share = (self.wholes > 0).then(|| self.parts as f64 / units)?;
        if self.battles < 2 {
            return Some(Estimate { value: share, interval: None });
        }
        let residuals = self.parts_squared as f64 - 2.0 * share * self.products as f64
            + share * share * self.wholes_squared as f64;
        let variance = n / (n - 1.0) * residuals / (units * units);
        let few_battles = (Z / t(self.battles - 1)) * (Z / t(self.battles - 1));
        let trials = if variance > 0.0 {
            (share * (1.0 - share) / variance).min(units) * few_battles
        } else {
            n
        };
        Some(Estimate::share(share, trials))
    }
}

#[cfg(test)]
mod tests {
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
    #[case(0.5, 100.0, [0.4038, 0.5962])]
    #[case(0.0, 10.0, [0.0, 0.2775])]
    #[case(1.0, 1.0, [0.2065, 1.0])]
    fn a_share_has_wilsons_interval(
        #[case] share: f64,
        #[case] trials: f64,
        #[case] expected: [f64; 2],
    ) {
        let interval = Estimate::share(share, trials).interval.unwrap();
        assert_abs_diff_eq!(interval[..], expected[..], epsilon = 0.0001);
    }

    #[test]
    fn two_battles_that_agree_prove_nothing() {
        let mut margins = Mean::default();
        (0..2).for_each(|_| margins.add(40));
        assert!(!margins.margin(100).is_clear_of_zero());
        (0..20).for_each(|_| margins.add(40));
        assert!(margins.margin(100).is_clear_of_zero());
    }

    /// Most battles stall with no one hurt, so that a small batch often has nothing but zeros.
    #[rstest]
    fn the_interval_of_a_margin_covers_the_truth(
        #[values(5, 20, 50)] percent_won: u32,
        #[values(5, 10, 30, 300)] battles: u32,
    ) {
        let mut dice = Pcg32::new(1, 1);
        let mut covers = || {
            let mut margins = Mean::default();
            (0..battles).for_each(|_| {
                margins.add(if dice.next_u32() % 100 < percent_won { 60 } else { 0 })
            });
            let [low, high] = margins.margin(100).interval.unwrap();
            (low..=high).contains(&(0.6 * f64::from(percent_won) / 100.0))
        };
        let coverage = (0..4000).filter(|_| covers()).count() as f64 / 4000.0;
        assert!(coverage >= 0.93, "{coverage}");
    }

    /// Whole squads live or die together, which is the worst case for counting units as trials.
    #[rstest]
    fn the_interval_of_a_ratio_covers_the_truth(
        #[values(0.05, 0.5)] truth: f64,
        #[values(30, 300)] battles: u32,
    ) {
        let mut dice = Pcg32::new(1, 1);
        let mut covers = || {
            let mut ratio = Ratio::default();
            for _ in 0..battles {
                let squad = 5 + u64::from(dice.next_u32() % 10);
                ratio.add(
                    if f64::from(dice.next_u32()) < truth * f64::from(u32::MAX) {
                        squad
                    } else {
                        0
                    },
                    squad,
                );
            }
            let [low, high] = ratio.estimate().unwrap().interval.unwrap();
            (low..=high).contains(&truth)
        };
        let coverage = (0..4000).filter(|_| covers()).count() as f64 / 4000.0;
        assert_abs_diff_eq!(coverage, 0.95, epsilon = 0.02);
    }
}
