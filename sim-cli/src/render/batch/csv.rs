//! Batches for a spreadsheet.

use std::io::{self, Write};

use crate::render::{csv_cells, text_cell, write_csv};
use crate::study::batch::report::BatchReport;
use crate::study::batch::sweep::{Row, Sweep};
use crate::study::batch::vary::Choice;

/// One figure a row, which is the shape that a pivot table wants.
pub(crate) fn write_batch(out: &mut impl Write, report: &BatchReport) -> io::Result<()> {
    let mut rows =
        vec![["team", "kind", "measure", "value", "low", "high"].map(String::from).to_vec()];
    let mut add = |team: &str, kind: &str, measure: &str, figures: [String; 3]| {
        rows.push([[text_cell(team), text_cell(kind), measure.to_owned()], figures].concat());
    };
    let count = |count: Option<u64>| {
        [count.map(|it| it.to_string()).unwrap_or_default(), String::new(), String::new()]
    };
    add("", "", "battles", count(Some(report.battles)));
    add("", "", "seed", count(Some(report.seed)));
    for row in report.outcome_rows() {
        add("", "", row.name, count(Some(row.battles)));
        add("", "", &format!("{}_rate", row.name), csv_cells(Some(row.rate)));
        add("", "", &format!("{}_seed", row.name), count(row.example_seed));
    }
    add("", "", "mean_length", csv_cells(Some(report.length.mean)));
    add("", "", "longest", count(Some(report.length.longest)));
    for row in &report.teams {
        add(&row.team, "", "wins", count(Some(row.wins)));
        add(&row.team, "", "win_rate", csv_cells(Some(row.win_rate)));
        add(&row.team, "", "margin", csv_cells(Some(row.margin)));
    }
    for (team, row) in report.kind_rows() {
        let (team, counts) = (team.unwrap_or_default(), row.counts);
        add(team, &row.kind, "spawned", count(Some(counts.spawned)));
        add(team, &row.kind, "survived", count(Some(counts.survived)));
        add(team, &row.kind, "survival", csv_cells(row.survival));
        add(team, &row.kind, "damage_dealt", count(Some(counts.damage_dealt)));
        add(team, &row.kind, "damage_taken", count(Some(counts.damage_taken)));
        add(team, &row.kind, "kills", count(Some(counts.kills)));
    }
    write_csv(out, rows)
}

/// One setting a row.
pub(crate) fn write_sweep(out: &mut impl Write, sweep: &Sweep) -> io::Result<()> {
    let first = &sweep.rows[0].report;
    let (teams, kinds) = (sweep.teams(), sweep.kinds());
    let with_ends = |name: String| ["", "_low", "_high"].map(|end| format!("{name}{end}"));
    let mut header = sweep.vary.clone();
    header.push("battles".to_owned());
    header.extend(first.outcome_rows().map(|it| it.name.to_owned()));
    for team in &teams {
        header.push(format!("{team}_wins"));
        header.extend(with_ends(format!("{team}_margin")));
    }
    header.extend(kinds.iter().flat_map(|kind| with_ends(format!("{kind}_survival"))));

    let cells = |Row { setting, report }: &Row| {
        let cell = |choice: &Choice| {
            if let Choice::Word(word) = choice { text_cell(word) } else { choice.to_string() }
        };
        let mut cells: Vec<_> = setting.iter().map(cell).collect();
        cells.push(report.battles.to_string());
        cells.extend(report.outcome_rows().map(|it| it.battles.to_string()));
        for team in report.teams_named(&teams) {
            cells.push(team.map(|it| it.wins.to_string()).unwrap_or_default());
            cells.extend(csv_cells(team.map(|it| it.margin)));
        }
        cells.extend(kinds.iter().flat_map(|kind| csv_cells(report.survival(kind))));
        cells
    };
    let header = header.iter().map(|it| text_cell(it)).collect();
    write_csv(out, std::iter::once(header).chain(sweep.rows.iter().map(cells)))
}
