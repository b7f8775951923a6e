//! Words and numbers for people to read.

use std::fmt::Display;

use sim_units::plain_name;

/// Whether `c` is a control character, or one that reverses the text after it.
pub(crate) fn steers_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with anything that would steer a terminal spelled out instead.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_a_terminal(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// 1234567 as "1,234,567".
pub(crate) fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// "1 frame", "2 frames".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// The last line of a list from which `count` are left out, if any are.
pub(crate) fn and_more(count: u64) -> Option<String> {
    (count > 0).then(|| format!("and {} more", thousands(count)))
}

/// "a", "a and b", "a, b and c", and past `most` of them, "a, b and 7 more".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut words: Vec<_> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    // "1 more" would take as much room as the one itself.
    words.extend(items.next().map(|next| match items.count() {
        0 => next.to_string(),
        others => format!("{} more", thousands(others + 1)),
    }));
    match words.pop() {
        None => "no one".to_owned(),
        Some(only) if words.is_empty() => only,
        Some(last) => format!("{} and {last}", words.join(", ")),
    }
}

/// `text` as one word of a command line, in quotes if a shell would otherwise act on it.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,:=/+@".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Help for an unknown `name`: the one of the `known` ones for which it is a slip, if there is
/// one, and what there is to choose from.
pub(crate) fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let short = |name| plain_name(name).chars().take(100).collect::<String>();
    let typed = short(name);
    let slips = known.iter().filter_map(|&meant| Some((slip(&typed, &short(meant))?, meant)));
    match (slips.min_by_key(|&(size, _)| size), &known[..]) {
        (_, []) => "there is nothing to choose from".to_owned(),
        (None, [only]) => format!("the only choice is `{only}`"),
        (None, _) => format!("the choices are {}", listed(&known, 30)),
        (Some((_, meant)), [_]) => format!("did you mean `{meant}`?"),
        (Some((_, meant)), _) => {
            format!("did you mean `{meant}`? The choices are {}", listed(&known, 30))
        }
    }
}

/// How many letters differ, if `typed` is `meant` mistyped, cut short or run on. Otherwise it is
/// another word, as `weakest` is to `nearest`, and a guess would mislead.
fn slip(typed: &str, meant: &str) -> Option<usize> {
    let edits = strsim::osa_distance(typed, meant);
    let (typed_length, meant_length) = (typed.chars().count(), meant.chars().count());
    let same_initial = typed.chars().next() == meant.chars().next();
    let is_mistyped = edits * if same_initial { 3 } else { 4 } <= typed_length.max(meant_length);
    // One has all the letters of the other, as `power` has those of `pwr`.
    let is_shortened = same_initial
        && typed_length.min(meant_length) >= 3
        && edits == typed_length.abs_diff(meant_length);
    (is_mistyped || is_shortened).then_some(edits)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(0, "0")]
    #[case(999, "999")]
    #[case(-100, "-100")]
    #[case(1000, "1,000")]
    #[case(-200_000_000, "-200,000,000")]
    fn digits_come_in_threes(#[case] number: i64, #[case] text: &str) {
        assert_eq!(thousands(number), text);
    }

    #[rstest]
    #[case("neerest", "did you mean `nearest`?")]
    #[case("pwr", "did you mean `power`?")]
    #[case("weakest", "the choices are nearest and power")]
    #[case("damage", "the choices are")]
    fn only_a_slip_is_taken_for_what_was_meant(#[case] typed: &str, #[case] start: &str) {
        let help = suggestion(typed, ["nearest", "power"]);
        assert!(help.starts_with(start), "{help}");
    }

    #[rstest]
    #[case(0, "no one")]
    #[case(1, "0")]
    #[case(3, "0, 1 and 2")]
    #[case(4, "0, 1 and 2 more")]
    fn a_long_list_is_cut_short(#[case] length: u32, #[case] text: &str) {
        assert_eq!(listed(0..length, 2), text);
    }

    #[test]
    fn an_escape_sequence_is_spelled_out() {
        assert_eq!(printable("빨강\u{1b}[2J\n"), "빨강\\u{1b}[2J\\n");
    }
}
