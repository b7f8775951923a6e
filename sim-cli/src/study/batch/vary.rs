//! `--vary`: how a sweep's settings are lined up and named.

pub(crate) use crate::scenario::{Choice, Vary};

/// The key along which to compare: the last with several numbers, or else with several values.
pub(crate) fn axis(varied: &[Vary]) -> usize {
    let fitness = |vary: &Vary| {
        (vary.values.len() > 1, vary.values.iter().all(|value| matches!(value, Choice::Number(_))))
    };
    (0..varied.len()).max_by_key(|&key| fitness(&varied[key])).unwrap_or(0)
}

/// Keys and values as they would be typed.
pub(crate) fn label<'a>(
    values: impl Iterator<Item = (impl std::fmt::Display, &'a Choice)>,
) -> String {
    values.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
}
