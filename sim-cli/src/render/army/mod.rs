//! What `army` found, in each format.

mod page;

use std::io;

use super::html::Report;
use super::{Cell, Findings, Out, Part, Table, csv_cells, csv_headings, text_cell, write_csv};
use crate::study::army::{ArmyReport, Bought};
use crate::words::thousands;

impl Findings for ArmyReport {
    fn outline(&self) -> Vec<Part> {
        let mut parts = vec![
            Part::Finding(self.headline.clone()),
            Part::Table("The best armies", self.table()),
        ];
        parts.extend(self.notes().into_iter().map(Part::Note));
        parts.push(Part::Code("To see the first:".into(), self.command.clone()));
        parts
    }

    /// One army a row, with a column for each kind.
    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        let mut header: Vec<_> = self.kinds.iter().map(|kind| text_cell(kind)).collect();
        header.push("cost".to_owned());
        header.extend(csv_headings("score").into_iter().chain(csv_headings("margin")));
        header.push("as_good_as_best".to_owned());
        let row = |army: &Bought| {
            let mut row: Vec<_> =
                self.kinds.iter().map(|kind| army.count_of(kind).to_string()).collect();
            row.push(army.cost.to_string());
            row.extend([army.score, army.margin].map(Some).into_iter().flat_map(csv_cells));
            row.push(army.as_good_as_best.to_string());
            row
        };
        write_csv(out, [header].into_iter().chain(self.armies.iter().map(row)))
    }

    fn page(&self) -> Report {
        page::of(self)
    }
}

impl ArmyReport {
    fn table(&self) -> Table {
        let mut table = (Table::new().words(["army"]).numbers(["cost"]))
            .estimates(["score", "HP margin"])
            .words([""]);
        for (rank, army) in self.armies.iter().enumerate() {
            let mut cells = vec![Cell::from(army.in_words()), thousands(army.cost).into()];
            cells.extend(
                army.score.percentage_cells().into_iter().chain(army.margin.margin_cells()),
            );
            cells.extend((rank > 0 && army.as_good_as_best).then(|| "<- could be as good".into()));
            table.row(cells);
        }
        table
    }
}

impl Bought {
    fn count_of(&self, kind: &str) -> u32 {
        self.units.iter().find(|(other, _)| other == kind).map_or(0, |&(_, count)| count)
    }
}
