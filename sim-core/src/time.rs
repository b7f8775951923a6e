//! Seconds, speeds and countdowns.

use std::{fmt, str::FromStr};

use derive_more::{Display, Error};

/// A number with up to three decimal places, held exactly, so that no battle depends on rounding.
///
/// ```
/// use sim_core::Thousandths;
///
/// assert_eq!("1.34".parse(), Ok(Thousandths(1340)));
/// assert_eq!(Thousandths(1340).to_string(), "1.34");
/// assert_eq!(Thousandths::whole(2).to_string(), "2");
/// assert!("0.0001".parse::<Thousandths>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thousandths(pub u32);

/// Some text is not a [`Thousandths`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
#[display("expected a number from 0 to 4,000,000 with at most three decimal places")]
pub struct DecimalError;

impl Thousandths {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self::whole(1);

    /// A whole number, or the greatest that there is room for.
    pub const fn whole(number: u32) -> Self {
        Self(number.saturating_mul(1000))
    }

    /// These seconds in frames, rounded up.
    pub fn in_frames(self, frames_per_second: u8) -> u64 {
        (u64::from(self.0) * u64::from(frames_per_second)).div_ceil(Self::ONE.0.into())
    }
}

impl fmt::Display for Thousandths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:03}", self.0 / 1000, self.0 % 1000);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl FromStr for Thousandths {
    type Err = DecimalError;

    fn from_str(text: &str) -> Result<Self, DecimalError> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{:0<3}", fraction.trim_end_matches('0'));
        let is_a_number = text.bytes().any(|byte| byte.is_ascii_digit());
        let number = digits.parse().ok().filter(|_| is_a_number && digits.len() == whole.len() + 3);
        number.map(Self).ok_or(DecimalError)
    }
}

/// For how many more frames a unit must wait. At 0 it may act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Countdowns {
    /// Before it can attack or cast.
    pub reload: u32,
    /// Before it can take a step.
    pub rest: u32,
}
