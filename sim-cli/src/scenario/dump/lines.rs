//! What a line of pasted text looks like.

/// The lines of `text` that say anything, without the marks of a comment or a quotation.
pub(super) fn bare_lines(text: &str) -> Vec<&str> {
    text.split(['\n', '\r']).map(bare).filter(|line| !line.is_empty()).collect()
}

fn bare(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || ">/*#;".contains(c));
    let line = match line.split_once("//") {
        Some((before, remark))
            if after_frame(remark).is_none() || after_frame(before).is_some() =>
        {
            before
        }
        _ => line,
    };
    line.trim_end_matches(|c: char| c.is_whitespace() || "/*".contains(c))
}

/// What follows `Frame:`, in any case, if `line` has that word.
pub(super) fn after_frame(line: &str) -> Option<&str> {
    let mut colons = line.rmatch_indices(':').map(|(at, _)| at);
    let colon = colons.find(|&at| {
        let before = line[..at].trim_end().as_bytes();
        before.last_chunk::<5>().is_some_and(|word| word.eq_ignore_ascii_case(b"frame"))
    })?;
    Some(line[colon + 1..].trim_start())
}

/// The number on a line such as `Frame: 3` or `Frame: 3 (expected)`.
pub(super) fn frame_number(line: &str) -> Option<u64> {
    after_frame(line)?.split_whitespace().next()?.parse().ok()
}

/// Whether the first of `lines` starts a block, readable or not, and does not just speak of one.
pub(super) fn is_heading(lines: &[&str]) -> bool {
    after_frame(lines[0]).is_some_and(|rest| {
        let is_alone = lines[0].starts_with("Frame") && !rest.contains(' ');
        let mut below = lines[1..].iter().take(2).take_while(|it| after_frame(it).is_none());
        is_alone || has_a_unit(rest) || below.any(|it| has_a_unit(it))
    })
}

/// Whether something like `0(M)` is anywhere in `line`.
fn has_a_unit(line: &str) -> bool {
    let is_unit = |it: &[u8]| it[0].is_ascii_hexdigit() && it[1] == b'(' && it[3] == b')';
    line.as_bytes().windows(4).any(is_unit)
}

pub(super) fn digit(text: &str) -> Option<usize> {
    Some(text.parse::<char>().ok()?.to_digit(16)? as usize)
}

/// `0(M)35` as its id, symbol and HP.
pub(super) fn split_unit(word: &str) -> Option<(usize, char, &str)> {
    let (id, rest) = word.split_once('(')?;
    let (symbol, hp) = rest.rsplit_once(')')?;
    Some((digit(id)?, symbol.parse().ok()?, hp))
}

pub(super) fn is_unit_line(line: &str) -> bool {
    line.split_whitespace().next().and_then(split_unit).is_some()
}

pub(super) fn is_border(line: &str) -> bool {
    let inside = line.strip_circumfix('+', '+');
    inside.is_some_and(|inside| inside.chars().all(|c| c == '-'))
}

pub(super) fn is_stack(line: &str) -> bool {
    line.contains('-') && line.split('-').all(|id| digit(id.trim()).is_some())
}
