//! Batches for a spreadsheet.

use std::io::{self, Write};

use crate::render::{choice_cell, csv_cells, csv_headings, text_cell, write_csv};
use crate::study::BatchReport;
use crate::study::batch::headline::loner_name;
use crate::study::sweep::{Row, Sweep};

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
    for (name, battles, rate, example) in report.outcome_rows() {
        add("", "", name, count(Some(battles)));
        add("", "", &format!("{name}_rate"), csv_cells(Some(rate)));
        add("", "", &format!("{name}_seed"), count(example));
    }
    add("", "", "mean_length", csv_cells(Some(report.length.mean)));
    add("", "", "longest", count(Some(report.length.longest)));
    for row in &report.teams {
        add(&row.team, "", "wins", count(Some(row.wins)));
        add(&row.team, "", "win_rate", csv_cells(Some(row.win_rate)));
        add(&row.team, "", "margin", csv_cells(Some(row.margin)));
        add(&row.team, "", "score", csv_cells(Some(row.score)));
    }
    for row in &report.loners {
        add("", &row.kind, "lone_wins", count(Some(row.wins)));
    }
    let shared = |amount: f64| [amount.to_string(), String::new(), String::new()];
    for (team, row) in report.kind_rows() {
        let mut add = |measure, figures| add(team.unwrap_or_default(), &row.kind, measure, figures);
        add("spawned", count(Some(row.spawned)));
        add("survived", count(Some(row.survived)));
        add("survival", csv_cells(row.survival));
        add("damage_dealt", shared(row.damage_dealt));
        add("damage_taken", count(Some(row.damage_taken)));
        add("kills", shared(row.kills));
        add("self_destructed", count(Some(row.self_destructed)));
        add("shots", count(Some(row.shots)));
        add("misses", count(Some(row.misses)));
        add("overkill", shared(row.overkill));
    }
    write_csv(out, rows)
}

/// One setting a row.
pub(crate) fn write_sweep(out: &mut impl Write, sweep: &Sweep) -> io::Result<()> {
    let (teams, loners, kinds) = (sweep.teams(), sweep.loners(), sweep.kinds());
    let mut header = sweep.vary.clone();
    header.push("battles".to_owned());
    header.extend(sweep.rows[0].report.outcomes.named().map(|(name, _)| name.to_owned()));
    for team in &teams {
        header.push(format!("{team}_wins"));
        header.extend(csv_headings(&format!("{team}_margin")));
    }
    header.extend(kinds.iter().flat_map(|kind| csv_headings(&format!("{kind}_survival"))));
    header.extend(teams.iter().flat_map(|team| csv_headings(&format!("{team}_score"))));
    header.extend(loners.iter().map(|kind| format!("{}_wins", loner_name(kind))));

    let cells = |Row { setting, report }: &Row| {
        let count = |count: Option<u64>| count.map(|it| it.to_string()).unwrap_or_default();
        let mut cells: Vec<_> = setting.iter().map(choice_cell).collect();
        cells.push(report.battles.to_string());
        cells.extend(report.outcomes.named().map(|(_, battles)| battles.to_string()));
        let teams = report.teams_named(&teams);
        for team in &teams {
            cells.push(count(team.map(|it| it.wins)));
            cells.extend(csv_cells(team.map(|it| it.margin)));
        }
        cells.extend(kinds.iter().flat_map(|kind| csv_cells(report.survival(kind))));
        cells.extend(teams.iter().flat_map(|team| csv_cells(team.map(|it| it.score))));
        cells.extend(loners.iter().map(|kind| count(report.lone_wins(kind))));
        cells
    };
    let header = header.iter().map(|it| text_cell(it)).collect();
    write_csv(out, std::iter::once(header).chain(sweep.rows.iter().map(cells)))
}
