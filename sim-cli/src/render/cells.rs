//! Estimates as the cells of a table.

use super::{Bar, Cell};
use crate::study::Estimate;

impl Estimate {
    /// "31.0%" and "(28.2 to 33.9)".
    pub(crate) fn percentage_cells(&self) -> [Cell; 2] {
        self.with_bar(false, self.cells("%", |share| format!("{:.1}", share * 100.0)))
    }

    /// "+12.5%" and "(+9.0 to +16.0)".
    pub(crate) fn margin_cells(&self) -> [Cell; 2] {
        self.with_bar(true, self.cells("%", |share| format!("{:+.1}", share * 100.0)))
    }

    /// The value and its interval, for [`Table::estimates`].
    pub(crate) fn cells(&self, unit: &str, show: impl Fn(f64) -> String) -> [Cell; 2] {
        let interval =
            self.interval.map(|[low, high]| format!("({} to {})", show(low), show(high)));
        [show(self.value) + unit, interval.unwrap_or_default()].map(Cell::from)
    }

    fn with_bar(&self, signed: bool, [first, second]: [Cell; 2]) -> [Cell; 2] {
        [first, second.with_bar(Bar { value: self.value, interval: self.interval, signed })]
    }
}

pub(crate) fn on_one_line([value, interval]: [Cell; 2]) -> String {
    format!("{} {}", value.text(), interval.text()).trim_end().to_owned()
}

/// For a spreadsheet: the value, the low end and the high end, as far as there are any.
pub(crate) fn csv_cells(estimate: Option<Estimate>) -> [String; 3] {
    let [low, high] = estimate.and_then(|it| it.interval).map_or([None; 2], |ends| ends.map(Some));
    [estimate.map(|it| it.value), low, high]
        .map(|it| it.map(|number| format!("{number:.6}")).unwrap_or_default())
}
