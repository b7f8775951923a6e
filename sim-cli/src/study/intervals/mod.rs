//! The sums behind estimates, and the one method that gives every interval. The battle is always
//! the sample.
//!
//! Sums are integers, so they come out the same in any order. What is done with them afterwards
//! uses only + - * / and the square root, which every platform rounds alike.

use derive_more::AddAssign;

use super::Estimate;

/// 95% of a normal distribution lies within this many standard deviations.
pub(super) const Z: f64 = 1.959_964;

/// The same for a search, which looks again and again, and so must be surer each time.
pub(super) const Z_OF_A_SEARCH: f64 = 3.0;

/// [`Z`] for Student's t distribution, which allows for a spread judged from few battles.
fn t(degrees_of_freedom: u64) -> f64 {
    let (first, df) = ([12.706, 4.303, 3.182, 2.776, 2.571], degrees_of_freedom as f64);
    let series = Z + 2.3723 / df + 2.8225 / (df * df) + 2.5558 / (df * df * df);
    first.get(degrees_of_freedom as usize - 1).copied().unwrap_or(series)
}

/// One number from each of some battles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    battles: f64,
    mean: f64,
    variance: f64,
}

impl Sample {
    /// Of `battles`, some count 1, some a half, and the rest 0.
    pub(super) fn of_scores(ones: u64, halves: u64, battles: u64) -> Self {
        let [ones, halves, battles] = [ones, halves, battles].map(|count| count as f64);
        let mean = (ones + halves / 2.0) / battles;
        Self { battles, mean, variance: ((ones + halves / 4.0) / battles - mean * mean).max(0.0) }
    }

    /// The mean of numbers that lie between `least` and `most`.
    ///
    /// A rare result may be missing from the sample, so its spread alone proves little. Suppose
    /// that a share of all battles went to one extreme: that would move the mean, and raise the
    /// variance. The interval ends where the sample would be `z` standard errors from that mean.
    /// If the numbers are all 0 or 1, this is Wilson's interval.
    pub(super) fn estimate(self, [least, most]: [f64; 2], z: f64) -> Estimate {
        let (Self { mean, variance, .. }, pull) = (self, z * z / self.battles);
        // The positive root of d^2 = pull * (1 - d / room) * (variance + d * room).
        let reach = |room: f64| {
            if room <= 0.0 {
                return 0.0;
            }
            let lean = pull * (room - variance / room);
            let root = (lean * lean + 4.0 * (1.0 + pull) * pull * variance).sqrt();
            ((lean + root) / (2.0 * (1.0 + pull))).min(room)
        };
        Estimate::between(mean - reach(mean - least), mean, mean + reach(most - mean))
    }

    /// The same for numbers from 0 to 1.
    pub(super) fn share(self, z: f64) -> Estimate {
        self.estimate([0.0, 1.0], z)
    }

    /// The same for measurements, whose spread is itself in doubt. One battle shows none of it.
    fn measure(self, bounds: [f64; 2], battles: u64) -> Estimate {
        if battles < 2 {
            return Estimate { value: self.mean, interval: None };
        }
        let variance = self.variance * battles as f64 / (battles - 1) as f64;
        let estimate = Self { variance, ..self }.estimate(bounds, t(battles - 1));
        let [least, most] = bounds.map(|bound| self.nearest_to(bound));
        let interval = estimate.interval.map(|[low, high]| [low.min(least), high.max(most)]);
        Estimate { interval, ..estimate }
    }

    /// If only a battle or two keep the mean off `bound`, they may have been flukes, and Wilson's
    /// interval stops short. It must then reach Poisson's limit (Brown, Cai and DasGupta, 2001).
    fn nearest_to(self, bound: f64) -> f64 {
        let gap = self.mean - bound;
        let battles_off_it = self.battles * gap * gap / (gap * gap + self.variance);
        match battles_off_it {
            ..1.5 => bound + gap * 0.0513,
            ..2.5 => bound + gap * 0.1777,
            _ => self.mean,
        }
    }
}

/// How often something happened, in this many `battles`.
pub(super) fn rate(times: u64, battles: u64) -> Estimate {
    Sample::of_scores(times, 0, battles).share(Z)
}

/// The sums behind the mean of one number a battle.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(super) struct Mean {
    battles: u64,
    sum: i128,
    squares: i128,
}

impl Mean {
    pub(super) fn add(&mut self, value: i64) {
        let value = i128::from(value);
        *self += Self { battles: 1, sum: value, squares: value * value };
    }

    pub(super) const fn sum(&self) -> i128 {
        self.sum
    }

    /// The numbers, each divided by `unit`.
    pub(super) fn sample(&self, unit: i64) -> Sample {
        let (battles, unit) = (self.battles as f64, unit as f64);
        let mean = self.sum as f64 / battles / unit;
        let variance = (self.squares as f64 / battles / (unit * unit) - mean * mean).max(0.0);
        Sample { battles, mean, variance }
    }

    /// The mean of numbers from `-unit` to `unit`, on a scale from -1 to 1.
    pub(super) fn margin(&self, unit: i64) -> Estimate {
        self.sample(unit).measure([-1.0, 1.0], self.battles)
    }

    /// The mean of lengths. It allows for unseen battles twice as long as the `longest`, or if all
    /// were of one length, and so give no scale, for battles that last to the frame limit.
    pub(super) fn length(&self, longest: u64, max_frames: u64) -> Estimate {
        let are_alike = self.sum == i128::from(longest) * i128::from(self.battles);
        let most = if are_alike { max_frames } else { max_frames.min(2 * longest) };
        self.sample(1).measure([0.0, most as f64], self.battles)
    }
}

/// The sums behind a share of units, such as those that survive, when units come in battles.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(super) struct Ratio {
    battles: u64,
    parts: u64,
    wholes: u64,
    parts_squared: u128,
    products: u128,
    wholes_squared: u128,
}

impl Ratio {
    /// Adds a battle in which `part` of `whole` units had the property.
    pub(super) fn add(&mut self, part: u64, whole: u64) {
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

    /// Units in one battle live and die together, so each battle is one number, weighted by its
    /// units. Unequal weights are worth fewer battles (Kish's effective sample size).
    pub(super) fn estimate(&self) -> Option<Estimate> {
        let (units, weights) = (self.wholes as f64, self.wholes_squared as f64);
        let mean = (self.wholes > 0).then(|| self.parts as f64 / units)?;
        let residuals =
            self.parts_squared as f64 - 2.0 * mean * self.products as f64 + mean * mean * weights;
        let variance = residuals.max(0.0) / weights;
        let sample = Sample { battles: units * units / weights, mean, variance };
        Some(sample.measure([0.0, 1.0], self.battles))
    }
}

#[cfg(test)]
mod tests;
