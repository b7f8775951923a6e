//! Tables, which are aligned for a terminal or handed to a page.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::words::printable;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Cell {
    text: String,
    #[serde(skip)]
    style: Style,
    #[serde(skip_serializing_if = "Option::is_none")]
    bar: Option<Bar>,
}

/// A value and its interval, which a page draws beside the text. A terminal has only the text.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Bar {
    pub(crate) value: f64,
    pub(crate) interval: Option<[f64; 2]>,
    /// Whether its scale runs from -1 to 1, instead of from 0 to 1.
    pub(crate) signed: bool,
}

impl Cell {
    pub(crate) fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(crate) fn with_bar(self, bar: Bar) -> Self {
        Self { bar: Some(bar), ..self }
    }
}

impl<T: std::fmt::Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: printable(&text.to_string()), ..Self::default() }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Table {
    flush_right: Vec<bool>,
    /// How many columns, from the left, say which row it is. A page keeps those in view.
    names: usize,
    /// The headings first.
    rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new() -> Self {
        Self { flush_right: Vec::new(), names: 1, rows: vec![Vec::new()] }
    }

    /// Says that the columns so far name a row together, where otherwise the first does.
    pub(crate) fn naming_rows(self) -> Self {
        Self { names: self.flush_right.len(), ..self }
    }

    /// Adds columns of words, which line up on the left.
    pub(crate) fn words(self, headings: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.columns(headings, false)
    }

    /// Adds columns of numbers, which line up on the right.
    pub(crate) fn numbers(self, headings: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.columns(headings, true)
    }

    /// Adds two columns for each heading: a value, and its interval beside it.
    pub(crate) fn estimates(self, headings: impl IntoIterator<Item: Into<Cell>>) -> Self {
        headings.into_iter().fold(self, |table, heading| table.numbers([heading]).words([""]))
    }

    fn columns(mut self, headings: impl IntoIterator<Item: Into<Cell>>, flush_right: bool) -> Self {
        self.rows[0].extend(headings.into_iter().map(|it| it.into().styled(Style::new().bold())));
        self.flush_right.resize(self.rows[0].len(), flush_right);
        self
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item: Into<Cell>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    /// A column with nothing in it is left out.
    pub(crate) fn write(&self, out: &mut impl Write, colour: bool) -> io::Result<()> {
        let width_of = |column| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell: &Cell| cell.text.width())
                .max()
        };
        let widths: Vec<_> = (0..self.flush_right.len()).filter_map(width_of).collect();
        for row in &self.rows {
            let mut line = String::new();
            let cells = row.iter().zip(&widths).zip(&self.flush_right);
            for ((cell, width), &flush_right) in cells.filter(|&((_, &width), _)| width > 0) {
                let style = if colour { cell.style } else { Style::new() };
                let gap = " ".repeat(width - cell.text.width());
                let (before, after) = if flush_right { (&*gap, "") } else { ("", &*gap) };
                line += &format!("{style}{before}{}{style:#}{after}  ", cell.text);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
