//! Numbers with up to three decimal places, read exactly.

use std::fmt;
use std::str::FromStr;

use derive_more::{Display, Error};
use serde::{Serialize, Serializer};

/// A number of thousandths. It never passes through a float, so 0.61 is 610 on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal(pub(crate) i128);

/// What some text is, if it is not a [`Decimal`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
#[display("{}", self.in_words())]
pub(crate) enum NotDecimal {
    NotANumber,
    TooFine,
    TooLarge,
}

impl NotDecimal {
    pub(crate) const fn in_words(self) -> &'static str {
        match self {
            Self::NotANumber => "something that is no number",
            Self::TooFine => "a number with more than three decimal places",
            Self::TooLarge => "a number past every limit",
        }
    }
}

impl Decimal {
    pub(crate) const ONE: Self = Self(1000);

    /// The number, if it has no fraction.
    pub(crate) fn whole(self) -> Option<i128> {
        (self.0 % Self::ONE.0 == 0).then_some(self.0 / Self::ONE.0)
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }
}

impl From<i64> for Decimal {
    fn from(whole: i64) -> Self {
        Self(i128::from(whole) * Self::ONE.0)
    }
}

impl FromStr for Decimal {
    type Err = NotDecimal;

    /// Reads "2", "-0.75", ".5" or "6.1e-1".
    fn from_str(text: &str) -> Result<Self, NotDecimal> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().map_err(|_| NotDecimal::NotANumber)?;
        let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(NotDecimal::NotANumber);
        }
        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Ok(Self(0));
        }
        let zeros = i64::from(exponent) + whole.len() as i64 + 3 - significant.len() as i64;
        let zeros = u32::try_from(zeros).map_err(|_| NotDecimal::TooFine)?;
        // Far from the ends of an i128, so that no sum or difference of two overflows.
        let size = (significant.parse::<i128>().ok())
            .and_then(|digits| digits.checked_mul(10_i128.checked_pow(zeros)?))
            .filter(|&size| size < 1 << 100)
            .ok_or(NotDecimal::TooLarge)?;
        Ok(Self(if number.starts_with('-') { -size } else { size }))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.saturating_abs());
        let text = format!("{sign}{}.{:03}", size / Self::ONE.0, size % Self::ONE.0);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole().and_then(|whole| i64::try_from(whole).ok()) {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("100", Ok("100"))]
    #[case("2.0", Ok("2"))]
    #[case("+0.61", Ok("0.61"))]
    #[case("-.5", Ok("-0.5"))]
    #[case("1.005", Ok("1.005"))]
    #[case("0.4970000", Ok("0.497"))]
    #[case("6.1e-1", Ok("0.61"))]
    #[case("1E3", Ok("1000"))]
    #[case("0e99", Ok("0"))]
    #[case("0.0005", Err(NotDecimal::TooFine))]
    #[case("1e40", Err(NotDecimal::TooLarge))]
    #[case("nan", Err(NotDecimal::NotANumber))]
    #[case(".", Err(NotDecimal::NotANumber))]
    fn it_is_read_exactly_or_not_at_all(
        #[case] text: &str,
        #[case] read: Result<&str, NotDecimal>,
    ) {
        assert_eq!(text.parse::<Decimal>().map(|it| it.to_string()), read.map(str::to_owned));
    }
}
