//! Sentences broken into lines. Ratatui can wrap, but cannot indent or say how many lines it made.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

const INDENT: &str = "  ";

/// Breaks `text` between words, or inside one that is too long, and indents all but its first line.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    // A tile, such as "(3, 4)", is one word.
    let mut in_tile = false;
    let text = printable(text);
    let words = text.split_inclusive(|c: char| {
        let is_break = c == ' ' && !in_tile;
        in_tile = c == '(' || in_tile && (c == ',' || c.is_ascii_digit());
        is_break
    });
    for word in words {
        if !line.trim().is_empty() && line.width() + word.trim_end().width() > width {
            lines.push(std::mem::replace(&mut line, INDENT.to_owned()));
        }
        for c in word.chars() {
            if c != ' ' && !line.trim().is_empty() && line.width() + c.width().unwrap_or(0) > width
            {
                lines.push(std::mem::replace(&mut line, INDENT.to_owned()));
            }
            line.push(c);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("tank 3 dies", 11, "tank 3 dies")]
    #[case("tank 3 dies", 10, "tank 3 |  dies")]
    #[case("dies on (12, 4)", 12, "dies on |  (12, 4)")]
    #[case("abcdefgh", 5, "abcde|  fgh")]
    #[case("빨강빨강", 5, "빨강|  빨|  강")]
    #[case("ab", 0, "a|  b")]
    fn lines_break_between_words(#[case] text: &str, #[case] width: usize, #[case] lines: &str) {
        assert_eq!(super::wrap(text, width).join("|"), lines);
    }
}
