//! Estimates as the cells of a table.

use super::{Bar, Cell, text_cell};
use crate::scenario::Choice;
use crate::study::{Estimate, percent, rounded};

impl Estimate {
    /// "31.0%" and "(28.2 to 33.9)".
    pub(crate) fn percentage_cells(&self) -> [Cell; 2] {
        self.with_bar(false, self.cells("%", |share| percent(share, 1)))
    }

    /// "+12.5%" and "(+9.0 to +16.0)".
    pub(crate) fn margin_cells(&self) -> [Cell; 2] {
        let signed =
            |share: f64| format!("{}{}", if share > 0.0 { "+" } else { "" }, percent(share, 1));
        self.with_bar(true, self.cells("%", signed))
    }

    /// The value and its interval, for [`Table::estimates`](super::Table::estimates).
    pub(crate) fn cells(&self, unit: &str, show: impl Fn(f64) -> String) -> [Cell; 2] {
        self.parts(unit, show).map(Cell::from)
    }

    fn with_bar(&self, signed: bool, [first, second]: [Cell; 2]) -> [Cell; 2] {
        [first, second.with_bar(Bar { value: self.value, interval: self.interval, signed })]
    }
}

/// The cells of an estimate that may be missing.
pub(crate) fn or_dash(cells: Option<[Cell; 2]>) -> [Cell; 2] {
    cells.unwrap_or(["-", ""].map(Cell::from))
}

/// For a spreadsheet: the value, the low end and the high end, as far as there are any.
pub(crate) fn csv_cells(estimate: Option<Estimate>) -> [String; 3] {
    let [low, high] = estimate.and_then(|it| it.interval).map_or([None; 2], |ends| ends.map(Some));
    [estimate.map(|it| it.value), low, high]
        .map(|it| it.map(|number| rounded(number, 6, &[0.0, 1.0])).unwrap_or_default())
}

/// A varied key's value, for a spreadsheet.
pub(crate) fn choice_cell(choice: &Choice) -> String {
    if let Choice::Word(word) = choice { text_cell(word) } else { choice.to_string() }
}

/// The headings of an estimate's three cells.
pub(crate) fn csv_headings(name: &str) -> [String; 3] {
    ["", "_low", "_high"].map(|end| format!("{name}{end}"))
}
