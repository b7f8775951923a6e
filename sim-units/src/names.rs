//! When two names are the same.

use unicode_normalization::UnicodeNormalization;

/// The form in which the names of kinds, tags and keys are compared: a [`seen_name`] with no
/// spaces, `-` or `_`.
///
/// ```
/// assert_eq!(sim_units::plain_name("Smart Mine"), sim_units::plain_name("smart-mine"));
/// ```
pub fn plain_name(name: &str) -> String {
    let mut name = seen_name(name);
    name.retain(|c| !matches!(c, ' ' | '-' | '_'));
    name
}

/// A name as a reader sees it, whatever keyboard, system or web page it came from: in lower case
/// and in Unicode's form NFKC, with nothing invisible, and with one space between words.
///
/// ```
/// use sim_units::seen_name;
///
/// assert_eq!(seen_name("Cafe\u{301}\u{a0}Noir\u{200b}"), "café noir");
/// assert_ne!(seen_name("team 1-1"), seen_name("team 11"));
/// ```
pub fn seen_name(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c));
    let letters = visible.nfkc().flat_map(char::to_lowercase).map(|c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // Both are the lower case of Σ.
        'ς' => 'σ',
        c => c,
    });
    letters.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The soft hyphen, zero-width spaces and joiners, marks of direction, variation selectors and
/// Hangul fillers. Normalising keeps them all.
const fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{E0100}'..='\u{E01EF}'
    )
}
