//! Batches for a terminal.

use std::io::{self, Write};

use super::Estimate;
use super::report::{BatchReport, KindRow};
use super::sweep::{Row, Sweep};
use crate::text::{Table, counted, printable, thousands};

const MARGIN: &str =
    "A margin is the share of its full HP that a team has left, less that share for its enemies.";

impl Estimate {
    /// "31.0% (28.2 to 33.9)".
    pub(crate) fn as_percentage(&self) -> String {
        on_one_line(self.percentage_cells())
    }

    /// "+12.5% (+9.0 to +16.0)".
    pub(crate) fn as_margin(&self) -> String {
        on_one_line(self.margin_cells())
    }

    fn percentage_cells(&self) -> [String; 2] {
        self.cells("%", |share| format!("{:.1}", share * 100.0))
    }

    pub(crate) fn margin_cells(&self) -> [String; 2] {
        self.cells("%", |share| format!("{:+.1}", share * 100.0))
    }

    /// The value and its interval, for [`Table::estimates`].
    fn cells(&self, unit: &str, show: impl Fn(f64) -> String) -> [String; 2] {
        let interval =
            self.interval.map(|[low, high]| format!("({} to {})", show(low), show(high)));
        [show(self.value) + unit, interval.unwrap_or_default()]
    }
}

fn on_one_line(cells: [String; 2]) -> String {
    cells.join(" ").trim_end().to_owned()
}

fn or_dash(cells: Option<[String; 2]>) -> [String; 2] {
    cells.unwrap_or(["-".to_owned(), String::new()])
}

impl BatchReport {
    /// What was played, and how far to trust it.
    pub(crate) fn method(&self) -> String {
        let (battles, first, last) =
            (counted(self.battles, "battle"), self.seed, self.seed + (self.battles - 1));
        let seeds = if first == last {
            format!("seed {first}")
        } else {
            format!("seeds {first} to {last}")
        };
        let trust = if self.random {
            "Brackets hold 95% intervals."
        } else {
            "Nothing in this scenario is random, so every battle is the same and there are no intervals."
        };
        format!("{battles}, {seeds}. {trust}")
    }
}

fn seed(seed: Option<u64>) -> String {
    seed.map_or("-".to_owned(), |seed| seed.to_string())
}

pub(super) fn write_batch(
    out: &mut impl Write,
    report: &BatchReport,
    colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}: {}\n", printable(&report.scenario), report.method())?;
    let mut outcomes = (Table::new().words(["outcome"]).numbers(["battles"]))
        .estimates(["rate"])
        .numbers(["seed to watch"]);
    for row in report.outcome_rows() {
        let [rate, interval] = row.rate.percentage_cells();
        outcomes.row([
            row.name.into(),
            thousands(row.battles),
            rate,
            interval,
            seed(row.example_seed),
        ]);
    }
    outcomes.write(out, colour)?;
    let mean = on_one_line(report.length.mean.cells("", |frames| format!("{frames:.1}")));
    writeln!(
        out,
        "\nLength in frames: {mean} on average, {} at most.\n",
        thousands(report.length.longest)
    )?;

    if !report.teams.is_empty() {
        let mut teams = (Table::new().words(["team"]).numbers(["wins"]))
            .estimates(["rate", "HP margin"])
            .numbers(["seed to watch"]);
        for row in &report.teams {
            let wins = [row.team.clone(), thousands(row.wins)];
            let cells = [wins, row.win_rate.percentage_cells(), row.margin.margin_cells()];
            teams.row(cells.into_iter().flatten().chain([seed(row.example_seed)]));
        }
        teams.write(out, colour)?;
        writeln!(out, "{MARGIN}\n")?;
    }

    let mut kinds = (Table::new().words(["units"]).numbers(["spawned"]))
        .estimates(["survival"])
        .numbers(["dealt", "taken", "kills"]);
    for (team, KindRow { kind, counts, survival }) in report.kind_rows() {
        let name = team.map_or(kind.clone(), |team| format!("{team} {kind}"));
        let each = |count: u64| format!("{:.2}", count as f64 / counts.spawned.max(1) as f64);
        let [survival, interval] = or_dash(survival.map(|it| it.percentage_cells()));
        kinds.row([
            name,
            thousands(counts.spawned),
            survival,
            interval,
            each(counts.damage_dealt),
            each(counts.damage_taken),
            each(counts.kills),
        ]);
    }
    kinds.write(out, colour)?;
    writeln!(out, "Damage dealt, damage taken and kills are for each unit spawned.")
}

pub(super) fn write_sweep(out: &mut impl Write, sweep: &Sweep, colour: bool) -> io::Result<()> {
    let first = &sweep.rows[0].report;
    let typical = sweep.rows.iter().map(|row| &row.report).find(|it| it.random).unwrap_or(first);
    writeln!(out, "{}, for each setting: {}\n", printable(&first.scenario), typical.method())?;

    let (teams, kinds) = (sweep.teams(), sweep.kinds());
    // With teams, their wins stand in for the victories, which are the first outcome.
    let outcomes = |report: &BatchReport| {
        report.outcome_rows().into_iter().skip(usize::from(!teams.is_empty()))
    };
    let table = (Table::new().numbers(&sweep.vary))
        .numbers(teams.iter().map(|team| format!("{team} wins")))
        .numbers(outcomes(first).map(|outcome| outcome.name));
    let mut table = match teams.first() {
        Some(team) => table.estimates([format!("{team} margin")]).words([""]),
        None => table.estimates(kinds.iter().map(|kind| format!("{kind} survival"))),
    };
    for Row { setting, report } in &sweep.rows {
        let rows = report.teams_named(&teams);
        let mut cells: Vec<_> = setting.iter().map(ToString::to_string).collect();
        cells.extend(rows.iter().map(|row| row.map_or("-".to_owned(), |it| thousands(it.wins))));
        cells.extend(outcomes(report).map(|outcome| thousands(outcome.battles)));
        if let Some(row) = rows.first() {
            let margin = row.map(|row| row.margin);
            cells.extend(or_dash(margin.map(|it| it.margin_cells())));
            let is_open = margin.is_some_and(|it| it.interval.is_some() && !it.is_clear_of_zero());
            cells.extend(is_open.then(|| "<- could be even".to_owned()));
        } else {
            let survival = |kind| or_dash(report.survival(kind).map(|it| it.percentage_cells()));
            cells.extend(kinds.iter().copied().flat_map(survival));
        }
        table.row(cells);
    }
    table.write(out, colour)?;
    writeln!(out)?;
    sweep.findings().iter().try_for_each(|finding| writeln!(out, "{}", printable(finding)))?;
    if teams.is_empty() { Ok(()) } else { writeln!(out, "{MARGIN}") }
}
