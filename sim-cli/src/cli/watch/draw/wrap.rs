//! Sentences broken into lines. Ratatui can wrap, but cannot indent or say how many lines it made.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::words::printable;

const INDENT: &str = "  ";

/// Breaks `text` between words, or inside one that is too long, and indents all but its first line.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let text = printable(text);
    // "marine 14", "(3, 4)", "35 HP" and "<- decided" each count as one word.
    let is_glued = |next: &str| {
        next.starts_with(|c: char| c.is_ascii_digit())
            || next.starts_with("HP")
            || next == "decided"
    };
    let mut end = 0;
    let words = text.split_inclusive(|c: char| {
        end += c.len_utf8();
        c == ' ' && !is_glued(&text[end..])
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
    #[case("red marine 14", 12, "red |  marine 14")]
    #[case("abcdefgh", 5, "abcde|  fgh")]
    #[case("빨강빨강", 5, "빨강|  빨|  강")]
    #[case("ab", 0, "a|  b")]
    fn lines_break_between_words(#[case] text: &str, #[case] width: usize, #[case] lines: &str) {
        assert_eq!(super::wrap(text, width).join("|"), lines);
    }
}
