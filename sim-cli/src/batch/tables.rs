//! Batches for a terminal.

use std::io::{self, Write};

use super::Estimate;
use super::report::{BatchReport, KindRow};
use super::sweep::Sweep;
use crate::text::{Table, counted, printable, thousands};

const MARGIN: &str =
    "A margin is the share of its full HP that a team has left, less that share for its enemies.";

impl Estimate {
    /// "31.0% (28.2 to 33.9)".
    pub(crate) fn as_percentage(&self) -> String {
        self.with_interval("%", |share| format!("{:.1}", share * 100.0))
    }

    /// "+12.5% (+9.0 to +16.0)".
    pub(crate) fn as_margin(&self) -> String {
        self.with_interval("%", |share| format!("{:+.1}", share * 100.0))
    }

    fn with_interval(&self, unit: &str, show: impl Fn(f64) -> String) -> String {
        let interval =
            self.interval.map(|[low, high]| format!(" ({} to {})", show(low), show(high)));
        format!("{}{unit}{}", show(self.value), interval.unwrap_or_default())
    }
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
    let mut outcomes =
        Table::new().words(["outcome"]).numbers(["battles", "rate", "seed to watch"]);
    for row in report.outcome_rows() {
        outcomes.row([
            row.name.to_owned(),
            thousands(row.battles),
            row.rate.as_percentage(),
            seed(row.example_seed),
        ]);
    }
    outcomes.write(out, colour)?;
    let mean = report.length.mean.with_interval("", |frames| format!("{frames:.1}"));
    writeln!(
        out,
        "\nLength in frames: {mean} on average, {} at most.\n",
        thousands(report.length.longest)
    )?;

    if !report.teams.is_empty() {
        let mut teams =
            Table::new().words(["team"]).numbers(["wins", "rate", "HP margin", "seed to watch"]);
        for row in &report.teams {
            teams.row([
                row.team.clone(),
                thousands(row.wins),
                row.win_rate.as_percentage(),
                row.margin.as_margin(),
                seed(row.example_seed),
            ]);
        }
        teams.write(out, colour)?;
        writeln!(out, "{MARGIN}\n")?;
    }

    let mut kinds =
        Table::new().words(["units"]).numbers(["spawned", "survival", "dealt", "taken", "kills"]);
    for (team, KindRow { kind, counts, survival }) in report.kind_rows() {
        let name = team.map_or(kind.clone(), |team| format!("{team} {kind}"));
        let each = |count: u64| format!("{:.2}", count as f64 / counts.spawned.max(1) as f64);
        let survival = survival.map_or("-".to_owned(), |it| it.as_percentage());
        kinds.row([
            name,
            thousands(counts.spawned),
            survival,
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

    let mut table = Table::new()
        .numbers(&sweep.vary)
        .numbers(first.teams.iter().map(|it| format!("{} wins", it.team)));
    table = table.numbers(
        first.outcome_rows().iter().skip(usize::from(!first.teams.is_empty())).map(|it| it.name),
    );
    table = match first.teams.first() {
        Some(team) => table.numbers([format!("HP margin of {}", team.team)]).words([""]),
        None => table.numbers(first.kinds.iter().map(|it| format!("{} survival", it.kind))),
    };
    for row in &sweep.rows {
        let report = &row.report;
        let mut cells: Vec<_> = row.setting.iter().map(ToString::to_string).collect();
        cells.extend(
            first
                .teams
                .iter()
                .map(|it| report.team(&it.team).map_or("-".to_owned(), |it| thousands(it.wins))),
        );
        cells.extend(
            report
                .outcome_rows()
                .iter()
                .skip(usize::from(!first.teams.is_empty()))
                .map(|it| thousands(it.battles)),
        );
        match first.teams.first().and_then(|it| report.team(&it.team)) {
            Some(team) => {
                let could_be_even =
                    team.margin.interval.is_some() && !team.margin.is_clear_of_zero();
                cells.extend([
                    team.margin.as_margin(),
                    if could_be_even { "<- could be even" } else { "" }.to_owned(),
                ]);
            }
            None => cells.extend(first.kinds.iter().map(|it| {
                report.survival(&it.kind).map_or("-".to_owned(), |it| it.as_percentage())
            })),
        }
        table.row(cells);
    }
    table.write(out, colour)?;
    writeln!(out)?;
    sweep.findings().iter().try_for_each(|finding| writeln!(out, "{}", printable(finding)))?;
    if first.teams.is_empty() { Ok(()) } else { writeln!(out, "{MARGIN}") }
}
