//! A study's report as sentences and tables, before it is laid out for a terminal or a page.

use std::io::{self, Write};

use super::Table;
use super::html::Block;
use crate::words::printable;

pub(crate) enum Part {
    /// A conclusion.
    Finding(String),
    Note(String),
    /// With its heading, which only a page shows.
    Table(&'static str, Table),
    /// Lines to copy, after the words that introduce them.
    Code(String, String),
}

pub(crate) fn write_outline(
    out: &mut impl Write,
    parts: Vec<Part>,
    colour: bool,
) -> io::Result<()> {
    let mut follows_a_table = false;
    for part in parts {
        // A table's own notes come straight after it.
        match &part {
            Part::Finding(text) if follows_a_table => writeln!(out, "\n{}", printable(text))?,
            Part::Finding(text) | Part::Note(text) => writeln!(out, "{}", printable(text))?,
            Part::Table(_, table) => {
                writeln!(out)?;
                table.write(out, colour)?;
            }
            Part::Code(introduction, code) => {
                writeln!(out, "\n{}", printable(introduction))?;
                code.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
            }
        }
        follows_a_table =
            matches!(part, Part::Table(..)) || follows_a_table && matches!(part, Part::Note(_));
    }
    Ok(())
}

/// The same parts, for a page.
pub(crate) fn as_blocks(parts: Vec<Part>) -> Vec<Block> {
    let blocks = |part| match part {
        Part::Finding(text) => vec![Block::Finding(text.into())],
        Part::Note(text) => vec![Block::Note(text.into())],
        Part::Table(heading, table) => vec![Block::Heading(heading.into()), Block::Table(table)],
        Part::Code(introduction, code) => {
            vec![
                Block::Note(introduction.into()),
                Block::Code(code.lines().map(Into::into).collect()),
            ]
        }
    };
    parts.into_iter().flat_map(blocks).collect()
}
