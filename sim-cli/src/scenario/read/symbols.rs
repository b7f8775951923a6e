//! Symbols for kinds whose names have no letter from A to Z to lend.

use std::collections::BTreeSet;

use sim_units::{KindSpec, Registry, seen_name};
use unicode_width::UnicodeWidthChar;

/// Gives each such kind a symbol that no other has: a letter of its name if one is narrow enough
/// for a board, and otherwise the first spare one.
pub(super) fn assign(specs: &mut [KindSpec], kinds: &Registry) {
    let initial = |spec: &KindSpec| spec.name.chars().find(char::is_ascii_alphanumeric);
    let mut taken: BTreeSet<_> = kinds.kinds().iter().map(|kind| kind.stats().symbol).collect();
    taken.extend(specs.iter().filter_map(|spec| {
        spec.symbol.or(initial(spec).map(|letter| letter.to_ascii_uppercase()))
    }));

    let is_lacking = |spec: &&mut KindSpec| {
        spec.symbol.is_none() && spec.base.is_none() && initial(spec).is_none()
    };
    let mut lacking: Vec<_> = specs.iter_mut().filter(is_lacking).collect();
    lacking.sort_by_cached_key(|spec| seen_name(&spec.name));
    for spec in lacking {
        let name = seen_name(&spec.name).to_uppercase();
        let spare = ('A'..='Z').chain('a'..=char::MAX);
        let mut letters = name.chars().chain(spare).filter(|c| c.is_alphabetic());
        spec.symbol = letters.find(|&letter| letter.width() == Some(1) && taken.insert(letter));
    }
}
