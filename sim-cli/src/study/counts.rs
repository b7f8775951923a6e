//! What some units did. Counts from separate battles add up.

use derive_more::AddAssign;

/// An amount that attackers share, in parts so fine that no sum shows their rounding. They are
/// integers, so that they add up alike in any order.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(super) struct Shares(u128);

impl Shares {
    const PARTS: u64 = 1 << 60;

    /// The fraction `part / total` of one.
    pub(super) fn fraction(part: u64, total: u64) -> Self {
        Self(u128::from((part as f64 / total as f64 * Self::PARTS as f64) as u64))
    }

    pub(super) const fn times(self, amount: u64) -> Self {
        Self(self.0 * amount as u128)
    }

    /// To 14 digits, at which ten tenths make exactly one.
    pub(super) fn to_f64(self) -> f64 {
        let digits = format!("{:.13e}", self.0 as f64 / Self::PARTS as f64);
        digits.parse().expect("a number was just written there")
    }
}

#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(super) struct Counts {
    pub(super) spawned: u64,
    pub(super) survived: u64,
    /// Those that others killed. The rest of the dead blew themselves up.
    pub(super) killed: u64,
    /// The HP that they would have unhurt.
    pub(super) full_hp: u64,
    pub(super) damage_taken: u64,
    pub(super) shots: u64,
    /// The shots that reached anyone.
    pub(super) landed: u64,
    /// What they dealt to units that lived through the frame.
    pub(super) damage_to_wound: u64,
    /// Their share of the HP of those that did not.
    pub(super) damage_to_kill: Shares,
    pub(super) overkill: Shares,
    pub(super) kills: Shares,
}
