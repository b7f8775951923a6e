//! A figure with its interval, and how it is put into words.

use std::cmp::Ordering;

use serde::Serialize;

/// The score of a side that wins as often as it loses.
pub(crate) const EVEN: f64 = 0.5;

/// A figure measured over many battles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What the battles came to.
    pub value: f64,
    /// Its 95% interval, when there is chance to allow for and enough battles to judge it by.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    pub(super) const fn between(low: f64, value: f64, high: f64) -> Self {
        Self { value, interval: Some([low, high]) }
    }

    /// The same, with its interval only if anything was left to chance.
    pub(super) fn if_random(self, random: bool) -> Self {
        Self { interval: self.interval.filter(|_| random), ..self }
    }

    /// The same on another scale. `change` must keep the order of numbers, or reverse it.
    pub(super) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        let ends = |[a, b]: [f64; 2]| [change(a).min(change(b)), change(a).max(change(b))];
        Self { value: change(self.value), interval: self.interval.map(ends) }
    }

    /// The product of two positive figures. Its interval allows for both being off the same way.
    pub(super) fn times(self, other: Self) -> Self {
        let ([low, high], [least, most]) = (self.ends(), other.ends());
        Self::between(low * least, self.value * other.value, high * most)
    }

    /// The ends of its interval, which for an exact figure are the figure itself.
    pub(crate) fn ends(&self) -> [f64; 2] {
        self.interval.unwrap_or([self.value; 2])
    }

    /// The side of `mark` on which the whole interval lies, or `Equal` if it includes the mark.
    pub(crate) fn side_of(&self, mark: f64) -> Ordering {
        match self.ends() {
            [low, _] if low > mark => Ordering::Greater,
            [_, high] if high < mark => Ordering::Less,
            _ => Ordering::Equal,
        }
    }

    /// Whether the interval of a score is so wide that it holds values that no one would call alike.
    pub(super) fn is_vague(&self) -> bool {
        let [low, high] = self.ends();
        high - low > 0.15
    }

    /// Whether it is above `other` by more than chance accounts for.
    pub(super) fn is_clearly_above(&self, other: &Self) -> bool {
        let (down, up) = (self.value - self.ends()[0], other.ends()[1] - other.value);
        self.value - other.value > (down * down + up * up).sqrt()
    }

    /// "31.0%" and "(28.2 to 33.9)", or nothing for the second if there is no interval.
    pub(crate) fn parts(&self, unit: &str, show: impl Fn(f64) -> String) -> [String; 2] {
        let interval =
            self.interval.map(|[low, high]| format!("({} to {})", show(low), show(high)));
        [show(self.value) + unit, interval.unwrap_or_default()]
    }

    /// "6.2 (5.9 to 6.5)".
    pub(crate) fn in_words(&self, unit: &str, show: impl Fn(f64) -> String) -> String {
        self.parts(unit, show).join(" ").trim_end().to_owned()
    }

    /// "31.0% (28.2 to 33.9)".
    pub(crate) fn as_percentage(&self) -> String {
        self.in_words("%", |share| percent(share, 1))
    }
}

/// A share out of 100, without the sign. Only exactly none, half or all is written as that.
pub(crate) fn percent(share: f64, decimals: usize) -> String {
    rounded(share * 100.0, decimals, &[0.0, 50.0, 100.0])
}

/// A number of which only 0 is written as that.
pub(crate) fn figure(number: f64, decimals: usize) -> String {
    rounded(number, decimals, &[0.0])
}

/// `number` to this many decimals, or to as many more as keep it off a landmark that it is not on.
pub(crate) fn rounded(number: f64, decimals: usize, landmarks: &[f64]) -> String {
    // Adding 0 turns -0 into 0.
    let with = |decimals: usize| format!("{:.decimals$}", number + 0.0);
    let is_false = |text: &String| {
        text.parse().is_ok_and(|shown: f64| shown != number && landmarks.contains(&shown.abs()))
    };
    (decimals..12).map(with).find(|text| !is_false(text)).unwrap_or_else(|| with(decimals))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(1.0, "100.0")]
    #[case(0.999_96, "99.996")]
    #[case(0.500_2, "50.02")]
    #[case(0.312_5, "31.2")]
    #[case(0.000_01, "0.001")]
    #[case(-0.0, "0.0")]
    #[case(-0.000_3, "-0.03")]
    #[case(-0.999_9, "-99.99")]
    fn no_share_rounds_to_a_falsehood(#[case] share: f64, #[case] text: &str) {
        assert_eq!(percent(share, 1), text);
    }
}
