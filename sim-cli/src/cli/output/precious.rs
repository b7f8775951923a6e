//! Files that someone typed or pasted, which no result may replace.
//!
//! They are known by their look and not by reading them, because a scenario with a slip in it is
//! as much work to type again as a sound one.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use serde::de::IgnoredAny;

use crate::scenario::{built_in, limits};

/// The keys that hold the substance of a scenario or a roster.
const MAIN_KEYS: [&str; 6] = ["units", "kinds", "board", "terrain", "include", "objectives"];
const OTHER_KEYS: [&str; 4] = ["name", "seed", "frames_per_second", "$schema"];
const FIRST_FRAME: &str = "Frame: 0\n";

#[derive(PartialEq, Eq)]
pub(super) enum Precious {
    Scenario,
    /// It reads as a scenario, but `sim` may have written it. It gives way to a result of its own
    /// sort, which starts with this text.
    Printed(&'static str),
}

impl Precious {
    pub(super) fn at(path: &Path) -> Option<Self> {
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(limits::FILE_MIB << 20).read_to_end(&mut bytes).ok()?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if let Some(scenario) = built_in::ALL.iter().find(|scenario| scenario.text == text) {
            Some(Self::Printed(scenario.text))
        } else if is_printed_frames(&text) {
            Some(Self::Printed(FIRST_FRAME))
        } else {
            let text = text.to_lowercase();
            (is_toml(&text) || is_json(&text) || is_dump(&text)).then_some(Self::Scenario)
        }
    }

    pub(super) fn gives_way_to(&self, draft: &mut File) -> io::Result<bool> {
        let Self::Printed(start) = self else { return Ok(false) };
        let mut first = Vec::new();
        draft.rewind()?;
        draft.take(start.len() as u64).read_to_end(&mut first)?;
        Ok(first == start.as_bytes())
    }
}

fn is_toml(text: &str) -> bool {
    fn key_of(line: &str) -> Option<&str> {
        let key = line.trim_start_matches('[').split(['.', ']', '=']).next()?.trim();
        let is_entry = line.starts_with('[') || (line.contains('=') && !key.contains(' '));
        is_entry.then_some(key.trim_matches(['"', '\'']))
    }
    let lines = text.split(['\n', '\r']).map(str::trim);
    let mut keys =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(key_of).peekable();
    // A report may quote some TOML, but it opens with a sentence.
    let opens_with_a_key = keys.peek().copied().flatten().is_some_and(|key| !key.contains('<'));
    opens_with_a_key && keys.flatten().any(|key| MAIN_KEYS.contains(&key))
}

/// Results have some of a scenario's keys too, but more of their own.
fn is_json(text: &str) -> bool {
    let Ok(object) = serde_json::from_str::<std::collections::BTreeMap<String, IgnoredAny>>(text)
    else {
        return false;
    };
    let count = |keys: &[&str]| keys.iter().filter(|&&key| object.contains_key(key)).count();
    count(&MAIN_KEYS) > 0 && 2 * (count(&MAIN_KEYS) + count(&OTHER_KEYS)) >= object.len()
}

fn is_dump(text: &str) -> bool {
    let has_line = |test: fn(&str) -> bool| text.split(['\n', '\r']).map(str::trim_end).any(test);
    has_line(|line| line.ends_with('0') && line.contains("frame") && line.contains(':'))
        && has_line(|line| line.ends_with("-+"))
}

/// Whether `text` is frames and nothing else, as `--format classic` prints them. One frame alone
/// is how a dump is typed.
fn is_printed_frames(text: &str) -> bool {
    let is_plain = |line: &str| {
        line.starts_with("Frame: ")
            || line.split_whitespace().all(|word| word.chars().nth(1) == Some('('))
            || line.chars().all(|c| c.is_ascii_hexdigit() || " +-|".contains(c))
    };
    text.starts_with(FIRST_FRAME) && text.contains("\nFrame: 1\n") && text.lines().all(is_plain)
}
